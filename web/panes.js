// Copies of the game's layers, which the browser slides about beneath or above the canvas.

import { byId } from "./dom.js";
import { borrowed } from "./memory.js";

/** @typedef {{ id: number, rect: number[], clip: number[] }} Pane */

/** @type {Map<number, { frame: HTMLElement, sheet: HTMLCanvasElement }>} */
const panes = new Map();

/** @param {{ id: number, size: number[], bytes: import("./memory.js").Loan }} command */
export function fillPane({ id, size: [width, height], bytes }) {
  const sheet = Object.assign(document.createElement("canvas"), { width, height });
  const { buffer, byteOffset, length } = borrowed(bytes);
  const pixels = new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), width);
  // With alpha even for an opaque layer, or Chromium leaves a hairline along its scaled edges.
  sheet.getContext("2d", { willReadFrequently: true })?.putImageData(pixels, 0, 0);
  const frame = document.createElement("div");
  frame.append(sheet);
  panes.set(id, { frame, sheet });
}

/** @param {{ id: number }} command */
export function dropPane({ id }) {
  panes.delete(id);
}

/** @param {Pane} pane */
function placePane({ id, rect: [x, y, width, height], clip: [left, top, across, down] }) {
  const pane = panes.get(id);
  if (!pane) throw new Error("a pane was shown before it was filled");
  const { frame, sheet } = pane;
  Object.assign(frame.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${across}px`,
    height: `${down}px`,
  });
  sheet.style.transform = `matrix(${width / sheet.width}, 0, 0, ${height / sheet.height}, ${x - left}, ${y - top})`;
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
