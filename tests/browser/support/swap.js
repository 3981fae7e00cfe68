// Plays Christmas tiles from what `inspect()` tells.

export function buttonStarting(game, start) {
  return game.page.getByRole("button", { name: new RegExp(`^${start}\\b`) });
}

/** Wins the board by taps, with no pause between them. */
export async function winBoard(game) {
  const { cells } = (await game.settle("swap")).swap;
  const tiles = cells.map(({ tile }) => tile);
  for (let cell = 0; cell < cells.length; cell++) {
    const from = tiles.indexOf(cell);
    if (from === cell) continue;
    await game.page.mouse.click(...cells[from].at);
    await game.page.mouse.click(...cells[cell].at);
    [tiles[from], tiles[cell]] = [tiles[cell], cell];
  }
  await game.settle("swap-complete");
}
