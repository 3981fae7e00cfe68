//! Which tile lies in which cell. Tile `n` belongs in cell `n`.

use std::iter::successors;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Grid, Looks};
use crate::rules::random::Random;

/// A picture with many tiles alike may have no shuffle that is far enough from solved.
const MOST_SHUFFLES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    grid: Grid,
    tiles: Vec<u8>,
    looks: Looks,
}

impl Board {
    /// `None` where all the tiles look the same.
    pub fn shuffled(grid: Grid, looks: Looks, random: &mut Random) -> Option<Self> {
        let mut best = Self { grid, tiles: (0..grid.cells() as u8).collect(), looks };
        for _ in 0..MOST_SHUFFLES {
            let mut board = best.clone();
            // Fisher-Yates, drawing `u32` so that wasm and native deal the same board.
            for cell in (1..grid.cells()).rev() {
                board.tiles.swap(cell, random.random_range(0..=cell as u32) as usize);
            }
            board.exchange_look_alikes();
            best = std::cmp::max_by_key(best, board, Self::swaps_needed);
            if best.swaps_needed() >= grid.least_swaps() {
                break;
            }
        }
        (!best.is_solved()).then_some(best)
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn looks(&self) -> &Looks {
        &self.looks
    }

    pub fn tile_in(&self, cell: usize) -> usize {
        self.tiles[cell].into()
    }

    pub fn is_placed(&self, cell: usize) -> bool {
        self.tile_in(cell) == cell
    }

    pub fn placed(&self) -> usize {
        (0..self.tiles.len()).filter(|cell| self.is_placed(*cell)).count()
    }

    pub fn is_solved(&self) -> bool {
        self.placed() == self.tiles.len()
    }

    /// The fewest swaps that bring every tile home: one less than its length for each cycle.
    /// Where tiles look alike, a shorter way may exist.
    pub fn swaps_needed(&self) -> u32 {
        let leads_its_cycle = |cell: usize| self.cycle_after(cell).all(|other| other > cell);
        (0..self.tiles.len()).filter(|cell| !leads_its_cycle(*cell)).count() as u32
    }

    pub fn has_look_alikes(&self) -> bool {
        self.looks != Looks::all_different(self.grid)
    }

    pub(super) fn swap(&mut self, a: usize, b: usize) {
        self.tiles.swap(a, b);
        self.exchange_look_alikes();
    }

    /// The cells met by going to where each tile belongs, until `start` comes round again.
    fn cycle_after(&self, start: usize) -> impl Iterator<Item = usize> {
        successors(Some(self.tile_in(start)), |cell| Some(self.tile_in(*cell)))
            .take_while(move |cell| *cell != start)
    }

    /// Exchanging two tiles of one cycle splits it, which saves a swap; if they look alike, nobody
    /// sees it happen. Once no such pair is left, a tile that looks right in its cell is right.
    fn exchange_look_alikes(&mut self) {
        for cell in 0..self.tiles.len() {
            while let Some(twin) = self.twin_in_cycle(cell) {
                self.tiles.swap(cell, twin);
            }
        }
    }

    fn twin_in_cycle(&self, cell: usize) -> Option<usize> {
        let look = |cell| self.looks.of(self.tile_in(cell));
        self.cycle_after(cell).find(|other| look(*other) == look(cell))
    }

    pub(super) fn check(&self) -> Result<(), String> {
        self.grid.check()?;
        let mut sorted = self.tiles.clone();
        sorted.sort_unstable();
        let cells = self.grid.cells();
        let whole = sorted.into_iter().eq(0..cells as u8) && self.looks.0.len() == cells;
        whole.then_some(()).ok_or(t!("tiles-do-not-fill").into())
    }
}
