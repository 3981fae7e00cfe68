// Moves bytes between the game's memory and the page.

/** @typedef {Game.Loan} Loan */

/** @type {Map<number, Uint8Array>} */
const parcels = new Map();
let lastParcel = 0;
const decoder = new TextDecoder();

/**
 * A view into the game's memory, which is valid only until the next `await`.
 * @param {Game.Loan} loan
 */
export function borrowed([address, length]) {
  return new Uint8Array(wasm_memory.buffer, address >>> 0, length >>> 0);
}

/**
 * @param {number} address
 * @param {number} length
 */
export function textAt(address, length) {
  return decoder.decode(borrowed([address, length]));
}

/**
 * Holds bytes until the game takes them, and returns the handle that it takes them by.
 * @param {Uint8Array} bytes
 */
export function parcel(bytes) {
  parcels.set(++lastParcel, bytes);
  return lastParcel;
}

/** @param {Blob} blob */
export async function parcelOfBlob(blob) {
  return parcel(new Uint8Array(await blob.arrayBuffer()));
}

export const parcelImports = {
  /** @param {number} handle */
  page_parcel_length: (handle) => parcels.get(handle)?.length ?? 0,
  /**
   * @param {number} handle
   * @param {number} address
   */
  page_take_parcel(handle, address) {
    const bytes = parcels.get(handle);
    if (bytes && address) borrowed([address, bytes.length]).set(bytes);
    parcels.delete(handle);
  },
};
