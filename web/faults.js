// What the page shows when the game cannot start or has stopped.

import { byId, causeOf } from "./dom.js";

const fault = { panic: "", crashed: false };

export function hasCrashed() {
  return fault.crashed;
}

/**
 * A panic's message comes first; the trap that follows it says nothing.
 * @param {string} text
 */
export function notePanic(text) {
  fault.panic = text;
}

/**
 * @param {string} tag
 * @param {string} text
 */
function textElement(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * Covers the page with a message.
 * @param {string} title
 * @param {string} text
 * @param {string} [detail]
 */
export function showFault(title, text, detail = "") {
  const message = document.createElement("div");
  message.setAttribute("role", "alert");
  message.append(textElement("h1", title), textElement("p", text), textElement("small", detail));
  const reload = textElement("button", "Reload");
  reload.onclick = () => location.reload();
  byId("mirror").replaceChildren();
  document.getElementById("alert")?.remove();
  byId("splash").replaceChildren(message, reload);
  byId("splash").hidden = false;
  reload.focus();
}

/** @param {unknown} error */
export function showCrash(error) {
  fault.crashed = true;
  console.error(fault.panic || error);
  const text = "Something went wrong inside the game. What was saved is safe: reload to go on.";
  showFault("Piecebox has stopped", text, fault.panic || causeOf(error));
}
