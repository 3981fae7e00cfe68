//! One shelf during play: its rows, its lock, and whether it is still there.

use std::collections::BTreeMap;

use super::moves::{Item, Row};
use crate::rules::shelf::Shelf;

const EMPTY_ROW: Row = [None; 3];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ShelfState {
    slots: usize,
    /// The front, which is always there, and then the rows behind it.
    rows: Vec<Row>,
    /// For each of `rows`, the slots whose item is tied down.
    tied: Vec<[bool; 3]>,
    accepts_only: Option<Item>,
    matches_to_open: u32,
    despawns: bool,
    vanished: bool,
}

impl ShelfState {
    pub(super) fn new(shelf: &Shelf, items: &BTreeMap<&str, Item>) -> ShelfState {
        let slots = shelf.slots.min(3);
        let mut rows = vec![EMPTY_ROW];
        let mut tied = vec![[false; 3]];
        let mut items_behind = [0; 3];
        let mut placements: Vec<_> = shelf.items.iter().filter(|at| at.slot < slots).collect();
        placements.sort_by_key(|placement| placement.row);
        for placement in placements {
            // Gaps behind the front are closed now, as they would be when the rows slide forward.
            items_behind[placement.slot] += usize::from(placement.row > 0);
            let depth = items_behind[placement.slot];
            if depth == rows.len() {
                rows.push(EMPTY_ROW);
                tied.push([false; 3]);
            }
            rows[depth][placement.slot] = Some(items[placement.id.as_str()]);
            tied[depth][placement.slot] = placement.tied;
        }
        ShelfState {
            slots,
            rows,
            tied,
            accepts_only: shelf.accepts_only.as_deref().map(|id| items[id]),
            matches_to_open: shelf.matches_to_open(),
            despawns: shelf.despawns,
            vanished: false,
        }
    }

    /// One entry a slot, and none once the shelf has vanished.
    pub fn front(&self) -> &[Option<Item>] {
        &self.rows[0][..if self.vanished { 0 } else { self.slots }]
    }

    /// The rows still to come, nearest first, each just as it will arrive: gaps are closed.
    pub fn behind(&self) -> &[Row] {
        &self.rows[1..]
    }

    /// Which slots of a row hold an item that is tied down. The front has depth 0.
    pub fn tied_in(&self, depth: usize) -> [bool; 3] {
        self.tied.get(depth).copied().unwrap_or_default()
    }

    /// The item on its sign, if it has one.
    pub fn accepts_only(&self) -> Option<Item> {
        self.accepts_only
    }

    pub fn accepts(&self, item: Item) -> bool {
        self.accepts_only.is_none_or(|only| only == item)
    }

    /// Matches still needed, or 0 when it is not locked.
    pub fn matches_to_open(&self) -> u32 {
        self.matches_to_open
    }

    pub fn is_open(&self) -> bool {
        self.matches_to_open == 0 && !self.vanished
    }

    pub fn despawns(&self) -> bool {
        self.despawns
    }

    pub fn has_vanished(&self) -> bool {
        self.vanished
    }

    /// Every item on it, front and back.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.rows.iter().flatten().flatten().copied()
    }

    pub(super) fn set_front(&mut self, slot: usize, content: Option<Item>) {
        self.rows[0][slot] = content;
    }

    /// Brings the next row forward if the front is empty, and returns it.
    pub(super) fn advance(&mut self) -> Option<Row> {
        if self.rows[0] != EMPTY_ROW || self.behind().is_empty() {
            return None;
        }
        self.rows.remove(0);
        self.tied.remove(0);
        Some(self.rows[0])
    }

    /// Clears the front if it is a match, and returns the item. The shelf may vanish with it.
    pub(super) fn take_triple(&mut self) -> Option<Item> {
        let [first, second, third] = self.rows[0];
        let item = first.filter(|_| self.is_open() && first == second && first == third)?;
        self.rows[0] = EMPTY_ROW;
        self.tied[0] = [false; 3];
        self.vanished = self.despawns && self.behind().is_empty();
        Some(item)
    }

    /// Counts a match towards the lock, if it is shut, and returns how many it still needs.
    pub(super) fn count_match(&mut self) -> Option<u32> {
        self.matches_to_open = self.matches_to_open.checked_sub(1)?;
        Some(self.matches_to_open)
    }
}
