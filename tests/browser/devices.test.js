// What real keyboards, pens, trackpads, GPUs, privacy settings and clocks do to the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { QUADRANTS, file, png } from "./support/files.js";
import { PHONE, openGame } from "./support/game.js";
import { table } from "./support/jigsaw.js";
import { isNear, meanColour, placePieces, placed, screenshot, startPuzzle, stored } from "./support/saves.js";

/** Sends a key as a layout other than the machine's would, and waits for its effect. */
async function type(game, init) {
  const send = (init) =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init }),
    );
  await game.page.evaluate(send, init);
  return game.settle();
}

test("the wheel is heard over a control, but a list keeps its own scrolling", async (t) => {
  const game = await openGame(t, { viewport: { width: 900, height: 500 } });
  const { scale } = await startPuzzle(game);
  await game.control("button", "Settings").hover();
  await game.page.mouse.wheel(0, -200);
  await game.page.waitForFunction((scale) => window.piecebox.inspect().jigsaw.scale > scale, scale);
  await game.click("Settings");
  await game.control("checkbox", "Green glow").hover();
  await game.page.mouse.wheel(0, 200);
  await game.page.waitForFunction(() => document.querySelector(".scroll").scrollTop > 100);
});

test("the digit row and AltGr work on French and Czech keyboards", async (t) => {
  const game = await openGame(t);
  const fitted = (await startPuzzle(game)).scale;
  const scaleAfter = async (key) => (await type(game, key)).jigsaw.scale;
  const windowsAltGr = { ctrlKey: true, altKey: true, modifierAltGraph: true };
  for (const zoomIn of [windowsAltGr, { altKey: true }, { modifierAltGraph: true }]) {
    assert.ok((await scaleAfter({ key: "+", code: "Digit4", ...zoomIn })) > fitted);
    assert.equal(await scaleAfter({ key: "à", code: "Digit0" }), fitted);
  }
  assert.ok((await scaleAfter({ key: "-", code: "Digit6" })) < fitted);
  assert.ok((await scaleAfter({ key: "f", code: "KeyF", altKey: true })) < fitted);
  assert.equal(await scaleAfter({ key: "é", code: "Digit0" }), fitted);
  assert.equal(await scaleAfter({ key: "+", code: "Digit1" }), fitted);
});

test("the Enter that ends a composition in Safari does not commit the field", async (t) => {
  const game = await openGame(t);
  await game.click("Jigsaw");
  const field = game.control("spinbutton", "Pieces");
  const committed = () => field.getAttribute("data-value");
  const before = await committed();
  await field.fill("24");
  await type(game, { key: "Enter", keyCode: 229 });
  assert.equal(await committed(), before);
  await type(game, { key: "Enter", keyCode: 13 });
  assert.notEqual(await committed(), before);
});

test("a pen that rests on a piece opens its menu", async (t) => {
  const game = await openGame(t);
  const [x, y] = (await startPuzzle(game)).pieces[0].at;
  const devtools = await game.page.context().newCDPSession(game.page);
  const press = { type: "mousePressed", x, y, button: "left", buttons: 1, pointerType: "pen" };
  await devtools.send("Input.dispatchMouseEvent", press);
  await game.page.getByRole("menu").waitFor({ timeout: 10_000 });
});

test("the canvas follows the window, whatever innerWidth says", async (t) => {
  const mislead = () => Object.assign(window, { innerWidth: 100, innerHeight: 100 });
  const game = await openGame(t, { ...PHONE, prepare: mislead });
  const size = () => game.page.locator("#glcanvas").evaluate(({ width, height }) => [width, height]);
  assert.deepEqual(await size(), [390, 844]);
  await game.page.setViewportSize({ width: 844, height: 390 });
  await game.page.waitForFunction(() => document.querySelector("canvas").width === 844);
  assert.deepEqual(await size(), [844, 390]);
});

/** Runs in the page. Names a GPU, and keeps the shaders that it is given. */
function pretendGpu() {
  const { prototype } = WebGL2RenderingContext;
  const { getParameter, shaderSource } = prototype;
  window.shaders = "";
  prototype.getParameter = function (name) {
    return name === this.RENDERER ? "Apple GPU" : getParameter.call(this, name);
  };
  prototype.shaderSource = function (shader, source) {
    window.shaders += source;
    shaderSource.call(this, shader, source);
  };
}

test("a GPU is given no flat varyings, and draws the pieces without them", async (t) => {
  const game = await openGame(t, { prepare: pretendGpu });
  const [x, y] = (await startPuzzle(game)).pieces[0].at;
  const shaders = await game.page.evaluate(() => window.shaders);
  assert.deepEqual([/v_measures/.test(shaders), /\bflat\b/.test(shaders)], [true, false]);
  assert.ok(isNear(meanColour(await screenshot(game.page), [x - 1, y - 1, 3, 3]), QUADRANTS[0], 20));
});

/** Runs in the page. Adds up to `window.noise` levels to whatever is read from a canvas. */
function protectFromFingerprinting() {
  window.noise = 0;
  const spoil = (levels) => {
    if (window.noise === 0) return;
    for (let at = 0; at < levels.length; at++) if (at % 4 < 3) levels[at] ^= (at * 151) % (window.noise + 1);
  };
  const { toDataURL } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.toDataURL = function (...options) {
    const image = this.getContext("2d").getImageData(0, 0, this.width, this.height);
    spoil(image.data);
    this.getContext("2d").putImageData(image, 0, 0);
    return toDataURL.apply(this, options);
  };
  const { readPixels } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.readPixels = function (...given) {
    readPixels.apply(this, given);
    spoil(given[6]);
  };
}

test("a scrambled canvas is neither saved nor downloaded as the picture; slight noise is fine", async (t) => {
  const game = await openGame(t, { prepare: protectFromFingerprinting });
  const setNoise = (noise) => game.page.evaluate((noise) => (window.noise = noise), noise);
  await setNoise(255);
  const before = await stored(game.page);
  assert.equal((await game.upload(file("Lake.png", png()))).screen, "home");
  assert.match(await game.alert(), /Lake\.png.*fingerprinting/);
  assert.deepEqual(await stored(game.page), before);

  await setNoise(1);
  await startPuzzle(game);
  // A photo is handed over as it is stored, but a drawing goes through the canvas.
  for (const name of ["Back", "Jigsaw", "Start", "More"]) await game.click(name);
  const download = game.page.getByRole("menuitem", { name: /^Download/ });
  await game.download(() => download.click());
  await setNoise(255);
  await game.click("More");
  await download.click();
  await game.settle();
  assert.match(await game.alert(), /fingerprinting/);
});

const DAY_MS = 86_400_000;

test("any date is survived, with no freeze", async (t) => {
  const game = await openGame(t);
  await startPuzzle(game);
  // Catching up with the last of these would take days, so the wait for the game would run out.
  const dates = [Date.now() + 180 * DAY_MS, -400 * DAY_MS, 8.64e15];
  for (const [piece, date] of dates.entries()) {
    await game.page.evaluate((date) => void (Date.now = () => date), date);
    await placePieces(game, piece);
  }
  await game.reload();
  assert.deepEqual(await placed(game), [0, 1, 2]);
});

test("a sleep with the tab visible adds no play time, and time spent thinking does", async (t) => {
  const game = await openGame(t);
  await game.page.clock.install();
  await game.reload();
  await startPuzzle(game);
  const timer = () =>
    game.page
      .getByText(/(^|\s)\d+:\d\d(:\d\d)?($|\s)/)
      .first()
      .textContent();
  await game.page.clock.fastForward("08:00:00");
  await placePieces(game, 0);
  assert.match(await timer(), /(^|\s)0:[0-5]\d($|\s)/);
  await game.page.clock.runFor("01:00");
  await table(game);
  assert.match(await timer(), /(^|\s)1:\d\d($|\s)/);
});

test("Check my device reports the renderer and its frames, and saves nothing", async (t) => {
  const game = await openGame(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await game.click("Settings");
  assert.equal((await game.click("Check my device")).screen, "device-check");
  await game.click("Start");
  await game.click("Copy");
  const report = await game.page.evaluate(() => navigator.clipboard.readText());
  assert.match(report, /^.+ \((gpu|software)\) 1280×800@1\ndrag: n=[1-9].*ms\nzoom: n=[1-9].*ms$/);
  await game.click("Back");
  assert.ok(await game.control("button", "My puzzles").isDisabled());
});
