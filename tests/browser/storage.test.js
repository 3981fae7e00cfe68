// Saves in the browser's real storage: full, denied, absent, damaged, shared and backed up.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, openGame } from "./support/game.js";
import { openPuzzle, placePieces, placed, startPuzzle, stored } from "./support/saves.js";

const notSaving = (game) => game.page.locator("#alert", { hasText: "Not saving" });

const FAILURES = {
  "is full": () => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  "does not allow storage": () => {
    const deny = () => {
      throw new DOMException("", "SecurityError");
    };
    IDBFactory.prototype.open = deny;
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: deny });
  },
  "offers no storage": () => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { value: undefined });
    }
    delete Navigator.prototype.storage;
  },
};

for (const [cause, prepare] of Object.entries(FAILURES)) {
  test(`where the browser ${cause}, the game plays on, says so and exports`, async (t) => {
    const game = await openGame(t, { prepare });
    await startPuzzle(game);
    await placePieces(game, 0, 1);
    assert.match(await game.alert(), new RegExp(cause));
    const backup = await game.download(() => game.click("Export"));

    const elsewhere = await openGame(t);
    await elsewhere.upload(backup);
    await openPuzzle(elsewhere, "Harbour");
    assert.deepEqual(await placed(elsewhere), [0, 1]);
  });
}

test("the warning goes when saving works again, and nothing is missing", async (t) => {
  const game = await openGame(t);
  await startPuzzle(game);
  await game.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.mend = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = Storage.prototype.setItem;
  });
  await notSaving(game).waitFor();
  await placePieces(game, 4, 5);
  await game.page.evaluate(() => window.mend());
  await notSaving(game).waitFor({ state: "hidden" });
  await game.reload();
  assert.deepEqual(await placed(game), [4, 5]);
});

test("settings that cannot be stored are reported until they can", async (t) => {
  const game = await openGame(t);
  await game.page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.mend = () => (Storage.prototype.setItem = setItem);
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await game.click("Settings");
  await game.click("Music", "checkbox");
  assert.match(await game.alert(), /Not saving.*full/);
  await game.page.evaluate(() => window.mend());
  await notSaving(game).waitFor({ state: "hidden" });
  await game.reload();
  await game.click("Settings");
  assert.equal(await game.control("checkbox", "Music").isChecked(), false);
});

test("damaged and newer saves are reported and kept, and the others open", async (t) => {
  const game = await openGame(t);
  await startPuzzle(game);
  await placePieces(game, 2);
  const [, entry] = Object.entries(await stored(game.page)).find(([key]) => key.startsWith("jigsaw/"));
  const spoilt = { "jigsaw/damaged": entry.with(20, 0), "jigsaw/newer": entry.with(4, 99) };
  await stored(game.page, spoilt);
  await game.reload();
  await game.page.locator("#alert", { hasText: /damaged.*newer version/s }).waitFor();
  await placePieces(game, 3);
  await game.reload();
  assert.deepEqual([await placed(game), await game.alert()], [[2, 3], ""]);
  const kept = Object.values(await stored(game.page)).map(String);
  assert.ok(Object.values(spoilt).every((bytes) => kept.includes(String(bytes))));
});

test("two tabs on one puzzle lose no move", async (t) => {
  const first = await openGame(t);
  await startPuzzle(first);
  const second = await new Game(await first.page.context().newPage()).open();
  await placePieces(first, 0, 1);
  await second.page.waitForFunction(() => window.piecebox.inspect().jigsaw?.score === 2);

  // With a piece in hand, a tab cannot catch up.
  const { jigsaw } = await second.settle("jigsaw");
  const home = jigsaw.pieces[7].home.map((at, axis) => jigsaw.frame[axis] + at * jigsaw.scale);
  await second.drag(jigsaw.pieces[7].at, home, async () => {
    await second.settle();
    await placePieces(first, 2);
  });
  await second.page.locator("#alert", { hasText: "Another tab" }).waitFor();
  await second.settle();
  await second.page.close();
  await first.reload();
  assert.deepEqual(await placed(first), [0, 1, 2]);
  await openPuzzle(first, "Harbour (copy)");
  assert.deepEqual(await placed(first), [0, 1, 7]);
});

test("a backup merges into another profile, and a bad one changes nothing", async (t) => {
  const game = await openGame(t);
  await startPuzzle(game);
  await placePieces(game, 0, 4);
  await game.click("Back");
  await game.click("Settings");
  const backup = await game.download(() => game.click("Back up"));

  const elsewhere = await openGame(t);
  await startPuzzle(elsewhere, "Meadow");
  await placePieces(elsewhere, 9);
  await elsewhere.click("Back");
  const before = await stored(elsewhere.page);
  await elsewhere.upload({ ...backup, buffer: backup.buffer.subarray(0, -40) });
  assert.match(await elsewhere.alert(), /cut short.*Nothing was changed/);
  assert.deepEqual(await stored(elsewhere.page), before);
  await elsewhere.upload(backup);
  await elsewhere.reload();
  for (const [name, pieces] of Object.entries({ Harbour: [0, 4], Meadow: [9] })) {
    await openPuzzle(elsewhere, name);
    assert.deepEqual(await placed(elsewhere), pieces);
  }
});

test("persistent storage is asked for once there is something to lose", async (t) => {
  const prepare = () => {
    window.asked = 0;
    StorageManager.prototype.persist = async () => ++window.asked < 0;
  };
  const game = await openGame(t, { prepare });
  assert.equal(await game.page.evaluate(() => window.asked), 0);
  await startPuzzle(game);
  await placePieces(game, 0);
  assert.equal(await game.page.evaluate(() => window.asked), 1);
});
