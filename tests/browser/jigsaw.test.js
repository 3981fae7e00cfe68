// Whole jigsaws, played in the built page with real input.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, openGame } from "./support/game.js";
import { homeOf, photo, place, startJigsaw, table } from "./support/jigsaw.js";

const layout = ({ pieces }) =>
  pieces.map(({ turns, tray, group }) => [turns, tray, pieces.findIndex((it) => it.group === group)]);

test("50 rotated pieces are solved by mouse and keys, with a reload half way", async (t) => {
  const game = await openGame(t);
  const start = await startJigsaw(game, { pieces: 50 });
  assert.equal(start.total, 50);
  assert.ok(start.pieces.some(({ turns }) => turns !== 0));
  for (let piece = 0; piece < 25; piece++) await place(game, piece);
  const halfWay = await table(game);
  assert.equal(halfWay.score, 25);

  await game.page.mouse.move(...halfWay.pieces[40].at);
  await game.page.mouse.down();
  await game.page.mouse.move(640, 600, { steps: 2 });
  await game.reload();
  await game.page.mouse.up();
  assert.deepEqual(layout(await table(game)), layout(halfWay));

  for (let piece = 25; piece < 50; piece++) await place(game, piece);
  assert.equal((await table(game)).solved, true);
  assert.ok(await game.page.getByText("50 / 50 (100.0%)", { exact: true }).isVisible());
});

test("a newcomer reaches a table in two clicks", async (t) => {
  const game = await openGame(t);
  await game.click("Jigsaw");
  await game.click("Start");
  const { pieces } = await table(game);
  const covered = await game.page.evaluate(
    (points) => points.filter((at) => document.elementFromPoint(...at)?.id !== "glcanvas"),
    pieces.map(({ at }) => at),
  );
  assert.deepEqual(covered, []);
});

test("hexagons turn in sixths, and are solved", async (t) => {
  const game = await openGame(t);
  const { total, pieces } = await startJigsaw(game, { pieces: 12, cut: "Hexagon" });
  assert.ok(pieces.some(({ neighbours }) => neighbours.length > 4));
  for (let piece = 0; piece < total; piece++) await place(game, piece, 6);
  assert.equal((await table(game)).solved, true);
});

test("a puzzle is solved by touch alone on a phone", async (t) => {
  const game = await openGame(t, PHONE);
  await game.upload(photo(600, 400));
  await game.enter("Pieces", 6);
  await game.control("button", "Start").tap();
  let jigsaw = await table(game);
  assert.ok(jigsaw.pieces.every(({ tray }) => tray === "Loose pieces"));

  await game.touch("Start", [150, 300], [240, 300]);
  await game.touch("Move", [155, 310], [235, 310]);
  await game.touch("End");
  assert.ok((await table(game)).scale < jigsaw.scale * 0.95, "a pinch zooms out");

  for (let piece = 0; piece < 6; piece++) {
    for (jigsaw = await table(game); jigsaw.pieces[piece].turns !== 0; jigsaw = await table(game)) {
      await Promise.all(
        [0, 1].flatMap(() => [game.touch("Start", jigsaw.pieces[piece].at), game.touch("End")]),
      );
    }
    const [x, y] = jigsaw.pieces[piece].at;
    await game.touch("Start", [x, y]);
    await game.touch("Move", [x, y - 30]);
    await game.touch("Move", homeOf(jigsaw, piece));
    await game.touch("End");
  }
  assert.equal((await table(game)).solved, true);

  await game.touch("Start", (await table(game)).pieces[0].at);
  await game.control("menuitem", "Detach").waitFor();
  await game.touch("End");
  await game.control("menuitem", "Detach").tap();
  assert.equal((await table(game)).score, 5);
});

test("a puzzle is set up and solved by keyboard alone", async (t) => {
  const game = await openGame(t);
  const { keyboard } = game.page;
  const tabTo = async (role, name) => {
    const isFocused = () => game.control(role, name).evaluate((it) => it === document.activeElement);
    for (let tabs = 0; !(await isFocused()); tabs++) {
      assert.ok(tabs < 40, `Tab never reaches ${name}`);
      await keyboard.press("Tab");
    }
  };
  await tabTo("button", "Jigsaw");
  await game.press("Enter");
  await tabTo("spinbutton", "Pieces");
  await keyboard.type("6");
  await tabTo("button", "Start");
  await game.press("Enter");

  for (let piece = 0; piece < 6; piece++) {
    while (!(await game.inspect()).jigsaw?.pieces[piece].selected) await game.press("n");
    await keyboard.press("Enter");
    let jigsaw = await table(game);
    for (let turn = 0; turn < jigsaw.pieces[piece].turns; turn++) await keyboard.press("Shift+R");
    const step = Math.sqrt((jigsaw.picture[0] * jigsaw.picture[1]) / 6) * jigsaw.scale * 0.25;
    for (const [axis, keys] of [
      ["ArrowLeft", "ArrowRight"],
      ["ArrowUp", "ArrowDown"],
    ].entries()) {
      jigsaw = await table(game);
      const gap = homeOf(jigsaw, piece)[axis] - jigsaw.pieces[piece].at[axis];
      const aside = piece === 0 ? 0 : jigsaw.pieces[0].at[axis] - homeOf(jigsaw, 0)[axis];
      const presses = Math.round((gap + aside) / step);
      for (let press = 0; press < Math.abs(presses); press++) await keyboard.press(keys[Number(presses > 0)]);
    }
    await game.press("Enter");
  }
  assert.equal((await table(game)).solved, true);
  await game.press("?");
  assert.ok(await game.control("dialog", "Keys").isVisible());
});

test("a half-done puzzle with trays is carried into a fresh profile", async (t) => {
  const game = await openGame(t);
  const { pieces } = await startJigsaw(game, { pieces: 8 });
  for (let piece = 0; piece < 4; piece++) await place(game, piece);
  await game.page.mouse.click(...pieces[6].at);
  await game.click("Trays");
  await game.press("1");
  await game.click("New tray");
  await game.page.keyboard.type("Sky <b>空</b>");
  await game.press("Enter");
  await game.drag((await table(game)).pieces[7].at, [1150, 500]);
  const before = await table(game);
  assert.deepEqual(
    before.pieces.slice(5).map(({ tray }) => tray),
    [null, "Loose pieces", "Sky <b>空</b>"],
  );

  await game.click("More");
  const file = await game.download(() => game.click("Export with progress", "menuitem"));
  const other = await openGame(t);
  await other.upload(file);
  const after = await table(other);
  assert.equal(after.score, 4);
  assert.deepEqual(layout(after), layout(before));
});

test("a crop changes the picture that is cut", async (t) => {
  const game = await openGame(t);
  await game.upload(photo(1000, 500));
  for (const name of ["Crop", "1:1", "Done", "Start"]) await game.click(name);
  assert.deepEqual((await table(game)).picture, [3000, 3000]);
});

test("a reload straight after a move keeps the move", async (t) => {
  const game = await openGame(t);
  await startJigsaw(game, { pieces: 8, rotate: false });
  await place(game, 0);
  await game.settle();
  for (let piece = 1; piece < 4; piece++) {
    await game.page.evaluate(() => addEventListener("pointerup", () => location.reload()));
    await Promise.all([game.page.waitForEvent("load"), place(game, piece)]);
    assert.equal((await table(game)).score, piece + 1);
  }
});

test("closing a menu presses nothing beneath it, and leaves the keys to the table", async (t) => {
  const phone = await openGame(t, PHONE);
  await startJigsaw(phone, { pieces: 8 });
  await phone.click("Sort");
  await phone.page.touchscreen.tap(30, 28);
  assert.equal((await phone.settle()).screen, "jigsaw");
  assert.equal(await phone.page.getByRole("menu").count(), 0);

  const game = await openGame(t);
  const before = await startJigsaw(game, { pieces: 8 });
  await game.click("Fit all");
  for (const key of ["?", "Escape"]) await game.press(key);
  assert.equal(await game.page.evaluate(() => document.activeElement.role), "application");
  await game.click("Sort");
  await game.press("Escape");
  await game.page.keyboard.down("Space");
  await game.drag(before.pieces[0].at, [before.pieces[0].at[0] + 30, before.pieces[0].at[1]]);
  assert.equal(Math.round((await table(game)).frame[0] - before.frame[0]), 30);
});

test("undo and redo outlive a reload, as do the edge filter and the open tray", async (t) => {
  const game = await openGame(t);
  await startJigsaw(game, { pieces: 18, rotate: false });
  for (const piece of [0, 1, 2]) await place(game, piece);
  for (const key of ["Control+z", "e", "t"]) await game.press(key);
  await game.reload();
  for (const name of ["Edge pieces only", "Trays"])
    assert.equal(await game.control("button", name).getAttribute("aria-pressed"), "true");
  const scoreAfter = async (key) => (await game.press(key)).jigsaw.score;
  assert.equal(await scoreAfter("Control+z"), 2, "the first step back is the new tray");
  assert.equal(await scoreAfter("Control+z"), 0);
  await game.reload();
  assert.equal(await scoreAfter("Control+Shift+z"), 2);
});
