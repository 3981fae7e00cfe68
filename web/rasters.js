// Fills the game's textures with what the browser draws best: text, icons, SVG and photos.

import { createDrawing, decodeSvg } from "./canvas2d.js";
import { borrowed, textAt } from "./memory.js";
import { copyTiles, drawCuttings } from "./tiles.js";

/** @typedef {{ texture: number, size: number[] }} Target */

/** The side of the square in which icons' paths are drawn. */
const ICON_GRID = 24;
/** Half the height of Inter's capitals, as a share of the font size. */
const HALF_CAP_HEIGHT = 0.364;
/** In bytes. A simple drawing takes too little time to be worth queueing. */
const LARGEST_SIMPLE_SVG = 20_000;

const scratch = createDrawing([1, 1]);
/** @type {{ width: number, start: () => void }[]} The first is being drawn. */
const drawingQueue = [];

/**
 * The language chooses among the system's fonts, so measuring needs it as much as drawing does.
 * @param {number} size
 * @param {boolean | number} bold
 */
function useFont(size, bold) {
  const { lang, dir } = document.documentElement;
  Object.assign(scratch, { lang, direction: dir, textAlign: "left", textRendering: "geometricPrecision" });
  scratch.font = `${bold ? 600 : 400} ${size}px Inter, system-ui, sans-serif`;
}

/**
 * @param {number} number
 * @param {TexImageSource} source
 * @param {boolean} [mipmapped]
 */
function upload(number, source, mipmapped = false) {
  const texture = GL.textures[number];
  if (!texture || gl.isContextLost()) return;
  // miniquad assumes that what it last bound is still bound.
  const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  if (mipmapped) {
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
  }
  gl.bindTexture(gl.TEXTURE_2D, bound);
}

/**
 * Masks are white, for the game to tint.
 * @param {Target} target
 * @param {() => void} draw
 */
function drawMask({ texture, size }, draw) {
  [scratch.canvas.width, scratch.canvas.height] = size;
  scratch.fillStyle = scratch.strokeStyle = "#fff";
  draw();
  upload(texture, scratch.canvas);
}

/** @param {CommandOf<"drawText">} command */
export function drawText(command) {
  const { text, scale, fontSize, bold, margin, size } = command;
  drawMask(command, () => {
    useFont(fontSize, bold);
    scratch.setTransform(
      scale,
      0,
      0,
      scale,
      margin,
      Math.round(size[1] / 2 + HALF_CAP_HEIGHT * fontSize * scale),
    );
    scratch.fillText(text, 0, 0);
  });
}

/** @param {CommandOf<"drawIcon">} command */
export function drawIcon(command) {
  drawMask(command, () => {
    const path = new Path2D(command.path);
    scratch.scale(command.size[0] / ICON_GRID, command.size[1] / ICON_GRID);
    Object.assign(scratch, { lineWidth: 1.8, lineCap: "round", lineJoin: "round" });
    scratch.stroke(path);
    if (command.solid) scratch.fill(path);
  });
}

/**
 * Detailed drawings take turns, so that input is handled between them. Wider ones go first: a
 * board must not wait for the thumbnails of the list that led to it.
 * @param {number} width
 * @param {() => Promise<void>} draw
 */
async function inTurn(width, draw) {
  await new Promise((resolve) => {
    const narrower = drawingQueue.findIndex((other, place) => place > 0 && other.width * 1.5 < width);
    const turn = { width, start: () => resolve(null) };
    drawingQueue.splice(narrower < 0 ? drawingQueue.length : narrower, 0, turn);
    if (drawingQueue.length === 1) turn.start();
  });
  try {
    await draw();
  } finally {
    drawingQueue.shift();
    drawingQueue[0]?.start();
  }
}

/** @param {Game.LoadImage} request */
export async function loadImage({ texture, size, bytes, svg, mipmapped }) {
  if (!svg) {
    const bitmap = await createImageBitmap(new Blob([borrowed(bytes)]));
    upload(texture, bitmap, mipmapped);
    return bitmap.close();
  }
  const blob = new Blob([borrowed(bytes)], { type: "image/svg+xml" });
  const draw = async () => {
    const image = await decodeSvg(blob);
    const drawing = createDrawing(size);
    drawing.drawImage(image, 0, 0, size[0], size[1]);
    upload(texture, drawing.canvas, mipmapped);
    drawing.canvas.width = 0;
  };
  if (blob.size < LARGEST_SIMPLE_SVG) return draw();
  return inTurn(size[0], draw);
}

/** @param {Game.LoadCuttings} request */
export async function loadCuttings({ texture, size, tiles, cuttings }) {
  const drawing = createDrawing(size);
  drawing.imageSmoothingQuality = "low";
  await drawCuttings(
    copyTiles(tiles),
    cuttings.map(([from, to]) => ({ drawing, from, to })),
  );
  upload(texture, drawing.canvas);
  drawing.canvas.width = 0;
}

export const rasterImports = {
  /**
   * @param {number} address
   * @param {number} length
   * @param {number} size
   * @param {number} bold
   */
  page_measure(address, length, size, bold) {
    useFont(size, bold);
    return scratch.measureText(textAt(address, length)).width;
  },
};
