// The game's commands to the page, and `window.piecebox.inspect()`.

import { playEffect, receiveSamples, setMusic, vibrate } from "./audio.js";
import { byId, causeOf } from "./dom.js";
import { notePanic } from "./faults.js";
import { appendToDownload, chooseFile, deliver, discardDownload, finishDownload, readFile } from "./files.js";
import { showLicences } from "./licences.js";
import { answer, callGame, isSettled, progress, takeInbox, wakeIn } from "./loop.js";
import { borrowed, parcel, textAt } from "./memory.js";
import { announce, mirrorControls } from "./mirror.js";
import { applyUpdate } from "./offline.js";
import { arrangePanes, dropPane, fillPane } from "./panes.js";
import { preparePicture } from "./pictures.js";
import { drawIcon, drawText, loadImage } from "./rasters.js";
import { readRecords } from "./storage.js";
import { describeSurface, hasFastGraphics, isDrawing, startDrawing } from "./surface.js";
import { describeTab, followFrame, rememberPlace } from "./tab.js";
import { writeRecords } from "./writes.js";

/** @type {object} */
let lastSnapshot = { screen: "loading" };

/** @param {{ drawn: boolean, cursor: string, music: number | null, wakeIn: number | null, settled: boolean, canGoBack: boolean }} frame */
function endFrame(frame) {
  progress.frames += Number(frame.drawn);
  progress.settled = frame.settled;
  if (canvas.style.cursor !== frame.cursor) canvas.style.cursor = frame.cursor;
  if (frame.drawn && progress.frames === 1) {
    canvas.hidden = false;
    byId("splash").hidden = true;
  }
  setMusic(frame.music);
  followFrame(frame);
  wakeIn(frame.wakeIn);
}

/**
 * Those whose result goes straight back to the game.
 * @type {Record<string, () => object | boolean>}
 */
const QUERIES = {
  startup: () => ({ ...describeTab(), fastGraphics: hasFastGraphics() }),
  inbox: () => ({ ...takeInbox(), surface: describeSurface() }),
  isDrawing,
};

/** @type {Record<string, (command: never) => unknown>} */
const COMMANDS = {
  announce,
  appendToDownload,
  applyUpdate,
  arrangePanes,
  chooseFile,
  controls: mirrorControls,
  deliver,
  discardDownload,
  drawIcon,
  drawText,
  dropPane,
  fillPane,
  finishDownload,
  frame: endFrame,
  inspection: (/** @type {{ snapshot: object }} */ { snapshot }) => (lastSnapshot = snapshot),
  loadImage,
  play: playEffect,
  preparePicture,
  read: readRecords,
  readFile,
  rememberPlace,
  samples: receiveSamples,
  showLicences,
  startDrawing,
  vibrate,
  write: writeRecords,
};

/**
 * An exception must not unwind through the game, so every command's fault ends here.
 * @param {{ type: string, ticket?: number }} command
 */
async function carryOut(command) {
  const { ticket } = command;
  try {
    const value = await COMMANDS[command.type](/** @type {never} */ (command));
    if (ticket) answer({ ticket, value });
  } catch (error) {
    if (ticket) answer({ ticket, error: causeOf(error) });
    else console.error(error);
  }
}

/** @type {Record<string, (address: number, length: number) => number | void>} */
export const bridgeImports = {
  page_command(address, length) {
    const command = JSON.parse(textAt(address, length));
    const query = QUERIES[command.type];
    if (query) return parcel(new TextEncoder().encode(JSON.stringify(query(), wellFormed)));
    carryOut(command);
    return 0;
  },
  page_random: (address, length) => void crypto.getRandomValues(borrowed([address, length])),
  page_panic: (address, length) => notePanic(textAt(address, length)),
};

/**
 * Rust takes no half of a surrogate pair, which a file name or a field can hold.
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? value.toWellFormed() : value;
}

export function inspect() {
  callGame(() => wasm_exports.piecebox_inspect());
  return { ...lastSnapshot, settled: isSettled(), frames: progress.frames };
}
