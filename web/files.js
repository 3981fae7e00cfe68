// Files in, by picker, drop or paste; files out, by download or share sheet.

import { byId } from "./dom.js";
import { sendNow } from "./loop.js";
import { borrowed, parcelOfBlob } from "./memory.js";

/** Only the newest file is kept, since a second one replaces the first. */
const offered = { number: 0, file: new Blob() };

/** @param {File | undefined} file */
function offer(file) {
  if (!file) return;
  Object.assign(offered, { number: offered.number + 1, file });
  sendNow({ type: "file", file: offered.number, name: file.name, size: file.size });
}

export function listenForFiles() {
  const picker = /** @type {HTMLInputElement} */ (byId("open"));
  const takePicked = () => {
    offer(picker.files?.[0]);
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
    offer(event.dataTransfer?.files[0]);
  });
  addEventListener("paste", (event) => offer(event.clipboardData?.files[0]));
}

export function chooseFile() {
  byId("open").click();
}

/** @param {{ file: number, length: number }} command */
export async function readFile({ file, length }) {
  if (file !== offered.number) throw new Error("another file took its place");
  return parcelOfBlob(offered.file.slice(0, length));
}

/** @param {File} file */
function download(file) {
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
