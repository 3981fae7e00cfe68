// The page on a static host, and on its own.

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { Game, PAGE, newProfile } from "./support/game.js";
import { host } from "./support/host.js";
import { placePieces, placed, startPuzzle } from "./support/saves.js";

async function visit(t, url, prepare) {
  const profile = await newProfile({ prepare });
  t.after(() => profile.close());
  return new Game(await profile.newPage()).open(url);
}

const cached = (game) => game.page.waitForFunction(() => navigator.serviceWorker.controller);

test("under a sub-path it is an app with icons, which starts with the server gone", async (t) => {
  const server = await host(t);
  const game = await visit(t, server.url);
  await cached(game);
  const devtools = await game.page.context().newCDPSession(game.page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  const { icons, display, start_url: start } = JSON.parse(data);
  assert.deepEqual([errors, display, new URL(start, server.url).href], [[], "standalone", server.url]);
  for (const { src, sizes } of icons.filter(({ type }) => type === "image/png")) {
    const { width, height } = PNG.sync.read(server.files.get(src));
    assert.equal(`${width}x${height}`, sizes);
  }
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await startPuzzle(game);
  await placePieces(game, 0, 1);

  server.stop();
  await devtools.send("Network.clearBrowserCache");
  for (const address of ["", "index.html?from=bookmark"]) {
    await game.open(server.url + address);
    assert.deepEqual(await placed(game), [0, 1]);
  }
  assert.deepEqual(game.faults, []);
});

test("a new version is offered at home, never forced, and keeps the saves", async (t) => {
  const server = await host(t);
  const game = await visit(t, server.url);
  await cached(game);
  await startPuzzle(game);
  const publish = (name, old, fresh) =>
    server.files.set(name, String(server.files.get(name)).replace(old, fresh));
  publish("index.html", "<title>Piecebox", "<title>Piecebox 2");
  publish("sw.js", "${FAMILY}", "${FAMILY}2-");
  await game.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await game.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 20));
  });
  await placePieces(game, 0, 1);
  await game.reload();
  assert.deepEqual(
    [await game.page.title(), await game.control("button", "Update").count()],
    ["Piecebox", 0],
  );

  await game.click("Back");
  await Promise.all([game.page.waitForEvent("load"), game.control("button", "Update").click()]);
  assert.equal(await game.page.title(), "Piecebox 2");
  assert.equal((await game.page.evaluate(() => caches.keys())).length, 1);
  await game.page.getByRole("button", { name: /^Continue/ }).click();
  assert.deepEqual(await placed(game), [0, 1]);
  assert.deepEqual(game.faults, []);
});

test("under the policy that the docs give a host, the game starts with the server gone", async (t) => {
  const docs = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");
  const [, policy] = docs.match(/^Content-Security-Policy: (.*)$/m);
  const server = await host(t, { "content-security-policy": policy });
  const game = await visit(t, server.url);
  await cached(game);
  server.stop();
  await game.reload();
  await startPuzzle(game);
  assert.deepEqual(game.faults, []);
});

test("the page names none of its builder's folders", () => {
  const page = readFileSync(new URL(PAGE), "utf8");
  const [, packed] = page.match(/<script id="wasm"[^>]*>([^<]*)/);
  const text = page.replace(packed, "") + gunzipSync(Buffer.from(packed, "base64")).toString("latin1");
  const project = fileURLToPath(new URL("..", PAGE));
  const folders = [join(homedir(), ".cargo"), join(homedir(), ".rustup"), "/registry/src/", project];
  assert.deepEqual(
    folders.filter((folder) => text.includes(folder)),
    [],
  );
  assert.match(text, /\/crates.miniquad-/);
});

test("where service workers are forbidden the game still starts", async (t) => {
  const forbid = () => {
    Object.defineProperty(navigator, "serviceWorker", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    });
  };
  const game = await visit(t, (await host(t)).url, forbid);
  await game.click("Jigsaw");
  await game.settle("jigsaw-setup");
  assert.deepEqual(game.faults, []);
});

test("index.html works alone, anywhere and under any name", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "piecebox-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const copy = join(folder, "mon casse-tête #1.html");
  copyFileSync(new URL(PAGE), copy);
  const game = await visit(t, pathToFileURL(copy).href);
  await startPuzzle(game);
  await placePieces(game, 0, 1);
  await game.reload();
  assert.deepEqual([await placed(game), game.faults], [[0, 1], []]);
});

test("the page's policy lets no request out", async (t) => {
  const outside = await host(t);
  const game = await visit(t, (await host(t)).url);
  const blocked = await game.page.evaluate((url) => {
    const add = (tag, fields) =>
      document.body.appendChild(Object.assign(document.createElement(tag), fields));
    const attempts = [
      () => fetch(url).catch(() => {}),
      () => new FontFace("outside", `url(${url})`).load().catch(() => {}),
      () => add("link", { rel: "stylesheet", href: url }),
      () => add("form", { action: url }).submit(),
      ...["img", "script", "iframe", "audio"].map((tag) => () => add(tag, { src: url })),
    ];
    const directives = new Set();
    return new Promise((resolve) => {
      addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
        if (directives.add(effectiveDirective).size === attempts.length) resolve([...directives]);
      });
      attempts.forEach((attempt) => attempt());
      setTimeout(() => resolve([...directives]), 60_000);
    });
  }, outside.url);
  assert.equal(blocked.length, 8, String(blocked));
  assert.deepEqual(outside.requests, []);
});
