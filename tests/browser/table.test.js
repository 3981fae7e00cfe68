// The board, a child's puzzle and carrying by clicks, with real input.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, openGame } from "./support/game.js";
import { homeOf, photo, place, setUpJigsaw, startJigsaw, table } from "./support/jigsaw.js";

test("a Board puzzle is finished, each piece locking as it lands", async (t) => {
  const game = await openGame(t);
  await setUpJigsaw(game, { pieces: 8 });
  await game.click("Board", "radio");
  await game.click("Start");
  for (const piece of [0, 7, 2, 5, 1, 6, 3, 4]) {
    await place(game, piece);
    assert.equal((await table(game)).pieces[piece].locked, true);
  }
  assert.equal((await table(game)).solved, true);
});

test("a child finishes six pieces on a phone", async (t) => {
  const game = await openGame(t, PHONE);
  await game.upload(photo(600, 400));
  await game.click("For a child", "checkbox");
  await game.click("6", "radio");
  await game.click("Start");
  const start = await table(game);
  assert.equal(start.total, 6);
  for (let piece = 0; piece < 6; piece++) {
    await game.touch("Start", start.pieces[piece].at);
    await game.touch("Move", homeOf(start, piece));
    await game.touch("End");
  }
  assert.equal((await table(game)).solved, true);
  assert.ok(await game.page.getByText("You did it!", { exact: true }).isVisible());
});

test("a puzzle is finished by clicks alone, turned by right clicks and the wheel", async (t) => {
  const game = await openGame(t);
  const { mouse, keyboard } = game.page;
  const start = await startJigsaw(game, { pieces: 8 });
  await game.click("Settings");
  await game.click("Click to carry", "checkbox");
  await game.click("Close");
  for (const [piece, { at, turns }] of start.pieces.entries()) {
    await mouse.click(...at);
    await mouse.move(...homeOf(start, piece), { steps: 2 });
    if (turns === 1) {
      await keyboard.down("Shift");
      await mouse.wheel(0, -120);
      await keyboard.up("Shift");
    }
    for (let turn = turns; turn > 1 && turn < 4; turn++)
      await mouse.click(...homeOf(start, piece), { button: "right" });
    await game.settle();
    await mouse.click(...homeOf(start, piece));
  }
  assert.equal((await table(game)).solved, true);
});
