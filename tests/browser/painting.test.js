// What the table looks like, measured in screenshots.

import assert from "node:assert/strict";
import test from "node:test";
import { PNG } from "pngjs";
import { openGame } from "./support/game.js";
import { PATHS, sentWhileCarrying, withGpu } from "./support/graphics.js";
import { homeOf, place, repaintAll, startJigsaw, table, tablePixels } from "./support/jigsaw.js";

function seeded(seed) {
  return (below) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * below);
}

for (const [path, graphics] of PATHS) {
  test(`after random play the cached, partly redrawn table equals a full redraw, ${path}`, async (t) => {
    const game = await openGame(t, graphics);
    const { mouse, keyboard } = game.page;
    await startJigsaw(game, { pieces: 100 });
    for (let piece = 0; piece < 36; piece++) await place(game, piece);
    const random = seeded(7);
    const anywhere = () => [300 + random(680), 200 + random(480)];
    for (let round = 0; round < 2; round++) {
      for (let move = 0; move < 20; move++) {
        const { jigsaw } = await game.inspect();
        const piece = random(jigsaw.total);
        const { at } = jigsaw.pieces[piece];
        if (at[0] < 0 || at[0] > 1270 || at[1] < 60 || at[1] > 790) continue;
        const moves = [
          () => game.drag(at, anywhere()),
          () =>
            game.drag(
              at,
              homeOf(jigsaw, piece).map((it, axis) => Math.min(Math.max(it, 80), axis ? 720 : 1200)),
            ),
          () =>
            keyboard
              .down("Shift")
              .then(() => game.drag(at, anywhere()))
              .then(() => keyboard.up("Shift")),
          () => mouse.dblclick(...at),
          () => keyboard.press("Control+z"),
        ];
        await moves[random(moves.length)]();
      }
      const patched = await tablePixels(game);
      await repaintAll(game);
      const fresh = await tablePixels(game);
      const differing = patched.data.filter((level, at) => Math.abs(level - fresh.data[at]) > 1).length;
      assert.equal(differing, 0);
      assert.ok(new Set(fresh.data).size > 200, "the table shows a picture");
      await mouse.move(640, 400);
      await mouse.wheel(0, -300);
    }
  });

  test(`a repaint so large that the screen waits for it is shown in the end, ${path}`, async (t) => {
    const game = await openGame(t, graphics);
    await startJigsaw(game, { pieces: 2000 });
    const before = await tablePixels(game);
    await game.press("Control+a");
    const selected = await tablePixels(game);
    await repaintAll(game);
    assert.ok(!selected.data.equals(before.data), "the selection shows");
    assert.ok(selected.data.equals((await tablePixels(game)).data));
  });

  test(`joined pieces show no gap and no bright seam, and black ones show on the table, ${path}`, async (t) => {
    const game = await openGame(t, graphics);
    const plain = (level) => {
      const png = new PNG({ width: 300, height: 200 });
      png.data.forEach((_, at) => (png.data[at] = at % 4 === 3 ? 255 : level[at % 4]));
      return { name: "plain.png", mimeType: "image/png", buffer: PNG.sync.write(png) };
    };
    const channelIn = (image, [left, top], [width, height], channel) =>
      Array.from({ length: width * height }, (_, at) => {
        const [x, y] = [Math.round(left) + (at % width), Math.round(top) - 56 + Math.floor(at / width)];
        return image.data[(y * image.width + x) * 4 + channel];
      }).sort((a, b) => a - b);

    const dark = await startJigsaw(game, { pieces: 6, picture: plain([30, 30, 30]) });
    const around = channelIn(
      await tablePixels(game),
      dark.pieces[0].at.map((it) => it - 60),
      [120, 2],
      0,
    );
    const wide = channelIn(await tablePixels(game), [0, dark.pieces[0].at[1]], [1280, 1], 0);
    assert.ok(around.at(around.length / 2) <= 34 && wide.at(-1) >= 50, `rim ${wide.at(-1)}`);

    await startJigsaw(game, { pieces: 6, picture: plain([200, 0, 0]), rotate: false });
    for (let piece = 0; piece < 6; piece++) await place(game, piece);
    const { frame, scale } = await table(game);
    const inside = [frame.map((it) => it + 12), [3000, 2000].map((it) => Math.floor(it * scale) - 24)];
    const image = await tablePixels(game);
    const [red, green] = [0, 1].map((channel) => channelIn(image, ...inside, channel));
    assert.ok(red[0] > 70, `a gap would show the dark table, but the darkest red is ${red[0]}`);
    assert.ok(red[0] < 170, "seams show");
    assert.ok(green.at(-1) < 30, `a bright seam would be pale, but the most green is ${green.at(-1)}`);
  });
}

test("with a GPU, what a frame draws and uploads does not grow with the pieces at rest", async (t) => {
  const game = await openGame(t, { prepare: withGpu });
  const sentAt = async (pieces) =>
    sentWhileCarrying(game, (await startJigsaw(game, { pieces })).pieces[pieces / 2].at);
  const [few, many] = [await sentAt(100), await sentAt(2000)];
  assert.ok(few.calls > 0 && few.bytes > 0, "the frames were counted");
  // The clock's new digits may fall into any of the frames.
  assert.ok(many.calls <= few.calls + 12 && many.bytes <= few.bytes + 20_000, JSON.stringify([few, many]));
});

test("an idle table draws only when its clock ticks, and a menu not at all", async (t) => {
  const game = await openGame(t);
  const framesIn = async (ms) => {
    const before = await game.settle();
    await game.page.waitForTimeout(ms);
    const after = await game.inspect();
    return [
      after.frames - before.frames,
      Math.floor(after.jigsaw?.seconds) - Math.floor(before.jigsaw?.seconds),
    ];
  };
  assert.equal((await framesIn(1000))[0], 0);
  await startJigsaw(game, { pieces: 6 });
  const [frames, ticks] = await framesIn(2500);
  assert.ok(frames >= 1 && frames <= ticks, `${frames} frames in ${ticks} ticks`);
});
