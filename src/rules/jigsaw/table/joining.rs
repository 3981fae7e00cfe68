//! Dropping, joining and detaching.

use std::mem;

use super::journal::Operation;
use super::{GroupId, Place, Table};
use crate::rules::jigsaw::{PieceId, Pose};

impl Table {
    pub(super) fn drop_group(&mut self, piece: PieceId, pose: Pose, reach: Option<f64>) {
        let group = self.group_of[piece];
        let fit = reach.and_then(|reach| Some((self.best_fit(piece, pose, reach)?, reach)));
        self.raise_group(group);
        if let Some((fit, reach)) = fit {
            self.join(group, self.group_of[fit.stationary], reach);
            self.raise(piece);
        } else {
            self.lay_within_limits(group, pose);
            self.uncover_beneath(&[group]);
        }
    }

    /// Snaps `moving` onto `stationary`, then gathers what that brings within reach.
    pub(super) fn join(&mut self, moving: GroupId, stationary: GroupId, reach: f64) {
        let arrived = self.groups[moving].members.clone();
        self.merge(moving, stationary);
        self.gather_fitting(arrived, reach);
    }

    /// Joins every group that fits the pieces that have just arrived, and what fits those in turn.
    pub(super) fn gather_fitting(&mut self, mut arrived: Vec<PieceId>, reach: f64) {
        while let Some(&anchor) = arrived.first() {
            for fit in self.fits(&mem::take(&mut arrived), self.pose_of(anchor), reach) {
                let (own, other) = (self.group_of[anchor], self.group_of[fit.stationary]);
                if other != own {
                    if self.pose(other) != self.pose(own) {
                        arrived.extend(&self.groups[other].members);
                    }
                    self.merge(other, own);
                }
            }
        }
    }

    fn merge(&mut self, moving: GroupId, stationary: GroupId) {
        self.lay(moving, Place::on_table(self.pose(stationary)));
        // The smaller group changes hands, so time and history follow its size.
        let (from, to) = if self.size(moving) <= self.size(stationary) {
            (moving, stationary)
        } else {
            (stationary, moving)
        };
        let pieces: Box<[PieceId]> = self.groups[from].members[..].into();
        for &piece in &pieces {
            for neighbour in self.cut.piece(piece).neighbours() {
                if self.group_of[neighbour] == to {
                    self.report.add_seam([piece, neighbour]);
                }
            }
        }
        self.perform(Operation::Regroup { pieces, from, to });
    }

    pub(super) fn detach(&mut self, piece: PieceId) {
        if self.is_loose(piece) {
            return;
        }
        let from = self.group_of[piece];
        let mut seen = vec![false; self.cut.count()];
        seen[piece] = true;
        let neighbours =
            self.cut.piece(piece).neighbours().filter(|&other| self.group_of[other] == from);
        let mut parts: Vec<_> =
            neighbours.map(|start| self.connected_part(start, &mut seen)).collect();
        // The largest part stays behind as the group.
        parts.sort_by_key(Vec::len);
        parts.pop();
        parts.retain(|part| !part.is_empty());
        parts.push(vec![piece]);
        for mut part in parts {
            part.sort_unstable();
            let to = *self.spare_groups.last().expect("every join leaves a spare group");
            self.perform(Operation::Regroup { pieces: part.into(), from, to });
            if let Some(tray) = self.groups[to].place.tray_id() {
                self.lay_in_tray(to, tray);
            }
        }
    }

    /// The unseen pieces of its group that can be reached from `start`, which are then seen.
    pub(super) fn connected_part(&self, start: PieceId, seen: &mut [bool]) -> Vec<PieceId> {
        let mut part = Vec::new();
        let mut pending = vec![start];
        while let Some(piece) = pending.pop() {
            if self.group_of[piece] == self.group_of[start] && !mem::replace(&mut seen[piece], true)
            {
                part.push(piece);
                pending.extend(self.cut.piece(piece).neighbours());
            }
        }
        part
    }
}
