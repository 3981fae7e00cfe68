//! The selected groups, each named by one of its pieces.

use std::collections::HashSet;

use crate::rules::jigsaw::{GroupId, PieceId, Table};

#[derive(Default)]
pub struct Selection {
    pieces: Vec<PieceId>,
    groups: HashSet<GroupId>,
}

impl Selection {
    pub fn pieces(&self) -> &[PieceId] {
        &self.pieces
    }

    /// The piece that the keyboard's cursor is on.
    pub fn lead(&self) -> Option<PieceId> {
        self.pieces.first().copied()
    }

    pub fn holds(&self, table: &Table, piece: PieceId) -> bool {
        self.groups.contains(&table.group_of(piece))
    }

    /// Keeps one piece of each group that can be seen, on the table or in a tray.
    pub fn set(&mut self, table: &Table, mut pieces: Vec<PieceId>) {
        self.groups.clear();
        pieces.retain(|&piece| {
            (table.is_shown(piece) || table.tray_of(piece).is_some())
                && self.groups.insert(table.group_of(piece))
        });
        self.pieces = pieces;
    }

    /// The selection with the piece's group added, or taken out if it is in.
    pub fn toggled(&self, table: &Table, piece: PieceId) -> Vec<PieceId> {
        let others =
            self.pieces.iter().copied().filter(|it| table.group_of(*it) != table.group_of(piece));
        (!self.holds(table, piece)).then_some(piece).into_iter().chain(others).collect()
    }
}
