// What the page shows when the game cannot start or has stopped.

import { byId, causeOf, textElement } from "./dom.js";
import { closeLicences } from "./licences.js";
import { pageText } from "./words.js";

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
 * Fills a cover with a message and a way to reload, and shows it.
 * @param {HTMLElement} cover
 * @param {string} title
 * @param {string} text
 * @param {string} detail
 */
function showCover(cover, title, text, detail) {
  const message = document.createElement("div");
  message.setAttribute("role", "alert");
  message.append(textElement("h1", title), textElement("p", text), textElement("small", detail));
  const reload = textElement("button", pageText("reload"));
  reload.onclick = () => location.reload();
  // The game's own listeners would take Enter and Space from the button.
  reload.onkeydown = (event) => event.stopPropagation();
  cover.replaceChildren(message, reload);
  cover.hidden = false;
  reload.focus();
}

/**
 * Covers the page with a message, for good.
 * @param {string} title
 * @param {string} text
 * @param {string} [detail]
 */
export function showFault(title, text, detail = "") {
  byId("mirror").replaceChildren();
  document.getElementById("alert")?.remove();
  closeLicences();
  hideGraphicsLoss();
  showCover(byId("splash"), title, text, detail);
}

export function showGraphicsLoss() {
  const text = pageText("graphics-taken");
  if (!fault.crashed) showCover(byId("no-graphics"), pageText("no-graphics"), text, "");
}

export function hideGraphicsLoss() {
  byId("no-graphics").hidden = true;
  byId("no-graphics").replaceChildren();
}

/** @param {unknown} error */
export function showCrash(error) {
  fault.crashed = true;
  console.error(fault.panic || error);
  const text = pageText("crashed");
  showFault(pageText("stopped"), text, fault.panic || causeOf(error));
}
