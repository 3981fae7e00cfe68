// Walks through every screen and dialog of all three games.

import { file } from "./files.js";
import { photo } from "./jigsaw.js";
import { buttonStarting, winBoard } from "./swap.js";

/** A level that two careless moves lose, or else its clock. */
function shortLevel(seconds) {
  const shelf = (slots, index) => ({
    id: `shelf_${index}`,
    container_type: "standard",
    container_image: "base_shelf",
    position: { x: 200 + 340 * index, y: 300 },
    initial_items: slots.map((slot) => ({ id: "coconut", row: 0, slot })),
  });
  const level = {
    id: 1,
    world_id: "resort",
    name: "Short",
    star_move_thresholds: [1, 1, 1, 2],
    time_limit_seconds: seconds,
    containers: [[0, 1], [0]].map(shelf),
  };
  return file("short.json", Buffer.from(JSON.stringify(level)));
}

/** Carries the lone item of a short level one slot on. */
async function wasteMove(game, slot) {
  const { slots } = (await game.settle("shelf")).shelf.shelves[1];
  await game.drag(slots[slot].at, slots[slot + 1].at);
}

async function runOutOfSwaps(game) {
  const { cells } = (await game.settle("swap")).swap;
  while ((await game.control("button", "Try again").count()) === 0) {
    for (const { at } of cells.slice(0, 2)) await game.page.mouse.click(...at);
  }
}

/** Calls `visit` with a name at each stop, once the game has settled there. */
export async function tour(game, visit) {
  const stop = async (name, ...steps) => {
    for (const step of steps) {
      if (typeof step === "function") await step();
      else if (step === "Escape" || step === "?") await game.page.keyboard.press(step);
      else {
        const name = new RegExp(`^${step}\\b`);
        const [first, ...others] = ["button", "radio", "menuitem"].map((role) =>
          game.page.getByRole(role, { name }),
        );
        await others
          .reduce((all, other) => all.or(other), first)
          .first()
          .click();
      }
      await game.settle();
    }
    await visit(name);
  };

  const toSwapLevels = async () => {
    if ((await game.inspect()).screen !== "swap-levels") await game.click("Back");
  };

  await stop("home");
  await stop("records", "Records");
  await stop("settings", "Back", "Settings");
  for (const page of ["Jigsaw", "Tiles", "Shelves"]) await stop(`settings for ${page}`, page);
  await stop("licences", "General", "Licences");

  await stop("jigsaw setup", "Escape", "Escape", "Jigsaw");
  await stop("gallery", "Gallery");
  await stop("a problem", "Escape", () => game.upload({ ...photo(8, 8), buffer: Buffer.alloc(0) }));
  await stop("crop", () => game.upload(photo(600, 400)), "Crop");
  await stop("jigsaw", "Cancel", () => game.enter("Pieces", 6), "Start");
  await stop("reference picture", "Picture");
  await stop(
    "new tray",
    "Escape",
    () => game.page.keyboard.press("t"),
    async () => {
      if ((await buttonStarting(game, "New tray").count()) === 0) await game.press("t");
    },
    "New tray",
  );
  await stop("tray list", "Escape", "Loose pieces");
  await stop("piece menu", "Escape", ...["n", "m"].map((key) => () => game.page.keyboard.press(key)));
  await stop("sort menu", "Escape", "Sort");
  await stop("gift", "Escape", "More", "Give as a gift");
  await stop("restarting", "Escape", "More", "Restart");
  await stop("keys", "Escape", "?");
  await stop("help menu", "Escape", "Help");
  await stop("finished jigsaw", "Solve it all");
  await stop("replay", "Replay");
  await stop("library", "Back", "More", "My puzzles");
  await stop("library menu", "Options for");
  await stop("deleting", "Delete");

  await stop("swap levels", "Keep", "Back", "Christmas tiles");
  await stop("swap board", "Level 1");
  await stop("leaving the board", "Back");
  await stop("swap complete", "Stay", () => winBoard(game));
  await stop("swap difficulty", "Back", "Level 1");

  await stop("swap out of moves", "Settings", "Move limit", "Close", "Normal", () => runOutOfSwaps(game));

  await stop("swap setup", "Keep playing", "Back", "Exit", toSwapLevels, "Own picture", "Timed");

  await stop("shelf levels", "Back", "Back", "Shelf sort");
  await stop("random level", "New random level");
  await stop("shelf", "Escape", "Level 1");
  await stop("pause", "Pause");
  await stop("shelf won", "Escape", async () => {
    for (let state = await game.inspect(); state.shelf.state === "playing"; state = await game.settle()) {
      await buttonStarting(game, "Hint").click();
      const { hint, shelves } = (await game.settle()).shelf;
      await game.drag(shelves[hint[0]].slots[hint[1]].at, shelves[hint[2]].slots[hint[3]].at);
    }
  });
  await stop(
    "shelf out of moves",
    () => game.upload(shortLevel(null)),
    () => wasteMove(game, 0),
    () => wasteMove(game, 1),
    () => game.control("heading", "Out of moves").waitFor(),
  );
  await stop(
    "shelf out of time",
    ...["Retry", "Pause", "Settings", () => game.click("Timed", "checkbox"), "Close"],
    () => game.upload(shortLevel(2)),
    () => wasteMove(game, 0),
    () => game.control("heading", "Out of time").waitFor(),
  );
  await stop("editor", "Back", "Editor");
  await stop("home again", "Back", "Back");
}
