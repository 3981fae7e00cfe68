// The fixed elements of index.html.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page lacks #${id}`);
  return element;
}

/**
 * The text of a fault, for the end of a sentence.
 * @param {unknown} error
 */
export function causeOf(error) {
  return (error instanceof Error ? error.message || error.name : String(error)).replace(/\.$/, "");
}
