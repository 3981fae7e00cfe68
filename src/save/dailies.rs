//! The days whose jigsaw, or whose level, has been finished.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Record, Store};
use crate::language::Message;
use crate::rules::day::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    Jigsaw,
    Shelf,
}

impl Daily {
    fn key(self) -> &'static str {
        match self {
            Self::Jigsaw => "dailies",
            Self::Shelf => "shelf/dailies",
        }
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Dailies {
    finished: BTreeSet<Day>,
    /// Those that were finished on the day itself, which alone make a streak.
    on_the_day: BTreeSet<Day>,
}

impl Dailies {
    pub fn of(game: Daily, store: &Store) -> Self {
        store.get(game.key()).unwrap_or_default()
    }

    pub fn note_finish(game: Daily, day: Day, today: Day, store: &mut Store) {
        store.update(game.key(), |dailies: &mut Self| {
            dailies.finished.insert(day);
            dailies.on_the_day.extend((day == today).then_some(day));
        });
    }

    pub fn is_finished(&self, day: Day) -> bool {
        self.finished.contains(&day)
    }

    pub fn count(&self) -> usize {
        self.finished.len()
    }

    /// A day that is not over does not break it.
    pub fn streak(&self, today: Day) -> usize {
        let before = (1..).take_while(|&back| self.on_the_day.contains(&today.plus(-back))).count();
        before + usize::from(self.on_the_day.contains(&today))
    }
}

impl Record for Dailies {
    const WHAT: Message = Message::named("saved-list-of-your-daily-puzzles");

    fn owns(key: &str) -> bool {
        [Daily::Jigsaw, Daily::Shelf].map(Daily::key).contains(&key)
    }

    fn merge(mut self, stored: Self) -> Option<Self> {
        self.finished.extend(stored.finished);
        self.on_the_day.extend(stored.on_the_day);
        Some(self)
    }
}
