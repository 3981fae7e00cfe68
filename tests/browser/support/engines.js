// Three browser engines behind one small driver: go, reload, evaluate, drag and screenshot.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findOnPath } from "./find-chromium.js";
import { DESKTOP, newProfile } from "./game.js";

/** Asks until the answer is truthy, and returns it. */
export async function until(what, ask) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(25)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`Gave up waiting for ${what}`);
}

function program(...names) {
  return findOnPath(...names) ?? assert.fail(`${names[0]} is missing: ./build.sh test installs it`);
}

/** Neither Firefox nor WebKit has WebGL without a display. `stops` collects what ends it. */
async function withDisplay(stops) {
  const options = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"];
  const server = spawn(program("Xvfb"), options, { stdio: ["ignore", "pipe", "ignore"] });
  stops.push(() => server.kill());
  const [number] = await once(server.stdout, "data");
  return { ...process.env, DISPLAY: `:${String(number).trim()}` };
}

/** Playwright's pages and Puppeteer's agree on all this. */
function pageDriver(page) {
  return {
    go: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    screenshot: async () => Buffer.from(await page.screenshot()),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 2 });
      await page.mouse.up();
    },
  };
}

async function Chromium(stops) {
  const profile = await newProfile();
  stops.push(() => profile.close());
  return pageDriver(await profile.newPage());
}

async function Firefox(stops) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: program("firefox-esr", "firefox"),
    headless: false,
    defaultViewport: DESKTOP.viewport,
    env: await withDisplay(stops),
    timeout: 120_000,
  });
  stops.push(() => browser.close());
  return pageDriver(await browser.newPage());
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function WebKit(stops) {
  const [port, env] = [await freePort(), await withDisplay(stops)];
  const server = spawn(program("WebKitWebDriver"), [`--port=${port}`], {
    env,
    stdio: "ignore",
    detached: true,
  });
  stops.push(() => process.kill(-server.pid, "SIGKILL"));
  const call = async (path, body) => {
    const options = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, options);
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  };
  await until("WebKit's driver", () => call("status").catch(() => false));
  const { sessionId } = await call("session", { capabilities: {} });
  const ask = (path, body) => call(`session/${sessionId}/${path}`, body);
  await ask("window/rect", DESKTOP.viewport);
  const moveTo = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  return {
    go: (url) => ask("url", { url }),
    reload: () => ask("refresh", {}),
    evaluate: (script, argument = null) =>
      ask("execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] }),
    screenshot: async () => Buffer.from(await ask("screenshot"), "base64"),
    drag(from, to) {
      const actions = [
        moveTo(from),
        { type: "pointerDown", button: 0 },
        moveTo(to),
        { type: "pointerUp", button: 0 },
      ];
      return ask("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };
}

export const ENGINES = { Chromium, Firefox, WebKit };

export function startEngine(test, name) {
  const stops = [];
  test.after(async () => {
    for (const stop of stops.reverse()) await stop();
  });
  return ENGINES[name](stops);
}
