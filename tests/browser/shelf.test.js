// Shelf sort and its editor, played with a real mouse, fingers and keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openGame } from "./support/game.js";
import { FIRST_WIN } from "./support/shelf.js";

const ITEMS = { a: "coconut", b: "pineapple", c: "camera" };

/** A shelf whose front row has a letter for each item and a dot for each gap. */
function shelf(row, x, y, more = {}) {
  const items = [...row].flatMap((letter, slot) =>
    ITEMS[letter] ? [{ id: ITEMS[letter], row: 0, slot }] : [],
  );
  const art = { container_type: "standard", container_image: "base_shelf" };
  return { id: `${x},${y}`, position: { x, y }, ...art, initial_items: items, ...more };
}

async function openLevel(t, par, containers, device) {
  const thresholds = [par, par + 1, par + 2, par + 3];
  const level = { id: 1, world_id: "resort", name: "Test", star_move_thresholds: thresholds, containers };
  const game = await openGame(t, device);
  await game.upload({
    name: "level.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(level)),
  });
  return game;
}

async function slot(game, shelf, slot) {
  const state = await game.inspect();
  return (state.shelf ?? state.editor).shelves[shelf].slots[slot];
}

/** Aims again just before letting go, as a player follows a moving shelf. */
async function move(game, [a, b, c, d]) {
  const aim = async () => game.page.mouse.move(...(await slot(game, c, d)).at);
  await game.drag((await slot(game, a, b)).at, (await slot(game, c, d)).at, aim);
  return (await game.settle()).shelf;
}

function assertWon({ state, stars }) {
  assert.deepEqual({ state, stars }, { state: "won", stars: 3 });
}

test("the first level is won by dragging, and opens the second", async (t) => {
  const game = await openGame(t);
  await game.click("Shelf sort");
  await game.click("Level 1");
  const [first, second] = FIRST_WIN;
  await move(game, first);
  assert.equal((await game.reload()).shelf.moves, 1);
  assertWon(await move(game, second));
  await game.click("Back");
  assert.equal((await game.click("Level 2")).screen, "shelf");
});

test("a lock refuses a finger until a match opens it", async (t) => {
  const lock = { is_locked: true, unlock_matches_required: 1, lock_overlay_image: "base_lockoverlay" };
  const shelves = [shelf("aa.", 200, 400), shelf("ab.", 540, 400), shelf("bb.", 880, 400, lock)];
  const game = await openLevel(t, 2, shelves, PHONE);
  const tap = async (...at) => game.page.touchscreen.tap(...(await slot(game, ...at)).at);
  await tap(1, 1);
  await tap(2, 2);
  assert.equal((await game.settle()).shelf.moves, 0);
  await game.touch("Start", (await slot(game, 1, 0)).at);
  await game.touch("Move", (await slot(game, 0, 2)).at);
  await game.touch("End");
  await tap(1, 1);
  await tap(2, 2);
  assertWon((await game.settle()).shelf);
});

test("an item is dropped onto a train car once that has come into sight", async (t) => {
  const train = { is_moving: true, move_type: "carousel", move_speed: 40, move_distance: 1400 };
  const game = await openLevel(t, 1, [shelf("aa.", -150, 400, train), shelf("a..", 540, 700)]);
  await game.page.waitForFunction(() => {
    const { shelves, stage } = window.piecebox.inspect().shelf;
    return shelves[0].slots[2].at[0] > stage[0][0];
  });
  assertWon(await move(game, [1, 0, 0, 2]));
});

test("a stack drops when a match makes its lowest shelf vanish", async (t) => {
  const stacked = { despawn_on_match: true, fall_speed: 900 };
  const game = await openLevel(t, 2, [
    shelf("bb.", 540, 400, stacked),
    shelf("aa.", 540, 600, stacked),
    shelf("ab.", 880, 600),
  ]);
  const [, bottom] = (await slot(game, 1, 0)).at;
  assert.deepEqual((await move(game, [2, 0, 1, 2])).shelves[1].slots, []);
  await game.page.waitForFunction(
    (y) => window.piecebox.inspect().shelf.shelves[0].slots[0].at[1] === y,
    bottom,
  );
  assertWon(await move(game, [2, 1, 0, 2]));
});

test("a level is failed on moves, undone out of, and won by keyboard", async (t) => {
  const game = await openLevel(t, 1, [shelf("aa.", 200, 400), shelf("a..", 540, 400)]);
  for (const from of [0, 1, 0, 1]) await move(game, [1, from, 1, 1 - from]);
  assert.equal((await game.inspect()).shelf.state, "failed");
  const { shelf: undone } = await game.click("Undo");
  assert.deepEqual([undone.state, undone.moves], ["playing", 3]);
  for (const key of ["Control+z", "Control+z", "Control+z"]) await game.press(key);
  assert.deepEqual((await game.press("h")).shelf.hint, [1, 0, 0, 2]);
  for (const key of [...Array(4).fill("ArrowRight"), "Space", "ArrowLeft", "Space"]) await game.press(key);
  assertWon((await game.inspect()).shelf);
});

test("a level is built in the editor, exported, opened and won", async (t) => {
  const game = await openGame(t);
  await game.click("Shelf sort");
  await game.click("Editor");
  await game.click("Add shelf");
  await game.click("Pineapple", "radio");
  for (const [shelf, at] of [
    [0, 0],
    [0, 1],
    [3, 1],
  ])
    await game.page.mouse.click(...(await slot(game, shelf, at)).at);
  await game.click("Level", "radio");
  await game.enter("Name", "Fruit stall", "textbox");
  await game.click("Solve");
  const file = await game.download(() => game.click("Export"));
  assert.equal(file.name, "Fruit_stall.json");
  assert.equal((await game.upload(file)).screen, "shelf");
  assertWon(await move(game, [3, 1, 0, 2]));
});

test("a long list of a file's errors scrolls", async (t) => {
  const game = await openLevel(t, 1, Array(6).fill({ id: "shelf" }));
  assert.match(await game.alert(), /containers\[5\]\.position/);
  const { x, y, width, height } = await game.page.locator("#alert").boundingBox();
  await game.page.mouse.move(x + width / 2, y + height / 2);
  await game.page.mouse.wheel(0, 200);
  await game.page.waitForFunction(() => document.querySelector("[aria-label=Message]").scrollTop > 0);
});
