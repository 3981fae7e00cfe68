// Copies of the game's layers, which the browser slides about beneath or above the canvas.

import { byId, position } from "./dom.js";
import { borrowed } from "./memory.js";
import { createDrawing } from "./canvas2d.js";

/** @type {Map<number, { clipper: HTMLElement, content: HTMLCanvasElement }>} */
const panes = new Map();

/** @param {CommandOf<"fillPane">} command */
export function fillPane({ id, size, bytes }) {
  // With alpha even for an opaque layer, or Chromium leaves a hairline along its scaled edges.
  const drawing = createDrawing(size);
  const { buffer, byteOffset, length } = borrowed(bytes);
  drawing.putImageData(new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), size[0]), 0, 0);
  const clipper = document.createElement("div");
  clipper.append(drawing.canvas);
  panes.set(id, { clipper, content: drawing.canvas });
}

/** @param {CommandOf<"dropPane">} command */
export function dropPane({ id }) {
  panes.delete(id);
}

/** @param {Game.Pane} pane */
function placePane({ id, rect: [x, y, width, height], clip }) {
  const pane = panes.get(id);
  if (!pane) throw new Error("a pane was shown before it was filled");
  const { clipper, content } = pane;
  position(clipper, clip);
  content.style.transform = `matrix(${width / content.width}, 0, 0, ${height / content.height}, ${x - clip[0]}, ${y - clip[1]})`;
  return clipper;
}

/**
 * @param {HTMLElement} holder
 * @param {Game.Pane[]} wanted
 */
function stackPanes(holder, wanted) {
  const clippers = wanted.map(placePane);
  const isInOrder =
    clippers.length === holder.children.length &&
    clippers.every((clipper, at) => clipper === holder.children[at]);
  if (!isInOrder) holder.replaceChildren(...clippers);
}

/** @param {Game.Arrangement} arrangement */
export function arrangePanes({ ground, beneath, above }) {
  byId("beneath").style.background = ground ? `rgb(${ground.slice(0, 3)})` : "";
  stackPanes(byId("beneath"), beneath);
  stackPanes(byId("above"), above ? [above] : []);
}
