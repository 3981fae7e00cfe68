// Saves, as bytes under keys in IndexedDB.

import { causeOf } from "./dom.js";
import { STORAGE_NAME } from "./edition.js";
import { parcel } from "./memory.js";

const RECORDS = "records";
const OPEN_TIMEOUT_MS = 8000;

/** @type {Promise<IDBDatabase> | null} */
let database = null;
/** @type {IDBDatabase | null} */
let connection = null;

/** Opens the database, or again after it failed or was closed. */
export function openDatabase() {
  const forget = () => (database = connection = null);
  database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(STORAGE_NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(RECORDS);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const opened = request.result;
      opened.onclose = forget;
      opened.onversionchange = () => {
        opened.close();
        forget();
      };
      resolve((connection = opened));
    };
    setTimeout(() => reject(new Error("the browser's storage does not answer")), OPEN_TIMEOUT_MS);
  });
  database.catch(forget);
  return database;
}

/** @param {unknown} error */
export function storageCause(error) {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "the browser's storage is full";
  if (name === "SecurityError" || name === "NotAllowedError") return "the browser does not allow storage";
  if (name === "TypeError" || name === "ReferenceError") return "this browser offers no storage";
  return causeOf(error);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  try {
    // No waiting where it can be helped: the page may be closing.
    const transaction = (connection ?? (await openDatabase())).transaction(RECORDS, mode);
    const finished = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("the browser gave up the write"));
    });
    const result = work(transaction.objectStore(RECORDS)).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([result, finished]))[0];
  } catch (error) {
    throw new Error(storageCause(error), { cause: error });
  }
}

/**
 * What a key holds, as bytes even if something else was put there, so that it can be kept aside.
 * @param {IDBObjectStore} store
 * @param {string} key
 */
async function storedBytes(store, key) {
  const value = await resultOf(store.get(key));
  if (value === undefined || value instanceof Uint8Array) return value;
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  return new TextEncoder().encode(JSON.stringify(value));
}

/** @param {{ key: string, bytes: Uint8Array | undefined }} stored */
export function asParcel({ key, bytes }) {
  return { key, bytes: bytes ? parcel(bytes) : null };
}

/** @param {{ only?: string[], without?: string }} command */
export async function readRecords({ only, without }) {
  const found = await transact("readonly", async (store) => {
    const all = only ?? (await resultOf(store.getAllKeys())).filter((key) => typeof key === "string");
    const read = (/** @type {string} */ key) =>
      without && key.startsWith(without) ? undefined : storedBytes(store, key);
    return Promise.all(all.map(async (key) => ({ key, bytes: await read(key) })));
  });
  return found.map(asParcel);
}

/**
 * @param {Uint8Array | undefined} stored
 * @param {number[]} expected
 */
function beginsAs(stored, expected) {
  if (expected.length === 0) return !stored?.length;
  return stored !== undefined && expected.every((byte, at) => stored[at] === byte);
}

/** @typedef {{ key: string, bytes: Uint8Array | null, expected: number[] | null }} Write */

/**
 * Writes everything, or nothing if a key is not as expected. Returns those keys and their values.
 * @param {Write[]} writes
 */
export function writeBatch(writes) {
  return transact("readwrite", async (store) => {
    const checks = writes.map(async ({ key, expected }) => {
      const bytes = expected ? await storedBytes(store, key) : undefined;
      return expected && !beginsAs(bytes, expected) ? [{ key, bytes }] : [];
    });
    const unexpected = (await Promise.all(checks)).flat();
    if (unexpected.length > 0) return unexpected;
    for (const { key, bytes } of writes) {
      if (bytes) store.put(bytes, key);
      else store.delete(key);
    }
    store.transaction.commit?.();
    return [];
  });
}
