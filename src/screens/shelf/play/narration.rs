//! The board and its changes in words, for screen readers.

use super::animated_board::AnimatedBoard;
use crate::language;
use crate::rules::shelf::{Event, Game, Item, Move, Refusal, Slot};

/// A game, and the board that knows the names of its items.
pub struct Narrator<'a> {
    pub game: &'a Game,
    pub shown: &'a AnimatedBoard,
}

impl Narrator<'_> {
    fn name(&self, item: Item) -> &str {
        &self.shown.art(item).name
    }

    /// A slot, with what is in it and behind it.
    pub fn slot(&self, at: Slot) -> String {
        let state = &self.game.board().shelves()[at.shelf];
        let content = self.game.board().item_at(at).map_or(t!("empty"), |item| self.name(item));
        let mut parts =
            vec![t!("content-shelf-shelf-slot", content, shelf = at.shelf + 1, slot = at.slot + 1)];
        if let Some(next) = state.behind().first().and_then(|row| row[at.slot]) {
            parts.push(t!("in-front-of-item", item = self.name(next)));
        }
        if self.game.board().is_tied(at) {
            parts.push(t!("tied-down").into());
        }
        if let Some(only) = state.accepts_only() {
            parts.push(t!("takes-only-item", item = self.name(only)));
        }
        if state.matches_to_open() > 0 {
            parts.push(t!("locked-matches-open-more", matches_to_open = state.matches_to_open()));
        }
        language::list(parts)
    }

    /// What the last move caused.
    pub fn events(&self, events: &[Event]) -> String {
        let sentences = events.iter().filter_map(|event| match *event {
            Event::Moved { item, to, .. } => {
                Some(t!("the-item-to-shelf-shelf", item = self.name(item), shelf = to.shelf + 1))
            }
            Event::Matched { item, .. } => Some(t!("the-item-matched", item = self.name(item))),
            Event::Advanced { shelf, .. } => Some(t!("new-row-on-shelf", shelf = shelf + 1)),
            Event::Unlocked { shelf } => Some(t!("shelf-shelf-unlocked", shelf = shelf + 1)),
            Event::Vanished { shelf } => Some(t!("shelf-shelf-is-gone", shelf = shelf + 1)),
            Event::LockCounted { .. } => None,
        });
        let count = t!("move-moves", moves = self.game.moves());
        sentences.chain([count]).collect::<Vec<_>>().join(" ")
    }

    pub fn hint(&self, Move { from, to }: Move) -> String {
        t!("hint-move-slot-shelf", slot = self.slot(from), shelf = to.shelf + 1)
    }

    /// `None` where the item simply went back, and nothing stood in its way.
    pub fn refusal(&self, refusal: Refusal) -> Option<String> {
        match refusal {
            Refusal::Locked { shelf } => {
                let matches = self.game.board().shelves()[shelf].matches_to_open();
                Some(t!("that-shelf-is-locked", matches))
            }
            Refusal::Occupied => Some(t!("that-slot-is-taken").into()),
            Refusal::Tied => Some(t!("the-item-tied-down").into()),
            Refusal::NotAccepted { .. } => Some(t!("shelf-takes-only-item").into()),
            Refusal::NothingToTake => Some(t!("that-slot-is-empty").into()),
            Refusal::PutBack | Refusal::NoSuchSlot | Refusal::GameOver => None,
        }
    }
}
