// The pages that Piecebox is measured against: the floor, and headbreaker as the peer.

import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

export const scratch = mkdtempSync(join(tmpdir(), "piecebox-bench-"));

function pageAt(name, body) {
  writeFileSync(join(scratch, name), `<!doctype html><body style="margin:0;overflow:hidden">${body}`);
  return pathToFileURL(join(scratch, name)).href;
}

/** Makes a WebGL2 context, draws once, and clears again on each pointer move. */
export const FLOOR = pageAt(
  "floor.html",
  `<canvas width="1280" height="800"></canvas><script>
    const gl = document.querySelector("canvas").getContext("webgl2", { alpha: false, antialias: false });
    const clear = (level) => { gl.clearColor(level, 0.1, 0.1, 1); gl.clear(gl.COLOR_BUFFER_BIT); };
    addEventListener("pointermove", (event) => clear(event.clientX / 1280));
    clear(0);
    window.drawnOnce = true;
  </script>`,
);

const headbreaker = buildSync({
  stdin: { contents: 'window.headbreaker = require("headbreaker")', resolveDir: import.meta.dirname },
  bundle: true,
  minify: true,
  write: false,
  external: ["canvas"],
  logLevel: "error",
}).outputFiles[0].text;

export const PEER = pageAt("peer.html", `<div id="puzzle"></div><script>${headbreaker}</script>`);

/** Runs in the peer's page: 1,000 pieces at the size that Piecebox shows them. Returns the time. */
export async function startPeer(pictureUrl) {
  const image = Object.assign(new Image(), { src: pictureUrl });
  await image.decode();
  const start = performance.now();
  const { Canvas, painters, outline } = window.headbreaker;
  const puzzle = new Canvas("puzzle", {
    width: 1280,
    height: 800,
    pieceSize: 14,
    proximity: 3,
    borderFill: 2,
    strokeWidth: 1,
    image,
    outline: new outline.Rounded(),
    painter: new painters.Konva(),
  });
  puzzle.adjustImagesToPuzzleHeight();
  puzzle.autogenerate({ horizontalPiecesCount: 40, verticalPiecesCount: 25 });
  puzzle.shuffle(0.9);
  puzzle.draw();
  const { x, y } = puzzle.puzzle.pieces.at(-1).centralAnchor;
  return { milliseconds: (await window.whenDrawn(() => true)) - start, topPiece: [x, y] };
}

/** Runs in any page: a busy 3000 × 2000 JPEG, as a data URL. */
export function drawPicture() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 3000, height: 2000 });
  const drawing = canvas.getContext("2d", { willReadFrequently: true });
  let seed = 1;
  const random = (most) => ((seed = (seed * 48271) % 2147483647) / 2147483647) * most;
  for (let dab = 0; dab < 20_000; dab++) {
    const size = 4 + 4000 / (dab / 20 + 1);
    drawing.fillStyle = `hsl(${random(360)} 60% ${20 + random(60)}% / 0.7)`;
    drawing.fillRect(random(3000) - size, random(2000) - size, random(4 * size), random(4 * size));
  }
  return canvas.toDataURL("image/jpeg", 0.9);
}

/** Runs in a page. The picture at 8000 × 6000, with the grain that makes a real photo's file large. */
export async function enlarge(url) {
  const drawingOf = (width, height) =>
    Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  const [drawing, grain] = [drawingOf(8000, 6000), drawingOf(250, 250)];
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  drawing.drawImage(image, 0, 0, 8000, 6000);
  const noise = grain.createImageData(250, 250);
  noise.data.forEach((_, at) => (noise.data[at] = at % 4 === 3 ? 22 : Math.random() * 256));
  grain.putImageData(noise, 0, 0);
  drawing.fillStyle = drawing.createPattern(grain.canvas, "repeat");
  drawing.fillRect(0, 0, 8000, 6000);
  return drawing.canvas.toDataURL("image/jpeg", 0.93);
}
