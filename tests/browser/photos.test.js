// Photos that need the game's own decoder, and photos with more pixels than the table.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { startEngine, until } from "./support/engines.js";
import { QUADRANTS, SEEN, file, png } from "./support/files.js";
import { PAGE, openGame } from "./support/game.js";
import { startJigsaw, table } from "./support/jigsaw.js";
import { isNear, meanColour, screenshot } from "./support/saves.js";

const FIXTURES = new URL("../fixtures/photos/", import.meta.url);
const SAMPLES = process.env.PIECEBOX_SAMPLES && join(process.env.PIECEBOX_SAMPLES, "photos");
const fixture = (name) => readFileSync(new URL(name, FIXTURES));

/** Drops a file in any engine. Returns the alert, and the mean colour of each quadrant of the preview. */
async function drop(browser, name, bytes) {
  const bring = ([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(text), (it) => it.charCodeAt(0))], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  await browser.evaluate(bring, [name, bytes.toString("base64")]);
  await until(name, () => browser.evaluate(() => window.piecebox.inspect().settled));
  const [alert, box] = await browser.evaluate(() => [
    document.querySelector("#alert").textContent,
    document.querySelector("[aria-label='Picture preview']")?.getBoundingClientRect().toJSON(),
  ]);
  if (alert) return { alert };
  const shot = PNG.sync.read(await browser.screenshot());
  const [across, down] = [box.width / 2, box.height / 2];
  const quadrant = (at) => [box.x + (at % 2) * across, box.y + (at >> 1) * down, across, down];
  const means = [0, 1, 2, 3].map((at) => meanColour(shot, quadrant(at).map(Math.round)));
  return { alert, aspect: box.width / box.height, means };
}

function assertShows(name, shown, aspect, means) {
  assert.equal(shown.alert, "", name);
  assert.ok(Math.abs(shown.aspect / aspect - 1) < 0.01, `${name} is ${shown.aspect} to 1`);
  const isRight = means.every((mean, at) => isNear(shown.means[at], mean, 10));
  assert.ok(isRight, `${name} shows ${shown.means.map((mean) => mean.map(Math.round)).join("; ")}`);
}

async function opened(t, engine) {
  const browser = await startEngine(t, engine);
  await browser.go(PAGE);
  await until("home", () => browser.evaluate(() => window.piecebox?.inspect().settled));
  return browser;
}

for (const engine of ["Chromium", "Firefox"]) {
  const skip =
    engine !== "Chromium" && !process.env.PIECEBOX_ALL_ENGINES && "PIECEBOX_ALL_ENGINES is not set";

  test(`HEIC and TIFF open upright and in their colours in ${engine}`, { skip }, async (t) => {
    const browser = await opened(t, engine);
    const turned = [...SEEN[5]].map((at) => QUADRANTS[at]);
    for (const name of ["grid.heic", "display-p3.heic", "16-bit.tiff", "turned.heic", "turned.tiff"]) {
      const expected = name.startsWith("turned") ? [2 / 3, turned] : [3 / 2, QUADRANTS];
      assertShows(name, await drop(browser, name, fixture(name)), ...expected);
    }
    await t.test("the real samples", { skip: !SAMPLES && "PIECEBOX_SAMPLES is not set" }, async () => {
      for (const line of readFileSync(join(SAMPLES, "cases.tsv"), "utf8").trim().split("\n").slice(1)) {
        const [name, , width, height, ...rest] = line.split("\t");
        const shown = await drop(browser, name, readFileSync(join(SAMPLES, name)));
        const means = rest.slice(0, 4).map((colour) => colour.split(",").map(Number));
        if (shown.alert && rest[5]?.includes("may be refused"))
          assert.match(shown.alert, /10-bit|200 megapixels/);
        else assertShows(name, shown, width / height, means);
      }
    });
  });
}

test("damaged HEIC and TIFF files open or are refused by name, and the game goes on", async (t) => {
  const game = await openGame(t, { viewport: { width: 640, height: 400 } });
  let seed = 3;
  const below = (limit) => (seed = (seed * 48_271) % 0x7fffffff) % limit;
  const names = readdirSync(FIXTURES).filter((name) => /heic|tiff/.test(name));
  const mutants = Array.from({ length: 60 }, (_, index) => {
    const bytes = fixture(names[index % names.length]);
    for (let count = 1 + below(4); count > 0; count--) bytes[12 + below(bytes.length - 12)] = below(256);
    return file(`mutant ${index}`, index % 7 ? bytes : bytes.subarray(0, 16 + below(bytes.length - 16)));
  });
  await game.upload(mutants);
  const refusals = (await game.alert()).split("\n");
  assert.ok(refusals.length > 10 && refusals.length < 60, `${refusals.length} were refused`);
  for (const refusal of refusals) assert.match(refusal, /HEI[CF]|TIFF|cut short|too large|raw|not a picture/);
  await game.upload(file("whole.heic", fixture("plain.heic")));
  assert.equal(await game.alert(), "");
});

test("Cancel ends a decoder that is still at work", async (t) => {
  const game = await openGame(t);
  await game.page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  const started = game.page.waitForEvent("worker");
  await game.page.setInputFiles("#open", file("slow.heic", fixture("plain.heic")));
  const ended = (await started).waitForEvent("close");
  await game.control("button", "Cancel").focus();
  assert.equal((await game.press("Enter")).screen, "home");
  await ended;
});

test("several photos chosen at once all wait in the gallery", async (t) => {
  const game = await openGame(t);
  await game.upload([file("One.png", png()), file("Two.heic", fixture("grid.heic"))]);
  await game.reload();
  await game.click("Gallery");
  await game.click("Two");
  assert.ok(await game.page.getByText("Two", { exact: true }).first().isVisible());
});

/** Runs in the page. Upright stripes, two pixels wide, which 3,000 pixels would turn to grey. */
function stripes() {
  const drawing = Object.assign(document.createElement("canvas"), { width: 8000, height: 600 }).getContext(
    "2d",
  );
  drawing.fillStyle = "#ddd";
  drawing.fillRect(0, 0, 8000, 600);
  drawing.fillStyle = "#222";
  for (let x = 0; x < 8000; x += 4) drawing.fillRect(x, 0, 2, 600);
  return drawing.canvas.toDataURL().split(",")[1];
}

async function contrastAt({ page }, [x, y], half) {
  const shot = await screenshot(page, { x: x - half, y, width: 2 * half, height: 1 });
  const levels = shot.data.filter((_, at) => at % 4 === 1);
  return Math.max(...levels) - Math.min(...levels);
}

test("fine stripes of an 8,000 px photo show on a zoomed piece after a reload, and in its download", async (t) => {
  const game = await openGame(t);
  const picture = file("stripes.png", Buffer.from(await game.page.evaluate(stripes), "base64"));
  const start = await startJigsaw(game, { pieces: 400, picture, rotate: false });
  // The wheel keeps the piece under the pointer, and so in view, wherever the scatter has put it.
  const piece = start.pieces.findIndex(({ at: [x, y] }) => x > 300 && x < 980 && y > 200 && y < 400);
  await game.page.mouse.move(...start.pieces[piece].at);
  for (let notch = 0; notch < 24; notch++) await game.page.mouse.wheel(0, -100);
  await game.settle();
  await game.reload();
  const { scale, pieces } = await table(game);
  assert.ok(scale > 5.3, `the closest zoom is ${scale}`);
  assert.ok((await contrastAt(game, pieces[piece].at, 12)) > 150);

  await game.click("More");
  const { buffer } = await game.download(() => game.control("menuitem", "Download picture").click());
  const widthOf = async (bytes) => (await createImageBitmap(new Blob([new Uint8Array(bytes)]))).width;
  assert.equal(await game.page.evaluate(widthOf, [...buffer]), 8000);
});
