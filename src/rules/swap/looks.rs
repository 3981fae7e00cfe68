//! Which tiles of a picture cannot be told apart, and so may stand in for each other.

use glam::UVec2;
use serde::{Deserialize, Serialize};

use super::Grid;

/// The pixels along each side of a tile in a sample.
const SIDE: usize = 64;
/// Scaling smears a tile's neighbours into this many of its outer pixels.
const RIM: usize = 2;
/// The greatest difference in any channel of any pixel that still passes for the same.
const TOLERANCE: u8 = 8;

/// For each tile, the first tile that looks like it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Looks(pub(super) Vec<u8>);

impl Looks {
    pub fn all_different(grid: Grid) -> Self {
        Self((0..grid.cells() as u8).collect())
    }

    /// The size to which a picture is stretched for [`Self::of_sample`].
    pub fn sample_size(grid: Grid) -> UVec2 {
        grid.size() * SIDE as u32
    }

    pub fn of_sample(grid: Grid, rgba: &[u8]) -> Self {
        let width = Self::sample_size(grid).x as usize;
        let channels = |tile: u8| {
            let corner = grid.place(tile.into()) * SIDE as u32;
            let (left, top) = (corner.x as usize + RIM, corner.y as usize + RIM);
            let rows = rgba.chunks_exact(width * 4).skip(top).take(SIDE - 2 * RIM);
            rows.flat_map(move |row| &row[left * 4..][..(SIDE - 2 * RIM) * 4])
        };
        let alike = |a, b| channels(a).zip(channels(b)).all(|(a, b)| a.abs_diff(*b) <= TOLERANCE);
        // Comparing with the first of each look keeps a slow gradient from chaining into one look.
        let mut firsts = Vec::new();
        let looks = (0..grid.cells() as u8).map(|tile| {
            firsts.iter().copied().find(|first| alike(*first, tile)).unwrap_or_else(|| {
                firsts.push(tile);
                tile
            })
        });
        Self(looks.collect())
    }

    pub(super) fn of(&self, tile: usize) -> u8 {
        self.0[tile]
    }
}
