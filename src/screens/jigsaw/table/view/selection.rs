//! The selected groups, each named by one of its pieces.

use std::collections::HashSet;

use crate::rules::jigsaw::{Filter, GroupId, PieceId, Table};

#[derive(Default)]
pub struct Selection {
    pieces: Vec<PieceId>,
    groups: HashSet<GroupId>,
    /// Those that stay selected when the keyboard's cursor moves on.
    kept: Vec<PieceId>,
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
        self.groups.contains(&table.group_id(piece))
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn set(&mut self, table: &Table, filter: Filter, pieces: Vec<PieceId>) {
        self.pieces = pieces;
        self.kept.clear();
        self.refresh(table, filter);
    }

    /// Keeps one piece of each group that can be seen, on the table or in a tray.
    pub fn refresh(&mut self, table: &Table, filter: Filter) {
        self.groups.clear();
        self.pieces.retain(|&piece| {
            (filter.admits(table, piece) || table.tray_of(piece).is_some())
                && self.groups.insert(table.group_id(piece))
        });
    }

    /// Makes the piece the lead, and unless it is selected already, the whole selection.
    pub fn focus_on(&mut self, table: &Table, filter: Filter, piece: PieceId) {
        let others = if self.holds(table, piece) { &self.pieces[..] } else { &[] };
        self.set(table, filter, [&[piece], others].concat());
    }

    /// Adds the piece's group, or takes it out if it is in.
    pub fn toggle(&mut self, table: &Table, filter: Filter, piece: PieceId) {
        let added = (!self.holds(table, piece)).then_some(piece);
        let others = self.pieces.iter().copied().filter(|&it| !table.are_joined(it, piece));
        self.set(table, filter, added.into_iter().chain(others).collect());
    }

    /// Selects the piece in place of all that are not kept.
    pub fn move_cursor(&mut self, table: &Table, filter: Filter, piece: PieceId) {
        self.pieces = [&[piece], &self.kept[..]].concat();
        self.refresh(table, filter);
    }

    /// Keeps the lead selected when the cursor moves on, or stops keeping it. Whether it is kept.
    pub fn toggle_keeping_lead(&mut self, table: &Table) -> bool {
        let Some(lead) = self.lead() else { return false };
        let was_kept = self.kept.iter().any(|&it| table.are_joined(it, lead));
        self.kept = self.pieces[usize::from(was_kept)..].to_vec();
        !was_kept
    }
}
