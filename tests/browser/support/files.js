// Small picture files of every kind, made from four flat quadrants.

import { deflateSync } from "node:zlib";
import checksums from "pngjs/lib/crc.js";

/** Top left, top right, bottom left, bottom right. */
export const QUADRANTS = [
  [200, 40, 40],
  [40, 160, 60],
  [40, 90, 200],
  [230, 180, 30],
];

/** For each EXIF orientation, which stored quadrant is seen in each corner. */
export const SEEN = ["0123", "1032", "3210", "2301", "0213", "2031", "3120", "1302"];

export const file = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer });

function word(value, write = "writeUInt32BE") {
  const bytes = Buffer.alloc(4);
  bytes[write](value);
  return bytes;
}

export function chunk(name, ...data) {
  const body = Buffer.concat([Buffer.from(name), ...data.map((part) => Buffer.from(part))]);
  return Buffer.concat([word(body.length - 4), body, word(checksums.crc32(body) >>> 0)]);
}

/** `samples` gives the bytes of one pixel in each quadrant; `claims` is the size in the header. */
export function png({
  size = [96, 64],
  claims = size,
  type = 2,
  depth = 8,
  samples = QUADRANTS,
  chunks = [],
} = {}) {
  const [width, height] = size;
  const row = (top) => [
    0,
    ...Array.from({ length: width }, (_, x) => samples[top + (x >= width / 2)]).flat(),
  ];
  const halves = [Buffer.from(row(0)), Buffer.from(row(2))];
  const rows = Array.from({ length: height }, (_, y) => halves[Number(y >= height / 2)]);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", ...claims.map((side) => word(side)), [depth, type, 0, 0, 0]),
    ...chunks,
    chunk("IDAT", deflateSync(Buffer.concat(rows))),
    chunk("IEND"),
  ]);
}

export function exif(orientation) {
  return Buffer.from(`49492a000800000001001201030001000000${`0${orientation}`.padEnd(16, "0")}`, "hex");
}

/** The quadrants as the browser encodes them. */
export async function encoded(page, type, size = [96, 64]) {
  const draw = ([type, [width, height], colours]) => {
    const drawing = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    colours.forEach((colour, at) => {
      drawing.fillStyle = `rgb(${colour})`;
      drawing.fillRect(((at % 2) * width) / 2, ((at >> 1) * height) / 2, width / 2, height / 2);
    });
    return drawing.canvas.toDataURL(type, 0.95).split(",")[1];
  };
  return Buffer.from(await page.evaluate(draw, [type, size, QUADRANTS]), "base64");
}

export function turnedJpeg(jpeg, orientation) {
  const body = Buffer.concat([Buffer.from("Exif\0\0"), exif(orientation)]);
  return Buffer.concat([jpeg.subarray(0, 2), word(0xffe10002 + body.length), body, jpeg.subarray(2)]);
}

/** Chromium writes the extended form of WebP, whose header has a flag for EXIF data. */
export function turnedWebp(webp, orientation) {
  const data = exif(orientation);
  const turned = Buffer.concat([webp, Buffer.from("EXIF"), word(data.length, "writeUInt32LE"), data]);
  turned.writeUInt32LE(turned.length - 8, 4);
  turned[turned.indexOf("VP8X") + 8] |= 8;
  return turned;
}

/** Two by two pixels, each code after a reset so that all are three bits long. */
export function gif() {
  const codes = [4, 0, 4, 1, 4, 2, 4, 3, 5].reduce((bits, code, at) => bits | (code << (3 * at)), 0);
  const frame = [44, 0, 0, 0, 0, 2, 0, 2, 0, 0, 2, 4, ...word(codes, "writeUInt32LE"), 0];
  return Buffer.from([...Buffer.from("GIF89a"), 2, 0, 2, 0, 0x81, 0, 0, ...QUADRANTS.flat(), ...frame, 59]);
}

/** A HEIC container around data that no browser can decode. */
export function heic() {
  const box = (name, body) => Buffer.concat([word(body.length + 8), Buffer.from(name + body)]);
  return Buffer.concat([box("ftyp", "heic\0\0\0\0mif1heic"), box("mdat", "x".repeat(64))]);
}
