//! What Shelf sort stores: best results and the attempts under way.

mod attempt;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::attempt::{Attempt, StoredLevel};
use super::Record;
use crate::language::Message;
use crate::rules::shelf::World;

/// The best that a player has done in one level. A win with hints never outranks one without,
/// but keeps the stars that it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub stars: u8,
    pub moves: u32,
    /// Every win so far had hints, so `stars` and `moves` come from those.
    #[serde(default)]
    pub hinted: bool,
    /// The most stars of any win with hints.
    #[serde(default)]
    pub stars_with_hints: u8,
}

impl Best {
    pub fn of_win(stars: u8, moves: u32, hinted: bool) -> Self {
        Self { stars, moves, hinted, stars_with_hints: if hinted { stars } else { 0 } }
    }

    /// Stars and moves are compared apart, since a level's par may have changed between two wins.
    pub fn or_better(self, other: Option<Self>) -> Self {
        let other = other.unwrap_or(self);
        let (stars, moves) = match (self.hinted, other.hinted) {
            (false, true) => (self.stars, self.moves),
            (true, false) => (other.stars, other.moves),
            _ => (self.stars.max(other.stars), self.moves.min(other.moves)),
        };
        let stars_with_hints = self.stars_with_hints.max(other.stars_with_hints);
        Self { stars, moves, hinted: self.hinted && other.hinted, stars_with_hints }
    }

    /// With hints or without.
    pub fn stars_earned(self) -> u8 {
        self.stars.max(self.stars_with_hints)
    }

    pub fn check(&self) -> Result<(), String> {
        (self.stars_earned() <= 3).then_some(()).ok_or(t!("more-than-three-stars").into())
    }
}

/// The best win of each campaign level, by world and number.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    worlds: BTreeMap<World, BTreeMap<usize, Best>>,
}

impl Progress {
    pub const KEY: &str = "shelf/progress";

    pub fn best(&self, world: World, number: usize) -> Option<Best> {
        self.worlds.get(&world)?.get(&number).copied()
    }

    pub fn is_open(&self, world: World, number: usize) -> bool {
        number <= 1 || self.best(world, number - 1).or(self.best(world, number)).is_some()
    }

    pub fn record(&mut self, world: World, number: usize, win: Best) {
        let best = win.or_better(self.best(world, number));
        self.worlds.entry(world).or_default().insert(number, best);
    }

    /// The levels cleared and the stars earned.
    pub fn totals(&self, world: World) -> (usize, usize) {
        let wins = || self.worlds.get(&world).into_iter().flat_map(BTreeMap::values);
        (wins().count(), wins().map(|best| usize::from(best.stars_earned())).sum())
    }
}

impl Record for Progress {
    const WHAT: Message = Message::named("saved-record-of-shelf-sort-wins");

    fn owns(key: &str) -> bool {
        key == Self::KEY
    }

    fn check(&self) -> Result<(), String> {
        self.worlds.values().flat_map(BTreeMap::values).try_for_each(Best::check)
    }

    fn merge(mut self, stored: Self) -> Option<Self> {
        for (world, wins) in stored.worlds {
            for (number, win) in wins {
                self.record(world, number, win);
            }
        }
        Some(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merged_progress_keeps_the_best_of_both() {
        let (mut ours, mut theirs) = (Progress::default(), Progress::default());
        ours.record(World::Farm, 1, Best::of_win(1, 9, false));
        theirs.record(World::Farm, 1, Best::of_win(3, 6, false));
        ours.record(World::Farm, 2, Best::of_win(2, 12, false));
        let merged = ours.merge(theirs).unwrap();
        assert_eq!(merged.best(World::Farm, 1), Some(Best::of_win(3, 6, false)));
        assert_eq!(merged.totals(World::Farm), (2, 5));
        assert!(merged.is_open(World::Farm, 3) && !merged.is_open(World::Farm, 4));
    }

    #[test]
    fn a_win_with_hints_keeps_its_stars_but_never_outranks_one_without() {
        let (alone, helped) = (Best::of_win(1, 9, false), Best::of_win(3, 6, true));
        for best in [alone.or_better(Some(helped)), helped.or_better(Some(alone))] {
            assert_eq!((best.stars, best.moves, best.hinted), (1, 9, false));
            assert_eq!(best.stars_earned(), 3);
        }
        assert_eq!(Best::of_win(2, 7, true).or_better(Some(helped)), helped);
    }

    #[test]
    fn a_shorter_win_under_a_stricter_par_takes_no_star_away() {
        let best = Best::of_win(2, 19, false).or_better(Some(Best::of_win(3, 20, false)));
        assert_eq!((best.stars, best.moves), (3, 19));
    }
}
