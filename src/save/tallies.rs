//! What each jigsaw adds to the player's records. It outlives the puzzle's deletion.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::jigsaw::{Entry, Finish};
use super::{Record, Store};
use crate::language::Message;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tally {
    pub total: usize,
    pub placed: usize,
    pub seconds: f64,
    pub best: Option<Finish>,
}

impl Tally {
    pub fn of(entry: &Entry) -> Self {
        // The first release kept nothing of an earlier solve but its best time.
        let finished = entry.best.map_or((0, 0.0), |best| (entry.total, best.seconds));
        Self {
            total: entry.total,
            placed: entry.points.saturating_add(entry.earlier_points).max(finished.0),
            seconds: (entry.seconds + entry.earlier_seconds).max(finished.1),
            best: entry.best,
        }
    }
}

/// By the id that the puzzle had.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct DeletedPuzzles(pub BTreeMap<String, Tally>);

impl DeletedPuzzles {
    pub const KEY: &str = "deleted-puzzles";

    pub fn note(id: &str, entry: &Entry, store: &mut Store) {
        store.update(Self::KEY, |deleted: &mut Self| {
            _ = deleted.0.insert(id.to_owned(), Tally::of(entry));
        });
    }
}

impl Record for DeletedPuzzles {
    const WHAT: Message = Message::named("saved-list-of-your-records");

    fn owns(key: &str) -> bool {
        key == Self::KEY
    }

    fn merge(self, mut stored: Self) -> Option<Self> {
        stored.0.extend(self.0);
        Some(stored)
    }
}
