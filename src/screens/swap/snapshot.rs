//! What `inspect()` tells of a board.

use glam::Vec2;
use serde::Serialize;

use crate::rules::swap::Grid;
use crate::save::swap::SavedBoard;
use crate::screens::swap::cells::share_of;
use crate::ui::Rect;

#[derive(Serialize)]
pub struct Snapshot {
    /// 0 for a picture of the player's own.
    level: u8,
    rows: u8,
    columns: u8,
    /// Row by row.
    cells: Vec<Cell>,
    moves: u32,
    selected: Option<usize>,
}

#[derive(Serialize)]
struct Cell {
    at: Vec2,
    tile: usize,
}

impl Snapshot {
    /// `area` is where the board is on screen.
    pub fn new(saved: &SavedBoard, area: Rect, selected: Option<usize>) -> Self {
        let board = saved.attempt.board();
        let grid @ Grid { rows, columns } = board.grid();
        let cell =
            |cell| Cell { at: area.part(share_of(grid, cell)).centre(), tile: board.tile_in(cell) };
        Self {
            level: saved.subject.stage().map_or(0, |stage| stage.level),
            rows,
            columns,
            cells: (0..grid.cells()).map(cell).collect(),
            moves: saved.attempt.moves(),
            selected,
        }
    }
}
