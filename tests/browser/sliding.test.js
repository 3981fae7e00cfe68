// Without a GPU, a moving table and a large handful are slid about by the browser.

import assert from "node:assert/strict";
import test from "node:test";
import { openGame } from "./support/game.js";
import { withGpu } from "./support/graphics.js";
import {
  homeOf,
  place,
  repaintAll,
  startJigsaw,
  stopClock,
  table,
  tablePixels,
  tablePixelsNow,
} from "./support/jigsaw.js";

/** Runs in the page. Counts draw calls, and names a GPU once `sessionStorage.hasGpu` is set. */
function prepare() {
  const { prototype } = WebGL2RenderingContext;
  const { drawElementsInstanced, getParameter } = prototype;
  window.drawCalls = 0;
  prototype.drawElementsInstanced = function (...given) {
    window.drawCalls++;
    return drawElementsInstanced.apply(this, given);
  };
  prototype.getParameter = function (name) {
    if (name !== this.RENDERER) return getParameter.call(this, name);
    return sessionStorage.hasGpu ? "A fast one" : "Software";
  };
}

const differences = (a, b) => a.data.map((level, at) => Math.abs(level - b.data[at]));
const mean = (levels) => levels.reduce((sum, level) => sum + level, 0) / levels.length;
const panesIn = ({ page }, holder) => page.locator(`#${holder} canvas`).count();

/** Moves the pointer a pixel at a time until `count` panes show, since each is painted first. */
async function nudgeUntil(game, holder, count, [x, y]) {
  for (let nudge = 0; (await panesIn(game, holder)) !== count; nudge++) {
    assert.ok(nudge < 500, `#${holder} never held ${count} panes`);
    await game.page.mouse.move(x + (nudge % 2), y);
  }
  await game.page.mouse.move(x, y);
}

async function drawCallsIn({ page }, act) {
  const before = await page.evaluate(() => window.drawCalls);
  await act();
  return (await page.evaluate(() => window.drawCalls)) - before;
}

async function startPan({ page }) {
  await page.evaluate(stopClock);
  await page.mouse.move(640, 400);
  await page.mouse.down({ button: "middle" });
}

async function endPan(game) {
  await game.page.mouse.up({ button: "middle" });
  await game.page.evaluate(() => delete performance.now);
  await game.page.mouse.move(640, 400);
  return tablePixels(game);
}

for (const deviceScaleFactor of [1, 1.5]) {
  test(`a pan draws nothing and looks as the table does at rest, at ${deviceScaleFactor}×`, async (t) => {
    const game = await openGame(t, { prepare, deviceScaleFactor });
    await startJigsaw(game, { pieces: 40 });
    await startPan(game);
    await game.page.mouse.move(650, 404);
    await nudgeUntil(game, "beneath", 1, [650, 404]);
    assert.equal(await drawCallsIn(game, () => game.page.mouse.move(690, 430, { steps: 5 })), 0);
    const moved = await tablePixelsNow(game);
    assert.equal((await game.inspect()).settled, false);
    // The strips that a pan uncovers have the table's colour, and get its texture when it rests.
    const wasInView = (at) =>
      (at / 4) % moved.width >= 51 * deviceScaleFactor && at / 4 / moved.width >= 31 * deviceScaleFactor;
    const changed = differences(moved, await endPan(game)).filter((it, at) => it > (wasInView(at) ? 4 : 24));
    assert.equal(changed.length, 0);
    assert.equal(await game.page.locator("canvas").count(), 1);
  });
}

test("a pan of a close view shows the rest of the table, as it is now", async (t) => {
  const game = await openGame(t, { prepare });
  await startJigsaw(game, { pieces: 100 });
  const zoomIn = async () => {
    await game.press("f");
    await game.page.mouse.move(640, 400);
    await game.page.mouse.wheel(0, -300);
  };
  for (const [change, x] of [
    [zoomIn, 1100],
    [
      () =>
        game
          .click("Sort")
          .then(() => game.click("Scatter again", "menuitem"))
          .then(zoomIn),
      180,
    ],
    [() => repaintAll(game), 1100],
  ]) {
    await change();
    await game.settle();
    await startPan(game);
    await game.page.mouse.move(x, 400);
    await nudgeUntil(game, "beneath", 2, [x, 400]);
    const moved = await tablePixelsNow(game);
    assert.ok(
      moved.data.every((level, at) => at % 4 < 3 || level === 255),
      "no seam lets light through",
    );
    const difference = mean(differences(moved, await endPan(game)));
    assert.ok(difference < 1.5, `the coarse table is off by ${difference} levels`);
  }
});

test("with a GPU, a pan is drawn sharp and uses no pane, even when the context is lost", async (t) => {
  const game = await openGame(t, { prepare: withGpu });
  await startJigsaw(game, { pieces: 40 });
  await startPan(game);
  await game.page.mouse.move(690, 430, { steps: 3 });
  const moved = await tablePixelsNow(game);
  assert.equal(await game.page.locator("canvas").count(), 1);
  await repaintAll(game);
  assert.equal(differences(moved, await endPan(game)).filter((it) => it > 2).length, 0);
});

test("a lost context leaves no pane behind", async (t) => {
  const game = await openGame(t, { prepare });
  await startJigsaw(game, { pieces: 40 });
  await startPan(game);
  await nudgeUntil(game, "beneath", 1, [680, 420]);
  await repaintAll(game);
  await endPan(game);
  assert.equal(await game.page.locator("canvas").count(), 1);
});

test("a piece seen close up is carried without drawing, but for its glow", async (t) => {
  const game = await openGame(t, { prepare });
  const { page } = game;
  const start = await startJigsaw(game, { pieces: 4, rotate: false });
  await place(game, 0);
  await game.drag(start.pieces[1].at, [640, 200], async () => {
    await nudgeUntil(game, "above", 1, [640, 200]);
    await page.evaluate(stopClock);
    await page.mouse.move(660, 200);
    assert.equal(await drawCallsIn(game, () => page.mouse.move(640, 200, { steps: 4 })), 0);
    await page.evaluate(() => delete performance.now);
    await nudgeUntil(game, "above", 0, homeOf(start, 1));
  });
  assert.equal((await table(game)).score, 2);
});

test("a large handful is carried without drawing, and looks as it does with a GPU", async (t) => {
  const game = await openGame(t, { prepare });
  const { page } = game;
  await startJigsaw(game, { pieces: 60 });
  const carryAll = async (whileHeld) => {
    await game.press("Control+a");
    const { at } = (await table(game)).pieces.find(({ at: [x, y] }) => x > 200 && x < 900 && y < 600);
    const to = [Math.round(at[0]) + 40, Math.round(at[1]) + 30];
    let look;
    await game.drag(at, to, async () => {
      await whileHeld(to);
      look = await tablePixels(game);
      await game.press("Escape");
    });
    return look;
  };
  await game.reload();
  const slid = await carryAll(async ([x, y]) => {
    await nudgeUntil(game, "above", 1, [x, y]);
    await page.evaluate(stopClock);
    await page.mouse.move(x + 20, y);
    assert.equal(await drawCallsIn(game, () => page.mouse.move(x, y, { steps: 4 })), 0);
    await page.evaluate(() => delete performance.now);
  });
  await page.evaluate(() => (sessionStorage.hasGpu = true));
  await game.reload();
  const drawn = await carryAll(async () => assert.equal(await panesIn(game, "above"), 0));
  assert.equal(differences(slid, drawn).filter((it) => it > 2).length, 0);
});
