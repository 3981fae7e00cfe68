// What players type or bring as a name stays text, in any script.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { file, png } from "./support/files.js";
import { openGame } from "./support/game.js";
import { startPuzzle } from "./support/saves.js";

const MARKUP = `"><img src=x onerror=alert(1)><b>&amp;`;
const LEVEL = JSON.parse(readFileSync(new URL("../../levels/shelf/farm/level_001.json", import.meta.url)));

async function assertShownAsText(game, name) {
  await game.settle();
  assert.ok((await game.page.locator("main").textContent()).includes(name), name);
  assert.equal(await game.page.locator("main img, main b").count(), 0);
}

async function rename(game, name) {
  await game.enter("Name", name, "textbox");
  await game.click("Save");
}

for (const name of [MARKUP, "Été 家族 שלום مرحبا नमस्ते 👨‍👩‍👧"]) {
  test(`${name} stays text as the name of a file, puzzle, tray and level`, async (t) => {
    const game = await openGame(t);
    await game.upload(file(name, Buffer.from("text")));
    await assertShownAsText(game, name);
    await game.upload(file("level.json", Buffer.from(JSON.stringify({ ...LEVEL, name }))));
    await game.settle("shelf");
    await assertShownAsText(game, name);

    await startPuzzle(game, name);
    await assertShownAsText(game, name);
    for (const [control, role] of [["Trays"], ["Tray options"], ["Rename tray", "menuitem"]]) {
      await game.click(control, role);
    }
    await rename(game, `1${name}`);
    await game.reload();
    await game.click("More");
    await game.click("My puzzles", "menuitem");
    await game.click(`Options for ${name}`);
    await game.click("Rename", "menuitem");
    await rename(game, `2${name}`);
    await game.click("Back");
    await assertShownAsText(game, `2${name}`);
    await game.page.getByRole("button", { name: /^Continue/ }).click();
    await game.settle("jigsaw");
    if (!(await game.control("button", "Tray options").count())) await game.click("Trays");
    await assertShownAsText(game, `1${name}`);
  });
}

test("a right-to-left name does not reverse the score beside it", async (t) => {
  const game = await openGame(t);
  await startPuzzle(game, "رحلة الصيف");
  await game.click("Back");
  const [points, total] = await game.page.getByText("0 / 12").evaluate(({ firstChild: text }) =>
    ["0 /", "12"].map((figure) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(figure));
      range.setEnd(text, range.startOffset + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  assert.ok(points < total);
});

test("names in other scripts are drawn by the browser, whole", async (t) => {
  const prepare = () => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.drawn.push(text);
      fillText.call(this, text, ...place);
    };
  };
  const game = await openGame(t, { prepare });
  for (const name of ["家族写真", "رحلة الصيف", "परिवार", "👨‍👩‍👧 Zürich"]) {
    await game.upload(file(`${name}.png`, png()));
    assert.ok(
      (await game.page.evaluate(() => window.drawn)).some((text) => text.includes(name)),
      name,
    );
  }
});
