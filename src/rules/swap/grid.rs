//! How a picture is divided, and the three divisions of the campaign.

use std::ops::RangeInclusive;

use glam::{IVec2, UVec2, uvec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        [t!("easy"), t!("normal"), t!("hard")][self as usize]
    }

    pub fn stars(self) -> u8 {
        self as u8 + 1
    }

    pub fn grid(self) -> Grid {
        let (rows, columns) = [(2, 3), (3, 4), (5, 6)][self as usize];
        Grid { rows, columns }
    }
}

/// Cells are numbered row by row, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    pub rows: u8,
    pub columns: u8,
}

impl Grid {
    /// How many rows or columns a grid may have.
    pub const SIDES: RangeInclusive<u8> = 2..=12;

    pub fn check(self) -> Result<(), String> {
        let Self { rows, columns } = self;
        if Self::SIDES.contains(&rows) && Self::SIDES.contains(&columns) {
            Ok(())
        } else {
            Err(t!("grid-2-12-rows", rows, columns))
        }
    }

    pub fn cells(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    /// Columns, then rows.
    pub fn size(self) -> UVec2 {
        uvec2(self.columns.into(), self.rows.into())
    }

    /// A cell's column and row.
    pub fn place(self, cell: usize) -> UVec2 {
        uvec2(cell as u32 % self.size().x, cell as u32 / self.size().x)
    }

    /// The cell at a place, or the nearest one to a place outside.
    pub fn nearest_cell(self, place: IVec2) -> usize {
        let place = place.max(IVec2::ZERO).as_uvec2().min(self.size() - 1);
        (place.y * self.size().x + place.x) as usize
    }

    fn difficulty(self) -> Option<Difficulty> {
        Difficulty::ALL.into_iter().find(|difficulty| difficulty.grid() == self)
    }

    /// How many swaps a shuffle must be from the solution.
    pub(super) fn least_swaps(self) -> u32 {
        self.difficulty().map_or(self.cells().div_ceil(2) as u32, |it| [3, 8, 20][it as usize])
    }

    /// The seconds that a timed challenge allows.
    pub fn time_limit(self) -> u32 {
        self.difficulty().map_or(20 * self.cells() as u32, |it| [60, 240, 600][it as usize])
    }
}
