// Plays the built page with real input, and writes the manual's pictures beside this file.
//
//   node docs/pictures/make.js [NAME...]
//
// Needs dist/index.html (or a page's path in PIECEBOX_PAGE), `npm ci`, Chromium, and ImageMagick's
// `convert` with WebP. Two players meet in a network namespace, as in the tests, so "together" also
// needs root and iproute2.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { file } from "../../tests/browser/support/files.js";
import { DESKTOP, Game, PAGE, closeBrowser, newProfile } from "../../tests/browser/support/game.js";
import { homeOf, place, setUpJigsaw, table } from "../../tests/browser/support/jigsaw.js";
import {
  IS_ISOLATED,
  layOwnNetwork,
  runIsolated,
  whyNotIsolated,
} from "../../tests/browser/support/networks.js";
import { buttonStarting, tilesOf, winBoard } from "../../tests/browser/support/swap.js";
import { connect, invite, replyTo } from "../../tests/browser/support/together.js";

const page = process.env.PIECEBOX_PAGE ? pathToFileURL(process.env.PIECEBOX_PAGE).href : PAGE;
const SMALL = { viewport: { width: 960, height: 600 } };

/** @param {string} path */
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

async function open(device = DESKTOP) {
  return new Game(await (await newProfile(device)).newPage()).open(page);
}

/** @param {Game} game @param {string} name */
async function shoot(game, name) {
  const input = await game.page.screenshot();
  const options = ["-resize", "960x", "-strip", "-define", "jpeg:extent=115kb", "-quality", "88"];
  execFileSync("convert", ["png:-", ...options, beside(`${name}.jpg`)], { input });
}

/** @param {Game} game @param {string} title @param {number} pieces */
async function setUp(game, title, pieces) {
  await game.click("Jigsaw");
  await game.click("Gallery");
  await game.control("button", title).last().click();
  await setUpJigsaw(game, { pieces, rotate: false, picture: null });
}

/**
 * Starts the puzzle, and places the pieces that `isWanted` picks by their place in the picture.
 * @param {Game} game
 * @param {(x: number, y: number) => boolean} isWanted Both run from 0 to 1.
 * @returns {Promise<number[]>} The other pieces.
 */
async function begin(game, isWanted) {
  await game.click("Start");
  const { pieces, picture } = await table(game);
  const left = [];
  for (const [piece, { home }] of pieces.entries()) {
    if (isWanted(home[0] / picture[0], home[1] / picture[1])) await place(game, piece);
    else left.push(piece);
  }
  return left;
}

/** @type {Record<string, () => Promise<void>>} */
const pictures = {
  async play() {
    const game = await open(SMALL);
    await setUp(game, "Balloons at sunrise", 24);
    const left = await begin(game, (x, y) => x < 0.67 || y > 0.5);
    // With the last pieces in a column beside the picture, the view can come closer.
    for (const [row, piece] of left.entries()) {
      const { pieces, frame, picture, scale } = await table(game);
      const spot = [1.16 + 0.05 * (row % 2), 0.04 + 0.31 * ((3 * row + 2) % 4)];
      await game.drag(
        pieces[piece].at,
        spot.map((it, axis) => frame[axis] + it * picture[axis] * scale),
      );
    }
    await game.click("Fit all");
    const { mouse } = game.page;
    const folder = mkdtempSync(join(tmpdir(), "piecebox-"));
    const frames = [];
    let pointer = [SMALL.viewport.width / 2, SMALL.viewport.height / 2];
    // A screenshot shows no pointer, so one is drawn on it.
    const film = async (twentieths) => {
      const path = join(folder, `${frames.length}.png`);
      await game.page.screenshot({ path });
      const arrow = `translate ${pointer} polygon 0,0 0,26 7,20 12,30 16,28 12,18 20,18`;
      frames.push(...Array(twentieths).fill(["(", path, "-draw", arrow, "-resize", "640x", ")"]));
    };
    const glide = async (to, steps) => {
      const from = pointer;
      for (let step = 1; step <= steps; step++) {
        const eased = (1 - Math.cos((Math.PI * step) / steps)) / 2;
        pointer = from.map((it, axis) => it + (to[axis] - it) * eased);
        await mouse.move(...pointer);
        await film(1);
      }
    };
    for (const piece of left.reverse()) {
      const now = await table(game);
      await glide(now.pieces[piece].at, 4);
      await mouse.down();
      await glide(
        homeOf(now, piece).map((it) => it - 5),
        9,
      );
      await film(4);
      await mouse.up();
      await game.settle();
      await film(2);
    }
    await film(26);
    const settings = ["-delay", "5", "-fill", "white", "-stroke", "black"];
    execFileSync("convert", [
      ...settings,
      ...frames.flat(),
      "-loop",
      "0",
      "-quality",
      "80",
      beside("play.webp"),
    ]);
    rmSync(folder, { recursive: true });
  },

  async jigsaw() {
    const game = await open();
    await setUp(game, "Harbour town", 70);
    await game.click("Figure pieces", "checkbox");
    await shoot(game, "setup");
    await begin(game, (x, y) => x + y < 1.05);
    await game.click("Sort");
    await game.click("Into trays by edge", "menuitem");
    await game.page.mouse.move(0, 0);
    await game.page.waitForTimeout(5000);
    await shoot(game, "jigsaw");
  },

  async tiles() {
    const game = await open(SMALL);
    await game.click("Christmas tiles");
    await buttonStarting(game, "Level 1").click();
    await winBoard(game);
    await game.click("Back");
    await buttonStarting(game, "Level 1").click();
    await buttonStarting(game, "Normal").click();
    for (let cell = 0; cell < 5; cell++) {
      const state = await game.settle("swap");
      const from = tilesOf(state).indexOf(cell);
      if (from !== cell) await game.drag(state.swap.cells[from].at, state.swap.cells[cell].at);
    }
    await game.settle();
    await shoot(game, "tiles");
  },

  async shelf() {
    const game = await open();
    const level = JSON.parse(readFileSync(beside("../../levels/shelf/toyshop/level_014.json"), "utf8"));
    await game.upload(file("level.json", Buffer.from(JSON.stringify({ ...level, name: "Toy shop 14" }))));
    await game.settle("shelf");
    await shoot(game, "shelf");
  },

  async together() {
    if (whyNotIsolated()) return console.warn(`Skipped "together": ${whyNotIsolated()}.`);
    if (!IS_ISOLATED) return assert.equal(runIsolated(import.meta.url, "inherit").status, 0);
    const [host, guest] = [await open(SMALL), await open(SMALL)];
    await setUp(host, "Coral reef", 24);
    const [first, second, third] = await begin(host, (x) => x < 0.5);
    const invitation = await invite(host);
    await host.enter("Your name", "Ada", "textbox");
    await connect(host, await replyTo(guest, invitation, "Grandma"));
    await guest.settle("jigsaw");
    await host.click("Close");
    for (const piece of [first, second]) await place(guest, piece);
    const now = await table(guest);
    const nearHome = homeOf(now, third).map((it) => it + 30);
    await guest.drag(now.pieces[third].at, nearHome, async () => {
      await host.page.waitForTimeout(5000);
      await shoot(host, "together");
    });
  },
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(pictures);
if (IS_ISOLATED) layOwnNetwork();
try {
  for (const name of IS_ISOLATED ? ["together"] : asked) {
    await pictures[name]();
    await closeBrowser();
  }
} finally {
  await closeBrowser();
}
