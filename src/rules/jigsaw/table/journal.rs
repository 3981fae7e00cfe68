//! The three reversible operations that every move is made of, and the report of their effects.

use std::mem;

use glam::DVec2;

use super::{GroupId, Place, Table, Tray, TrayId, extent_of};
use crate::rules::jigsaw::{Bounds, PieceId, Pose};

/// What a move, an undo or a redo changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// Where pieces were before they moved. No piece is listed twice.
    pub moved: Vec<Moved>,
    /// One piece of every group that gained or lost members, and so may be stacked differently.
    pub regrouped: Vec<PieceId>,
    /// The pieces on both sides of every new seam, sorted. Undo and redo list none.
    pub seams: Vec<PieceId>,
    pub trays_changed: bool,
    pub solved: bool,
}

impl Outcome {
    pub fn changed(&self) -> bool {
        !self.moved.is_empty() || !self.regrouped.is_empty() || self.trays_changed
    }
}

/// Pieces that lay together, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Moved {
    pub pieces: Vec<PieceId>,
    pub pose: Pose,
    pub tray: Option<TrayId>,
}

#[derive(Clone, Debug)]
pub(super) enum Operation {
    Lay {
        group: GroupId,
        place: Place,
    },
    /// Hands sorted pieces to a group in the same place, or to the last spare.
    Regroup {
        pieces: Box<[PieceId]>,
        from: GroupId,
        to: GroupId,
    },
    SetTrays(Vec<Tray>),
}

/// The outcome being gathered.
#[derive(Clone, Debug)]
pub(super) struct Report {
    outcome: Outcome,
    listed: Vec<bool>,
    regrouped: Vec<GroupId>,
    /// Groups whose extents are too large. Measuring them once at the end keeps a long undo linear.
    shrunk: Vec<GroupId>,
}

impl Report {
    pub fn new(count: usize) -> Self {
        Self {
            outcome: Outcome::default(),
            listed: vec![false; count],
            regrouped: vec![],
            shrunk: vec![],
        }
    }

    pub fn add_seam(&mut self, pieces: [PieceId; 2]) {
        self.outcome.seams.extend(pieces);
    }
}

impl Table {
    pub(super) fn lay(&mut self, group: GroupId, place: Place) {
        if self.groups[group].place != place {
            self.perform(Operation::Lay { group, place });
        }
    }

    /// Puts a group on the table, as near to `pose` as the limits allow.
    pub(super) fn lay_within_limits(&mut self, group: GroupId, pose: Pose) {
        let back = self.bounds_at(group, pose).shift_within(DVec2::ZERO, self.limits());
        self.lay(group, Place::on_table(pose.shifted(back)));
    }

    /// Applies an operation as part of the current undo step.
    pub(super) fn perform(&mut self, operation: Operation) {
        let inverse = self.apply(operation);
        self.history.record(inverse);
    }

    /// Applies an operation, and returns the one that takes it back.
    pub(super) fn apply(&mut self, operation: Operation) -> Operation {
        match operation {
            Operation::Lay { group, place } => {
                self.report_move(group);
                let place = mem::replace(&mut self.groups[group].place, place);
                self.reindex(group);
                Operation::Lay { group, place }
            }
            Operation::Regroup { pieces, from, to } => {
                self.regroup(&pieces, from, to);
                Operation::Regroup { pieces, from: to, to: from }
            }
            Operation::SetTrays(trays) => {
                self.report.outcome.trays_changed = true;
                Operation::SetTrays(mem::replace(&mut self.trays, trays))
            }
        }
    }

    pub(super) fn take_outcome(&mut self) -> Outcome {
        for group in distinct(mem::take(&mut self.report.shrunk)) {
            self.groups[group].extent = extent_of(&self.cut, &self.groups[group].members);
            self.reindex(group);
        }
        let mut outcome = mem::take(&mut self.report.outcome);
        for &piece in outcome.moved.iter().flat_map(|moved| &moved.pieces) {
            self.report.listed[piece] = false;
        }
        let regrouped = distinct(mem::take(&mut self.report.regrouped)).into_iter();
        outcome.regrouped =
            regrouped.filter_map(|group| self.groups[group].members.first().copied()).collect();
        outcome.seams = distinct(outcome.seams);
        outcome.solved = self.is_solved();
        outcome
    }

    pub(super) fn reindex(&mut self, group: GroupId) {
        let bounds = (self.size(group) > 0 && self.on_table(group)).then(|| self.footprint(group));
        self.set_indexed(group, bounds);
    }

    pub(super) fn set_indexed(&mut self, group: GroupId, bounds: Option<Bounds>) {
        let before = mem::replace(&mut self.groups[group].indexed, bounds);
        self.index.relocate(group, before, bounds);
    }

    fn report_move(&mut self, group: GroupId) {
        let (group, Report { outcome, listed, .. }) = (&self.groups[group], &mut self.report);
        let mut pieces = group.members.clone();
        pieces.retain(|&piece| !mem::replace(&mut listed[piece], true));
        if !pieces.is_empty() {
            outcome.moved.push(Moved {
                pieces,
                pose: group.place.pose,
                tray: group.place.tray_id(),
            });
        }
    }

    fn regroup(&mut self, pieces: &[PieceId], from: GroupId, to: GroupId) {
        let loose =
            |table: &Self| [from, to].iter().filter(|&&group| table.size(group) == 1).count();
        self.loose_count -= loose(self);
        if self.size(to) == 0 {
            // Operations are undone in reverse order, so the spare wanted is always the last.
            let spare = self.spare_groups.pop();
            debug_assert_eq!(spare, Some(to));
            self.groups[to].place = self.groups[from].place;
            self.groups[to].extent = Bounds::EMPTY;
            self.raise_group(to);
        }
        for &piece in pieces {
            self.group_of[piece] = to;
        }
        remove_sorted(&mut self.groups[from].members, pieces);
        insert_sorted(&mut self.groups[to].members, pieces);
        self.groups[to].extent = self.groups[to].extent.union(extent_of(&self.cut, pieces));
        if self.size(from) == 0 {
            self.groups[from].members = vec![];
            self.spare_groups.push(from);
        } else {
            self.report.shrunk.push(from);
        }
        self.loose_count += loose(self);
        self.report.regrouped.extend([from, to]);
        self.reindex(from);
        self.reindex(to);
    }
}

fn distinct(mut ids: Vec<usize>) -> Vec<usize> {
    ids.sort_unstable();
    ids.dedup();
    ids
}

fn insert_sorted(members: &mut Vec<PieceId>, pieces: &[PieceId]) {
    if let [piece] = *pieces {
        members.insert(members.partition_point(|&member| member < piece), piece);
    } else {
        members.extend(pieces);
        // The stable sort merges two sorted runs in linear time.
        members.sort();
    }
}

fn remove_sorted(members: &mut Vec<PieceId>, pieces: &[PieceId]) {
    if let [piece] = *pieces {
        members.remove(members.partition_point(|&member| member < piece));
    } else {
        let mut leaving = pieces.iter().peekable();
        members.retain(|member| leaving.next_if_eq(&member).is_none());
    }
}
