// Decodes pictures, which only the browser can do for every format and colour profile.

import { createDrawing, decodeSvg } from "./canvas2d.js";
import { borrowed, parcel } from "./memory.js";
import { fromBase64 } from "./packed.js";

const THUMBNAIL_SIDE = 480;
/** Up to this many pixels a picture is kept without loss; above it, PNG takes too much room. */
const MOST_LOSSLESS_PIXELS = 1_000_000;
const WHOLE = [
  [0, 0],
  [1, 1],
];
/** The matrix that turns each EXIF orientation upright, about the centre. */
export const UPRIGHT = [
  [1, 0, 0, 1],
  [-1, 0, 0, 1],
  [-1, 0, 0, -1],
  [1, 0, 0, -1],
  [0, 1, 1, 0],
  [0, 1, -1, 0],
  [0, -1, -1, 0],
  [0, -1, 1, 0],
];

/**
 * @param {{ width: number, height: number }} image
 * @param {number} longest
 * @param {boolean} [enlarge]
 */
function scaledSize({ width, height }, longest, enlarge = false) {
  const scale = Math.min(longest / Math.max(width, height), enlarge ? Infinity : 1);
  return [width, height].map((side) => Math.max(1, Math.round(side * scale)));
}

/**
 * Scales before any canvas sees the picture, since a canvas of full size can come out blank.
 * @param {ImageBitmap} full
 * @param {number} longestSide
 */
export async function scaledDown(full, longestSide) {
  const [resizeWidth, resizeHeight] = scaledSize(full, longestSide);
  if (resizeWidth === full.width && resizeHeight === full.height) return full;
  return createImageBitmap(full, { resizeWidth, resizeHeight, resizeQuality: "high" });
}

/**
 * @param {Blob} blob
 * @param {number} longestSide
 */
async function decodeScaled(blob, longestSide) {
  const full = await createImageBitmap(blob);
  const scaled = await scaledDown(full, longestSide);
  if (scaled !== full) full.close();
  return scaled;
}

/**
 * @param {CanvasImageSource} image
 * @param {number[]} size of the part, before turning
 * @param {number} [orientation]
 * @param {number[][]} [part] its corner and size, in shares of the image
 */
export function drawOnWhite(image, [width, height], orientation = 1, part = WHOLE) {
  const drawing = createDrawing(orientation > 4 ? [height, width] : [width, height]);
  const drawn = drawing.canvas;
  drawing.fillStyle = "#fff";
  drawing.fillRect(0, 0, drawn.width, drawn.height);
  const [a, b, c, d] = UPRIGHT[orientation - 1];
  drawing.setTransform(a, b, c, d, drawn.width / 2, drawn.height / 2);
  const [[left, top], [across, down]] = part;
  const [fullWidth, fullHeight] = [width / across, height / down];
  drawing.drawImage(
    image,
    -width / 2 - left * fullWidth,
    -height / 2 - top * fullHeight,
    fullWidth,
    fullHeight,
  );
  return drawn;
}

/**
 * Encodes a canvas and frees it. `toBlob` would wait for idle time, which can take seconds.
 * @param {HTMLCanvasElement} drawn
 * @param {string} type
 * @param {number} [quality]
 */
export function encodeCanvas(drawn, type, quality = 0.93) {
  const url = drawn.toDataURL(type, quality);
  drawn.width = 0;
  return fromBase64(url.slice(url.indexOf(",") + 1));
}

/**
 * Whether a canvas gives noise in place of what was drawn, as under protection against
 * fingerprinting. The milder kinds of it change only the lowest bits, which does no harm.
 */
export async function scramblesReads() {
  const colour = [40, 120, 200];
  const drawn = createDrawing([16, 16]);
  drawn.fillStyle = `rgb(${colour})`;
  drawn.fillRect(0, 0, 16, 16);
  const decoded = await createImageBitmap(new Blob([encodeCanvas(drawn.canvas, "image/png")]));
  const seen = createDrawing([16, 16]);
  seen.drawImage(decoded, 0, 0);
  decoded.close();
  const levels = seen.getImageData(0, 0, 16, 16).data;
  const error = levels.reduce((sum, level, at) => sum + Math.abs(level - (colour[at % 4] ?? 255)), 0);
  return error > 8 * levels.length;
}

/**
 * @param {Game.PreparePicture} request
 * @returns {Promise<Game.PreparedParcels | null>}
 */
export async function preparePicture({ bytes, mime, orientation, part, longestSide }) {
  const blob = new Blob([borrowed(bytes)], { type: mime });
  const isSvg = mime === "image/svg+xml";
  const image = await (isSvg ? decodeSvg(blob) : decodeScaled(blob, longestSide));
  // An SVG need not have a size, and is then taken to be 3:2.
  const cropped = { width: (image.width || 3) * part[1][0], height: (image.height || 2) * part[1][1] };
  const drawn = drawOnWhite(image, scaledSize(cropped, longestSide, isSvg), orientation, part);
  if (image instanceof ImageBitmap) image.close();
  return (await scramblesReads()) ? null : keepPicture(drawn);
}

/**
 * Encodes a picture and its thumbnail for the game to take, and frees the canvas.
 * @param {HTMLCanvasElement} drawn
 * @returns {Game.PreparedParcels}
 */
export function keepPicture(drawn) {
  const { width, height } = drawn;
  const thumbnail = encodeCanvas(drawOnWhite(drawn, scaledSize(drawn, THUMBNAIL_SIDE)), "image/jpeg");
  const picture = encodeCanvas(drawn, width * height > MOST_LOSSLESS_PIXELS ? "image/jpeg" : "image/png");
  return { size: [width, height], bytes: parcel(picture), thumbnail: parcel(thumbnail) };
}

/** @param {Game.EncodeJpeg} request */
export async function encodeJpeg({ bytes, size, quality }) {
  const image = await decodeScaled(new Blob([borrowed(bytes)]), Math.max(...size));
  const drawn = drawOnWhite(image, size);
  image.close();
  if (await scramblesReads()) throw new Error("this browser scrambles the pictures that a page makes");
  return parcel(encodeCanvas(drawn, "image/jpeg", quality));
}
