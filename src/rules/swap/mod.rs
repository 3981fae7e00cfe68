//! Christmas tiles: a board of tiles to swap, and the campaign around it.
