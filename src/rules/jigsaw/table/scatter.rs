//! Scattering pieces around the assembly area, at the start and later.

use std::rc::Rc;

use glam::{DVec2, UVec2, dvec2, uvec2};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::{GroupId, Place, Table};
use crate::rules::jigsaw::{Bounds, Cut, Pose};
use crate::rules::random::{Random, seeded};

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

/// The measures of the table around the assembly area.
#[derive(Clone, Debug)]
pub(super) struct Surround {
    /// Of the view that the table was laid for.
    pub aspect: f64,
    /// The side of a square slot that holds any piece at any turn, and a gap.
    pub pitch: f64,
    pub gap: f64,
    /// The assembly area with a clear strip around it.
    pub keep_clear: Bounds,
    /// What the first scatter may cover.
    pub home: Bounds,
    pub limits: Bounds,
}

impl Surround {
    pub fn new(cut: &Cut, aspect: f64) -> Self {
        let poses = (0..3).map(|steps| Pose { turn: cut.turn(steps), ..Pose::HOME });
        let widths = poses
            .flat_map(|pose| cut.pieces().iter().map(move |piece| piece.bounds_at(pose).size()));
        let gap = GAP * cut.piece_size();
        let mut surround = Self {
            aspect: if aspect.is_nan() { 1.0 } else { aspect.clamp(0.25, 4.0) },
            pitch: widths
                .fold(DVec2::ZERO, DVec2::max)
                .max_element()
                .max(LEAST_WIDTH * cut.piece_size())
                + gap,
            gap,
            keep_clear: cut.frame().grown(FRAME_GAP * cut.piece_size()),
            home: Bounds::EMPTY,
            limits: Bounds::EMPTY,
        };
        surround.home = surround.view_for(cut.count());
        surround.limits = surround.home.grown(MARGIN * surround.home.size().max_element());
        surround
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
    fn slots(&self, count: usize) -> Vec<Bounds> {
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

impl Table {
    /// A new table, laid to suit a view of `aspect` (width over height).
    pub fn scatter(cut: Rc<Cut>, rotation: bool, aspect: f64, random: &mut Random) -> Self {
        let loose =
            (0..cut.count()).map(|piece| (vec![piece], Place::on_table(Pose::HOME))).collect();
        let mut table = Self::with_groups(cut, rotation, aspect, loose);
        let mut groups: Vec<GroupId> = table.live_groups().collect();
        groups.shuffle(random);
        for (group, slot) in groups.into_iter().zip(table.surround.slots(table.cut.count())) {
            table.groups[group].place.pose = table.thrown_into(group, slot, random);
            table.reindex(group);
        }
        table
    }

    pub(super) fn rescatter(&mut self, seed: u64) {
        let random = &mut seeded(seed);
        let mut groups = self.loose_groups();
        groups.shuffle(random);
        self.lay_around_frame(&groups, |table, group, slot| table.thrown_into(group, slot, random));
    }

    pub(super) fn clear_assembly_area(&mut self) {
        let mut groups = self.loose_groups();
        groups.retain(|&group| self.footprint(group).meets(self.cut.frame()));
        self.set_around_frame(groups);
    }

    /// Moves loose pieces, as they are turned, to the free slots nearest the assembly area.
    pub(super) fn set_around_frame(&mut self, mut groups: Vec<GroupId>) {
        // In the order of their numbers, the pieces would give the picture away.
        groups.shuffle(&mut seeded(self.ticks));
        self.lay_around_frame(&groups, |table, group, slot| table.centred_on(group, slot.middle()));
    }

    fn loose_groups(&self) -> Vec<GroupId> {
        let loose = (0..self.cut.count()).filter(|&piece| self.is_loose(piece));
        loose.map(|piece| self.group_of[piece]).filter(|&group| self.on_table(group)).collect()
    }

    fn lay_around_frame(
        &mut self,
        groups: &[GroupId],
        mut pose_in: impl FnMut(&Self, GroupId, Bounds) -> Pose,
    ) {
        self.lift(groups);
        let mut waiting = groups;
        // First the slots of the first scatter, where gaps fit exactly; then ever deeper bands.
        for count in [1, 2, 4].map(|times| times * self.cut.count()) {
            if waiting.is_empty() {
                return;
            }
            for slot in self.surround.slots(count) {
                let Some((&group, rest)) = waiting.split_first() else { return };
                if self.is_free(slot) {
                    let pose = pose_in(self, group, slot);
                    self.set_down(group, pose);
                    waiting = rest;
                }
            }
        }
        self.lay_in_rows(waiting, self.cut.frame().middle(), Some(self.surround.keep_clear));
    }

    /// A random pose that keeps a loose piece inside a slot.
    fn thrown_into(&self, group: GroupId, slot: Bounds, random: &mut Random) -> Pose {
        let steps =
            if self.rotation { random.random_range(0..self.cut.turn_steps().into()) } else { 0 };
        let turned = Pose { turn: self.cut.turn(steps), ..Pose::HOME };
        let bounds = self.bounds_at(group, turned);
        let play = (slot.size() - bounds.size()) * dvec2(random.random(), random.random());
        turned.shifted(slot.min + play - bounds.min)
    }
}
