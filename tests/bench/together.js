// Four players at a table of 1,000 pieces, in a network of their own: what a drag sends, and how
// long it takes from one guest to another. All four share this machine's processors.

import { setTimeout as sleep } from "node:timers/promises";
import { Game, closeBrowser, newProfile } from "../browser/support/game.js";
import { startJigsaw } from "../browser/support/jigsaw.js";
import { IS_ISOLATED, layOwnNetwork, runIsolated, whyNotIsolated } from "../browser/support/networks.js";
import { connect, invite, replyTo, tableWhere } from "../browser/support/together.js";
import { median } from "./measure.js";

/** Runs in the page. Counts the bytes sent, and notes when a pointer moved and when news was drawn. */
function prepare() {
  const now = () => performance.timeOrigin + performance.now();
  const { send } = RTCDataChannel.prototype;
  window.bytesSent = 0;
  RTCDataChannel.prototype.send = function (data) {
    window.bytesSent += data.byteLength ?? data.length;
    send.call(this, data);
  };
  addEventListener("pointermove", () => (window.movedAt = now()), { capture: true });
  const { createDataChannel } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.createDataChannel = function (...given) {
    const channel = createDataChannel.apply(this, given);
    channel.addEventListener("message", () => (window.hasHeard = true));
    return channel;
  };
  const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (...given) {
    if (window.hasHeard) window.drewAt ??= now();
    drawElementsInstanced.apply(this, given);
  };
}

async function measure() {
  const open = async () => {
    const profile = await newProfile({ viewport: { width: 900, height: 600 }, prepare });
    return new Game(await profile.newPage()).open();
  };
  const [host, ...guests] = [await open(), await open(), await open(), await open()];
  await startJigsaw(host, { pieces: 1000 });
  for (const [index, guest] of guests.entries()) {
    await connect(host, await replyTo(guest, await invite(host), `Guest ${index}`));
    await tableWhere(
      () => guest.inspect(),
      ({ players }) => players.length === index + 2,
    );
  }
  await host.click("Close");
  const [mover, watcher] = guests.map(({ page }) => page);
  const { at } = (await guests[0].settle("jigsaw")).jigsaw.pieces[500];
  await guests[0].drag(at, [450, 300], async () => {
    const delays = [];
    while (delays.length < 31) {
      await sleep(400);
      await watcher.evaluate(() => (window.drewAt = window.hasHeard = undefined));
      await mover.mouse.move(400 + 100 * (delays.length % 2), 300);
      await sleep(300);
      const delay =
        (await watcher.evaluate(() => window.drewAt)) - (await mover.evaluate(() => window.movedAt));
      if (Number.isNaN(delay)) throw new Error("The move was not shown within 300 ms");
      delays.push(delay);
    }
    console.log(`From one guest's move to another's next frame: ${median(delays).toFixed(0)} ms`);

    const [before, start] = [await mover.evaluate(() => window.bytesSent), performance.now()];
    for (let step = 0; performance.now() < start + 5000; step++)
      await mover.mouse.move(450 + 100 * Math.sin(step / 20), 300);
    const bytes = (await mover.evaluate(() => window.bytesSent)) - before;
    console.log(`A dragging guest sends ${(bytes / (performance.now() - start)).toFixed(1)} kB/s`);
  });
}

if (IS_ISOLATED) {
  layOwnNetwork();
  await measure().finally(closeBrowser);
} else if (whyNotIsolated()) console.log(`Playing together was not measured: ${whyNotIsolated()}`);
else process.exitCode = runIsolated(import.meta.url, "inherit").status;
