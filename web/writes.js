// The game's writes. A page that unloads drops those still under way, so they are stashed in
// localStorage, which takes them at once, and carried out at the next start.

import { STORAGE_NAME } from "./edition.js";
import { send } from "./loop.js";
import { borrowed } from "./memory.js";
import { fromBase64 } from "./packed.js";
import { asParcel, writeBatch } from "./storage.js";

/** @typedef {import("./storage.js").Write} Write */
/** @typedef {Omit<Write, "bytes"> & { bytes: string | null }} StashedWrite */

const STASH_KEY = `${STORAGE_NAME}/unfinished`;

/** @type {Set<Write[]>} */
const unfinished = new Set();
let askedToPersist = false;

/** @param {{ writes: (Omit<Write, "bytes"> & { bytes: import("./memory.js").Loan | null })[] }} command */
export async function writeRecords(command) {
  const writes = command.writes.map((it) => ({ ...it, bytes: it.bytes && borrowed(it.bytes).slice() }));
  unfinished.add(writes);
  const clashes = await writeBatch(writes).finally(() => unfinished.delete(writes));
  // Some browsers put the question to the player, so it waits until there is progress to lose.
  if (!askedToPersist && writes.some(({ key }) => !key.startsWith("place/"))) {
    askedToPersist = true;
    askToPersist();
  }
  return clashes.map(asParcel);
}

/** Tells the game if the browser may still erase the saves. */
async function askToPersist() {
  const isGranted = await navigator.storage?.persist?.().catch(() => false);
  // Safari's seven days do not apply to an app on the home screen.
  if (isHomeScreenApp()) return;
  if (navigator.vendor.startsWith("Apple")) send({ type: "storageAtRisk", risk: "safari" });
  else if (!isGranted) send({ type: "storageAtRisk", risk: "refused" });
}

/** On iOS, such an app has a storage of its own, which starts empty. */
export function isHomeScreenApp() {
  return "standalone" in navigator && navigator.standalone === true;
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192)
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary);
}

/** @returns {StashedWrite[][]} */
function stashed() {
  return JSON.parse(localStorage.getItem(STASH_KEY) ?? "[]");
}

export function stashUnfinished() {
  if (unfinished.size === 0) return;
  const batches = [...unfinished].map((writes) =>
    writes.map((it) => ({ ...it, bytes: it.bytes && toBase64(it.bytes) })),
  );
  try {
    localStorage.setItem(STASH_KEY, JSON.stringify([...stashed(), ...batches]));
  } catch {
    // Too large or not allowed, and there is nobody left to tell.
  }
}

/** A batch that did land, or that another tab has overtaken, fails its own guards. */
export async function finishStashed() {
  try {
    const batches = stashed();
    localStorage.removeItem(STASH_KEY);
    for (const writes of batches) {
      await writeBatch(
        writes.map((it) => ({ ...it, bytes: it.bytes === null ? null : fromBase64(it.bytes) })),
      );
    }
  } catch {
    // The game reports failing storage when it first reads.
  }
}
