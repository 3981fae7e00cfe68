// A small jigsaw to risk, and a look at what the page has stored.

import { PNG } from "pngjs";
import { file, png } from "./files.js";
import { homeOf, place, startJigsaw } from "./jigsaw.js";

/** Twelve upright pieces. */
export function startPuzzle(game, name = "Harbour") {
  const picture = file(`${name}.png`, png({ size: [96, 72] }));
  return startJigsaw(game, { pieces: 12, rotate: false, picture });
}

export function placedIn(jigsaw) {
  const isHome = (id) =>
    homeOf(jigsaw, id).every((at, axis) => Math.abs(at - jigsaw.pieces[id].at[axis]) < 3);
  return [...jigsaw.pieces.keys()].filter(isHome);
}

/** The pieces that lie in their places. */
export async function placed(game) {
  return placedIn((await game.settle("jigsaw")).jigsaw);
}

export async function placePieces(game, ...pieces) {
  for (const piece of pieces) {
    await game.settle("jigsaw");
    await place(game, piece);
  }
  await game.settle();
}

export async function openPuzzle(game, name) {
  if ((await game.settle()).screen !== "home") await game.click("Back");
  await game.click("My puzzles");
  await game.page.getByRole("button", { name: new RegExp(`^${name.replace(/[()]/g, "\\$&")}, `) }).click();
  await game.settle("jigsaw");
}

/** Every stored record as an array of bytes, after putting `changes`. */
export function stored(page, changes = {}) {
  return page.evaluate(async (changes) => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("piecebox"));
    const store = database.transaction("records", "readwrite").objectStore("records");
    for (const [key, bytes] of Object.entries(changes)) store.put(new Uint8Array(bytes), key);
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    await new Promise((done) => (store.transaction.oncomplete = done));
    database.close();
    return Object.fromEntries(keys.map((key, at) => [key, [...values[at]]]));
  }, changes);
}

/** The mean colour of a rectangle of a screenshot. */
export function meanColour({ data, width }, [left, top, across, down]) {
  const sums = [0, 0, 0];
  let count = 0;
  for (let y = Math.round(top); y < Math.round(top + down); y++) {
    for (let x = Math.round(left); x < Math.round(left + across); x++, count++) {
      for (const channel of sums.keys()) sums[channel] += data[(y * width + x) * 4 + channel];
    }
  }
  return sums.map((sum) => Math.round(sum / count));
}

export async function screenshot(page, clip) {
  return PNG.sync.read(await page.screenshot({ clip }));
}

export function isNear(colour, expected, levels) {
  return colour.every((value, channel) => Math.abs(value - expected[channel]) <= levels);
}
