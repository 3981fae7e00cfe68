//! Straight-sided pieces, and the four-sided lattice that other cuts build on.

use glam::{DVec2, UVec2, dvec2, uvec2};
use rand::RngExt;

use super::cutter::Cutter;
use super::grid::Grid;
use super::lattice::Lattice;
use super::plan::Plan;
use crate::rules::random::Random;

pub struct Square;

impl Cutter for Square {
    fn lattice(&self, plan: &Plan, random: &mut Random) -> Lattice {
        jittered_lattice(plan, 0.0, random)
    }
}

/// The grid of a four-sided lattice's corners.
pub fn corner_grid(grid: Grid) -> Grid {
    Grid { columns: grid.columns + 1, rows: grid.rows + 1 }
}

/// Each corner strays by up to `jitter` of a cell's shorter side, but never off the border.
pub fn jittered_lattice(plan: &Plan, jitter: f64, random: &mut Random) -> Lattice {
    let (grid, cell) = (plan.grid, plan.cell_size());
    let last = uvec2(grid.columns, grid.rows);
    let corners = corner_grid(grid).cells().map(|at| {
        let stray = dvec2(random.random_range(-1.0..1.0), random.random_range(-1.0..1.0));
        let on_border = at.cmpeq(UVec2::ZERO) | at.cmpeq(last);
        let stray = DVec2::select(on_border, DVec2::ZERO, stray * jitter * cell.min_element());
        at.as_dvec2() * cell + stray
    });
    let stride = grid.columns + 1;
    let faces = grid.cells().map(|at| {
        let first = at.y * stride + at.x;
        vec![first, first + 1, first + stride + 1, first + stride]
    });
    Lattice::new(corners.collect(), faces)
}
