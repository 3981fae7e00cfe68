// Pointer, wheel and key events, in order and with nothing dropped.

import { isInBackground } from "./edition.js";
import { focusPlayArea, handleNavigationKey, leaveField } from "./focus.js";
import { send, sendNow } from "./loop.js";
import { gamePoint } from "./zoom.js";

/** @type {Game.PointerButton[]} */
const BUTTONS = ["primary", "middle", "secondary"];
/** CSS pixels for each unit of a wheel event, by its `deltaMode`. */
const WHEEL_UNITS = [1, 33, 400];
/** With Ctrl or Cmd, only these belong to the game; the rest stay the browser's. */
const COMMAND_KEYS = /^([azy]|Enter)$/i;
/** The `keyCode` of a key that an input method has used. */
const INPUT_METHOD_KEY = 229;

let spaceHeld = false;
/** @type {Set<number>} */
const pointersDown = new Set();

/** @param {MouseEvent | KeyboardEvent} event */
function modifiersOf(event) {
  return { shift: event.shiftKey, command: event.ctrlKey || event.metaKey, space: spaceHeld };
}

/**
 * A pen on the screen counts as a finger, since it has no second button to open a menu with.
 * Above the screen it hovers, as a mouse does.
 * @param {PointerEvent} event
 */
function isTouch({ pointerType, type, buttons }) {
  const hovers = type === "pointermove" && buttons === 0;
  return pointerType === "touch" || (pointerType === "pen" && !hovers);
}

/**
 * @param {PointerEvent} event
 * @param {Game.Phase} phase
 * @returns {Game.Event}
 */
function pointerEvent(event, phase) {
  return {
    type: "pointer",
    id: event.pointerId,
    phase,
    at: gamePoint(event),
    button: BUTTONS[event.button] ?? "primary",
    touch: isTouch(event),
    modifiers: modifiersOf(event),
    time: event.timeStamp / 1000,
  };
}

/** Where the last press began, and the furthest that the pointer has been from there. */
const press = { at: [0, 0], travel: 0 };
/** @type {{ event: Game.Event, pointerId: number } | null} */
let replaceableMove = null;

/** @param {PointerEvent} event */
function onPointerMove(event) {
  const { pointerId } = event;
  // A button that goes down beside another comes as a move.
  if (event.button === 2 && event.buttons & 2 && pointersDown.has(pointerId))
    return send(pointerEvent(event, "down"));
  // Moves are merged, but not the first few: a drag out and back within one frame is no click.
  const isReplaceable = !pointersDown.has(pointerId) || press.travel > 32;
  press.travel = Math.max(press.travel, Math.hypot(event.clientX - press.at[0], event.clientY - press.at[1]));
  const move = pointerEvent(event, "move");
  send(move, (last) => last === replaceableMove?.event && pointerId === replaceableMove.pointerId);
  replaceableMove = isReplaceable ? { event: move, pointerId } : null;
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
  const isBrowsers = event.target instanceof Element && event.target.closest("dialog, .cover");
  const isOverList = event.target instanceof Element && event.target.closest(".scroll");
  if (isBrowsers || isInBackground() || (isOverList && !event.ctrlKey)) return;
  event.preventDefault();
  // Firefox counts a mouse wheel in lines only for a page that reads the mode before the deltas.
  const unit = WHEEL_UNITS[event.deltaMode] ?? 1;
  send({
    type: "wheelTurn",
    at: gamePoint(event),
    by: [event.deltaX * unit, event.deltaY * unit],
    inPixels: event.deltaMode === WheelEvent.DOM_DELTA_PIXEL,
    pinch: event.ctrlKey,
    shift: event.shiftKey,
    time: event.timeStamp / 1000,
  });
}

/**
 * The key's name. Letters of other scripts, and the digit row where it gives signs, are read by
 * their place, so that shortcuts work on every layout.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code, shiftKey }) {
  // A French keyboard has no other minus, and gives that key's digit with Shift.
  if (code.startsWith("Digit") && !shiftKey && key !== "-") return code.slice(5);
  const isForeignLetter = /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key);
  return isForeignLetter && code.startsWith("Key") ? code.slice(3) : key;
}

/**
 * The key as the game takes it, or `null` for one that is left to the browser.
 * @param {KeyboardEvent} event
 */
function gameKey(event) {
  const modifiers = modifiersOf(event);
  if (event.altKey || event.getModifierState("AltGraph")) {
    // Many layouts need AltGr or Option for signs such as `[`. Windows reports AltGr as Ctrl+Alt.
    const isSign = /^[\p{P}\p{S}]$/u.test(event.key) && !event.metaKey;
    return isSign ? { key: event.key, modifiers: { ...modifiers, command: false } } : null;
  }
  const key = keyName(event);
  return modifiers.command && !COMMAND_KEYS.test(key) ? null : { key, modifiers };
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  // Safari sends the Enter that confirms a composition after the composition has ended.
  const isComposing = event.isComposing || event.keyCode === INPUT_METHOD_KEY;
  if (document.querySelector("dialog[open]") || isComposing || !event.key) return;
  if (event.key === " ") spaceHeld = true;
  const pressed = gameKey(event);
  if ((event.altKey && !pressed) || handleNavigationKey(event) || !pressed) return;
  // Committing a field may take it off the screen, and the key must not go to what is there now.
  if (event.target instanceof HTMLInputElement && !event.target.isConnected) return event.preventDefault();

  const { key } = pressed;
  if (key.length === 1 || /^(Arrow|Enter|Backspace)/.test(key)) event.preventDefault();
  const repeats = /^(Arrow.*|[-+=zy])$/i.test(key);
  if (!event.repeat || repeats) sendNow({ type: "key", ...pressed });
}

export function listenToInput() {
  listenToPointer();
  addEventListener("wheel", onWheel, { passive: false, capture: true });
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", (event) => {
    if (event.key === " ") spaceHeld = false;
    if (event.key && /^\p{L}$/u.test(event.key)) send({ type: "keyReleased", key: keyName(event) });
  });
  addEventListener("blur", () => {
    spaceHeld = false;
    pointersDown.clear();
    sendNow({ type: "active", active: false });
  });
  addEventListener("focus", () => send({ type: "active", active: true }));
}
