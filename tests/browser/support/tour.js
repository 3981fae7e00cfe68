// Walks through every screen and dialog of all three games.

import { photo } from "./jigsaw.js";
import { buttonStarting, winBoard } from "./swap.js";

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

  await stop("home");
  await stop("settings", "Settings");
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
  await stop("restarting", "Escape", "More", "Restart");
  await stop("keys", "Escape", "?");
  await stop("help menu", "Escape", "Help");
  await stop("finished jigsaw", "Solve it all");
  await stop("library", "More", "My puzzles");
  await stop("library menu", "Options for");
  await stop("deleting", "Delete");

  await stop("swap levels", "Keep", "Back", "Christmas tiles");
  await stop("swap board", "Level 1");
  await stop("leaving the board", "Back");
  await stop("swap complete", "Stay", () => winBoard(game));
  await stop("swap difficulty", "Back", "Level 1");

  await stop("swap setup", "Back", "Own picture", "Timed");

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
  await stop("editor", "Back", "Editor");
  await stop("home again", "Back", "Back");
}
