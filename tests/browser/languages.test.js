// How the page chooses its language, and what changes with it.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import { PAGE, openGame } from "./support/game.js";
import { photo, table } from "./support/jigsaw.js";

const LOCALES = new URL("../../locales/", import.meta.url);
const words = (code, id) =>
  readFileSync(new URL(`${code}.ftl`, LOCALES), "utf8").match(new RegExp(`^${id} = (.*)$`, "m"))[1];
const spoken = ({ page }) => page.evaluate(() => `${document.documentElement.lang} ${document.dir}`);

test("the first preferred language that the game has is spoken, whatever its region", async (t) => {
  const prepare = () => Object.defineProperty(navigator, "languages", { value: ["fi", "pt-BR", "en"] });
  const game = await openGame(t, { prepare });
  assert.equal(await spoken(game), "pt ltr");
  await game.control("button", words("pt", "settings")).waitFor();
});

test("?lang= gives each language from its first message to its last, and they weigh little", async (t) => {
  const game = await openGame(t);
  for (const code of readdirSync(LOCALES).map((file) => file.replace(".ftl", ""))) {
    await game.open(`${PAGE}?lang=${code}`);
    assert.equal(await spoken(game), `${code} ${code === "ar" ? "rtl" : "ltr"}`);
    for (const id of ["settings", "shelf-sort", "christmas-tiles"])
      assert.ok(await game.page.getByRole("button", { name: words(code, id) }).count(), `${code} ${id}`);
  }
  const packed = readFileSync(new URL(PAGE), "utf8").match(/<script id="language-.*/g);
  assert.ok(packed.join("").length <= 500_000);
});

test("a choice in Settings applies at once, and outlasts ?lang= and a reload", async (t) => {
  const game = await openGame(t);
  await game.open(`${PAGE}?lang=fr`);
  await game.click(words("fr", "settings"));
  await game.page.getByRole("button", { name: words("fr", "language") }).click();
  await game.click("Deutsch", "radio");
  await game.control("dialog", words("de", "language")).waitFor();
  await game.reload();
  assert.equal(await spoken(game), "de ltr");
});

test("a number is read as its writer means it", async (t) => {
  const game = await openGame(t);
  for (const [code, typed, about] of [
    ["de", "1.000", 1000],
    ["ar", "٢٤", 24],
  ]) {
    await game.open(`${PAGE}?lang=${code}`);
    await game.upload(photo(300, 200));
    assert.equal(await game.control("radio", "1.000").count(), Number(code === "de"));
    await game.enter(words(code, "pieces"), typed);
    await game.click(words(code, "start"));
    assert.ok(Math.abs((await table(game)).total / about - 1) < 0.1);
  }
});
