//! The Shelf sort levels that the player has built.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Record;
use super::shelf::Best;
use crate::language::Message;
use crate::rules::shelf::Level;
use crate::rules::shelf::format::is_well_formed;

/// One of "My levels". It may be unfinished, and so have errors.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OwnLevel {
    pub level: Level,
    /// Seconds since 1970.
    pub changed: u64,
    /// The best win of the level as it is now.
    pub best: Option<Best>,
    /// The best wins of its other layouts by [`puzzle_key`], so that no edit destroys one.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    other_bests: BTreeMap<u32, Best>,
    /// The puzzle has changed since its thresholds were solved for or typed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stale_stars: bool,
}

/// Equal for levels that the same moves win, whatever their names, looks, motion and thresholds.
/// It is stored, so a level without a newer mechanic must keep the key that it had.
pub fn puzzle_key(level: &Level) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for shelf in &level.shelves {
        let (slots, lock, despawns) = (shelf.slots, shelf.matches_to_open(), shelf.despawns);
        hasher.update(format!("|{slots} {lock} {despawns}").as_bytes());
        let mut items: Vec<_> = shelf.items.iter().collect();
        items.sort_by_key(|item| (item.row, item.slot));
        for item in items {
            hasher.update(format!(";{} {} {}", item.row, item.slot, item.id).as_bytes());
        }
    }
    hasher.finalize()
}

impl OwnLevel {
    pub const PREFIX: &str = "shelf/level/";

    pub fn key(id: &str) -> String {
        format!("{}{id}", Self::PREFIX)
    }

    pub fn new(level: Level, stale_stars: bool, changed: u64) -> Self {
        Self { level, changed, best: None, other_bests: BTreeMap::new(), stale_stars }
    }

    /// Notes a win of this level or of an earlier layout of it. Returns that layout's best before.
    pub fn record_win(&mut self, played: &Level, win: Best) -> Option<Best> {
        self.record(puzzle_key(played), win)
    }

    /// Adds the wins of another version of this level.
    pub fn take_results_from(&mut self, other: &Self) {
        if let Some(best) = other.best {
            self.record_win(&other.level, best);
        }
        for (&puzzle, &best) in &other.other_bests {
            self.record(puzzle, best);
        }
    }

    fn record(&mut self, puzzle: u32, win: Best) -> Option<Best> {
        if puzzle == puzzle_key(&self.level) {
            self.best.replace(win.or_better(self.best))
        } else {
            self.other_bests.insert(puzzle, win.or_better(self.other_bests.get(&puzzle).copied()))
        }
    }
}

impl Record for OwnLevel {
    const WHAT: Message = Message::named("saved-level-of-your-own");

    fn owns(key: &str) -> bool {
        key.starts_with(Self::PREFIX)
    }

    fn check(&self) -> Result<(), String> {
        match self.level.shelves.iter().position(|shelf| !is_well_formed(shelf)) {
            Some(index) => Err(t!("shelf-number-impossible-shape", number = index + 1)),
            None => self.best.iter().chain(self.other_bests.values()).try_for_each(Best::check),
        }
    }

    /// Two versions of a level cannot be merged: the editor then keeps its own as a copy.
    fn merge(mut self, stored: Self) -> Option<Self> {
        self.take_results_from(&stored);
        self.stale_stars &= stored.stale_stars;
        (self.level == stored.level).then_some(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::shelf::{World, campaign};
    use crate::save::{decode, encode};

    #[test]
    fn an_own_level_may_be_unfinished_but_not_misshapen() {
        let level = campaign::level(World::Resort, 1).unwrap();
        let mut own = OwnLevel::new(level, false, 0);
        own.level.shelves[0].items.pop();
        assert!(decode::<OwnLevel>(&encode(&own)).is_ok());
        own.level.shelves[1].items[0].slot = 7;
        assert!(decode::<OwnLevel>(&encode(&own)).is_err());
    }
}
