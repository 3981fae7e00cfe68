// Queues what happens on the page, and runs a frame of the game only when there is a reason to.

import { awakeSeconds } from "./clock.js";
import { showCrash } from "./faults.js";

const LONGEST_ANSWER_WAIT_MS = 100;

/** @type {Game.Event[]} */
let queuedEvents = [];
/** @type {Game.Answer[]} */
let queuedAnswers = [];
const loop = { started: false, running: false, crashed: false, isDue: false, request: 0, timer: 0 };
/**
 * `frames` counts those drawn, and `settled` is what the last one said. `inboxTaken` turns true when
 * the game's own part of a frame begins.
 */
export const progress = { frames: 0, settled: false, inboxTaken: false };

/**
 * Calls into the game, and returns whether that worked. A fault leaves the game's memory in an
 * unknown state, so no call follows one.
 * @param {() => void} call
 */
export function callGame(call) {
  if (!loop.started || loop.running || loop.crashed) return false;
  loop.running = true;
  try {
    call();
  } catch (error) {
    loop.crashed = true;
    showCrash(error);
  }
  loop.running = false;
  return !loop.crashed;
}

/** @param {() => void} main */
export function startLoop(main) {
  loop.started = true;
  callGame(main);
  runFrame();
}

export function runFrame() {
  if (loop.running) return requestFrame();
  cancelAnimationFrame(loop.request);
  clearTimeout(loop.timer);
  loop.request = 0;
  loop.isDue = false;
  progress.inboxTaken = false;
  callGame(() => wasm_exports.frame());
}

export function requestFrame() {
  loop.request ||= requestAnimationFrame(runFrame);
}

/** @param {number | null} seconds */
export function wakeIn(seconds) {
  if (seconds === null) return;
  if (seconds < 0.004) requestFrame();
  else loop.timer = window.setTimeout(requestFrame, Math.ceil(seconds * 1000));
}

/**
 * Queues an event for the next frame, in place of a last one that `replaces` holds for.
 * @param {Game.Event} event
 * @param {(last: Game.Event) => boolean} [replaces]
 */
export function send(event, replaces) {
  const last = queuedEvents.at(-1);
  if (last && replaces?.(last)) queuedEvents.pop();
  queuedEvents.push(event);
  requestFrame();
}

/**
 * Runs a frame at once: file pickers and share sheets open only while the player's gesture is
 * fresh, and a page that is being hidden gets no more animation frames.
 * @param {Game.Event} event
 */
export function sendNow(event) {
  queuedEvents.push(event);
  runFrame();
}

/** @param {Game.Answer} result */
export function answer(result) {
  queuedAnswers.push(result);
  runSoon();
}

/** Runs a frame even where the browser gives no animation frames. */
export function runSoon() {
  if (document.hidden || progress.frames === 0) return runFrame();
  requestFrame();
  // A window behind another gets few animation frames, and a save must not wait for them.
  if (loop.isDue) return;
  loop.isDue = true;
  clearTimeout(loop.timer);
  loop.timer = window.setTimeout(runFrame, LONGEST_ANSWER_WAIT_MS);
}

export function takeInbox() {
  const inbox = { events: queuedEvents, answers: queuedAnswers };
  [queuedEvents, queuedAnswers, progress.inboxTaken] = [[], [], true];
  return { ...inbox, time: awakeSeconds(), date: Date.now() / 1000 };
}

export function isSettled() {
  return progress.settled && !loop.crashed && queuedEvents.length + queuedAnswers.length === 0;
}
