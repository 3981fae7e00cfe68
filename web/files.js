// Files in, by picker, drop or paste; files and texts out, by download, clipboard or share sheet.

import { byId } from "./dom.js";
import { runFrame, send } from "./loop.js";
import { borrowed, parcelOfBlob } from "./memory.js";

/**
 * By number. Only the files of the newest choice are kept, since a second one replaces the first.
 * @type {Map<number, File>}
 */
const offered = new Map();
let lastNumber = 0;

/** @param {FileList | File[] | null | undefined} files */
export function offer(files) {
  if (!files?.length) return;
  offered.clear();
  for (const file of files) {
    offered.set(++lastNumber, file);
    const type = offered.size === 1 ? "file" : "furtherFile";
    send({ type, file: lastNumber, name: file.name, size: file.size });
  }
  runFrame();
}

export function listenForFiles() {
  const picker = /** @type {HTMLInputElement} */ (byId("open"));
  const takePicked = () => {
    offer(picker.files);
    // So that the same file can be picked again.
    picker.value = "";
  };
  picker.addEventListener("change", takePicked);
  takePicked();

  const cover = byId("drop");
  addEventListener("dragover", (event) => {
    event.preventDefault();
    cover.hidden = !event.dataTransfer?.types.includes("Files");
  });
  addEventListener("dragleave", () => (cover.hidden = true));
  addEventListener("drop", (event) => {
    event.preventDefault();
    cover.hidden = true;
    offer(event.dataTransfer?.files);
  });
  addEventListener("paste", (event) => offer(event.clipboardData?.files));
}

export function chooseFile() {
  byId("open").click();
}

/** @param {{ file: number, start: number, length: number }} command */
export async function readFile({ file, start, length }) {
  const chosen = offered.get(file);
  if (!chosen) throw new Error("another file took its place");
  return parcelOfBlob(chosen.slice(start, start + length));
}

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {{ name: string, mime: string, bytes: import("./memory.js").Loan, shareText: string | null }} command */
export function deliver({ name, mime, bytes, shareText }) {
  const file = new File([borrowed(bytes)], name, { type: mime });
  const shared = { files: [file], text: shareText ?? "" };
  if (shareText === null || !navigator.canShare?.(shared)) return download(file);
  navigator.share(shared).catch((error) => error.name === "AbortError" || download(file));
}

/**
 * The parts so far of a large download. The browser moves blobs to disk when memory runs short.
 * @type {Promise<Blob>[]}
 */
let downloadParts = [];

/**
 * `new Blob` would hide a lack of room until the download is cancelled, and in Chromium's first
 * minutes it is held to 500 MB in all. A blob read from a stream has neither fault.
 * @param {{ bytes: import("./memory.js").Loan }} command
 */
export async function appendToDownload({ bytes }) {
  const part = new Response(new Response(borrowed(bytes)).body).blob();
  downloadParts.push(part);
  await part.catch((cause) => {
    throw new Error("the browser has no room for so large a file", { cause });
  });
}

/** @param {{ name: string, mime: string, head: import("./memory.js").Loan }} command */
export async function finishDownload({ name, mime, head }) {
  const start = new Blob([borrowed(head)]);
  const file = new File([start, ...(await Promise.all(downloadParts.splice(0)))], name, { type: mime });
  // Reading fails for a file that the browser could not put together.
  await file.slice(-1).arrayBuffer();
  download(file);
}

export function discardDownload() {
  downloadParts = [];
}

/**
 * Whether the text was copied, and not shared.
 * @param {Game.HandOnText} request
 */
export async function handOnText({ text, bySheet }) {
  const shares = bySheet && "share" in navigator;
  if (shares)
    await navigator.share({ text }).catch((error) => error.name === "AbortError" || Promise.reject(error));
  else await navigator.clipboard.writeText(text);
  return !shares;
}
