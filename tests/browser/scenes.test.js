// On Hard, every tile of every scene must be told from the others by looking.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newProfile } from "./support/game.js";
import { SCENES } from "./support/scenes.js";

/** Of 255. Below this, two tiles are easily taken for each other. */
const LEAST_DIFFERENCE = 20;
/** Of 255. Below this, a tile is a blank patch with nothing to place it by. */
const LEAST_DETAIL = 12;

/**
 * Runs in the page, with tiles as small as on a phone. The difference of two tiles is the mean
 * over their colour channels; a tile's detail is its difference from its own average colour.
 */
async function measure(markup) {
  const [rows, columns, width, height] = [5, 6, 60, 54];
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([markup], { type: "image/svg+xml" }));
  await image.decode();
  const drawing = new OffscreenCanvas(columns * width, rows * height).getContext("2d");
  drawing.drawImage(image, 0, 0, columns * width, rows * height);

  const tiles = Array.from({ length: rows * columns }, (_, cell) => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    const { data } = drawing.getImageData(column * width, row * height, width, height);
    return { name: `r${row + 1}c${column + 1}`, rgb: data.filter((_, at) => at % 4 < 3) };
  });
  const difference = (a, b) => a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length;
  const flattened = (rgb) => {
    const average = [0, 0, 0];
    rgb.forEach((value, at) => (average[at % 3] += value / (width * height)));
    return rgb.map((_, at) => average[at % 3]);
  };
  const least = (list) => list.sort((a, b) => a.value - b.value)[0];
  const pairs = tiles.flatMap((a, index) =>
    tiles
      .slice(index + 1)
      .map((b) => ({ where: `${a.name} and ${b.name}`, value: difference(a.rgb, b.rgb) })),
  );
  const details = tiles.map(({ name, rgb }) => ({ where: name, value: difference(rgb, flattened(rgb)) }));
  return { closest: least(pairs), plainest: least(details) };
}

test("no two Hard tiles of a scene are alike, and none is blank", async (t) => {
  const profile = await newProfile();
  t.after(() => profile.close());
  const page = await profile.newPage();
  const weak = [];
  for (const { name, markup } of SCENES) {
    const { closest, plainest } = await page.evaluate(measure, markup);
    const [pair, tile] = [closest, plainest].map(({ where, value }) => `${value.toFixed(1)} (${where})`);
    t.diagnostic(`${name}: least difference ${pair}, least detail ${tile}`);
    if (closest.value < LEAST_DIFFERENCE || plainest.value < LEAST_DETAIL) weak.push(name);
  }
  assert.deepEqual(weak, []);
});
