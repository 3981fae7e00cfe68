//! Counts the wins of each board. A win removes the board's record, so only this count can tell
//! a board that was won since a backup from one that the backup should bring back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Record, Store};
use crate::language::Message;

/// By the key of the board's record.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Wins(BTreeMap<String, u32>);

impl Wins {
    pub const KEY: &str = "wins";

    pub fn of(&self, board_key: &str) -> u32 {
        self.0.get(board_key).copied().unwrap_or(0)
    }
}

/// Call this when a win removes the record under `board_key`.
pub fn note(board_key: &str, store: &mut Store) {
    store.update(Wins::KEY, |wins: &mut Wins| {
        wins.0.insert(board_key.to_owned(), wins.of(board_key).saturating_add(1));
    });
}

impl Record for Wins {
    const WHAT: Message = Message::named("saved-list-of-the-boards-you-have-won");

    fn owns(key: &str) -> bool {
        key == Self::KEY
    }

    fn merge(mut self, stored: Self) -> Option<Self> {
        for (key, count) in stored.0 {
            let most = count.max(self.of(&key));
            self.0.insert(key, most);
        }
        Some(self)
    }
}
