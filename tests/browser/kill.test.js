// Kills the whole browser at random moments of play. PIECEBOX_KILLS sets how often.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { DESKTOP, Game, LAUNCH } from "./support/game.js";
import { homeOf } from "./support/jigsaw.js";
import { startPuzzle } from "./support/saves.js";

const KILLS = Number(process.env.PIECEBOX_KILLS ?? 3);
const MOST_LOST_MS = 1000;
const FLAGS = ["--headless", "--no-sandbox", "--enable-unsafe-swiftshader", "--remote-debugging-port=0"];

/** Starts the browser as a process group of its own, so that all of it can be killed at once. */
async function launch(t, profile) {
  const flags = [...LAUNCH.args, ...FLAGS, `--user-data-dir=${profile}`, "about:blank"];
  const child = spawn(LAUNCH.executablePath, flags, { detached: true, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  const kill = () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
    return exited;
  };
  t.after(kill);
  for await (const line of createInterface(child.stderr)) {
    const address = line.match(/ws:\/\/127\.0\.0\.1:\S+/)?.[0];
    if (!address) continue;
    child.stderr.resume();
    const page = await (await chromium.connectOverCDP(address)).contexts()[0].newPage();
    await page.setViewportSize(DESKTOP.viewport);
    return { game: await new Game(page).open(), kill };
  }
  throw new Error("the browser did not start");
}

/** Where the pieces lie, in picture pixels, whatever the view. */
function layout({ pieces, frame, scale }) {
  return pieces.flatMap(({ at }) => at.map((value, axis) => (value - frame[axis]) / scale));
}

/** Moves pieces until the browser is gone, and adds each table to `history` once the game shows it. */
async function play(game, history, random) {
  for (let { jigsaw } = await game.inspect(); ;) {
    const piece = Math.floor(random() * 12);
    const to = homeOf(jigsaw, 11 - piece).map((at) => at + random() * 40 - 20);
    // The kill may come after the game has saved a move and before the test has heard of it.
    history.push({ time: Infinity });
    await game.drag(jigsaw.pieces[piece].at, to);
    ({ jigsaw } = await game.inspect());
    Object.assign(history.at(-1), { layout: layout(jigsaw), time: performance.now() });
  }
}

/** Which table of `history` was found: one that the test saw, or else the move under way. */
function indexIn(history, found) {
  const differences = (layout) => layout.filter((value, at) => Math.abs(value - found[at]) > 1).length;
  const seen = history.findLastIndex(({ layout }) => layout && differences(layout) === 0);
  const isOneMoveOn = differences(history.findLast(({ layout }) => layout).layout) <= 2;
  return seen < 0 && isOneMoveOn ? history.length - 1 : seen;
}

const skip = process.platform === "win32" && "Windows has no process groups to kill";

test(`${KILLS} kills each lose at most a second of play, and never the save`, { skip }, async (t) => {
  const profile = mkdtempSync(join(tmpdir(), "piecebox-"));
  let seed = 8;
  const random = () => (seed = (seed * 48_271) % 0x7fffffff) / 0x7fffffff;
  let { game, kill } = await launch(t, profile);
  await startPuzzle(game);
  const lost = { moves: 0, mostMs: 0, of: 0 };
  for (let round = 1; round <= KILLS; round++) {
    const history = [{ layout: layout((await game.settle("jigsaw")).jigsaw), time: -Infinity }];
    let killedAt = Infinity;
    const playing = play(game, history, random).catch((error) => {
      if (performance.now() < killedAt) throw error;
    });
    // Some move must be old enough that losing it would fail the test.
    const hasMoved = ({ layout }) => layout && String(layout) !== String(history[0].layout);
    while (!history.some(hasMoved)) await Promise.race([playing, sleep(20)]);
    await sleep(MOST_LOST_MS + random() * 1500);
    killedAt = performance.now();
    await Promise.all([kill(), playing]);

    ({ game, kill } = await launch(t, profile));
    const { screen, jigsaw } = await game.settle();
    assert.deepEqual([screen, await game.alert(), game.faults], ["jigsaw", "", []]);
    const kept = indexIn(history, layout(jigsaw));
    assert.ok(kept >= 0, `kill ${round} left a table that was never played`);
    assert.ok(kept > 0, `kill ${round} lost every move`);
    const missing = history.slice(kept + 1).filter(({ time }) => time < killedAt);
    const oldest = killedAt - (missing[0]?.time ?? killedAt);
    assert.ok(oldest <= MOST_LOST_MS, `kill ${round} lost a move made ${oldest} ms before it`);
    lost.moves += missing.length;
    lost.of += history.filter(({ layout }) => layout).length - 1;
    lost.mostMs = Math.max(lost.mostMs, Math.round(oldest));
  }
  t.diagnostic(`${lost.moves} of ${lost.of} moves lost, the oldest made ${lost.mostMs} ms before its kill`);
  await kill();
  rmSync(profile, { recursive: true, maxRetries: 5 });
});
