// Starts and solves jigsaws from what `inspect()` tells.

import { PNG } from "pngjs";

/** A picture with smooth colour everywhere and no two places alike, as a file to upload. */
export function photo(width, height, name = "photo.png") {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [(at % width) / width, Math.floor(at / width) / height];
    const wave = Math.sin(x * 31 + Math.sin(y * 17) * 2) * Math.cos(y * 23);
    png.data.set([60 + 180 * x, 60 + 180 * y, 140 + 80 * wave, 255], at * 4);
  }
  return { name, mimeType: "image/png", buffer: PNG.sync.write(png) };
}

export async function setUpJigsaw(game, { pieces, cut, rotate = true, picture = photo(1000, 500) }) {
  await (picture ? game.upload(picture) : game.settle("jigsaw-setup"));
  await game.enter("Pieces", pieces);
  if (cut) await game.click(cut, "radio");
  if (rotate !== (await game.control("checkbox", "Rotate pieces").isChecked()))
    await game.click("Rotate pieces", "checkbox");
}

export async function startJigsaw(game, options) {
  await setUpJigsaw(game, options);
  await game.click("Start");
  return (await game.settle("jigsaw")).jigsaw;
}

export async function table(game) {
  return (await game.settle("jigsaw")).jigsaw;
}

/** Where a piece belongs on screen, in the assembly area. */
export function homeOf({ frame, scale, pieces }, piece) {
  return pieces[piece].home.map((coordinate, axis) => frame[axis] + coordinate * scale);
}

/** Drags a piece home with the mouse, turning it upright on the way. */
export async function place(game, piece, steps = 4) {
  const { jigsaw } = await game.inspect();
  const { at, turns } = jigsaw.pieces[piece];
  await game.drag(at, homeOf(jigsaw, piece), async () => {
    for (let turn = 0; turn < (steps - turns) % steps; turn++) await game.page.keyboard.press("r");
  });
}

/** The screen below the top bar, whose timer would differ between two looks. */
export async function tablePixelsNow({ page }) {
  const { width, height } = page.viewportSize();
  return PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 56, width, height: height - 56 } }));
}

export async function tablePixels(game) {
  await game.settle();
  return tablePixelsNow(game);
}

/** Runs in the page. With its clock stopped, the game takes a pan or zoom to be still under way. */
export function stopClock() {
  const now = performance.now();
  performance.now = () => now;
}

/** Makes the game paint everything anew: layers, then screen. */
export async function repaintAll(game) {
  await game.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const happens = (type) =>
      new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    await Promise.all([happens("webglcontextlost"), context.loseContext()]);
    await Promise.all([happens("webglcontextrestored"), context.restoreContext()]);
  });
}
