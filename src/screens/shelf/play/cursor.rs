//! The keyboard's cursor, and the words for the slot that it is on.

use glam::IVec2;

use super::Play;
use crate::rules::shelf::{Move, Refusal, Slot};
use crate::screens::Context;
use crate::screens::shelf::camera::neighbour;
use crate::screens::shelf::painter::ITEM;
use crate::ui::Rect;

impl Play {
    pub(super) fn first_slot(&self) -> Option<Slot> {
        self.slots().next().map(|(slot, _)| slot)
    }

    pub(super) fn move_cursor(&mut self, arrow: IVec2, cx: &mut Context) {
        let next = match self.hand.cursor {
            Some(cursor) => {
                neighbour(self.slot_centre(cursor), arrow, self.slots()).or(Some(cursor))
            }
            None => self.hand.holds().or_else(|| self.first_slot()),
        };
        self.hand.cursor = next;
        if let Some(cursor) = next {
            self.camera.reveal(Rect::around(self.slot_centre(cursor), ITEM * 1.5));
            cx.announce(self.describe(cursor));
        }
    }

    /// Moves the cursor off a shelf that has vanished.
    pub(super) fn keep_cursor_on_a_shelf(&mut self) {
        let has_vanished = |at: &Slot| self.game.board().shelves()[at.shelf].has_vanished();
        if let Some(lost) = self.hand.cursor.filter(has_vanished).map(|at| self.slot_centre(at)) {
            let nearest = self.slots().min_by_key(|(_, at)| at.distance(lost) as u32);
            self.hand.cursor = nearest.map(|(slot, _)| slot);
        }
    }

    pub(super) fn use_cursor(&mut self, cx: &mut Context) {
        let Some(cursor) = self.hand.cursor else { return self.move_cursor(IVec2::X, cx) };
        self.look = 0;
        match (self.hand.holds(), self.game.board().allows(Move { from: cursor, to: cursor })) {
            (held, Err(Refusal::PutBack)) if held != Some(cursor) => self.lift(cursor, cx),
            (Some(_), _) => self.put_down(cursor, cx),
            (None, Err(refusal)) => self.refuse(refusal, cursor, cx),
            (None, Ok(_)) => {}
        }
    }

    /// A slot in words, with what is in it and behind it.
    pub(super) fn describe(&self, at: Slot) -> String {
        let state = &self.game.board().shelves()[at.shelf];
        let name = |item| self.costume(item).name.as_str();
        let content = self.game.board().item_at(at).map_or("Empty", name);
        let mut text = format!("{content}, shelf {}, slot {}", at.shelf + 1, at.slot + 1);
        if let Some(next) = state.behind().first().and_then(|row| row[at.slot]) {
            text += &format!(", in front of {}", name(next));
        }
        if state.matches_to_open() > 0 {
            text += &format!(", locked for {} more", state.matches_to_open());
        }
        text
    }
}
