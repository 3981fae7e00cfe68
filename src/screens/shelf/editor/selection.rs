//! What the next change applies to: the chosen slot, the row, and the brush that fills it.

use super::draft::Draft;
use super::edits::{item_in, put_item, toggle_sign, toggle_tie};
use crate::language;
use crate::rules::shelf::format::MAX_ROWS;
use crate::rules::shelf::{Level, Slot};
use crate::screens::Context;
use crate::sound::Sound;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Brush {
    Item(String),
    Eraser,
    /// Ties an item down, or frees it.
    Ribbon,
    /// Puts an item on its shelf's sign, or takes the sign down.
    Sign,
}

#[derive(Clone)]
pub struct Selection {
    /// May lie beyond the level after a change: `slot` brings it back in.
    slot: Slot,
    /// The row that the canvas shows in front, and that the brush fills.
    row: usize,
    brush: Option<Brush>,
}

impl Default for Selection {
    fn default() -> Self {
        Self { slot: Slot { shelf: 0, slot: 0 }, row: 0, brush: None }
    }
}

impl Selection {
    /// `None` only in a level with no shelves.
    pub fn slot(&self, level: &Level) -> Option<Slot> {
        let shelf = self.slot.shelf.min(level.shelves.len().checked_sub(1)?);
        Some(Slot { shelf, slot: self.slot.slot.min(level.shelves[shelf].slots - 1) })
    }

    pub fn shelf(&self, level: &Level) -> Option<usize> {
        self.slot(level).map(|at| at.shelf)
    }

    pub fn choose_slot(&mut self, slot: Slot) {
        self.slot = slot;
    }

    pub fn choose_shelf(&mut self, shelf: usize) {
        self.slot = Slot { shelf, slot: 0 };
    }

    pub fn row(&self) -> usize {
        self.row
    }

    pub fn choose_row(&mut self, row: usize) {
        self.row = row.min(MAX_ROWS - 1);
    }

    pub fn brush(&self) -> Option<&Brush> {
        self.brush.as_ref()
    }

    pub fn choose_brush(&mut self, brush: Brush) {
        self.brush = Some(brush);
    }

    /// Whether there was one.
    pub fn drop_brush(&mut self) -> bool {
        self.brush.take().is_some()
    }

    /// Puts the brush's item in a slot of the row, or takes it out again if it is there.
    pub fn paint(&self, at: Slot, draft: &mut Draft, cx: &mut Context) {
        let present = item_in(&draft.level().shelves[at.shelf], self.row, at.slot);
        let Some(brush) = &self.brush else { return cx.announce(t!("choose-an-item-first")) };
        let id = match brush {
            Brush::Item(id) if present.is_none_or(|it| it.id != *id) => Some(id.as_str()),
            _ => None,
        };
        cx.play_sound(if id.is_some() { Sound::PutDown } else { Sound::PickUp });
        draft.edit(cx, |level| match brush {
            Brush::Item(_) | Brush::Eraser => put_item(level, at, self.row, id),
            Brush::Ribbon => toggle_tie(&mut level.shelves[at.shelf], self.row, at.slot),
            Brush::Sign => toggle_sign(&mut level.shelves[at.shelf], self.row, at.slot),
        });
        cx.announce(self.describe(at, draft));
    }

    /// What a slot of the row holds, in words.
    pub fn describe(&self, at: Slot, draft: &Draft) -> String {
        let item = item_in(&draft.level().shelves[at.shelf], self.row, at.slot);
        let name = item.map_or(t!("empty-text"), |item| &draft.review().items()[&item.id].art.name);
        let mut parts = vec![t!("slot-slot", slot = at.slot + 1, name)];
        parts.extend(item.filter(|item| item.tied).map(|_| t!("tied-down").into()));
        let sign = draft.level().shelves[at.shelf].accepts_only.as_ref();
        parts.extend(
            sign.map(|id| t!("takes-only-name", name = draft.review().items()[id].art.name)),
        );
        language::list(parts)
    }
}
