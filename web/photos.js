// Opens, crops, scales and joins photos that have more pixels than the table.

import { createDrawing } from "./canvas2d.js";
import { decodeInWorker } from "./decoding.js";
import { send } from "./loop.js";
import { borrowed, parcel, parcelOfBlob } from "./memory.js";
import { UPRIGHT, drawOnWhite, keepPicture, scaledDown, scramblesReads } from "./pictures.js";
import { copyTiles, cutIntoTiles, drawCuttings } from "./tiles.js";

/** The part of the progress bar that stands for decoding. */
const DECODING_SHARE = 0.7;
/** No browser makes a wider canvas. */
const LONGEST_SIDE = 32_000;

let opening = new AbortController();

export function cancelPhoto() {
  opening.abort();
}

/** @param {number} share */
function tellProgress(share) {
  send({ type: "photoProgress", share });
}

/**
 * @param {ImageBitmap} bitmap
 * @param {number} orientation
 * @param {Game.PreparePhoto} request
 * @param {AbortSignal} signal
 */
async function tilesOf(bitmap, orientation, { mostPixels, tileSizes }, signal) {
  const stored = [bitmap.width, bitmap.height];
  const scale = Math.min(
    Math.sqrt(mostPixels / (stored[0] * stored[1])),
    LONGEST_SIDE / Math.max(...stored),
    1,
  );
  const [across, down] = stored.map((side) => Math.max(Math.floor(side * scale), 1));
  const [width, height] = orientation > 4 ? [down, across] : [across, down];
  const [a, b, c, d] = UPRIGHT[orientation - 1];
  const tiles = await cutIntoTiles([width, height], tileSizes, async (band, top) => {
    signal.throwIfAborted();
    tellProgress(DECODING_SHARE + ((1 - DECODING_SHARE) * top) / height);
    band.imageSmoothingQuality = "low";
    band.setTransform(a, b, c, d, width / 2, height / 2 - top);
    band.drawImage(bitmap, -across / 2, -down / 2, across, down);
  });
  return { size: /** @type {[number, number]} */ ([width, height]), tiles };
}

/**
 * @param {Game.PreparePhoto} request
 * @returns {Promise<Game.PhotoOutcome>}
 */
export async function preparePhoto(request) {
  const { bytes, mime, orientation, longestSide } = request.picture;
  const file = new Blob([borrowed(bytes)], { type: mime });
  cancelPhoto();
  const { signal } = (opening = new AbortController());
  if (await scramblesReads()) return { type: "scrambled" };
  const decoded = await createImageBitmap(file).then(
    (bitmap) => ({ bitmap, orientation }),
    (error) => {
      if (!request.mayNeedDecoder) throw error;
      return decodeInWorker(file, signal, (share) => tellProgress(share * DECODING_SHARE));
    },
  );
  if ("refusal" in decoded) return { type: "refused", reason: decoded.refusal };
  const full = decoded.bitmap;
  try {
    const coarse = await scaledDown(full, longestSide);
    const drawn = drawOnWhite(coarse, [coarse.width, coarse.height], decoded.orientation);
    if (coarse === full) return { type: "ready", picture: keepPicture(drawn), detail: null };
    coarse.close();
    const { size, tiles } = await tilesOf(full, decoded.orientation, request, signal);
    return { type: "ready", picture: keepPicture(drawn), detail: { size, tiles: tiles.map(parcel) } };
  } finally {
    full.close();
  }
}

/**
 * @param {Game.DetailPart} part
 * @param {CanvasRenderingContext2D} drawing
 */
function drawPart({ tiles, from }, drawing) {
  const to = [0, 0, drawing.canvas.width, drawing.canvas.height];
  return drawCuttings(copyTiles(tiles), [{ drawing, from, to }]);
}

/** @param {Game.CropDetail} request */
export async function cropDetail({ part }) {
  const drawing = createDrawing(part.size);
  await drawPart(part, drawing);
  return (await scramblesReads()) ? null : keepPicture(drawing.canvas);
}

/** @param {Game.ScaleDetail} request */
export async function scaleDetail({ part: { tiles: loans, from, size }, tileSizes }) {
  const source = copyTiles(loans);
  if (await scramblesReads()) return null;
  const scale = from[3] / size[1];
  const tiles = await cutIntoTiles(size, tileSizes, (drawing, top) => {
    const { width, height } = drawing.canvas;
    const band = [from[0], from[1] + top * scale, from[2], height * scale];
    return drawCuttings(source, [{ drawing, from: band, to: [0, 0, width, height] }]);
  });
  return { size, tiles: tiles.map(parcel) };
}

/**
 * The largest canvas of these proportions that works. A phone gives a blank one past its limit.
 * @param {number[]} size
 * @returns {CanvasRenderingContext2D}
 */
function largestDrawing(size) {
  try {
    const drawing = createDrawing(size);
    drawing.fillRect(0, 0, 1, 1);
    if (drawing.getImageData(0, 0, 1, 1).data[3] > 0) return drawing;
  } catch (error) {
    if (Math.max(...size) < 1000) throw error;
  }
  return largestDrawing(size.map((side) => Math.ceil(side * 0.8)));
}

/** @param {Game.JoinDetail} request */
export async function joinDetail({ part }) {
  const drawing = largestDrawing(part.size);
  await drawPart(part, drawing);
  /** @type {Blob | null} */
  const file = await new Promise((resolve) => drawing.canvas.toBlob(resolve, "image/jpeg", 0.93));
  drawing.canvas.width = 0;
  if (!file) throw new Error("the browser has no room for so large a picture");
  return (await scramblesReads()) ? null : parcelOfBlob(file);
}
