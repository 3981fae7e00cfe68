// Playing together through real WebRTC, Mosquitto and coturn, in networks of the test's own.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { startEngine, until } from "./support/engines.js";
import { findOnPath } from "./support/find-chromium.js";
import { DESKTOP, Game, PAGE, closeBrowser, openGame } from "./support/game.js";
import { homeOf, place, startJigsaw } from "./support/jigsaw.js";
import {
  IS_ISOLATED,
  SERVER,
  chromiumAtHome,
  layOwnNetwork,
  runIsolated,
  whyNotIsolated,
} from "./support/networks.js";
import { connect, invite, replyTo, tableWhere, textOf } from "./support/together.js";

const PUZZLE = { pieces: 8, rotate: false };
const seen = (game, holds) => tableWhere(() => game.inspect(), holds);
const names = ({ players }) => players.map(({ name }) => name);

/** The players take turns, each waiting until it sees the last one's piece. */
async function finish(players, from = 0) {
  const { total } = await seen(players[0], () => true);
  for (let piece = from; piece < total; piece++) {
    await place(players[piece % players.length], piece);
    const isHome = (table) =>
      Math.hypot(...homeOf(table, piece).map((it, axis) => it - table.pieces[piece].at[axis])) < 2;
    for (const player of players) await seen(player, (table) => table.solved || isHome(table));
  }
  for (const player of players) await seen(player, ({ solved }) => solved);
}

/** Runs in the page. Notes how many messages go out in the frame that takes in the next move. */
function countSentOnMove() {
  const { send } = RTCDataChannel.prototype;
  const { now } = Performance.prototype;
  let [sent, time] = [0, performance.now()];
  RTCDataChannel.prototype.send = function (data) {
    sent++;
    send.call(this, data);
  };
  // The clock stands until the move, so that no other message is too recent or falls due.
  performance.now = () => time;
  const moved = new Promise((resolve) => addEventListener("pointermove", resolve));
  window.sentOnMove = moved.then(async () => {
    [sent, time] = [0, time + 100];
    await new Promise(requestAnimationFrame);
    performance.now = now;
    return sent;
  });
}

async function twoChromiums(t) {
  const [host, guest] = [await openGame(t), await openGame(t)];
  await startJigsaw(host, PUZZLE);
  const invitation = await invite(host);
  assert.ok(invitation.length < 260, invitation);
  const reply = await replyTo(
    guest,
    `Come and play! ${invitation.replace(/.{60}/g, "$& ")} Love, me`,
    "<b>Ada</b>",
  );
  await connect(host, reply.slice(0, -9));
  assert.match(await host.alert(), /cut short/);
  await connect(host, reply);
  assert.deepEqual(names(await seen(guest, ({ players }) => players.length === 2)), [
    "<b>Ada</b>",
    "Player 1",
  ]);
  await host.click("Close");

  const table = await seen(guest, () => true);
  await guest.drag(table.pieces[0].at, homeOf(table, 0), async () => {
    const carried = await seen(host, (it) => Math.abs(it.pieces[0].at[0] - homeOf(it, 0)[0]) < 2);
    assert.equal(carried.pieces[0].selected, false);
    await guest.page.evaluate(countSentOnMove);
    await guest.page.mouse.move(homeOf(table, 0)[0] + 1, homeOf(table, 0)[1]);
    assert.equal(await guest.page.evaluate(() => window.sentOnMove), 1);
  });
  await finish([guest, host], 1);
  const { players } = await seen(host, () => true);
  assert.ok(
    players.every(({ placed }) => placed > 0) && players[0].placed + players[1].placed === table.total,
  );

  await host.page.close();
  await until("the host to be missed", async () => /lost/.test(await guest.alert()));
  assert.equal((await guest.reload()).jigsaw.solved, true);
}

async function chromiumAndFirefox(t) {
  const [host, firefox] = [await openGame(t), await startEngine(t, "Firefox")];
  await startJigsaw(host, PUZZLE);
  await firefox.go(PAGE);
  const press = (name) =>
    until(name, () =>
      firefox.evaluate((name) => {
        const button = [...document.querySelectorAll("#mirror button")].find((it) => it.textContent === name);
        button?.click();
        return Boolean(button);
      }, name),
    );
  await press("Join a puzzle");
  const invitation = await invite(host);
  await firefox.evaluate((value) => {
    const field = document.querySelector("input[aria-label=Invitation]");
    Object.assign(field, { value }).dispatchEvent(new Event("change", { bubbles: true }));
  }, invitation);
  await press("Join");
  await connect(
    host,
    await until("a reply", () =>
      firefox.evaluate(() => document.querySelector("input[aria-label=Reply]")?.value),
    ),
  );
  await seen(host, ({ players }) => players.length === 2);
  await host.click("Close");
  const guest = { inspect: () => firefox.evaluate(() => window.piecebox.inspect()), drag: firefox.drag };
  await finish([guest, host]);
}

/** The page as a hoster builds it, with both servers as the manual sets them up. */
function startServers(t) {
  const folder = mkdtempSync(join(tmpdir(), "piecebox-"));
  const named = {
    PIECEBOX_BROKER: `ws://${SERVER}:9001`,
    PIECEBOX_ICE: `turn:piecebox:puzzle@${SERVER}:3478`,
  };
  const env = { ...process.env, ...named, PIECEBOX_DIST: folder, CARGO_NET_OFFLINE: "true" };
  execFileSync("./build.sh", [process.env.PIECEBOX_BUILD ?? ""], { env, stdio: "pipe" });
  const page = readFileSync(join(folder, "index.html"));
  const site = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(page),
  ).listen(80, SERVER);
  const own = [`--listening-ip=${SERVER}`, `--pidfile=${folder}/pid`, `--userdb=${folder}/users`];
  const servers = [
    spawn("mosquitto", ["-c", "docs/servers/mosquitto.conf"], { stdio: "ignore" }),
    spawn("turnserver", ["-c", "docs/servers/turnserver.conf", ...own], { stdio: "ignore" }),
  ];
  t.after(() => {
    servers.forEach((server) => server.kill("SIGKILL"));
    site.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
}

async function byLink(t) {
  startServers(t);
  const atHome = async (number) => new Game(await (await chromiumAtHome(t, number)).newPage(DESKTOP));
  const [host, guest] = [await atHome(0), await atHome(1)];
  const sent = [];
  for (const { page } of [host, guest])
    page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => sent.push(payload.toString("latin1"))),
    );

  // With no relay, the two homes cannot connect.
  await Promise.all([host.open(), guest.open()]);
  await startJigsaw(host, PUZZLE);
  await connect(host, await replyTo(guest, await invite(host), "Ada"));
  const pressed = Date.now();
  await until("the failure", async () => /could not connect/.test(await host.alert()));
  assert.ok(Date.now() - pressed < 30_000 && (await textOf(guest, "Reply")) && sent.length === 0);

  await host.open(`http://${SERVER}/`);
  await startJigsaw(host, PUZZLE);
  const link = await invite(host);
  await host.click("Close");
  await guest.open(link);
  await seen(guest, ({ players }) => players.length === 2);
  await place(guest, 0);
  assert.equal(new URL(guest.page.url()).hash, "");

  await guest.settle();
  await guest.reload();
  await seen(guest, ({ players }) => players.length === 2);
  await host.reload();
  await seen(guest, ({ players }) => players.length === 1);
  assert.equal(await invite(host), link);
  await host.click("Close");
  assert.deepEqual(names(await seen(guest, ({ players }) => players.length === 2)), ["Player 2", "Player 1"]);
  await finish([guest, host], 1);
  assert.ok(sent.length > 4 && !sent.some((frame) => frame.includes(link.slice(-20))));

  await invite(host);
  await host.page.waitForTimeout(500);
  await host.click("Remove Player 2");
  await until("the removal", async () => /removed/.test(await guest.alert()));
  assert.notEqual(await textOf(host, "Invitation"), link);
}

if (IS_ISOLATED) {
  layOwnNetwork();
  after(closeBrowser);
  const lacks = (...programs) =>
    !programs.every((it) => findOnPath(it)) && `PIECEBOX_ALL_ENGINES=1 ./build.sh test installs ${programs}`;
  test("two Chromiums finish a puzzle from file://, with no server", twoChromiums);
  test("Chromium and Firefox finish a puzzle", { skip: lacks("firefox-esr", "Xvfb") }, chromiumAndFirefox);
  test(
    "two homes that cannot reach each other finish a puzzle by link",
    { skip: lacks("mosquitto", "turnserver") },
    byLink,
  );
} else {
  test("playing together", { skip: whyNotIsolated() }, (t) => {
    const { status, stdout, stderr } = runIsolated(import.meta.url);
    assert.equal(status, 0, stdout + stderr);
    for (const line of stdout.match(/^(ok|✔|﹣) .*/gm)) t.diagnostic(line);
  });
}
