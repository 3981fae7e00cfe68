// Copies of the game's layers, which the browser slides about beneath or above the canvas.

import { byId, position } from "./dom.js";
import { borrowed } from "./memory.js";
import { createDrawing } from "./pictures.js";

/** @typedef {{ id: number, rect: number[], clip: number[] }} Pane */

/** @type {Map<number, { frame: HTMLElement, sheet: HTMLCanvasElement }>} */
const panes = new Map();

/** @param {{ id: number, size: number[], bytes: import("./memory.js").Loan }} command */
export function fillPane({ id, size, bytes }) {
  // With alpha even for an opaque layer, or Chromium leaves a hairline along its scaled edges.
  const drawing = createDrawing(size);
  const { buffer, byteOffset, length } = borrowed(bytes);
  drawing.putImageData(new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), size[0]), 0, 0);
  const frame = document.createElement("div");
  frame.append(drawing.canvas);
  panes.set(id, { frame, sheet: drawing.canvas });
}

/** @param {{ id: number }} command */
export function dropPane({ id }) {
  panes.delete(id);
}

/** @param {Pane} pane */
function placePane({ id, rect: [x, y, width, height], clip }) {
  const pane = panes.get(id);
  if (!pane) throw new Error("a pane was shown before it was filled");
  const { frame, sheet } = pane;
  position(frame, clip);
  sheet.style.transform = `matrix(${width / sheet.width}, 0, 0, ${height / sheet.height}, ${x - clip[0]}, ${y - clip[1]})`;
  return frame;
}

/**
 * @param {HTMLElement} holder
 * @param {Pane[]} wanted
 */
function stackPanes(holder, wanted) {
  const frames = wanted.map(placePane);
  const isInOrder =
    frames.length === holder.children.length && frames.every((frame, at) => frame === holder.children[at]);
  if (!isInOrder) holder.replaceChildren(...frames);
}

/** @param {{ arrangement: { ground: number[] | null, beneath: Pane[], above: Pane | null } }} command */
export function arrangePanes({ arrangement: { ground, beneath, above } }) {
  byId("beneath").style.background = ground ? `rgb(${ground.slice(0, 3)})` : "";
  stackPanes(byId("beneath"), beneath);
  stackPanes(byId("above"), above ? [above] : []);
}
