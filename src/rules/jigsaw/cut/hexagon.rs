//! A honeycomb. Every row has a half cell at one end, left and right by turns.

use glam::{DVec2, dvec2};

use super::Grid;
use super::cutter::{Cutter, Lattice, Plan, channel};
use super::mesh::Face;
use crate::rules::random::Random;

/// The distance between rows of regular hexagons that are 1 wide.
pub const REGULAR_HEIGHT: f64 = 0.866_025_403_784_438_6;

pub struct Hexagon;

/// A whole cell's width, and the distance between rows.
pub fn cell_size(grid: Grid, size: DVec2) -> DVec2 {
    size / dvec2(f64::from(grid.columns) - 0.5, grid.rows.into())
}

impl Cutter for Hexagon {
    fn lattice(&self, plan: &Plan, _: &mut Random) -> Lattice {
        let grid = plan.grid;
        let cell = cell_size(grid, plan.size.as_dvec2());
        // Rows are parted by zigzags that have a corner every half cell.
        let stride = 2 * grid.columns;
        let corners = Grid { columns: stride, rows: grid.rows + 1 }.cells().map(|at| {
            let zigzag = match at.y {
                line if line == 0 || line == grid.rows => 0.0,
                line if line % 2 == at.x % 2 => -1.0 / 6.0,
                _ => 1.0 / 6.0,
            };
            dvec2(f64::from(at.x) / 2.0, f64::from(at.y) + zigzag) * cell
        });
        let faces = grid.cells().map(|at| {
            let apex = 2 * at.x + at.y % 2;
            let span = apex.saturating_sub(1)..=(apex + 1).min(stride - 1);
            let top = span.clone().map(|x| at.y * stride + x);
            let bottom = span.rev().map(|x| (at.y + 1) * stride + x);
            Face { corners: top.chain(bottom).collect(), channel: channel(at) }
        });
        Lattice { corners: corners.collect(), faces: faces.collect() }
    }
}
