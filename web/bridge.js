// Takes the game's messages (see src/host/messages/) to their handlers. Also `window.piecebox.inspect()`.

import { playEffect, prepareSound, receiveSamples, setGains, setMusic, vibrate } from "./audio.js";
import { canFillScreen, keepAwake, toggleFullScreen } from "./display.js";
import { byId, causeOf } from "./dom.js";
import { giftElement } from "./edition.js";
import { notePanic } from "./faults.js";
import {
  appendToDownload,
  chooseFile,
  deliver,
  discardDownload,
  finishDownload,
  handOnText,
  readFile,
} from "./files.js";
import { offerOwnGift, readOwnPage } from "./gift.js";
import { chooseLanguage } from "./language.js";
import { showLicences } from "./licences.js";
import { acceptAnswer, closeLink, openLink, sendOnLink, takeLinkReports } from "./links.js";
import { answer, callGame, isSettled, progress, takeInbox, wakeIn } from "./loop.js";
import { borrowed, parcel, textAt } from "./memory.js";
import { announce, mirrorControls } from "./mirror.js";
import { applyUpdate } from "./offline.js";
import { arrangePanes, dropPane, fillPane } from "./panes.js";
import { cancelPhoto, cropDetail, joinDetail, preparePhoto, scaleDetail } from "./photos.js";
import { encodeJpeg, preparePicture } from "./pictures.js";
import { drawIcon, drawText, loadCuttings, loadImage } from "./rasters.js";
import { linkAddress } from "./servers.js";
import { readRecords } from "./storage.js";
import { describeGraphics, describeSurface, isDrawing, setZoom, startDrawing } from "./surface.js";
import { describeTab, followFrame, rememberPlace } from "./tab.js";
import { canRecord, record } from "./video.js";
import { writeRecords } from "./writes.js";
import { inWindowPixels } from "./zoom.js";

/** @type {object} */
let lastSnapshot = { screen: "loading" };

/** @param {Game.FrameEnd} frame */
function endFrame(frame) {
  progress.frames += Number(frame.drawn);
  progress.settled = frame.settled;
  if (canvas.style.cursor !== frame.cursor) canvas.style.cursor = frame.cursor;
  if (frame.drawn && progress.frames === 1) {
    canvas.hidden = false;
    byId("splash").hidden = true;
  }
  // Not on the home screen, whose opening must stay quick.
  if (frame.settled && frame.canGoBack) prepareSound();
  setMusic(frame.music);
  followFrame(frame);
  wakeIn(frame.wakeIn);
}

/** @param {Game.PageAdjustments} adjustments */
function adjust(adjustments) {
  setZoom(adjustments.zoom);
  setGains(adjustments);
  keepAwake(adjustments.keepAwake);
}

/** @type {Game.Queries} */
const QUERIES = {
  startup: () => ({
    ...describeTab(),
    ...describeGraphics(),
    canFillScreen: canFillScreen(),
    canRecord: canRecord(),
    isGift: giftElement !== null,
    linkAddress: linkAddress(),
  }),
  inbox: () => ({ ...takeInbox(), links: takeLinkReports(), surface: describeSurface() }),
  isDrawing,
};

/** @type {Game.Requests} */
const REQUESTS = {
  appendToDownload,
  cropDetail,
  encodeJpeg,
  finishDownload,
  handOnText,
  joinDetail,
  loadCuttings,
  loadImage,
  preparePhoto,
  preparePicture,
  readFile,
  readOwnPage,
  readRecords,
  scaleDetail,
  writeRecords,
};

/** @type {{ [Type in Game.Command["type"]]: (command: CommandOf<Type>) => void }} */
const COMMANDS = {
  acceptAnswer,
  adjust,
  announce,
  applyUpdate,
  arrangePanes,
  cancelPhoto,
  chooseFile,
  chooseLanguage,
  closeLink,
  controls: mirrorControls,
  deliver,
  discardDownload,
  drawIcon,
  drawText,
  dropPane,
  fillPane,
  frame: endFrame,
  inspection: ({ snapshot }) => (lastSnapshot = snapshot),
  offerOwnGift,
  openLink,
  play: playEffect,
  record,
  rememberPlace,
  samples: receiveSamples,
  sendOnLink,
  showLicences,
  startDrawing,
  toggleFullScreen,
  vibrate,
};

/**
 * An exception must not unwind through the game, so a command's fault ends here.
 * @param {Game.Command} command
 */
function carryOut(command) {
  try {
    COMMANDS[command.type](/** @type {never} */ (command));
  } catch (error) {
    console.error(error);
  }
}

/** @param {{ name: keyof Game.Requests, ticket: number, request: never }} envelope */
async function serve({ name, ticket, request }) {
  try {
    answer({ ticket, value: await REQUESTS[name](request), error: null });
  } catch (error) {
    answer({ ticket, value: null, error: causeOf(error) });
  }
}

/**
 * Rust takes no half of a surrogate pair, which a file name or a field can hold.
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? value.toWellFormed() : value;
}

/** @type {Record<string, (address: number, length: number) => number | void>} */
export const bridgeImports = {
  page_command: (address, length) => carryOut(JSON.parse(textAt(address, length))),
  page_request: (address, length) => void serve(JSON.parse(textAt(address, length))),
  page_query(address, length) {
    const name = /** @type {keyof Game.Queries} */ (textAt(address, length));
    return parcel(new TextEncoder().encode(JSON.stringify(QUERIES[name](), wellFormed)));
  },
  page_random: (address, length) => void crypto.getRandomValues(borrowed([address, length])),
  page_panic: (address, length) => notePanic(textAt(address, length)),
};

export function inspect() {
  callGame(() => wasm_exports.piecebox_inspect());
  return { ...inWindowPixels(lastSnapshot), settled: isSettled(), frames: progress.frames };
}
