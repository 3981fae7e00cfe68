//! The Cairo tiling, with knobs. Each cell of a grid holds a short bar, across and down by turns,
//! whose ends are joined to the cell's corners. That leaves a pentagon on every line of the grid.

use glam::{DVec2, IVec2, ivec2};

use super::classic::Classic;
use super::cutter::{Chord, Cutter, Shape};
use super::lattice::Lattice;
use super::plan::Plan;
use super::square::corner_grid;
use crate::rules::random::Random;

/// Half a bar, in cells. With this length all five sides are nearly equal.
const HALF_BAR: f64 = 0.25;

pub struct Cairo(pub Classic);

impl Cutter for Cairo {
    fn lattice(&self, plan: &Plan, _: &mut Random) -> Lattice {
        let (grid, points) = (plan.grid, corner_grid(plan.grid));
        let last = ivec2(grid.columns as i32, grid.rows as i32);
        let is_cell = |cell: IVec2| cell.cmpge(IVec2::ZERO).all() && cell.cmplt(last).all();
        let bar_of = |cell: IVec2| if (cell.x + cell.y) % 2 == 0 { IVec2::X } else { IVec2::Y };

        let mut corners: Vec<DVec2> = points.cells().map(|at| at.as_dvec2()).collect();
        for cell in grid.cells().map(|cell| cell.as_ivec2()) {
            // A bar that points at the border reaches it, or it would leave a tiny triangle there.
            let end =
                |way: IVec2| way.as_dvec2() * if is_cell(cell + way) { HALF_BAR } else { 0.5 };
            corners
                .extend([-bar_of(cell), bar_of(cell)].map(|way| cell.as_dvec2() + 0.5 + end(way)));
        }
        let point = |at: IVec2| (at.y * (last.x + 1) + at.x) as u32;
        let bar_end = |cell: IVec2, way: IVec2| {
            points.count() as u32
                + 2 * (cell.y * last.x + cell.x) as u32
                + u32::from(way.element_sum() > 0)
        };
        // The part of a pentagon that lies to the left of a line, from the line's start on.
        let half = |from: IVec2, along: IVec2| {
            let left = -along.perp();
            let cell = from + along.min(IVec2::ZERO) + left.min(IVec2::ZERO);
            let mut ways =
                if bar_of(cell) == along.abs() { vec![-along, along] } else { vec![-left] };
            ways.retain(|_| is_cell(cell));
            [point(from)].into_iter().chain(ways.into_iter().map(move |way| bar_end(cell, way)))
        };
        let lines =
            points.cells().flat_map(|at| [IVec2::X, IVec2::Y].map(|along| (at.as_ivec2(), along)));
        let faces = lines
            .filter(|&(from, along)| (from + along).cmple(last).all())
            .map(|(from, along)| {
                half(from, along).chain(half(from + along, -along)).collect::<Vec<_>>()
            })
            .filter(|face| face.len() > 3);
        let mut lattice =
            Lattice::new(corners.into_iter().map(|at| at * plan.cell_size()).collect(), faces);
        lattice.renumber(plan.piece_size());
        lattice
    }

    fn edge(&self, chord: &Chord, random: &mut Random) -> Shape {
        self.0.edge(chord, random)
    }
}
