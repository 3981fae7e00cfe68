// Decodes pictures, which only the browser can do for every format and colour profile.

import { borrowed, parcelOfBlob } from "./memory.js";

const LONGEST_PICTURE_SIDE = 3000;
const THUMBNAIL_SIDE = 480;
/** Up to this many pixels a picture is kept without loss; above it, PNG takes too much room. */
const MOST_LOSSLESS_PIXELS = 1_000_000;
const WHOLE = [
  [0, 0],
  [1, 1],
];
/** The matrix that turns each EXIF orientation upright, about the centre. */
const UPRIGHT = [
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
 * A canvas in main memory: these are drawn once and read once, so a GPU would only add copies.
 * @param {number[]} size
 */
export function createDrawing([width, height]) {
  const sheet = Object.assign(document.createElement("canvas"), { width, height });
  const drawing = sheet.getContext("2d", { willReadFrequently: true });
  if (!drawing) throw new Error("the browser gave no canvas to draw on");
  drawing.imageSmoothingQuality = "high";
  return drawing;
}

/** @param {Blob} blob */
export async function decodeSvg(blob) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error("the drawing cannot be read"));
    });
  } finally {
    URL.revokeObjectURL(image.src);
  }
  return image;
}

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
 * @param {Blob} blob
 */
async function decodeScaled(blob) {
  const full = await createImageBitmap(blob);
  const [resizeWidth, resizeHeight] = scaledSize(full, LONGEST_PICTURE_SIDE);
  if (resizeWidth === full.width && resizeHeight === full.height) return full;
  return createImageBitmap(full, { resizeWidth, resizeHeight, resizeQuality: "high" }).finally(() =>
    full.close(),
  );
}

/**
 * @param {CanvasImageSource} image
 * @param {number[]} size of the part, before turning
 * @param {number} [orientation]
 * @param {number[][]} [part] its corner and size, in shares of the image
 */
function drawOnWhite(image, [width, height], orientation = 1, part = WHOLE) {
  const drawing = createDrawing(orientation > 4 ? [height, width] : [width, height]);
  const sheet = drawing.canvas;
  drawing.fillStyle = "#fff";
  drawing.fillRect(0, 0, sheet.width, sheet.height);
  const [a, b, c, d] = UPRIGHT[orientation - 1];
  drawing.setTransform(a, b, c, d, sheet.width / 2, sheet.height / 2);
  const [[left, top], [across, down]] = part;
  const [fullWidth, fullHeight] = [width / across, height / down];
  drawing.drawImage(
    image,
    -width / 2 - left * fullWidth,
    -height / 2 - top * fullHeight,
    fullWidth,
    fullHeight,
  );
  return sheet;
}

/**
 * Encodes a canvas and frees it. `toBlob` would wait for idle time, which can take seconds.
 * @param {HTMLCanvasElement} sheet
 * @param {string} type
 */
function encodeSheet(sheet, type) {
  const url = sheet.toDataURL(type, 0.93);
  sheet.width = 0;
  return new Blob([fromBase64(url.slice(url.indexOf(",") + 1))]);
}

/** @param {string} text */
export function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** @param {{ bytes: import("./memory.js").Loan, mime: string, orientation: number, part: number[][] }} command */
export async function preparePicture({ bytes, mime, orientation, part }) {
  const blob = new Blob([borrowed(bytes)], { type: mime });
  const isSvg = mime === "image/svg+xml";
  const image = await (isSvg ? decodeSvg(blob) : decodeScaled(blob));
  const measured = { width: (image.width || 3) * part[1][0], height: (image.height || 2) * part[1][1] };
  const sheet = drawOnWhite(image, scaledSize(measured, LONGEST_PICTURE_SIDE, isSvg), orientation, part);
  if (image instanceof ImageBitmap) image.close();
  const size = [sheet.width, sheet.height];
  const thumbnail = encodeSheet(drawOnWhite(sheet, scaledSize(sheet, THUMBNAIL_SIDE)), "image/jpeg");
  const picture = encodeSheet(sheet, size[0] * size[1] > MOST_LOSSLESS_PIXELS ? "image/jpeg" : "image/png");
  return { size, bytes: await parcelOfBlob(picture), thumbnail: await parcelOfBlob(thumbnail) };
}
