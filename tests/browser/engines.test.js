// A move and a reload in each game, from file://, in each browser engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { ENGINES, startEngine, until } from "./support/engines.js";
import { QUADRANTS, SEEN, chunk, exif, png } from "./support/files.js";
import { PAGE } from "./support/game.js";
import { homeOf, stopClock } from "./support/jigsaw.js";
import { isNear, meanColour, placedIn } from "./support/saves.js";
import { FIRST_WIN } from "./support/shelf.js";

/** Runs in the page: the middle of the control whose name starts so. */
function middleOf(name) {
  const controls = [...document.querySelectorAll("#mirror button")];
  const box = controls.find(({ textContent }) => textContent.startsWith(name))?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}

/** Runs in the page. */
function choosePicture(bytes) {
  const chosen = new DataTransfer();
  chosen.items.add(new File([new Uint8Array(bytes)], "家族.png"));
  Object.assign(document.getElementById("open"), { files: chosen.files }).dispatchEvent(new Event("change"));
}

/** Runs in the page. */
function enterPieces(value) {
  const field = document.querySelector("input[aria-label=Pieces]");
  Object.assign(field, { value }).dispatchEvent(new Event("change", { bubbles: true }));
}

/** Runs in the page. */
function scrollSideways(deltaX) {
  const turn = new WheelEvent("wheel", { deltaX, clientX: 400, clientY: 400, cancelable: true });
  document.querySelector("canvas").dispatchEvent(turn);
}

function playerOf(driver) {
  const on = (screen, holds = () => true) =>
    until(`${screen} and ${holds}`, async () => {
      const state = await driver.evaluate(() => window.piecebox?.inspect());
      return state?.settled && state.screen === screen && holds(state[screen]) && (state[screen] ?? state);
    });
  return {
    ...driver,
    on,
    async click(name) {
      const at = await until(name, () => driver.evaluate(middleOf, name));
      await driver.drag(at, at);
    },
    async assertNoAlert() {
      const alerts = () =>
        [...document.querySelectorAll("[role=alert]")].map((it) => it.textContent).join("");
      assert.equal(await driver.evaluate(alerts), "");
    },
  };
}

async function assertCornersShow(player, { pieces }, isChecked = () => true) {
  const shot = PNG.sync.read(await player.screenshot());
  const corners = [0, 3, 8, 11].map((piece, corner) => [pieces[piece].at, QUADRANTS[SEEN[5][corner]]]);
  const checked = corners.filter(([at]) => isChecked(at));
  assert.ok(checked.length >= 2);
  for (const [at, expected] of checked) {
    const colour = meanColour(shot, [...at, 2, 2]);
    assert.ok(isNear(colour, expected, 20), `the piece at ${at} is drawn ${colour}`);
  }
}

async function jigsaw(player) {
  await player.evaluate(choosePicture, [...png({ size: [72, 96], chunks: [chunk("eXIf", exif(6))] })]);
  await player.on("jigsaw-setup");
  await player.evaluate(enterPieces, 12);
  const rotates = () =>
    [...document.querySelectorAll(".checkbox")].find((it) => it.textContent === "Rotate pieces").ariaChecked;
  if ((await player.evaluate(rotates)) === "true") await player.click("Rotate pieces");
  await player.click("Start");
  for (const piece of [0, 1]) {
    const table = await player.on("jigsaw", (table) => placedIn(table).length === piece);
    await player.drag(table.pieces[piece].at, homeOf(table, piece));
  }
  await player.on("jigsaw", ({ score }) => score === 2);
  await player.reload();
  const table = await player.on("jigsaw");
  assert.deepEqual([table.score, placedIn(table)], [2, [0, 1]]);
  await assertCornersShow(player, table);
  await player.evaluate(stopClock);
  await player.evaluate(scrollSideways, 90);
  const panned = await until("the pan", async () => {
    const { jigsaw } = await player.evaluate(() => window.piecebox.inspect());
    return jigsaw.frame[0] < table.frame[0] - 80 && jigsaw;
  });
  await assertCornersShow(player, panned, ([x]) => x > 2);
  await player.evaluate(() => delete performance.now);
  await player.click("Back");
}

async function christmasTiles(player) {
  await player.click("Christmas tiles");
  await player.on("swap-levels");
  await player.click("Level 1");
  const { cells } = await player.on("swap");
  const wrong = cells.find(({ tile }, cell) => tile !== cell);
  for (const { at } of [wrong, cells[wrong.tile]]) await player.drag(at, at);
  const moved = await player.on("swap", ({ cells }) => cells[wrong.tile].tile === wrong.tile);
  await player.reload();
  assert.deepEqual((await player.on("swap")).cells, moved.cells);
  await player.click("Back");
  await until("the question", () => player.evaluate(middleOf, "Exit"));
  await player.on("swap");
  await player.click("Exit");
  await player.on("swap-levels");
  await player.click("Back");
}

async function shelfSort(player) {
  await player.click("Shelf sort");
  await player.on("shelf-levels");
  await player.click("Level 1");
  const { shelves } = await player.on("shelf");
  const [from, fromSlot, to, toSlot] = FIRST_WIN[0];
  await player.drag(shelves[from].slots[fromSlot].at, shelves[to].slots[toSlot].at);
  const moved = await player.on("shelf", ({ moves }) => moves === 1);
  await player.reload();
  const again = await player.on("shelf");
  const items = ({ shelves }) => shelves.map(({ slots }) => slots.map(({ item }) => item));
  assert.deepEqual([again.moves, items(again)], [1, items(moved)]);
}

for (const name of Object.keys(ENGINES)) {
  const skip =
    name !== "Chromium" && !process.env.PIECEBOX_ALL_ENGINES && `set PIECEBOX_ALL_ENGINES=1 for ${name}`;
  test(`all three games play and outlive a reload in ${name}`, { skip }, async (t) => {
    const player = playerOf(await startEngine(t, name));
    await player.go(PAGE);
    for (const game of [jigsaw, christmasTiles, shelfSort]) {
      await player.on("home");
      await game(player);
      await player.assertNoAlert();
    }
  });
}
