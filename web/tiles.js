// Cuts a large photo into JPEG tiles, and draws from them (see src/ui/detail.rs).

import { createDrawing } from "./canvas2d.js";
import { borrowed } from "./memory.js";
import { encodeCanvas } from "./pictures.js";

/** @typedef {{ blob: Blob, own: number[], withOverlap: number[] }} Tile */
/** @typedef {{ drawing: CanvasRenderingContext2D, from: number[], to: number[] }} Cutting */

const QUALITY = 0.9;
/** The tiles that are decoded at once, which bounds the memory that it takes. */
const LANES = 6;
const SLICE_MS = 12;

let pausedAt = 0;

/** Lets the page draw and take input, if it has not lately. Timers are slowed in a hidden tab. */
async function pause() {
  if (performance.now() < pausedAt + SLICE_MS) return;
  await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  pausedAt = performance.now();
}

/**
 * Call this before the first `await`, while the loans are valid.
 * @param {Game.TileLoan[]} loans
 * @returns {Tile[]}
 */
export function copyTiles(loans) {
  return loans.map(({ bytes, ...place }) => ({ ...place, blob: new Blob([borrowed(bytes)]) }));
}

/**
 * Where a tile shows in a cutting, in whole pixels so that neighbours meet exactly.
 * @param {Tile} tile
 * @param {Cutting} cutting
 */
function placeIn({ own, withOverlap }, { from, to }) {
  const [[left, width, x, across], [top, height, y, down]] = [0, 1].map((axis) => {
    const scale = to[axis + 2] / from[axis + 2];
    const [start, end] = [own[axis], own[axis] + own[axis + 2]].map((edge) =>
      Math.min(Math.max(Math.round((edge - from[axis]) * scale), 0), to[axis + 2]),
    );
    const source = from[axis] + start / scale - withOverlap[axis];
    return [source, (end - start) / scale, to[axis] + start, end - start];
  });
  return across > 0 && down > 0 ? [left, top, width, height, x, y, across, down] : null;
}

/**
 * Decodes each tile that a cutting needs once, and frees it at once.
 * @param {Tile[]} tiles
 * @param {Cutting[]} cuttings
 */
export async function drawCuttings(tiles, cuttings) {
  /** @type {(a: number[], b: number[]) => boolean} */
  const meet = (a, b) => a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];
  const waiting = tiles.values();
  const lane = async () => {
    for (const tile of waiting) {
      const served = cuttings.filter(({ from }) => meet(from, tile.own));
      if (served.length === 0) continue;
      const bitmap = await createImageBitmap(tile.blob);
      for (const cutting of served) {
        const at = placeIn(tile, cutting);
        if (at) cutting.drawing.drawImage(bitmap, at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7]);
      }
      // Reading a pixel makes the canvas draw now, and let go of the bitmap.
      served[0].drawing.getImageData(0, 0, 1, 1);
      bitmap.close();
    }
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}

/**
 * The tiles of a photo of `size`. `drawRow` draws the band that starts at `top` on a white canvas.
 * @param {number[]} size
 * @param {Game.TileSizes} tileSizes
 * @param {(band: CanvasRenderingContext2D, top: number) => Promise<void>} drawRow
 */
export async function cutIntoTiles([width, height], { side, overlap }, drawRow) {
  /** @type {(start: number, limit: number) => number[]} */
  const span = (start, limit) => [Math.max(start - overlap, 0), Math.min(start + side + overlap, limit)];
  const tiles = [];
  for (let y = 0; y < height; y += side) {
    const [top, bottom] = span(y, height);
    const band = createDrawing([width, bottom - top]);
    band.fillStyle = "#fff";
    band.fillRect(0, 0, width, bottom - top);
    await drawRow(band, top);
    for (let x = 0; x < width; x += side) {
      const [left, right] = span(x, width);
      const tile = createDrawing([right - left, bottom - top]);
      tile.putImageData(band.getImageData(left, 0, right - left, bottom - top), 0, 0);
      tiles.push(encodeCanvas(tile.canvas, "image/jpeg", QUALITY));
      await pause();
    }
    band.canvas.width = 0;
  }
  return tiles;
}
