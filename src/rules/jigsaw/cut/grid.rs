//! The picture's size on the table, and the rows and columns that best meet a requested count.

use glam::{DVec2, UVec2, dvec2, uvec2};
use serde::{Deserialize, Serialize};

use super::style::Style;
use crate::rules::PICTURE_SIDE;

pub const MIN_PIECES: usize = 4;
/// The benchmark also tries the size of the largest boxed puzzles.
pub const MAX_PIECES: usize = if cfg!(feature = "bench") { 60_000 } else { 10_000 };

/// Thick enough that some grid of nearly square pieces always exists.
const SHORTEST_SIDE: u32 = 12;
/// With room for rounding, so that exactly 1.25 counts.
const MAX_SIDE_RATIO: f64 = 1.25 + 1e-9;
/// The distance between rows of regular hexagons that are 1 wide.
const HEXAGON_ROW_HEIGHT: f64 = 0.866_025_403_784_438_6;

/// The size at which the table treats a picture, whatever its resolution.
pub fn table_size(width: u32, height: u32) -> UVec2 {
    let size = uvec2(width, height).max(UVec2::ONE).as_dvec2();
    let scaled = size * f64::from(PICTURE_SIDE) / size.max_element();
    scaled.round().as_uvec2().max(UVec2::splat(SHORTEST_SIDE))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    pub columns: u32,
    pub rows: u32,
}

impl Grid {
    /// Of the grids with nearly square pieces, the closest to the request; then the squarest.
    pub fn choose(size: UVec2, style: Style, requested: usize) -> Self {
        let size = table_size(size.x, size.y).as_dvec2();
        let requested = requested.clamp(MIN_PIECES, MAX_PIECES);
        let miss = |grid: &Self| grid.count().abs_diff(requested);
        let ratio = |grid: &Self| grid.side_ratio(size, style);
        let most = MAX_PIECES as u32;
        (1..=most)
            .flat_map(|rows| {
                // No acceptable grid has half or twice the columns that square cells would give.
                let square = f64::from(rows) * size.x / size.y;
                let columns =
                    ((square / 2.0) as u32).max(1)..=(most / rows).min((square * 2.0) as u32 + 1);
                columns.map(move |columns| Self { columns, rows })
            })
            .filter(|grid| grid.count() >= MIN_PIECES && ratio(grid) <= MAX_SIDE_RATIO)
            .min_by(|a, b| miss(a).cmp(&miss(b)).then(ratio(a).total_cmp(&ratio(b))))
            .expect("every table size has a grid of nearly square pieces")
    }

    /// The squarest grid of just `count` pieces, unless even its pieces would be strips.
    pub fn exactly(size: UVec2, style: Style, count: u32) -> Option<Self> {
        let ratio = |grid: &Self| grid.side_ratio(size.as_dvec2(), style);
        let grids = (1..=count)
            .filter(|&rows| count.is_multiple_of(rows))
            .map(|rows| Self { columns: count / rows, rows });
        grids.min_by(|a, b| ratio(a).total_cmp(&ratio(b))).filter(|grid| ratio(grid) < 1.8)
    }

    /// About `cells` nearly regular cells in a square.
    pub(super) fn in_square(style: Style, cells: f64) -> Self {
        let row_height = if style.is_honeycomb() { HEXAGON_ROW_HEIGHT } else { 1.0 };
        let columns = (cells * row_height).sqrt().round().max(3.0);
        Self { columns: columns as u32, rows: (cells / columns).round().max(3.0) as u32 }
    }

    pub fn count(self) -> usize {
        (self.columns as usize).saturating_mul(self.rows as usize)
    }

    /// Column and row of every cell, row by row.
    pub(super) fn cells(self) -> impl Iterator<Item = UVec2> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| uvec2(column, row)))
    }

    pub(super) fn cell_size(self, size: DVec2) -> DVec2 {
        size / dvec2(self.columns.into(), self.rows.into())
    }

    /// A whole hexagon's width, and the distance between rows.
    pub(super) fn hexagon_size(self, size: DVec2) -> DVec2 {
        size / dvec2(f64::from(self.columns) - 0.5, self.rows.into())
    }

    /// How far a piece is stretched from its regular shape; at least 1.
    fn side_ratio(self, size: DVec2, style: Style) -> f64 {
        let cell = if style.is_honeycomb() {
            self.hexagon_size(size) * dvec2(HEXAGON_ROW_HEIGHT, 1.0)
        } else {
            self.cell_size(size)
        };
        cell.max_element() / cell.min_element()
    }
}
