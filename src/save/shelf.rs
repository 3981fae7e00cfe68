//! What Shelf sort stores: best results and the attempts under way.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Record;
use crate::rules::shelf::{Game, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub stars: u8,
    pub moves: u32,
}

impl Best {
    pub fn or_better(self, other: Option<Self>) -> Self {
        let other = other.unwrap_or(self);
        Self { stars: self.stars.max(other.stars), moves: self.moves.min(other.moves) }
    }

    pub fn check(&self) -> Result<(), String> {
        (self.stars <= 3).then_some(()).ok_or("more than three stars".into())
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
        (wins().count(), wins().map(|best| usize::from(best.stars)).sum())
    }
}

impl Record for Progress {
    const WHAT: &str = "record of Shelf sort wins";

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

/// A level under way. `Game` validates itself, by replaying its moves.
#[derive(Debug, Serialize, Deserialize)]
pub struct Attempt {
    pub game: Game,
    /// Seconds since 1970.
    pub played: u64,
}

impl Attempt {
    pub const PREFIX: &str = "shelf/attempt/";

    pub fn of(game: &Game, played: u64) -> Self {
        Self { game: game.clone(), played }
    }
}

impl Record for Attempt {
    const WHAT: &str = "game of Shelf sort";

    fn owns(key: &str) -> bool {
        key.starts_with(Self::PREFIX)
    }

    /// The one that is further on; of two different levels, the one played last.
    fn merge(self, stored: Self) -> Option<Self> {
        let keep_ours = if self.game.level() == stored.game.level() {
            self.game.board().items_left() <= stored.game.board().items_left()
        } else {
            self.played >= stored.played
        };
        Some(if keep_ours { self } else { stored })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merged_progress_keeps_the_best_of_both() {
        let (mut ours, mut theirs) = (Progress::default(), Progress::default());
        ours.record(World::Farm, 1, Best { stars: 1, moves: 9 });
        theirs.record(World::Farm, 1, Best { stars: 3, moves: 6 });
        ours.record(World::Farm, 2, Best { stars: 2, moves: 12 });
        let merged = ours.merge(theirs).unwrap();
        assert_eq!(merged.best(World::Farm, 1), Some(Best { stars: 3, moves: 6 }));
        assert_eq!(merged.totals(World::Farm), (2, 5));
        assert!(merged.is_open(World::Farm, 3) && !merged.is_open(World::Farm, 4));
    }
}
