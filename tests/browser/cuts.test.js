// The irregular cuts, the daily jigsaw and the replay, with real input.

import assert from "node:assert/strict";
import test from "node:test";
import { PNG } from "pngjs";
import { DESKTOP, openGame } from "./support/game.js";
import { place, setUpJigsaw, startJigsaw, table } from "./support/jigsaw.js";

for (const [cut, outline, figures] of [
  ["Cairo", "Rectangle", false],
  ["Grown", "Rectangle", true],
  ["Classic", "Circle", false],
  ["Wild", "Heart", false],
]) {
  test(`${cut} in a ${outline.toLowerCase()} is solved by pointer`, async (t) => {
    const game = await openGame(t);
    await setUpJigsaw(game, { pieces: 18, cut });
    await game.click(outline, "radio");
    if (figures) await game.click("Figure pieces", "checkbox");
    await game.click("Start");
    const { total, pieces } = await table(game);
    assert.equal(pieces.filter(({ figure }) => figure).length, Number(figures));
    for (let piece = 0; piece < total; piece++) await place(game, piece);
    assert.equal((await table(game)).solved, true);
  });
}

test("the daily jigsaw follows the local date, and is cut as the native tests pin it", async (t) => {
  const game = await openGame(t, { ...DESKTOP, timezoneId: "Pacific/Auckland" });
  await game.page.clock.setFixedTime(new Date("2027-01-01T13:00:00Z"));
  await game.reload();
  await game.click("Daily jigsaw, 2 January 2027");
  assert.equal((await table(game)).total, 147);
});

test("a solve is shared as a picture and saved as a video", async (t) => {
  const game = await openGame(t);
  const { total } = await startJigsaw(game, { pieces: 8 });
  for (let piece = 0; piece < total; piece++) await place(game, piece);
  await game.settle();
  await game.click("More");
  const picture = await game.download(() => game.click("Share the finish", "menuitem"));
  assert.equal(PNG.sync.read(picture.buffer).width, 1740);

  await game.click("Replay");
  const video = await game.download(() => game.control("button", "Save video").click());
  assert.match(video.name, /^photo\.(mp4|webm)$/);
  assert.ok(video.buffer.length > 20_000, `${video.buffer.length} bytes`);
});
