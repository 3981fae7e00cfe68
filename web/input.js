// Pointer, wheel and key events, in order and with nothing dropped.

import { focusPlayArea, handleNavigationKey, leaveField } from "./focus.js";
import { send, sendNow } from "./loop.js";

const BUTTONS = ["primary", "middle", "secondary"];
/** CSS pixels for each unit of a wheel event, by its `deltaMode`. */
const WHEEL_UNITS = [1, 33, 400];
/** With Ctrl or Cmd, only these belong to the game; the rest stay the browser's. */
const COMMAND_KEYS = /^([azy]|Enter)$/i;

let spaceHeld = false;
/** @type {Set<number>} */
const pointersDown = new Set();

/** @param {MouseEvent | KeyboardEvent} event */
function modifiersOf(event) {
  return { shift: event.shiftKey, command: event.ctrlKey || event.metaKey, space: spaceHeld };
}

/**
 * @param {PointerEvent} event
 * @param {"down" | "move" | "up" | "cancel"} phase
 */
function pointerEvent(event, phase) {
  return {
    type: "pointer",
    id: event.pointerId,
    phase,
    at: [event.clientX, event.clientY],
    button: BUTTONS[event.button] ?? "primary",
    touch: event.pointerType === "touch",
    modifiers: modifiersOf(event),
    time: event.timeStamp / 1000,
  };
}

/** @type {{ at: number[], travel: number }} */
const press = { at: [0, 0], travel: 0 };

/** @param {PointerEvent} event */
function onPointerMove(event) {
  // Moves are merged, but not the first few: a drag out and back within one frame is no click.
  const mergeable = !pointersDown.has(event.pointerId) || press.travel > 32;
  press.travel = Math.max(press.travel, Math.hypot(event.clientX - press.at[0], event.clientY - press.at[1]));
  const move = Object.assign(pointerEvent(event, "move"), { mergeable });
  send(move, (last) => last.mergeable === true && last.id === move.id);
}

function listenToPointer() {
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 2) return;
    leaveField();
    focusPlayArea();
    pointersDown.add(event.pointerId);
    Object.assign(press, { at: [event.clientX, event.clientY], travel: 0 });
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    send(pointerEvent(event, "down"));
  });
  canvas.addEventListener("pointermove", onPointerMove);
  canvas.addEventListener("pointerup", (event) => {
    if (pointersDown.delete(event.pointerId)) sendNow(pointerEvent(event, "up"));
  });
  for (const type of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
    canvas.addEventListener(type, (event) => {
      if (pointersDown.delete(event.pointerId)) send(pointerEvent(event, "cancel"));
    });
  }
  canvas.addEventListener("pointerleave", (event) => {
    if (pointersDown.size === 0) send(pointerEvent(event, "cancel"));
  });
  // No autoscroll from the middle button, and no loss of focus from any.
  canvas.addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof Element && event.target.closest("input, dialog"))) event.preventDefault();
  });
}

/** @param {WheelEvent} event */
function onWheel(event) {
  event.preventDefault();
  const unit = WHEEL_UNITS[event.deltaMode] ?? 1;
  const by = [event.deltaX * unit, event.deltaY * unit];
  send({ type: "wheel", at: [event.clientX, event.clientY], by, pinch: event.ctrlKey });
}

/**
 * The key's name, with letters of other scripts read by their place so that shortcuts still work.
 * @param {KeyboardEvent} event
 */
function keyName(event) {
  const isForeignLetter = /^\p{L}$/u.test(event.key) && !/^[a-z]$/i.test(event.key);
  return isForeignLetter && event.code.startsWith("Key") ? event.code.slice(3) : event.key;
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (document.querySelector("dialog[open]") || event.isComposing || !event.key) return;
  if (event.key === " ") spaceHeld = true;
  if (event.altKey || handleNavigationKey(event)) return;
  const key = keyName(event);
  const modifiers = modifiersOf(event);
  if (modifiers.command && !COMMAND_KEYS.test(key)) return;

  if (key.length === 1 || /^(Arrow|Enter|Backspace)/.test(key)) event.preventDefault();
  const repeats = /^(Arrow.*|[-+=zy])$/i.test(key);
  if (!event.repeat || repeats) sendNow({ type: "key", key, modifiers });
}

export function listenToInput() {
  listenToPointer();
  canvas.addEventListener("wheel", onWheel, { passive: false });
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", (event) => {
    if (event.key === " ") spaceHeld = false;
  });
  addEventListener("blur", () => {
    spaceHeld = false;
    pointersDown.clear();
    sendNow({ type: "active", active: false });
  });
  addEventListener("focus", () => send({ type: "active", active: true }));
}
