// Measures the built page against the floor and the peer, and prints a table.
// Arguments pick sections by name. PIECEBOX_PICTURE names a picture to use in place of the drawn one.

import { readFileSync, rmSync, statSync } from "node:fs";
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { DESKTOP, Game, PAGE, closeBrowser, newProfile } from "../browser/support/game.js";
import { sentWhileCarrying, withGpu } from "../browser/support/graphics.js";
import { homeOf, place, setUpJigsaw, startJigsaw, table } from "../browser/support/jigsaw.js";
import { buttonStarting, winBoard } from "../browser/support/swap.js";
import { circling, instrument, longestTask, measureGestures, median, medianOf, wheeling } from "./measure.js";
import { FLOOR, PEER, drawPicture, enlarge, scratch, startPeer } from "./others.js";
import { RELEASE, releasePage } from "./release.js";

const CENTRE = [640, 400];
const IN_THE_SCATTER = [260, 300];
/** The one with the most moving shelves. */
const BUSIEST_LEVEL = "../../levels/shelf/supermarket/level_031.json";

async function inFreshPage(url, use) {
  const profile = await newProfile({ ...DESKTOP, prepare: instrument });
  const game = new Game(await profile.newPage());
  await (url === PAGE ? game.open() : game.page.goto(url));
  const result = await use(game);
  await profile.close();
  if (game.faults.length > 0) throw new Error(game.faults.join("\n"));
  return result;
}

function report(work, figure, target = "", met = null) {
  console.log(`| ${work} | ${figure} | ${target} | ${{ true: "met", false: "**missed**", null: "" }[met]} |`);
}

const ms = (value) => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
const times = (value, base) => `${ms(value)} (${(value / base).toFixed(2)}×)`;

const pictureUrl = process.env.PIECEBOX_PICTURE
  ? `data:image/jpeg;base64,${readFileSync(process.env.PIECEBOX_PICTURE, "base64")}`
  : await inFreshPage(PEER, ({ page }) => page.evaluate(drawPicture));
const picture = {
  name: "picture.jpg",
  mimeType: "image/jpeg",
  buffer: Buffer.from(pictureUrl.split(",")[1], "base64"),
};

const dragging = (page, at, press = "left") => ({ page, gesture: circling(at, press), press });

async function pieceNear(game, [x, y]) {
  const distance = (at) => Math.hypot(at[0] - x, at[1] - y);
  return (await table(game)).pieces.map(({ at }) => at).sort((a, b) => distance(a) - distance(b))[0];
}

let floor;
async function reportGesture(work, subject, most) {
  const [{ frame, cpu }] = await measureGestures(subject);
  const figure = `frame ${times(frame, floor.frame)}, CPU ${ms(cpu)}`;
  report(work, figure, ...(most ? [`frame ≤ ${most}×`, frame <= most * floor.frame] : []));
}

/** For a target on CPU, which drifts too much for a floor that was measured earlier. */
async function reportDrag(work, subject) {
  const [ours, bare] = await inFreshPage(FLOOR, ({ page }) =>
    measureGestures(subject, dragging(page, CENTRE)),
  );
  const met = ours.frame <= 1.1 * bare.frame && ours.cpu <= 1.2 * bare.cpu;
  const figure = `frame ${times(ours.frame, bare.frame)}, CPU ${times(ours.cpu, bare.cpu)}`;
  report(work, figure, "frame ≤ 1.1×, CPU ≤ 1.2×", met);
}

function reportTasks(work, longest) {
  const target = "no task over 50 ms";
  report(work, longest ? `longest task ${ms(longest)}` : target, target, !longest);
}

/** Sets up a puzzle and presses Start. Returns the milliseconds until its table is drawn. */
async function start(game, pieces, options = { picture }) {
  await setUpJigsaw(game, { pieces, ...options });
  await game.page.evaluate(() => {
    const isTable = () => document.querySelector("[role=application]") && window.painting.isShown;
    const pressed = new Promise((resolve) =>
      addEventListener("click", resolve, { capture: true, once: true }),
    );
    window.startTime = pressed.then(async ({ timeStamp }) => (await window.whenDrawn(isTable)) - timeStamp);
  });
  await game.control("button", "Start").click();
  const milliseconds = await game.page.evaluate(() => window.startTime);
  await table(game);
  return milliseconds;
}

/** Milliseconds from the choice of a file until its preview shows. */
async function timeToSetUp({ page }, file) {
  await page.evaluate(() => {
    const isShown = () => document.querySelector("[aria-label='Picture preview']");
    const chosen = new Promise((resolve) => addEventListener("change", resolve, { capture: true }));
    window.setUpTime = chosen.then(async ({ timeStamp }) => (await window.whenDrawn(isShown)) - timeStamp);
  });
  await page.setInputFiles("#open", file);
  return page.evaluate(() => window.setUpTime);
}

async function solveHalf(game, pieces) {
  await game.click("Help");
  await game.control("menuitem", "Solve it all").click();
  await game.page.evaluate(async (half) => {
    while (parseInt(document.querySelector("#mirror h1").textContent) < half)
      await new Promise(requestAnimationFrame);
  }, pieces / 2);
  await game.press("Escape");
}

/** The time from the last turn of the wheel to the table being drawn sharp. */
async function timeToSharpen({ page }, run) {
  await page.evaluate(() => {
    const turned = new Promise((resolve) => addEventListener("wheel", resolve, { once: true }));
    // Asking `inspect()` in every frame would take longer than the painting does.
    window.sharpTime = turned.then(async ({ timeStamp }) => {
      let [paintedAt, shownAt] = [window.painting.layerAt, timeStamp];
      while (performance.now() < shownAt + 500) {
        await new Promise((resolve) => setTimeout(resolve));
        if (window.painting.layerAt === paintedAt) continue;
        paintedAt = window.painting.layerAt;
        shownAt = await window.whenDrawn(() => window.painting.isShown);
      }
      // The timer's save unsettles the game for a frame in each second.
      const isSettled = () => window.piecebox.inspect().settled;
      if (!isSettled()) await new Promise((resolve) => setTimeout(resolve, 100));
      if (shownAt === timeStamp || !isSettled() || window.painting.layerAt !== paintedAt)
        throw new Error("The table was not painted sharp");
      return shownAt - timeStamp;
    });
  });
  await page.mouse.wheel(0, run % 2 ? 100 : -100);
  return page.evaluate(() => window.sharpTime);
}

async function gestures(pieces) {
  const name = `${pieces.toLocaleString("en")} pieces`;
  await inFreshPage(PAGE, async (game) => {
    const { page } = game;
    await start(game, pieces);
    const nearest = await pieceNear(game, IN_THE_SCATTER);
    await reportDrag(`Dragging a piece, ${name}`, dragging(page, nearest));
    await page.mouse.move(...nearest);
    for (let notch = 0; notch < (pieces === 1000 ? 9 : 15); notch++) await page.mouse.wheel(0, -100);
    await reportDrag(`Dragging a piece close up, ${name}`, dragging(page, await pieceNear(game, CENTRE)));
    await game.press("f");
    await reportGesture(`Panning, ${name}`, dragging(page, CENTRE, "middle"), 1.25);
    await game.press("f");
    await reportGesture(`Zooming, ${name}`, { page, gesture: wheeling(CENTRE) }, 1.25);
    await game.press("f");
    const sharp = await medianOf((run) => timeToSharpen(game, run));
    report(
      `Sharp again after a zoom, ${name}`,
      ms(sharp),
      ...(pieces === 1000 ? ["≤ 300 ms", sharp <= 300] : []),
    );
    await game.press("f");
    await solveHalf(game, pieces);
    const group = (await table(game)).pieces[Math.floor(pieces / 4) + 20].at;
    if (pieces === 10_000) {
      const longest = await longestTask(page, async () => {
        await game.drag(group, [group[0] + 30, group[1] + 30], () => sleep(400));
        await sleep(400);
        await page.keyboard.press("Control+z", { delay: 400 });
      });
      reportTasks("Pick-up, drop and undo of half the puzzle, 10,000 pieces", longest);
    }
    await reportGesture(`Dragging half the puzzle, ${name}`, dragging(page, group), 1.25);
  });
}

/** Milliseconds from asking for a page until its home screen is drawn. */
async function timeToOpen(url) {
  const profile = await newProfile({ ...DESKTOP, prepare: instrument });
  await profile.addInitScript(
    "window.openTime = window.whenDrawn(() => document.querySelector('#mirror button'))",
  );
  const page = await profile.newPage();
  // A new window keeps both cores busy for a while, and that is no part of any page.
  await sleep(1000);
  await page.goto(url);
  return page.evaluate(() => window.openTime).finally(() => profile.close());
}

let peerTime;
const peerStart = () =>
  (peerTime ??= medianOf(
    async () => (await inFreshPage(PEER, ({ page }) => page.evaluate(startPeer, pictureUrl))).milliseconds,
  ));

const SECTIONS = {
  async peer() {
    await inFreshPage(PEER, async ({ page }) => {
      const { topPiece } = await page.evaluate(startPeer, pictureUrl);
      await reportGesture("headbreaker: dragging a piece, 1,000 pieces", dragging(page, topPiece));
    });
  },
  thousand: () => gestures(1000),
  tenThousand: () => gestures(10_000),

  async largePhoto() {
    const url = await inFreshPage(PEER, ({ page }) => page.evaluate(enlarge, pictureUrl));
    const large = { ...picture, buffer: Buffer.from(url.split(",")[1], "base64") };
    const name = "48 megapixels in 10,000 pieces";
    await inFreshPage(PAGE, async (game) => {
      const { page } = game;
      const opening = await timeToSetUp(game, large);
      report(`Opening 48 megapixels (${(large.buffer.length / 1e6).toFixed(0)} MB)`, ms(opening));
      await start(game, 10_000, { picture: null });
      const most = { heap: 0, textures: 0, longestSide: 0 };
      const noteMemory = async () => {
        for (const [key, value] of Object.entries(await page.evaluate(() => window.memoryInUse())))
          most[key] = Math.max(most[key], value);
      };
      await page.mouse.move(200, 200);
      // The coarse picture serves up to 125%, and just past that the most pieces need their detail.
      while ((await table(game)).scale < 1.12) await page.mouse.wheel(0, -100);
      const sharp = await medianOf(async () => {
        const time = await timeToSharpen(game, 0);
        await noteMemory();
        await page.mouse.wheel(0, 100);
        await table(game);
        return time;
      });
      report(`Sharp after a zoom past the coarse picture, ${name}`, ms(sharp), "≤ 500 ms", sharp <= 500);
      for (let notch = 0; notch < 5; notch++) await page.mouse.wheel(0, -100);
      const at = await pieceNear(game, CENTRE);
      await reportGesture(`Dragging a piece close up, ${name}`, dragging(page, at), 1.25);
      await reportGesture(`Panning close up, ${name}`, dragging(page, CENTRE, "middle"), 1.25);
      await reportGesture(`Zooming close up, ${name}`, { page, gesture: wheeling(CENTRE) }, 1.25);
      await noteMemory();
      const figure = `heap ${most.heap.toFixed(0)} MB, textures ${most.textures.toFixed(0)} MB, longest side ${most.longestSide} px`;
      const fits = most.heap <= 150 && most.textures <= 200 && most.longestSide <= 4096;
      report(`Memory, ${name}`, figure, "≤ 150 MB, 200 MB, 4,096 px", fits);
    });
    if (!process.env.PIECEBOX_SAMPLES) return;
    const heic = `${process.env.PIECEBOX_SAMPLES}/photos/iphone-pug.heic`;
    const time = await medianOf(() => inFreshPage(PAGE, (game) => timeToSetUp(game, heic)), 3);
    report("Opening a 12-megapixel HEIC from an iPhone", ms(time), "≤ 3,000 ms", time <= 3000);
  },

  async tasks() {
    await inFreshPage(PAGE, async (game) => {
      await start(game, 10_000);
      const jigsaw = await table(game);
      // The snapshot is a long task itself, so all that is needed of it is taken beforehand.
      const longest = await longestTask(game.page, async () => {
        for (let piece = 0; piece < 12; piece++) {
          const { at, turns } = jigsaw.pieces[piece];
          await game.drag(at, homeOf(jigsaw, piece), async () => {
            for (let turn = 0; turn < turns; turn++) await game.page.keyboard.press("Shift+R");
          });
          await sleep(150);
        }
        for (let undo = 0; undo < 4; undo++) await game.page.keyboard.press("Control+z", { delay: 150 });
      });
      if ((await table(game)).score !== 8) throw new Error("The pieces did not join");
      reportTasks("Pick-up, drop, join, undo and autosave, 10,000 pieces", longest);
    });
  },

  async actions() {
    await inFreshPage(PAGE, async (game) => {
      const { page } = game;
      await start(game, 10_000);
      // Finding a control by its role, like `inspect()`, would be a long task of its own.
      const choose = async (...names) => {
        for (const name of names) {
          const control = page
            .locator(`#mirror [aria-label^="${name}"], #mirror button:text-is("${name}")`)
            .first();
          const { x, y, width, height } = await control.boundingBox();
          await page.mouse.click(x + width / 2, y + height / 2);
          // A menu ignores what could be the second half of a double click.
          await sleep(700);
        }
      };
      const solved = () =>
        page
          .locator('#mirror :is([aria-label="Replay"], button:text-is("Replay"))')
          .waitFor({ timeout: 120_000 });
      for (const [name, act] of Object.entries({
        "Select all": () => page.keyboard.press("Control+a"),
        "Arrange by colour": () => choose("Sort", "Arrange by colour"),
        Undo: () => page.keyboard.press("Control+z"),
        "Sort into trays": () => choose("Sort", "Into trays by colour"),
        "Undo of the trays": () => page.keyboard.press("Control+z"),
        "Solve it all": () => choose("Help", "Solve it all").then(solved),
        Replay: () => choose("Replay").then(() => sleep(5000)),
      })) {
        const longest = await longestTask(page, () => act().then(() => sleep(2000)));
        reportTasks(`${name}, with its saves, 10,000 pieces`, longest);
      }
    });
  },

  async gpuPath() {
    for (const pieces of [100, 1000, 10_000]) {
      const profile = await newProfile({ ...DESKTOP, prepare: withGpu });
      const game = await new Game(await profile.newPage()).open();
      const { at } = (await startJigsaw(game, { pieces, picture })).pieces[pieces / 2];
      const { calls, bytes } = await sentWhileCarrying(game, at);
      report(
        `A frame of a drag on the GPU's path, ${pieces.toLocaleString("en")} pieces`,
        `${Math.ceil(calls)} draw calls, ${(bytes / 1000).toFixed(1)} kB uploaded`,
      );
      await profile.close();
    }
  },

  async start() {
    const peer = await peerStart();
    report("headbreaker: start, 1,000 pieces", ms(peer));
    for (const [pieces, most] of [
      [1000, 1 / 3],
      [10_000, 1 / 2],
    ]) {
      const ours = await medianOf(() => inFreshPage(PAGE, (game) => start(game, pieces)));
      report(
        `Start to a playable table, ${pieces.toLocaleString("en")} pieces`,
        times(ours, peer),
        `≤ ${most.toFixed(2)}×`,
        ours <= most * peer,
      );
    }
  },

  async cuts() {
    const peer = await peerStart();
    for (const [cut, outline, figures] of [
      ["Classic", "Heart", true],
      ["Square", "Rectangle", false],
      ["Hexagon", "Rectangle", false],
      ["Wild", "Rectangle", true],
      ["Cairo", "Rectangle", true],
      ["Grown", "Rectangle", true],
    ]) {
      await inFreshPage(PAGE, async (game) => {
        const name = `10,000 pieces, ${cut}${figures ? " with figures" : ""} in a ${outline.toLowerCase()}`;
        await game.upload(picture);
        await game.click(outline, "radio");
        if (figures) await game.click("Figure pieces", "checkbox");
        await game.click(cut, "radio");
        const longest = await longestTask(game.page, () => game.enter("Pieces", 10_000));
        report(`Cutting ${name}`, `longest task ${ms(longest)}`);
        const ours = await start(game, 10_000, { picture: null });
        report(`Start to a playable table, ${name}`, times(ours, peer), "≤ 0.50×", ours <= peer / 2);
        const at = await pieceNear(game, IN_THE_SCATTER);
        await reportDrag(`Dragging a piece, ${name}`, dragging(game.page, at));
      });
    }
  },

  async gift() {
    if (!process.env.PIECEBOX_SAMPLES) return;
    await inFreshPage(PAGE, async (game) => {
      const photo = `${process.env.PIECEBOX_SAMPLES}/photos/iphone-pug.heic`;
      await setUpJigsaw(game, { pieces: 500, picture: photo });
      await game.click("Give as a gift");
      const megabytes = (await game.download(() => game.click("Save gift"))).buffer.length / 1e6;
      report("A gift of 12 megapixels in 500 pieces", `${megabytes.toFixed(1)} MB`, "≤ 8 MB", megabytes <= 8);
    });
  },

  async opening() {
    const bytes = statSync(new URL(PAGE)).size;
    const pages = [releasePage(), PAGE];
    const runs = pages.map(() => []);
    for (let run = 0; run < 15; run++) {
      for (const [index, page] of pages.entries()) runs[index].push(await timeToOpen(page));
    }
    const [released, ours] = runs.map(median);
    report(`Opening release ${RELEASE}`, ms(released));
    report("Opening to a usable home screen", times(ours, released), "≤ 0.9×", ours <= 0.9 * released);
    const megabytes = bytes / 1e6;
    report("`dist/index.html`", `${megabytes.toFixed(2)} MB`, "≤ 4.5 MB", megabytes <= 4.5);
  },

  async otherGames() {
    await inFreshPage(PAGE, async (game) => {
      await game.upload(fileURLToPath(new URL(BUSIEST_LEVEL, import.meta.url)));
      const slots = (await game.inspect()).shelf.shelves.flatMap(({ slots }) => slots);
      const { at } = slots.find(({ item, at: [x, y] }) => item && Math.hypot(x - 640, y - 400) < 200);
      await reportGesture("Shelf sort, busiest level, dragging", dragging(game.page, at), 1.5);
    });
    await inFreshPage(PAGE, async (game) => {
      await game.click("Christmas tiles");
      await buttonStarting(game, "Level 1").click();
      for (const next of ["Normal", "Hard"]) {
        await winBoard(game);
        for (const name of ["Back", "Level 1", next]) await buttonStarting(game, name).click();
      }
      const { at } = (await game.settle("swap")).swap.cells[8];
      await reportGesture("Christmas tiles on Hard, dragging", dragging(game.page, at), 2);
    });
  },

  async idle() {
    await inFreshPage(PAGE, async (game) => {
      const framesIn5s = async () => {
        const before = await game.settle();
        await sleep(5000);
        return (await game.inspect()).frames - before.frames;
      };
      const menu = await framesIn5s();
      await start(game, 1000);
      await place(game, 0);
      const clock = await framesIn5s();
      report(
        "Frames in 5 idle seconds",
        `menu ${menu}, table ${clock}`,
        "0, and 1 a second",
        menu === 0 && clock <= 6,
      );
    });
  },

  async memory() {
    await inFreshPage(PAGE, async (game) => {
      const after = [];
      while (after.length < 20) {
        await start(game, 10_000);
        after.push(await game.page.evaluate(() => window.memoryInUse()));
      }
      const [first, fifth, last] = [after[0], after[4], after[19]];
      const sizes = ({ heap, textures }) => `heap ${heap.toFixed(1)} MB, textures ${textures.toFixed(0)} MB`;
      const fits = last.heap <= 150 && last.textures <= 200 && last.longestSide <= 4096;
      report(
        "Memory, 10,000 pieces",
        `${sizes(first)}, longest side ${first.longestSide} px`,
        "≤ 150 MB, 200 MB, 4,096 px",
        fits,
      );
      const steady = last.heap <= fifth.heap && last.textures <= fifth.textures + 1;
      report("Memory over 20 new puzzles", `5th: ${sizes(fifth)}; 20th: ${sizes(last)}`, "no growth", steady);
    });
  },
};

console.log(`${cpus().length} × ${cpus()[0].model}\n\n| Work | Measured | Target | |\n|---|---|---|---|`);
try {
  [floor] = await inFreshPage(FLOOR, ({ page }) => measureGestures(dragging(page, CENTRE)));
  report("The floor", `frame ${ms(floor.frame)}, CPU ${ms(floor.cpu)}`);
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS))
    await SECTIONS[name]();
} finally {
  await closeBrowser();
  rmSync(scratch, { recursive: true });
}
