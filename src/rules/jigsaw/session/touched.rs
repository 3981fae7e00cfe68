//! Which pieces a change has dealt with, so that players keep out of each other's way.

use crate::rules::jigsaw::edits::Edit;
use crate::rules::jigsaw::{Outcome, PieceId, Table};

pub struct Touched<'a> {
    /// As the change has left it.
    table: &'a Table,
    pieces: Vec<bool>,
    groups: Vec<bool>,
    trays: bool,
}

impl<'a> Touched<'a> {
    pub fn by(edits: &[Edit], outcome: &Outcome, table: &'a Table) -> Self {
        let none = vec![false; table.cut().count()];
        let (mut pieces, mut groups) = (none.clone(), none);
        let moved = outcome.moved.iter().flat_map(|moved| &moved.pieces);
        let locked = outcome.restacked.iter().filter(|_| outcome.locks_changed);
        for &piece in moved.chain(&outcome.regrouped).chain(&outcome.seams).chain(locked) {
            (pieces[piece], groups[table.group_id(piece)]) = (true, true);
        }
        let trays = edits.iter().any(|edit| matches!(edit, Edit::SetTrays(_)));
        Self { table, pieces, groups, trays }
    }

    pub fn group_of(&self, piece: PieceId) -> bool {
        self.table.check_piece(piece).is_ok_and(|piece| self.groups[self.table.group_id(piece)])
    }

    /// Whether the edit would take back or carry off some of the change.
    pub fn is_disturbed_by(&self, edit: &Edit) -> bool {
        match edit {
            Edit::Lay { piece, .. } => self.group_of(*piece),
            Edit::Join { moving, onto } => self.group_of(*moving) || self.group_of(*onto),
            Edit::Split { pieces, .. } => {
                pieces.iter().any(|piece| self.pieces.get(piece.index()) == Some(&true))
            }
            Edit::SetTrays(_) => self.trays,
            Edit::MarkAssisted => false,
        }
    }
}
