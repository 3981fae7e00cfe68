//! The board and its changes in words, for screen readers.

use super::animated_board::AnimatedBoard;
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
        let content = self.game.board().item_at(at).map_or("Empty", |item| self.name(item));
        let mut parts = vec![format!("{content}, shelf {}, slot {}", at.shelf + 1, at.slot + 1)];
        if let Some(next) = state.behind().first().and_then(|row| row[at.slot]) {
            parts.push(format!("in front of {}", self.name(next)));
        }
        if self.game.board().is_tied(at) {
            parts.push("tied down".into());
        }
        if let Some(only) = state.accepts_only() {
            parts.push(format!("takes only {}", self.name(only)));
        }
        if state.matches_to_open() > 0 {
            parts.push(format!("locked for {} more", state.matches_to_open()));
        }
        parts.join(", ")
    }

    /// What the last move caused.
    pub fn events(&self, events: &[Event]) -> String {
        let sentences = events.iter().filter_map(|event| match *event {
            Event::Moved { item, to, .. } => {
                Some(format!("{} to shelf {}.", self.name(item), to.shelf + 1))
            }
            Event::Matched { item, .. } => Some(format!("{} matched.", self.name(item))),
            Event::Advanced { shelf, .. } => Some(format!("New row on shelf {}.", shelf + 1)),
            Event::Unlocked { shelf } => Some(format!("Shelf {} unlocked.", shelf + 1)),
            Event::Vanished { shelf } => Some(format!("Shelf {} is gone.", shelf + 1)),
            Event::LockCounted { .. } => None,
        });
        let count = format!("Move {}.", self.game.moves());
        sentences.chain([count]).collect::<Vec<_>>().join(" ")
    }

    pub fn hint(&self, Move { from, to }: Move) -> String {
        format!("Hint: move {} to shelf {}.", self.slot(from), to.shelf + 1)
    }

    /// `None` where the item simply went back, and nothing stood in its way.
    pub fn refusal(&self, refusal: Refusal) -> Option<String> {
        match refusal {
            Refusal::Locked { shelf } => {
                let matches = self.game.board().shelves()[shelf].matches_to_open();
                Some(format!("That shelf is locked. Matches to go: {matches}."))
            }
            Refusal::Occupied => Some("That slot is taken.".into()),
            Refusal::Tied => Some("That item is tied down. Bring two more to it.".into()),
            Refusal::NotAccepted { .. } => {
                Some("That shelf takes only the item on its sign.".into())
            }
            Refusal::NothingToTake => Some("That slot is empty.".into()),
            Refusal::PutBack | Refusal::NoSuchSlot | Refusal::GameOver => None,
        }
    }
}
