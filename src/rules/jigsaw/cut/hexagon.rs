//! A honeycomb. Every row has a half cell at one end, left and right by turns.

use glam::dvec2;

use super::cutter::Cutter;
use super::grid::Grid;
use super::lattice::Lattice;
use super::plan::Plan;
use crate::rules::random::Random;

pub struct Hexagon;

impl Cutter for Hexagon {
    fn lattice(&self, plan: &Plan, _: &mut Random) -> Lattice {
        let grid = plan.grid;
        let cell = grid.hexagon_size(plan.area().size());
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
            top.chain(bottom).collect()
        });
        Lattice::new(corners.collect(), faces)
    }
}
