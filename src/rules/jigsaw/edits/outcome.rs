//! What a change did, for a view to animate and repaint no more than that.

use std::mem;

use crate::rules::jigsaw::ids::distinct;
use crate::rules::jigsaw::table::GroupLocation;
use crate::rules::jigsaw::{PieceId, Table};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// Where pieces were before they moved. No piece is listed twice.
    pub moved: Vec<Moved>,
    /// The pieces that have left one group for another.
    pub regrouped: Vec<PieceId>,
    /// A piece of each group that changed its size or its order without moving.
    pub restacked: Vec<PieceId>,
    /// The pieces on both sides of every new seam, sorted. Undo and redo list none.
    pub seams: Vec<PieceId>,
    /// A tray was added, renamed or removed, or something was put in one or reordered there.
    pub trays_changed: bool,
    pub locks_changed: bool,
    pub became_assisted: bool,
}

/// Pieces that lay together, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Moved {
    pub pieces: Vec<PieceId>,
    pub from: GroupLocation,
}

impl Outcome {
    /// Whether all is as it was, but perhaps for which piece lies on top.
    pub fn is_idle(&self) -> bool {
        self.moved.is_empty()
            && self.regrouped.is_empty()
            && !self.trays_changed
            && !self.locks_changed
            && !self.became_assisted
    }
}

/// Gathers an outcome, edit by edit.
pub struct OutcomeBuilder {
    outcome: Outcome,
    /// By piece: whether `moved` lists it.
    is_listed: Vec<bool>,
    seams_made: Vec<[PieceId; 2]>,
    seams_broken: Vec<[PieceId; 2]>,
}

impl OutcomeBuilder {
    pub fn new(table: &Table) -> Self {
        Self {
            outcome: Outcome::default(),
            is_listed: vec![false; table.cut().count()],
            seams_made: Vec::new(),
            seams_broken: Vec::new(),
        }
    }

    /// Notes that pieces which lie together are about to get a new location.
    pub fn note_lay(&mut self, pieces: &[PieceId], from: GroupLocation, to: GroupLocation) {
        self.outcome.trays_changed |= to.tray.is_some();
        self.outcome.locks_changed |= from.locked != to.locked;
        if (from.pose, from.tray) == (to.pose, to.tray) {
            return self.outcome.restacked.push(pieces[0]);
        }
        let mut pieces = pieces.to_vec();
        pieces.retain(|&piece| !mem::replace(&mut self.is_listed[piece], true));
        self.outcome.moved.push(Moved { pieces, from });
    }

    /// Notes that `pieces` are about to join the group of `onto`.
    pub fn note_join(&mut self, table: &Table, pieces: &[PieceId], onto: PieceId) {
        self.seams_made.extend(seams_between(table, pieces, onto));
        self.note_regrouping(pieces, onto);
    }

    /// Notes that `pieces` have just left the group of `rest`.
    pub fn note_split(&mut self, table: &Table, pieces: &[PieceId], rest: PieceId) {
        self.seams_broken.extend(seams_between(table, pieces, rest));
        self.note_regrouping(pieces, rest);
    }

    pub fn note_new_trays(&mut self) {
        self.outcome.trays_changed = true;
    }

    fn note_regrouping(&mut self, pieces: &[PieceId], other_group: PieceId) {
        self.outcome.regrouped.extend(pieces);
        self.outcome.restacked.push(other_group);
    }

    /// Leaves out what later edits put back as it was.
    pub fn finish(mut self, table: &Table) -> Outcome {
        let mut outcome = self.outcome;
        outcome.moved.retain_mut(|Moved { pieces, from }| {
            let lies_there = |piece: &PieceId| {
                let now = table.group(*piece).location();
                (now.pose, now.tray) == (from.pose, from.tray)
            };
            outcome.restacked.extend(pieces.extract_if(.., |piece| lies_there(piece)));
            !pieces.is_empty()
        });
        self.seams_made.sort_unstable();
        self.seams_broken.sort_unstable();
        if self.seams_made == self.seams_broken {
            outcome.regrouped.clear();
        }
        let restacked = outcome.restacked.iter().map(|&piece| table.group(piece).first());
        Outcome {
            restacked: distinct(restacked.collect()),
            regrouped: distinct(outcome.regrouped),
            seams: distinct(self.seams_made.into_flattened()),
            ..outcome
        }
    }
}

/// Each pair of neighbours with one among `pieces` and one in the group of `other`, lower first.
fn seams_between(
    table: &Table,
    pieces: &[PieceId],
    other: PieceId,
) -> impl Iterator<Item = [PieceId; 2]> {
    pieces.iter().flat_map(move |&piece| {
        let across = table.cut().piece(piece).neighbours();
        let across = across.filter(move |&neighbour| table.are_joined(neighbour, other));
        across.map(move |neighbour| [piece.min(neighbour), piece.max(neighbour)])
    })
}
