// Plays Christmas tiles from what `inspect()` tells.

export function buttonStarting(game, start) {
  return game.page.getByRole("button", { name: new RegExp(`^${start}\\b`) });
}

export const tilesOf = ({ swap }) => swap.cells.map(({ tile }) => tile);

/**
 * Wins the board by taps with no pause between them, and returns the number of swaps. Every swap
 * is planned from one look at the board, so that a lost or doubled tap spoils the win.
 */
export async function winBoard(game, tap = (x, y) => game.page.mouse.click(x, y)) {
  const state = await game.settle("swap");
  const tiles = tilesOf(state);
  let swaps = 0;
  for (let cell = 0; cell < tiles.length; cell++) {
    const from = tiles.indexOf(cell);
    if (from === cell) continue;
    for (const each of [from, cell]) await tap(...state.swap.cells[each].at);
    [tiles[from], tiles[cell]] = [tiles[cell], cell];
    swaps++;
  }
  await game.settle("swap-complete");
  return swaps;
}
