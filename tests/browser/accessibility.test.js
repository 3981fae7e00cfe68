// Every screen and dialog for those who use a keyboard, a screen reader or large fingers.

import assert from "node:assert/strict";
import test from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, SIDEWAYS, openGame } from "./support/game.js";
import { place, startJigsaw, table } from "./support/jigsaw.js";
import { tour } from "./support/tour.js";

/** Runs in the page: the controls that are too small, or that stick out of the window sideways. */
function awkwardControls() {
  const isAwkward = ({ width, height, left, right }) =>
    Math.min(width, height) < 43.9 || left < -0.5 || right > innerWidth + 0.5;
  const controls = [...document.querySelectorAll("#mirror :is(button, input)")];
  return controls
    .filter((it) => isAwkward(it.getBoundingClientRect()))
    .map((it) => it.ariaLabel ?? it.textContent);
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE, sideways: SIDEWAYS })) {
  test(`on a ${name} screen, axe finds nothing serious and every target is 44 px`, async (t) => {
    const game = await openGame(t, { ...device, reducedMotion: "reduce" });
    await game.page.evaluate(axe.source);
    const findings = [];
    await tour(game, async (stop) => {
      const { violations } = await game.page.evaluate(() => window.axe.run());
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      findings.push(...serious.map(({ id, nodes }) => `${stop}: ${id} at ${nodes[0].html.slice(0, 120)}`));
      findings.push(...(await game.page.evaluate(awkwardControls)).map((id) => `${stop}: ${id}`));
    });
    assert.deepEqual(findings, []);
  });
}

test("a dialog holds the focus, shows it, and gives it back", async (t) => {
  const game = await openGame(t);
  const focused = () => game.page.evaluate(() => document.activeElement.textContent);
  const unfocused = await game.page.screenshot();
  await game.press("Shift+Tab");
  assert.equal(await focused(), "Settings");
  assert.notDeepEqual(await game.page.screenshot(), unfocused);
  await game.press("Enter");
  for (const key of [...Array(14).fill("Tab"), ...Array(14).fill("Shift+Tab")]) {
    await game.page.keyboard.press(key);
    assert.ok(await game.page.evaluate(() => document.activeElement.closest("[role=dialog]") !== null));
  }
  await game.press("Escape");
  assert.equal(await focused(), "Settings");
});

test("the keyboard keeps its place in fields, among radios and on the way home", async (t) => {
  const game = await openGame(t);
  const focused = () =>
    game.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  await game.click("Jigsaw");
  await game.control("radio", "Jigsaw").focus();
  await game.press("ArrowDown");
  assert.doesNotMatch(await focused(), /Jigsaw|Tile swap/);
  assert.ok(await game.control("radio", "Jigsaw").isChecked());
  await game.control("spinbutton", "Pieces").fill("31");
  assert.equal((await game.press("Escape")).screen, "jigsaw-setup");
  assert.equal(await game.control("spinbutton", "Pieces").inputValue(), "100");
  await game.enter("Pieces", 30);
  assert.equal(await game.page.evaluate(() => document.activeElement.tagName), "BUTTON");
  await game.enter("Pieces", 3);
  assert.match(await game.alert(), /whole number/);
  assert.equal((await game.press("Escape")).screen, "jigsaw-setup");
  assert.equal(await game.alert(), "");
  assert.equal((await game.press("Escape")).screen, "home");
  assert.equal(await focused(), "Jigsaw");
});

test("the browser's Back button closes a dialog, then leaves the screen", async (t) => {
  const game = await openGame(t);
  const back = () =>
    game.page.evaluate(
      () => new Promise((done) => (addEventListener("popstate", () => done()), history.back())),
    );
  await game.click("Jigsaw");
  await game.click("Settings");
  await game.click("General", "radio");
  await game.click("Licences");
  await game.page.getByText(/^macroquad /).click();
  assert.ok(await game.page.locator("details[open]").isVisible());
  await back();
  assert.equal(await game.page.locator("#licences").isVisible(), false);
  assert.equal(await game.control("dialog", "Settings").count(), 1);
  await back();
  assert.equal((await game.settle()).screen, "jigsaw-setup");
  assert.equal(await game.control("dialog", "Settings").count(), 0);
  await back();
  assert.equal((await game.settle()).screen, "home");
});

test("joins and the finish are announced, and reduced motion leaves nothing to wait for", async (t) => {
  const game = await openGame(t, { reducedMotion: "reduce" });
  const announced = () => game.page.getByRole("status").textContent();
  await startJigsaw(game, { pieces: 8 });
  for (const piece of [0, 1]) await place(game, piece);
  assert.equal(await announced(), "Joined. 2 / 8 (25.0%)");
  for (let piece = 2; piece < 8; piece++) await place(game, piece);
  assert.match(await announced(), /^Finished in .* 8 \/ 8 \(100\.0%\)$/);
  const { frames } = await game.inspect();
  await table(game);
  assert.ok((await game.inspect()).frames - frames <= 2);
});
