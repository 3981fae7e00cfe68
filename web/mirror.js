// Keeps a real element over each control that the game draws, and reports what is done to it.

import { byId, position } from "./dom.js";
import { activate, focusPlayArea, focusedControl, leaveField, settleFocus } from "./focus.js";
import { send, sendNow } from "./loop.js";

/** @typedef {Game.Control} Control */

const PRESSABLE = ["button", "checkbox", "radio", "menuitem", "menuitemcheckbox"];
/** A click comes at most this long after the pointer is lifted. */
const CLICK_DELAY_MS = 400;
/** An announcement has been spoken by then, and would mislead a reader who came upon it later. */
const ANNOUNCEMENT_MS = 15_000;
const LABELLED = ["radiogroup", "menu", "dialog", "img", "progressbar", "application", "scroll"];

/** @type {Map<string, { element: HTMLElement, state: string }>} */
const mirroredControls = new Map();
/** @type {string | null} */
let hoveredId = null;

/**
 * @param {Control} control
 * @param {HTMLElement} parent
 */
function createElement({ id, role, range }, parent) {
  const heading = parent.closest(".dialog") || byId("mirror").querySelector("h1") ? "h2" : "h1";
  /** @type {Record<string, string>} */
  const tags = { spinbutton: "input", textbox: "input", text: "p", heading };
  const element = document.createElement(PRESSABLE.includes(role) ? "button" : (tags[role] ?? "div"));
  element.className = role;
  element.dataset.id = id;
  if (element instanceof HTMLInputElement) {
    Object.assign(element, { autocomplete: "off", spellcheck: false });
    // A field of type "number" takes neither 1.000 nor Arabic digits.
    if (range) Object.assign(element, { role, ariaValueMin: range[0], ariaValueMax: range[1] });
    // A phone's number pad has no minus.
    if (range && range[0] >= 0) element.inputMode = "numeric";
    if (!range) element.dir = "auto";
  } else if (role !== "button" && [...PRESSABLE, ...LABELLED].includes(role)) {
    element.setAttribute("role", role === "scroll" ? "group" : role);
  }
  if (role === "dialog") element.setAttribute("aria-modal", "true");
  if (role === "heading") element.tabIndex = -1;
  // Safari's Tab skips a button that has no tabindex of its own.
  if (role === "application" || PRESSABLE.includes(role)) element.tabIndex = 0;
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Control} control
 */
function describe(element, control) {
  const { role, name, checked, value } = control;
  const isField = element instanceof HTMLInputElement;
  const attributes = {
    "aria-label": isField || LABELLED.includes(role) ? name : null,
    "aria-disabled": control.disabled || null,
    [role === "button" ? "aria-pressed" : "aria-checked"]: checked,
    "aria-valuenow": role === "progressbar" || role === "spinbutton" ? value : null,
    "aria-keyshortcuts": role === "backdrop" ? null : control.shortcut,
    "aria-description": control.tooltip === name ? null : control.tooltip,
    readonly: control.readOnly || null,
    "data-autofocus": control.autofocus || null,
  };
  for (const [attribute, setting] of Object.entries(attributes)) {
    if (setting === null) element.removeAttribute(attribute);
    else element.setAttribute(attribute, String(setting));
  }
  position(element, control.place);
  if (isField && element.dataset.value !== value) element.value = element.dataset.value = value ?? "";
  if (!(element instanceof HTMLDivElement || isField) && element.textContent !== name)
    element.textContent = name;
  if (control.scroll) element.style.setProperty("--content", `${control.scroll[0]}px`);
}

/** @param {Control | undefined} control */
function showAlert(control) {
  const element = byId("alert");
  element.hidden = !control;
  if (control) position(element, control.place);
  if (element.textContent !== (control?.name ?? "")) element.textContent = control?.name ?? "";
}

/** Tab stops once in each radio group, and on a list only if nothing inside it would scroll it. */
function setTabStops() {
  for (const group of byId("mirror").querySelectorAll(".radiogroup")) {
    const stop = group.querySelector("[aria-checked=true]") ?? group.querySelector("button");
    for (const radio of group.querySelectorAll("button")) radio.tabIndex = radio === stop ? 0 : -1;
  }
  for (const list of /** @type {NodeListOf<HTMLElement>} */ (byId("mirror").querySelectorAll(".scroll"))) {
    const scrolls = parseFloat(list.style.getPropertyValue("--content")) > parseFloat(list.style.height);
    if (!scrolls || list.querySelector("button, input")) list.removeAttribute("tabindex");
    else list.setAttribute("tabindex", "0");
  }
}

/** @param {Set<string>} kept */
function removeOthers(kept) {
  for (const [id, { element }] of mirroredControls) {
    if (kept.has(id)) continue;
    mirroredControls.delete(id);
    element.remove();
    if (id === hoveredId) hover(null);
  }
}

/** @param {{ controls: Control[] }} command */
export function mirrorControls({ controls }) {
  const focused = focusedControl();
  showAlert(controls.find(({ role }) => role === "alert"));
  const others = controls.filter(({ role }) => role !== "alert");
  removeOthers(new Set(others.map(({ id }) => id)));
  /** @type {Map<Element, Element>} */
  const lastChildren = new Map();
  for (const control of others) {
    const known = mirroredControls.get(control.id);
    const parent = mirroredControls.get(control.parent ?? "")?.element ?? byId("mirror");
    const element = known?.element ?? createElement(control, parent);
    const state = JSON.stringify(control);
    if (state !== known?.state) describe(element, control);
    mirroredControls.set(control.id, { element, state });

    const before = lastChildren.get(parent);
    const next = before ? before.nextElementSibling : parent.firstElementChild;
    if (next !== element) parent.insertBefore(element, next);
    lastChildren.set(parent, element);
    if (!known && control.scroll?.[1]) element.scrollTop = control.scroll[1];
  }
  setTabStops();
  settleFocus(focused);
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function targetId({ target }, selector) {
  return (target instanceof HTMLElement && target.matches(selector) && target.dataset.id) || null;
}

/** @param {string | null} id */
function hover(id) {
  if (id !== hoveredId) send({ type: "hovered", id });
  hoveredId = id;
}

/** @param {Event} event */
function commitField({ target: field }) {
  if (!(field instanceof HTMLInputElement) || field.value === field.dataset.value) return;
  sendNow({ type: "activate", id: field.dataset.id ?? "", value: field.value });
  // The game may have refused or tidied what was typed.
  field.value = field.dataset.value ?? "";
}

/** @param {KeyboardEvent} event */
function stepNumber(event) {
  const [field, step] = [event.target, { ArrowUp: 1, ArrowDown: -1 }[event.key]];
  if (!(field instanceof HTMLInputElement) || field.role !== "spinbutton" || !step) return;
  event.preventDefault();
  commitField(event);
  const stepped = Math.max(Number(field.value) + step, Number(field.ariaValueMin));
  field.value = String(Math.min(stepped, Number(field.ariaValueMax)));
  commitField(event);
}

/** When the pointer last went down and came up, by the events' clock. */
const lastPress = { down: 0, up: -Infinity };

/**
 * How long ago the press behind a click began. A slow frame can hold a click back for longer than
 * the guard against stray taps lasts, so the game is told when the finger landed.
 * @param {MouseEvent} click
 */
function secondsSincePress(click) {
  // A screen reader's click follows no press.
  return secondsSince(click.timeStamp - lastPress.up < CLICK_DELAY_MS ? lastPress.down : click.timeStamp);
}

/** @param {number} timeStamp An event's. */
function secondsSince(timeStamp) {
  return (new Event("now").timeStamp - timeStamp) / 1000;
}

export function listenToMirror() {
  const root = byId("mirror");
  let isPressed = false;
  // A finger's click goes to whatever its press uncovered.
  let pressDismissed = false;
  const pressed = (/** @type {Event} */ event) => {
    pressDismissed = false;
    lastPress.down = event.timeStamp;
  };
  addEventListener("pointerdown", pressed, { capture: true });
  addEventListener("pointerup", (event) => (lastPress.up = event.timeStamp), { capture: true });
  root.addEventListener("click", (event) => {
    const id = targetId(event, "button");
    const byPointer = event.detail > 0;
    if (!id || (byPointer && pressDismissed)) return;
    activate(id, () => {
      if (byPointer) sendNow({ type: "clicked", id, secondsAgo: secondsSincePress(event) });
      else sendNow({ type: "activate", id });
    });
  });
  root.addEventListener("pointerdown", (event) => {
    if (!targetId(event, "input")) leaveField();
    const [backdrop, button] = [targetId(event, ".backdrop"), targetId(event, "button")];
    pressDismissed = backdrop !== null;
    if (backdrop) sendNow({ type: "clicked", id: backdrop, secondsAgo: secondsSince(event.timeStamp) });
    if (button) focusPlayArea();
    isPressed = button !== null;
    if (isPressed) send({ type: "pressed", id: button });
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      if (isPressed) send({ type: "pressed", id: null });
      isPressed = false;
    });
  }
  // A click leaves the focus where it is, so that the game keeps the keyboard.
  root.addEventListener("mousedown", (event) => targetId(event, "input, .scroll") || event.preventDefault());
  addEventListener("pointerover", (event) => {
    hover(event.pointerType === "touch" ? null : targetId(event, "button, input"));
  });
  document.documentElement.addEventListener("pointerleave", () => hover(null));
  root.addEventListener("keydown", stepNumber);
  root.addEventListener("change", commitField);
  root.addEventListener(
    "click",
    ({ target }) => target instanceof HTMLInputElement && target.readOnly && target.select(),
  );
  const scrolled = (/** @type {Event} */ event) => {
    const id = targetId(event, ".scroll");
    if (id) send({ type: "scrolled", id, offset: /** @type {Element} */ (event.target).scrollTop });
  };
  root.addEventListener("scroll", scrolled, { capture: true });
}

let liveTimer = 0;

/** @param {{ text: string }} command */
export function announce({ text }) {
  const live = byId("live");
  // A reader says nothing when the same words are set again.
  live.textContent = text && live.textContent === text ? `${text}\u00a0` : text;
  clearTimeout(liveTimer);
  liveTimer = window.setTimeout(() => (live.textContent = ""), ANNOUNCEMENT_MS);
}
