// Gifts: made, opened in other profiles and inside other pages, and kept apart from the game.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { Game, newProfile, openGame } from "./support/game.js";
import { host } from "./support/host.js";
import { place, setUpJigsaw, table } from "./support/jigsaw.js";
import { placePieces, startPuzzle, stored } from "./support/saves.js";

const MESSAGE = `</script><img src=x onerror="document.title='run'"> <!-- & ${"Love, 家族. ".repeat(20)}🎁`;

async function makeGift(game) {
  await setUpJigsaw(game, { pieces: 8 });
  await game.click("Give as a gift");
  await game.enter("Message", MESSAGE, "textbox");
  await game.click("Keep the picture a surprise", "checkbox");
  return game.download(() => game.click("Save gift"));
}

function saved(t, files) {
  const folder = mkdtempSync(join(tmpdir(), "gift-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return pathToFileURL(join(folder, Object.keys(files)[0])).href;
}

async function inFreshProfile(t, url, device) {
  const profile = await newProfile(device);
  t.after(() => profile.close());
  const game = new Game(await profile.newPage());
  await game.page.goto(url);
  return game;
}

async function finishAcrossReload(game) {
  const message = game.page.getByText(MESSAGE, { exact: true });
  const { total, score } = await table(game);
  assert.equal(score, 0);
  assert.equal(await game.control("button", "Picture").getAttribute("aria-disabled"), "true");
  for (let piece = 0; piece < total; piece++) {
    if (piece === 3) assert.equal((await game.reload()).jigsaw.score, 3);
    assert.equal(await message.count(), 0);
    await place(game, piece);
  }
  await game.settle();
  assert.equal(await message.count(), 1);
  assert.deepEqual([await game.page.title(), await game.page.locator("img").count()], ["Piecebox", 0]);
}

test("a gift from a file is finished in a fresh profile, and makes a gift in return", async (t) => {
  const gift = await makeGift(await openGame(t));
  assert.equal(gift.name, "A jigsaw for you.html");
  const game = await inFreshProfile(t, saved(t, { "gift.html": gift.buffer }));
  await finishAcrossReload(game);

  const inReturn = await makeGift(game);
  assert.ok(Math.abs(inReturn.buffer.length - gift.buffer.length) < 5000);
  await game.page.goto(saved(t, { "return.html": inReturn.buffer }));
  assert.equal((await table(game)).score, 0);
});

test("a hosted page that is offline makes a gift too", async (t) => {
  const site = await host(t);
  const game = await inFreshProfile(t, site.url);
  await game.page.evaluate(() => navigator.serviceWorker.ready);
  await site.stop();
  await game.reload();
  const gift = await makeGift(game);
  await finishAcrossReload(await inFreshProfile(t, saved(t, { "gift.html": gift.buffer })));
});

test("a gift leaves the main game's storage byte for byte as it was", async (t) => {
  const game = await openGame(t);
  const gift = await makeGift(game);
  await startPuzzle(game);
  await placePieces(game, 0, 1);
  await game.click("Back");
  const ownKeys = () => Object.entries(localStorage).filter(([key]) => key.startsWith("piecebox/"));
  const everything = async () => [await stored(game.page), await game.page.evaluate(ownKeys)];
  const before = await everything();

  await game.page.goto(saved(t, { "gift.html": gift.buffer }));
  await table(game);
  await placePieces(game, 0, 1, 2);
  await game.click("Settings");
  await game.click("Magnifier", "checkbox");
  assert.deepEqual(await everything(), before);
});

test("a gift plays in a small frame with no storage, and leaves its page free", async (t) => {
  const gift = await makeGift(await openGame(t));
  const frame = `<iframe src="gift.html" sandbox="allow-scripts" width="480" height="420"></iframe>`;
  const outer = `<body style="margin: 0; height: 3000px">${frame}`;
  const { page } = await inFreshProfile(t, saved(t, { "outer.html": outer, "gift.html": gift.buffer }));
  const inner = page.frames()[1];
  await inner.waitForFunction(() => window.piecebox?.inspect().jigsaw && window.piecebox.inspect().settled);
  const entries = await page.evaluate(() => history.length);
  await page.mouse.move(100, 200);
  await page.mouse.wheel(0, 40);
  await page.waitForFunction(() => scrollY === 40);

  // The scatter is random, and the gift's label may lie over any piece.
  const [x, y] = await inner.evaluate(() => {
    const points = window.piecebox.inspect().jigsaw.pieces.map(({ at }) => at);
    return points.findLast((at) => document.elementFromPoint(...at)?.matches("canvas"));
  });
  await page.mouse.click(x, y - 40);
  await inner.waitForFunction(() => window.piecebox.inspect().jigsaw.pieces.some(({ selected }) => selected));
  assert.equal(await page.evaluate(() => history.length), entries);
});
