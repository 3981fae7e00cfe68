// Pictures as people bring them, judged by what the preview shows.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as made from "./support/files.js";
import { openGame } from "./support/game.js";
import { isNear, meanColour, screenshot } from "./support/saves.js";

const { QUADRANTS, SEEN, chunk, file, png } = made;
const SMALL = { viewport: { width: 900, height: 600 } };
const SAMPLES = process.env.PIECEBOX_SAMPLES && join(process.env.PIECEBOX_SAMPLES, "pictures");

async function assertShows(game, name, { size = [96, 64], means = QUADRANTS, levels = 14 } = {}) {
  await game.settle("jigsaw-setup");
  assert.equal(await game.alert(), "", name);
  const box = await game.control("img", "Picture preview").boundingBox();
  const height = (box.width * size[1]) / size[0];
  assert.ok(Math.abs(box.height - height) <= 2, `${name} is shown at ${box.width} × ${box.height}`);
  const shot = await screenshot(game.page, box);
  const [across, down] = [shot.width / 2, shot.height / 2];
  means.forEach((expected, at) => {
    const mean = meanColour(shot, [(at % 2) * across, (at >> 1) * down, across, down]);
    assert.ok(isNear(mean, expected, levels), `${name}, quadrant ${at}: ${mean}, not ${expected}`);
  });
}

async function assertOpens(game, name, bytes, expected) {
  await game.upload(file(name, bytes));
  await assertShows(game, name, expected);
}

test("every sample picture", { skip: !SAMPLES && "PIECEBOX_SAMPLES is not set" }, async (t) => {
  const game = await openGame(t, SMALL);
  for (const line of readFileSync(join(SAMPLES, "cases.tsv"), "utf8").trim().split("\n").slice(1)) {
    const [name, outcome, width, height, ...rest] = line.split("\t");
    await t.test(name, async () => {
      await game.upload(file(name, readFileSync(join(SAMPLES, name))));
      const alert = await game.alert();
      if (outcome !== "opens") {
        return assert.ok(
          alert.split("”: ")[1].includes(outcome.match(/empty|cut short/) ?? "not a picture"),
          alert,
        );
      }
      const means = rest.slice(0, 4).map((colour) => colour.split(",").map(Number));
      await assertShows(game, name, {
        size: [width, height],
        means,
        levels: name.includes("cmyk") ? 24 : 14,
      });
    });
  }
});

test("all eight orientations come upright in JPEG, WebP and PNG", async (t) => {
  const game = await openGame(t, SMALL);
  const [jpeg, webp] = [
    await made.encoded(game.page, "image/jpeg"),
    await made.encoded(game.page, "image/webp"),
  ];
  const seen = (orientation) => [...SEEN[orientation - 1]].map((at) => QUADRANTS[at]);
  for (let orientation = 1; orientation <= 8; orientation++) {
    const expected = { size: orientation > 4 ? [64, 96] : [96, 64], means: seen(orientation) };
    await assertOpens(game, `${orientation}.jpg`, made.turnedJpeg(jpeg, orientation), expected);
    await assertOpens(game, `${orientation}.webp`, made.turnedWebp(webp, orientation), expected);
    await assertOpens(
      game,
      `${orientation}.png`,
      png({ chunks: [chunk("eXIf", made.exif(orientation))] }),
      expected,
    );
  }
  const large = made.turnedJpeg(await made.encoded(game.page, "image/jpeg", [3600, 400]), 6);
  await game.page.setViewportSize({ width: 900, height: 1000 });
  await game.upload(file("scaled down too.jpg", large));
  const box = await game.control("img", "Picture preview").boundingBox();
  const corner = meanColour(await screenshot(game.page, box), [0, 0, box.width / 2, box.height / 2]);
  assert.ok(box.height > 8 * box.width && isNear(corner, seen(6)[0], 14));
});

test("every way of storing colour gives the same picture, on white", async (t) => {
  const game = await openGame(t, SMALL);
  const greys = [20, 90, 160, 230];
  const palette = { type: 3, samples: [0, 1, 2, 3], chunks: [chunk("PLTE", QUADRANTS.flat())] };
  const linear = QUADRANTS.map((colour) => colour.map((value) => Math.round(255 * (value / 255) ** 2.2)));
  const alphas = [255, 128, 0, 255];
  const onWhite = QUADRANTS.map((colour, at) =>
    colour.map((value) => 255 - ((255 - value) * alphas[at]) / 255),
  );
  const displayP3 = [
    [184, 57, 50],
    [80, 158, 74],
    [52, 89, 193],
    [222, 182, 68],
  ];
  for (const [name, options, means] of [
    ["grey", { type: 0, samples: greys }, greys.map((grey) => [grey, grey, grey])],
    ["16-bit", { depth: 16, samples: QUADRANTS.map((colour) => colour.flatMap((value) => [value, value])) }],
    ["palette", palette],
    ["linear light", { samples: linear, chunks: [chunk("gAMA", [0, 1, 134, 160])] }],
    ["wide gamut", { samples: displayP3, chunks: [chunk("cICP", [12, 13, 0, 1])] }],
    ["alpha", { type: 6, samples: QUADRANTS.map((colour, at) => [...colour, alphas[at]]) }, onWhite],
    ["palette alpha", { ...palette, chunks: [...palette.chunks, chunk("tRNS", alphas)] }, onWhite],
  ]) {
    await assertOpens(game, `${name}.png`, png(options), { means });
  }
});

test("size, shape, name and extension do not matter", async (t) => {
  const game = await openGame(t, SMALL);
  await assertOpens(game, "panorama.png", png({ size: [12_000, 1500] }), { size: [8, 1] });
  await assertOpens(game, "icon", png({ size: [32, 32] }), { size: [1, 1] });
  await assertOpens(game, "really a PNG.json", png());
  // Enlarging four pixels blends them.
  await assertOpens(game, "Été 家族 🧩.gif", made.gif(), { size: [1, 1], levels: 55 });
  await assertOpens(game, "dot.png", png({ size: [1, 1] }), { size: [1, 1], means: [QUADRANTS[0]] });
  await game.click("Start");
  await game.settle("jigsaw");
});

test("each kind of bad file gets its own message, and the game stays as it was", async (t) => {
  const game = await openGame(t, SMALL);
  const half = (bytes) => bytes.subarray(0, bytes.length * 0.8);
  const garbled = png();
  garbled.fill(7, 41, 60);
  for (const [bytes, words] of [
    [Buffer.alloc(0), "empty"],
    [Buffer.from("Dear Sir"), "not a picture"],
    [half(png()), "cut short"],
    [half(made.gif()), "cut short"],
    [half(await made.encoded(game.page, "image/jpeg")), "cut short"],
    [half(await made.encoded(game.page, "image/webp")), "cut short"],
    [garbled, "damaged"],
    [made.heic(), "HEIC"],
  ]) {
    assert.equal((await game.upload(file("a.jpg", bytes))).screen, "home");
    assert.deepEqual((await game.alert()).match(/empty|not a picture|cut short|damaged|HEIC/g), [words]);
  }
  assert.match(await game.alert(), /as a JPEG/);
  await assertOpens(game, "a.jpg", png());
});

test("a file past the limits is refused from its header, unread and undecoded", async (t) => {
  const game = await openGame(t, SMALL);
  const refuse = ([head, padding]) => {
    const { arrayBuffer } = Blob.prototype;
    window.mostRead = 0;
    Blob.prototype.arrayBuffer = function () {
      window.mostRead = Math.max(window.mostRead, this.size);
      return arrayBuffer.call(this);
    };
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(head), new Uint8Array(padding)], "large.png"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  const huge = png({ claims: [60_000, 60_000] });
  for (const [head, padding, words] of [
    [png(), 100e6, /100 MB/],
    [huge, 0, /250 megapixels/],
    [huge, 5e6, /250 megapixels/],
  ]) {
    await game.page.evaluate(refuse, [[...head], padding]);
    await game.settle("home");
    assert.match(await game.alert(), words);
    assert.ok((await game.page.evaluate(() => window.mostRead)) <= 65_536);
  }
});

test("a picture can be dropped or pasted", async (t) => {
  const game = await openGame(t, SMALL);
  for (const [type, size] of [
    ["drop", [96, 64]],
    ["paste", [64, 96]],
  ]) {
    const bring = ([type, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "brought.png"));
      const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
    };
    await game.page.evaluate(bring, [type, [...png({ size })]]);
    await assertShows(game, type, { size });
  }
});

test("a second file overtakes one that is still being decoded", async (t) => {
  const game = await openGame(t, SMALL);
  await game.page.evaluate(() => {
    const decode = window.createImageBitmap;
    window.createImageBitmap = async (blob) => {
      window.createImageBitmap = decode;
      const bitmap = await decode(blob);
      const finished = new Promise((resolve) => (bitmap.close = resolve));
      await new Promise((resolve) => (window.release = () => (resolve(), finished)));
      return bitmap;
    };
  });
  await game.page.setInputFiles("#open", file("first.png", png()));
  await game.page.waitForFunction(() => window.release);
  await assertOpens(game, "second.png", png({ size: [64, 96] }), { size: [64, 96] });
  await game.page.evaluate(() => window.release());
  await game.click("Rotate pieces", "checkbox");
  await assertShows(game, "second.png", { size: [64, 96] });
});
