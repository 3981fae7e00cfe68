// What goes wrong around a game: graphics, the window, the pointer, a panic, a lacking browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { QUADRANTS } from "./support/files.js";
import { Game, PAGE, PHONE, newProfile, openGame } from "./support/game.js";
import { homeOf } from "./support/jigsaw.js";
import { isNear, meanColour, placePieces, placed, screenshot, startPuzzle } from "./support/saves.js";

/** The corner pieces of twelve, one in each quadrant of the picture. */
const CORNERS = [0, 3, 8, 11];

async function assertDrawn(game) {
  const { pieces } = (await game.settle("jigsaw")).jigsaw;
  const shot = await screenshot(game.page);
  const ratio = shot.width / game.page.viewportSize().width;
  CORNERS.forEach((piece, quadrant) => {
    const colour = meanColour(shot, [...pieces[piece].at.map((at) => at * ratio - 1), 3, 3]);
    assert.ok(isNear(colour, QUADRANTS[quadrant], 20), `piece ${piece} is drawn ${colour}`);
  });
}

function setContext(game, change) {
  return game.page.evaluate(async (change) => {
    const canvas = document.querySelector("canvas");
    window.loser ??= canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const event = change === "lose" ? "webglcontextlost" : "webglcontextrestored";
    const changed = new Promise((resolve) => canvas.addEventListener(event, () => setTimeout(resolve)));
    window.loser[`${change}Context`]();
    await changed;
  }, change);
}

test("a lost context is redrawn when it returns, even mid-drag or mid-load", async (t) => {
  const game = await openGame(t);
  await setContext(game, "lose");
  await setContext(game, "restore");
  await startPuzzle(game);
  const { jigsaw } = await game.inspect();
  await game.drag(jigsaw.pieces[0].at, homeOf(jigsaw, 0), async () => {
    await setContext(game, "lose");
    await game.settle();
    await setContext(game, "restore");
  });
  assert.deepEqual(await placed(game), [0]);
  await assertDrawn(game);

  await game.click("Back");
  await game.page.getByRole("button", { name: /^Continue/ }).click();
  await setContext(game, "lose");
  await game.page.getByRole("alert").getByText("Waiting for graphics").waitFor();
  await setContext(game, "restore");
  await placePieces(game, 3);
  assert.deepEqual(await placed(game), [0, 3]);
  await assertDrawn(game);
});

test("a resize, even to nothing, and a new pixel ratio leave a working game", async (t) => {
  const game = await openGame(t);
  await startPuzzle(game);
  const resize = async (width, height) => {
    await game.page.setViewportSize({ width, height });
    await game.page.waitForFunction((width) => document.querySelector("canvas").width === width, width);
    await game.settle();
  };
  await resize(2, 2);
  await resize(900, 700);
  await assertDrawn(game);
  await placePieces(game, 0);

  const devtools = await game.page.context().newCDPSession(game.page);
  const metrics = { width: 900, height: 700, deviceScaleFactor: 1.5, mobile: false };
  await devtools.send("Emulation.setDeviceMetricsOverride", metrics);
  await game.page.waitForFunction(() => document.querySelector("canvas").width === 1350);
  await placePieces(game, 3);
  assert.deepEqual(await placed(game), [0, 3]);
  await assertDrawn(game);
});

test("a phone can be turned, and a touch cancelled, mid-drag", async (t) => {
  const game = await openGame(t, PHONE);
  await startPuzzle(game);
  const hold = async () => {
    const { jigsaw } = await game.settle();
    await game.touch("Start", jigsaw.pieces.find(({ at }) => at[0] > 20 && at[0] < 300).at);
    const [x, y] = homeOf(jigsaw, 5);
    await game.touch("Move", [x, y + 60]);
    await game.touch("Move", [x, y]);
    await game.settle();
  };
  const onTable = async () => (await game.settle()).jigsaw.pieces.filter(({ tray }) => !tray).length;
  await hold();
  await game.touch("Cancel");
  assert.equal(await onTable(), 0);
  await hold();
  await game.page.setViewportSize({ width: 844, height: 390 });
  await game.page.waitForFunction(() => document.querySelector("canvas").width === 844);
  await game.touch("Move", [300, 150]);
  await game.touch("End");
  assert.equal(await onTable(), 1);
});

test("losing the focus or the pointer mid-drag puts the piece back", async (t) => {
  const game = await openGame(t);
  await startPuzzle(game);
  const { jigsaw } = await game.inspect();
  const losses = [
    () => dispatchEvent(new Event("blur")),
    () => document.querySelector("canvas").releasePointerCapture(1),
    () => document.querySelector("canvas").dispatchEvent(new PointerEvent("pointercancel", { pointerId: 1 })),
  ];
  for (const lose of losses) {
    await game.drag(jigsaw.pieces[0].at, homeOf(jigsaw, 0), async () => {
      await game.settle();
      await game.page.evaluate(lose);
      await game.page.mouse.move(640, 400);
    });
    assert.deepEqual((await game.settle()).jigsaw.pieces[0].at, jigsaw.pieces[0].at);
  }
  await placePieces(game, 0);
  assert.deepEqual(await placed(game), [0]);
  await assertDrawn(game);
});

/** The game cannot read a date that is not a number, and panics on its next frame. */
function panic() {
  Date.now = () => NaN;
  dispatchEvent(new Event("focus"));
}

async function reloadFromCrash(game) {
  await game.page.getByRole("alert").getByText("Piecebox has stopped").waitFor();
  assert.match(await game.page.getByRole("alert").textContent(), /panicked at/);
  assert.match(game.faults.splice(0).join(), /panicked at/);
  await Promise.all([game.page.waitForEvent("load"), game.page.keyboard.press("Enter")]);
  return game.settle();
}

test("a panic shows a way to reload and the save survives; a second one leads home", async (t) => {
  const game = await openGame(t);
  await startPuzzle(game);
  await placePieces(game, 0, 1);
  await game.page.evaluate(panic);
  await reloadFromCrash(game);
  assert.deepEqual(await placed(game), [0, 1]);
  await game.page.evaluate(panic);
  assert.equal((await reloadFromCrash(game)).screen, "home");
});

test("a save that crashes the game on loading does not lock the player out", async (t) => {
  const game = await openGame(t);
  await startPuzzle(game);
  await placePieces(game, 0);
  await game.page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      if (key.endsWith("/cut") && !window.isMended) Date.now = () => NaN;
      return get.call(this, key);
    };
  });
  await game.page.reload();
  assert.equal((await reloadFromCrash(game)).screen, "home");
  assert.match(await game.alert(), /save is untouched/);
  await game.page.evaluate(() => (window.isMended = true));
  await game.page.getByRole("button", { name: /^Continue/ }).click();
  assert.deepEqual(await placed(game), [0]);
});

const LACKS = {
  WebAssembly: () => delete window.WebAssembly,
  WebGL2: () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return type === "webgl2" ? null : getContext.call(this, type, options);
    };
  },
};

for (const [feature, prepare] of Object.entries(LACKS)) {
  test(`without ${feature} the page says what it needs`, async (t) => {
    const profile = await newProfile({ prepare });
    t.after(() => profile.close());
    const game = new Game(await profile.newPage());
    await game.page.goto(PAGE);
    await game.page.getByRole("alert").getByText(`It needs ${feature}`).waitFor();
    assert.deepEqual(game.faults, []);
  });
}
