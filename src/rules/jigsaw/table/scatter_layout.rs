//! How the table is measured out: slots for pieces around the assembly area, and its limits.

use glam::{DVec2, UVec2, dvec2, uvec2};

use crate::rules::jigsaw::{Bounds, Cut, Pose};

/// The space kept between pieces that are laid out, in piece sizes.
const GAP: f64 = 0.05;
/// In piece sizes. Without knobs to keep them apart, scattered squares would look joined.
const LEAST_WIDTH: f64 = 1.2;
/// The space kept around the assembly area, in piece sizes.
const FRAME_GAP: f64 = 0.2;
/// The table reaches beyond the scatter by this share of the scatter's longer side.
const MARGIN: f64 = 0.75;
/// The search for the smallest view that holds a scatter grows it by this factor at a time.
const GROWTH: f64 = 1.004;

#[derive(Clone, Debug)]
pub struct ScatterLayout {
    /// Of the view that the table was laid for.
    pub aspect: f64,
    /// The side of a square slot that holds any piece at any turn, and a gap.
    pub pitch: f64,
    pub gap: f64,
    /// The assembly area with a clear strip around it.
    pub keep_clear: Bounds,
    /// What the first scatter may cover.
    pub first_scatter: Bounds,
    /// The area that moves keep pieces inside.
    pub limits: Bounds,
}

impl ScatterLayout {
    pub fn new(cut: &Cut, aspect: f64) -> Self {
        let poses = (0..3).map(|steps| Pose { turn: cut.turn(steps), ..Pose::HOME });
        let widths = poses
            .flat_map(|pose| cut.pieces().iter().map(move |piece| piece.bounds_at(pose).size()));
        let gap = GAP * cut.piece_size();
        let mut layout = Self {
            aspect: if aspect.is_nan() { 1.0 } else { aspect.clamp(0.25, 4.0) },
            pitch: widths
                .fold(DVec2::ZERO, DVec2::max)
                .max_element()
                .max(LEAST_WIDTH * cut.piece_size())
                + gap,
            gap,
            keep_clear: cut.frame().grown(FRAME_GAP * cut.piece_size()),
            first_scatter: Bounds::EMPTY,
            limits: Bounds::EMPTY,
        };
        layout.first_scatter = layout.view_for(cut.count());
        layout.limits =
            layout.first_scatter.grown(MARGIN * layout.first_scatter.size().max_element());
        layout
    }

    /// How many slots deep the bands can be inside `outer`: x at the sides, y above and below.
    fn deepest(&self, outer: Bounds) -> UVec2 {
        ((self.keep_clear.min - outer.min) / self.pitch).as_uvec2()
    }

    /// The four bands that fill `outer`, each with its columns and rows of slots.
    fn bands(&self, outer: Bounds, depth: UVec2) -> [(Bounds, UVec2); 4] {
        let inner = self.keep_clear;
        let beside = uvec2(depth.x, (outer.size().y / self.pitch) as u32);
        let across = uvec2((inner.size().x / self.pitch) as u32, depth.y);
        [
            (Bounds::between(outer.min, dvec2(inner.min.x, outer.max.y)), beside),
            (Bounds::between(outer.max, dvec2(inner.max.x, outer.min.y)), beside),
            (Bounds::between(inner.min, dvec2(inner.max.x, outer.min.y)), across),
            (Bounds::between(inner.max, dvec2(inner.min.x, outer.max.y)), across),
        ]
    }

    fn holds(&self, outer: Bounds, depth: UVec2, count: usize) -> bool {
        let grids = self.bands(outer, depth).map(|(_, grid)| grid.as_u64vec2().element_product());
        grids.iter().sum::<u64>() >= count as u64
    }

    /// The smallest area of the view's shape that has room for `count` slots.
    fn view_for(&self, count: usize) -> Bounds {
        let shape = dvec2(self.aspect, 1.0);
        let mut height = (self.keep_clear.size() / shape).max_element();
        loop {
            let view = Bounds::centred(self.keep_clear.middle(), shape * height);
            if self.holds(view, self.deepest(view), count) {
                return view;
            }
            height *= GROWTH;
        }
    }

    /// At least `count` separate slots, those nearest the assembly area first.
    pub fn slots(&self, count: usize) -> Vec<Bounds> {
        let (view, mut slots) = (self.view_for(count), Vec::new());
        // Room to spare makes the slots larger, or it would be left as an empty margin.
        let mut depth = self.deepest(view);
        for step in [UVec2::X, UVec2::Y] {
            while depth.dot(step) > 0 && self.holds(view, depth - step, count) {
                depth -= step;
            }
        }
        for (band, grid) in self.bands(view, depth) {
            let size = band.size() / grid.as_dvec2();
            for cell in (0..grid.element_product()).map(|at| uvec2(at % grid.x, at / grid.x)) {
                let min = band.min + cell.as_dvec2() * size;
                slots.push(Bounds { min, max: min + size }.grown(-self.gap / 2.0));
            }
        }
        let frame = self.keep_clear;
        slots.sort_by_cached_key(|slot| {
            let beyond = (slot.middle() - frame.middle()).abs() - frame.size() / 2.0;
            beyond.max(DVec2::ZERO).length_squared() as u64
        });
        slots
    }
}
