// The few texts that the page shows by itself, from the `page-` messages of a Fluent file.

import { byId } from "./dom.js";

let pageMessages = byId("page-messages").textContent ?? "";

/** @param {string} id Without its `page-`. */
export function pageText(id) {
  return pageMessages.match(new RegExp(`^page-${id} = (.*)$`, "m"))?.[1] ?? "";
}

/**
 * @param {string} code
 * @param {string} messages Empty for English.
 */
export function rewordPage(code, messages) {
  pageMessages = `${messages}\n${byId("page-messages").textContent}`;
  document.documentElement.lang = code;
  document.documentElement.dir = /^language-direction = rtl$/m.test(messages) ? "rtl" : "ltr";
  document.querySelector("meta[name=description]")?.setAttribute("content", pageText("description"));
  for (const element of document.querySelectorAll("[data-text]"))
    element.textContent = pageText(element.getAttribute("data-text") ?? "");
  for (const element of document.querySelectorAll("[data-label]"))
    element.setAttribute("aria-label", pageText(element.getAttribute("data-label") ?? ""));
}
