// Opens the built page in Chromium and plays it with real input.

import assert from "node:assert/strict";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { chromiumPath } from "./find-chromium.js";

export const PAGE = new URL("../../../dist/index.html", import.meta.url).href;
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
export const LAUNCH = {
  executablePath: chromiumPath,
  args: ["--disable-background-networking", "--disable-component-update"],
};

export class Game {
  /** Console errors, uncaught exceptions and requests that leave the page. */
  faults = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("request", (request) => {
      if (!/^(file|blob|data):|^http:\/\/127\.0\.0\.1:/.test(request.url())) this.faults.push(request.url());
    });
  }

  async open(url = PAGE) {
    await this.page.goto(url);
    await this.settle();
    return this;
  }

  inspect() {
    return this.page.evaluate(() => window.piecebox.inspect());
  }

  /** Waits until the game is settled, on `screen` if one is given, and returns its snapshot. */
  async settle(screen) {
    const deadline = Date.now() + 60_000;
    for (;;) {
      const state = await this.inspect();
      if (state.settled && (!screen || state.screen === screen)) return state;
      const waited = `${screen ?? "to settle"}, on ${state.screen}. ${this.faults.join("\n")}`;
      assert.ok(Date.now() < deadline, `Gave up waiting for ${waited}`);
      await new Promise((resolve) => setTimeout(resolve, 15));
    }
  }

  control(role, name) {
    return this.page.getByRole(role, { name, exact: true });
  }

  async click(name, role = "button") {
    await this.control(role, name).click();
    return this.settle();
  }

  async press(key) {
    await this.page.keyboard.press(key);
    return this.settle();
  }

  async enter(name, text, role = "spinbutton") {
    await this.control(role, name).fill(String(text));
    return this.press("Tab");
  }

  /** `file` is a path, or `{ name, mimeType, buffer }`. */
  async upload(file) {
    await this.page.setInputFiles("#open", file);
    return this.settle();
  }

  /** The file that `act` makes the game hand over, in the form that `upload` takes. */
  async download(act) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const buffer = Buffer.concat(await (await file.createReadStream()).toArray());
    return { name: file.suggestedFilename(), mimeType: "application/octet-stream", buffer };
  }

  /** Drags with the mouse, and runs `whileHeld` before letting go. */
  async drag(from, to, whileHeld) {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to, { steps: 3 });
    await whileHeld?.();
    await mouse.up();
  }

  /** Puts the fingers that are down at `points`; none lifts them all. */
  async touch(type, ...points) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
  }

  async reload() {
    await this.page.reload();
    return this.settle();
  }

  alert() {
    return this.page.locator("#alert").textContent();
  }
}

let browser;

export async function closeBrowser() {
  await (await browser)?.close();
  browser = undefined;
}

/** A fresh browser profile. `prepare` runs in each page before the game does. */
export async function newProfile({ prepare, ...device } = DESKTOP) {
  browser ??= chromium.launch(LAUNCH);
  const profile = await (await browser).newContext({ ...DESKTOP, ...device });
  if (prepare) await profile.addInitScript(prepare);
  return profile;
}

/** A test's game in a fresh profile. The test fails if the page logs an error. */
export async function openGame(test, device) {
  const profile = await newProfile(device);
  const game = new Game(await profile.newPage());
  test.after(async () => {
    await profile.close();
    assert.deepEqual(game.faults, []);
  });
  return game.open();
}

if (process.env.NODE_TEST_CONTEXT) after(closeBrowser);
