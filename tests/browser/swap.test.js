// Christmas tiles, played with real fingers, mouse and keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { openGame, PHONE } from "./support/game.js";
import { photo } from "./support/jigsaw.js";
import { buttonStarting, tilesOf, winBoard } from "./support/swap.js";

async function choose(game, ...starts) {
  for (const start of starts) {
    await buttonStarting(game, start).click();
    await game.settle();
  }
  return game.inspect();
}

async function solveByTaps(game) {
  const swaps = await winBoard(game, (x, y) => game.page.touchscreen.tap(x, y));
  assert.equal((await game.inspect()).swap.moves, swaps);
}

/** The mean colour of one cell of a picture that is cut 2 × 3. */
function colourOf(picture, cell) {
  const [width, height] = [Math.floor(picture.width / 3), picture.height / 2];
  const part = new PNG({ width, height });
  PNG.bitblt(picture, part, (cell % 3) * width, Math.floor(cell / 3) * height, width, height, 0, 0);
  const sums = [0, 0, 0, 0];
  part.data.forEach((value, at) => (sums[at % 4] += value));
  return sums.map((sum) => sum / (width * height));
}

test("level 1 is won three times by taps with no pause, and the stars outlive a reload", async (t) => {
  const game = await openGame(t, PHONE);
  await choose(game, "Christmas tiles", "Level 1");
  await solveByTaps(game);
  for (const [difficulty, grid] of Object.entries({ Normal: [3, 4], Hard: [5, 6] })) {
    const { swap } = await choose(game, "Back", "Level 1", difficulty);
    assert.deepEqual([swap.rows, swap.columns], grid);
    await solveByTaps(game);
  }
  await game.reload();
  await choose(game, "Christmas tiles");
  assert.match(await buttonStarting(game, "Level 1").ariaSnapshot(), /3 stars/);
  assert.equal(await buttonStarting(game, "Level 2").isEnabled(), true);
  assert.equal(await buttonStarting(game, "Level 3").isEnabled(), false);
});

test("a drag and the keys swap tiles, and a reload resumes the board", async (t) => {
  const game = await openGame(t);
  const state = await choose(game, "Christmas tiles", "Level 1");
  const [a, b, c, d, e, f] = tilesOf(state);
  for (const key of ["Enter", "ArrowDown", "Enter"]) await game.press(key);
  await game.drag(state.swap.cells[1].at, state.swap.cells[5].at);
  assert.deepEqual(tilesOf(await game.settle()), [d, f, c, a, e, b]);
  assert.deepEqual(tilesOf(await game.reload()), [d, f, c, a, e, b]);
});

test("the shared board shows the finished picture's tiles as they lie", async (t) => {
  const game = await openGame(t, { ...PHONE, reducedMotion: "reduce" });
  const tiles = tilesOf(await choose(game, "Christmas tiles", "Level 1"));
  const shuffled = PNG.sync.read((await game.download(() => game.click("Share"))).buffer);
  await solveByTaps(game);
  const whole = PNG.sync.read((await game.download(() => game.click("Download"))).buffer);
  const colours = tiles.map((_, cell) => colourOf(whole, cell));
  const nearest = (colour) => {
    const distances = colours.map((other) => Math.hypot(...other.map((it, at) => it - colour[at])));
    return distances.indexOf(Math.min(...distances));
  };
  assert.deepEqual(
    tiles.map((_, cell) => nearest(colourOf(shuffled, cell))),
    tiles,
  );
});

/** Starts a 3 × 4 board on a picture whose tiles are flat greys, given row by row. */
async function playGreys(game, greys) {
  const picture = new PNG({ width: 1200, height: 900 });
  for (let pixel = 0; pixel < 1200 * 900; pixel++) {
    const grey = greys[Math.floor(pixel / 1200 / 300) * 4 + Math.floor((pixel % 1200) / 300)];
    picture.data.set([grey, grey, grey, 255], pixel * 4);
  }
  await game.upload({ name: "greys.png", mimeType: "image/png", buffer: PNG.sync.write(picture) });
  await game.click("Tile swap", "radio");
  await game.enter("Rows", 3);
  await game.enter("Columns", 4);
  return game.click("Start");
}

test("tiles that look the same stand in for each other, and a plain picture is refused", async (t) => {
  const game = await openGame(t, { ...PHONE, reducedMotion: "reduce" });
  assert.equal((await playGreys(game, Array(12).fill(200))).screen, "jigsaw-setup");
  assert.match(await game.alert(), /all its tiles look the same/);

  const greys = [0, 0, 0, 0, 255, 0, 255, 255, 255, 120, 120, 255];
  await playGreys(game, greys);
  const state = await game.reload();
  assert.equal(state.swap.level, 0);
  const seen = tilesOf(state).map((tile) => greys[tile]);
  for (let cell = 0; cell < greys.length; cell++) {
    if (seen[cell] === greys[cell]) continue;
    const from = seen.lastIndexOf(greys[cell]);
    for (const each of [cell, from]) await game.page.touchscreen.tap(...state.swap.cells[each].at);
    [seen[cell], seen[from]] = [seen[from], seen[cell]];
  }
  assert.deepEqual(tilesOf(await game.settle("swap-complete")), [...greys.keys()]);
});

test("a reload keeps the photo, and a double tap on Start spends no hint", async (t) => {
  const game = await openGame(t, PHONE);
  await game.upload(photo(600, 400));
  await game.click("Tile swap", "radio");
  assert.equal((await game.reload()).screen, "jigsaw-setup");
  const { x, y, width, height } = await game.control("button", "Start").boundingBox();
  const at = [x + width / 2, y + height / 2];
  // The second tap comes as soon as Hint is under the finger, however slow the machine is.
  await game.page.touchscreen.tap(...at);
  await game.page.waitForFunction(
    (at) => document.elementFromPoint(...at).textContent.startsWith("Hint"),
    at,
  );
  await game.page.touchscreen.tap(...at);
  assert.equal((await game.settle("swap")).swap.moves, 0);
  await game.page.touchscreen.tap(...at);
  assert.equal((await game.settle()).swap.moves, 1);
});
