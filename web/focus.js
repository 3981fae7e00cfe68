// The keyboard's focus among the mirrored controls: into dialogs and back, and by the arrow keys.

import { byId } from "./dom.js";
import { isInBackground } from "./edition.js";
import { send } from "./loop.js";

const FOCUSABLE = "button, input, [tabindex='0']";
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {{ byKeyboard: boolean, shown: string | null, opener: string, modal: Element | null, last: Element | null }} */
const focusState = { byKeyboard: false, shown: null, opener: "", modal: null, last: null };

/** @param {string} selector */
function mirrored(selector) {
  return /** @type {HTMLElement[]} */ ([...byId("mirror").querySelectorAll(selector)]);
}

export function focusedControl() {
  const active = document.activeElement;
  return active instanceof HTMLElement && active.dataset.id ? active : null;
}

/** The ring is for those who use the keyboard; a field shows it to everyone. */
function reportFocus() {
  const control = focusedControl();
  focusState.last = control ?? focusState.last;
  const shows = focusState.byKeyboard || control instanceof HTMLInputElement;
  const id = (shows && control?.dataset.id) || null;
  if (id !== focusState.shown) send({ type: "focused", id });
  focusState.shown = id;
}

/** Commits what was typed, before a press elsewhere acts on it. */
export function leaveField() {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

export function focusPlayArea() {
  mirrored(".application")[0]?.focus({ preventScroll: true });
}

/**
 * A dialog that `act` opens will give the focus back to this control.
 * @param {string} id
 * @param {() => void} act
 */
export function activate(id, act) {
  if (!focusState.modal) focusState.opener = id;
  act();
  if (!focusState.modal) focusState.opener = "";
}

/**
 * Puts the focus somewhere sensible after the controls have changed.
 * @param {HTMLElement | null} focusedBefore
 */
export function settleFocus(focusedBefore) {
  if (isInBackground()) return;
  // An element that is moved among its siblings loses the focus.
  focusedBefore?.focus({ preventScroll: true });
  const modal = mirrored(".dialog, .menu")[0] ?? null;
  const closed = focusState.modal && !modal;
  const opened = modal && modal !== focusState.modal;
  focusState.modal = modal;
  // The body also has it while a Tab is on its way, or has gone on to the browser's own controls.
  const isLost = document.activeElement === document.body && !focusState.last?.isConnected;
  if (!opened && !isLost) return;

  // After a click, Space must pan the table and not press the button again.
  const returns = closed && (focusState.byKeyboard || mirrored(".application").length === 0);
  const opener = mirrored("button").find((it) => returns && it.dataset.id === focusState.opener);
  const first = mirrored(modal ? `:is(.dialog, .menu) :is(${FOCUSABLE})` : "h1").find(
    (it) => it.tabIndex === 0 || !modal,
  );
  const target = opener ?? mirrored("[data-autofocus]")[0] ?? first;
  target?.focus({ preventScroll: !focusState.byKeyboard });
  if (target instanceof HTMLInputElement) target.select();
  if (closed) focusState.opener = "";
  reportFocus();
}

/**
 * The nearest of the candidates in a direction, with sideways distance counting more.
 * @param {HTMLElement} from
 * @param {number[]} direction
 * @param {HTMLElement[]} candidates
 */
function neighbour(from, [x, y], candidates) {
  const origin = from.getBoundingClientRect();
  const costs = candidates.map((candidate) => {
    const { left, top, right, bottom } = candidate.getBoundingClientRect();
    const across = [origin.left - right, left - origin.right];
    const down = [origin.top - bottom, top - origin.bottom];
    const [gapsAlong, gapsAside] = x ? [across, down] : [down, across];
    const [ahead, aside] = [gapsAlong[Number(x + y > 0)], Math.max(...gapsAside)];
    // Among those straight ahead, the one that overlaps most.
    return ahead > -4 ? ahead + (aside > 0 ? 3 * aside : aside / 100) : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? candidates[costs.indexOf(least)] : null;
}

/**
 * Whether the arrow key was used here, and so is not the game's.
 * @param {HTMLElement | null} control
 * @param {number[]} direction
 */
function moveByArrow(control, direction) {
  if (control?.matches("[role=radio], [role^=menuitem]")) {
    const group = [...(control.parentElement?.querySelectorAll("button") ?? [])];
    const inOrder = group.at(
      (group.findIndex((it) => it === control) +
        direction[0] * (document.dir === "rtl" ? -1 : 1) +
        direction[1]) %
        group.length,
    );
    // Radios lie in rows, so up and down lead to another row, or out of the group.
    const crossesRows = control.matches("[role=radio]") && direction[1] !== 0;
    const next = crossesRows ? neighbour(control, direction, mirrored(FOCUSABLE)) : inOrder;
    next?.focus();
    if (next?.matches("[role=radio]") && next.parentElement === control.parentElement) next.click();
    return true;
  }
  if (mirrored(".application").length > 0) {
    focusPlayArea();
    return false;
  }
  const buttons = mirrored(FOCUSABLE);
  (control?.matches(FOCUSABLE) ? neighbour(control, direction, buttons) : buttons[0])?.focus();
  return true;
}

/** @param {KeyboardEvent} event */
function keepTabInModal(event) {
  const stops = mirrored(FOCUSABLE).filter((it) => it.tabIndex === 0);
  const [edge, other] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (focusState.modal && (document.activeElement === edge || !focusedControl())) {
    event.preventDefault();
    other?.focus();
  }
}

/**
 * Whether the key belongs to the focused control or moves the focus, and so is not the game's.
 * @param {KeyboardEvent} event
 */
export function handleNavigationKey(event) {
  const { key } = event;
  const control = focusedControl();
  const direction = ARROWS[key];
  focusState.byKeyboard ||= Boolean(direction) || ["Tab", "Enter", "Escape"].includes(key);
  queueMicrotask(reportFocus);
  if (key === "Tab") keepTabInModal(event);
  if (control instanceof HTMLInputElement) {
    if (key === "Enter") control.dispatchEvent(new Event("change", { bubbles: true }));
    if (key === "Escape" && !focusState.modal && control.value !== control.dataset.value) {
      control.value = control.dataset.value ?? "";
      return true;
    }
    return key !== "Enter" && key !== "Escape";
  }
  if (direction && !control?.matches(".scroll") && moveByArrow(control, direction)) {
    event.preventDefault();
    return true;
  }
  const presses = control instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  return key === "Tab" || presses || Boolean(control?.matches(".scroll") && key !== "Escape");
}

export function watchFocus() {
  addEventListener("focusin", reportFocus);
  addEventListener("focusout", () => queueMicrotask(reportFocus));
  const pointed = () => {
    focusState.byKeyboard = false;
    reportFocus();
  };
  addEventListener("pointerdown", pointed, { capture: true });
}
