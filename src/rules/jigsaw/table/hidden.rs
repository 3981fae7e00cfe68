//! Seeing that no piece is lost beneath others or far out on the table.

use std::mem;

use glam::dvec2;

use super::{GroupId, Table};
use crate::rules::jigsaw::{Bounds, PieceId};

/// When a piece counts as hidden.
#[derive(Clone, Copy)]
struct Cover {
    /// No more of it than this can be seen.
    share_in_sight: f64,
    /// That is judged on a square of so many points a side.
    samples: u32,
}

const WHOLLY_HIDDEN: Cover = Cover { share_in_sight: 0.08, samples: 10 };
const MOSTLY_HIDDEN: Cover = Cover { share_in_sight: 0.4, samples: 5 };
/// Up to so many hidden pieces each slide to a spot of their own; more move as a block.
const FEW_HIDDEN: usize = 8;
/// A group further than this many slots from all others, and from the scatter, is a stray.
const STRAY_DISTANCE: f64 = 1.5;

impl Table {
    /// Slides out the loose pieces that these groups have just hidden.
    pub(super) fn uncover_beneath(&mut self, laid: &[GroupId]) {
        let mut beneath = Vec::new();
        // Only a loose piece can lie above a loose piece.
        for &group in laid.iter().filter(|&&group| self.size(group) == 1) {
            let is_lower =
                |&other: &GroupId| self.size(other) == 1 && self.height(other) < self.height(group);
            beneath.extend(self.groups_meeting(self.footprint(group)).filter(is_lower));
        }
        beneath.sort_unstable();
        beneath.dedup();
        beneath.retain(|&group| self.shows(group) && self.is_hidden(group, WHOLLY_HIDDEN));
        if beneath.len() <= FEW_HIDDEN {
            for group in beneath {
                self.move_to_nearest_space(group);
            }
        } else {
            self.set_around_frame(beneath);
        }
    }

    pub(super) fn gather_strays(&mut self) {
        let near = self.groups_in_touch();
        let is_lost = |group: GroupId| {
            !near[group] || self.shows(group) && self.is_hidden(group, MOSTLY_HIDDEN)
        };
        let lost = self.live_groups().filter(|&group| self.on_table(group) && is_lost(group));
        let (loose, joined): (Vec<_>, Vec<_>) = lost.partition(|&group| self.size(group) == 1);
        self.lift(&loose);
        self.lay_in_rows(&joined, self.cut.frame().middle(), Some(self.surround.keep_clear));
        self.set_around_frame(loose);
    }

    /// For each group, whether a chain of near neighbours links it to the area of the scatter.
    fn groups_in_touch(&self) -> Vec<bool> {
        let distance = STRAY_DISTANCE * self.surround.pitch;
        let mut near = vec![false; self.groups.len()];
        let mut pending = vec![self.surround.home];
        while let Some(area) = pending.pop() {
            for group in self.groups_meeting(area.grown(distance)) {
                if !mem::replace(&mut near[group], true) {
                    pending.extend(
                        self.groups[group]
                            .indexed
                            .filter(|&bounds| !self.surround.home.encloses(bounds)),
                    );
                }
            }
        }
        near
    }

    fn is_hidden(&self, group: GroupId, cover: Cover) -> bool {
        self.groups[group].members.iter().all(|&piece| self.is_covered(piece, cover))
    }

    fn is_covered(&self, id: PieceId, Cover { share_in_sight, samples }: Cover) -> bool {
        let (piece, pose, height) =
            (self.cut.piece(id), self.pose_of(id), self.height(self.group_of[id]));
        let area = piece.bounds_at(pose);
        let above = self
            .groups_meeting(area)
            .filter(|&group| self.height(group) > height && self.shows(group));
        let covers: Vec<PieceId> =
            above.flat_map(|group| self.members_meeting(group, area)).collect();
        let overlap =
            |&cover: &PieceId| Bounds::intersection(self.piece_bounds(cover), area).area();
        if covers.iter().map(overlap).sum::<f64>() < piece.area * (1.0 - share_in_sight) {
            return false;
        }

        let total = samples * samples;
        let allowed =
            (share_in_sight * f64::from(total) * piece.area / piece.bounds.area()) as usize;
        // A stride that is coprime to the total spreads the first samples, for an early answer.
        let points = (0..total).map(|at| at * 37 % total).map(|at| {
            let cell = dvec2((at % samples).into(), (at / samples).into());
            piece.bounds.min + (cell + 0.5) / f64::from(samples) * piece.bounds.size()
        });
        let mut in_sight = points.filter(|&point| {
            let on_table = pose.to_table(point);
            let hides = |&cover: &PieceId| {
                self.cut.contains(cover, self.pose_of(cover).to_picture(on_table))
            };
            !covers.iter().any(hides) && self.cut.contains(id, point)
        });
        in_sight.nth(allowed).is_none()
    }
}
