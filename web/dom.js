// Small helpers for the elements of index.html, and for the text that goes into them.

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

/**
 * @param {string} tag
 * @param {string} text
 */
export function textElement(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * @param {HTMLElement} element
 * @param {number[]} place
 */
export function position(element, [left, top, width, height]) {
  Object.assign(element.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}
