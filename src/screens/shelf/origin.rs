//! Where a level came from, which decides its title, where it is saved and where a win counts.

use super::art::{world_name, world_of};
use super::route::Tab;
use crate::language;
use crate::rules::day::Day;
use crate::rules::shelf::campaign::LEVELS_PER_WORLD;
use crate::rules::shelf::{Level, World};
use crate::save::Store;
use crate::save::own_level::OwnLevel;
use crate::save::shelf::{Attempt, Best, Progress};
use crate::screens::Context;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Campaign(World, usize),
    /// One of "My levels", by its id.
    Own(String),
    /// The same, test-played from the editor.
    Trial(String),
    /// By its difficulty and the id of its game.
    Random(u8, String),
    Daily(Day),
    /// By the id of its game.
    File(String),
    /// A game that was kept when another took its place, by its id.
    Earlier(String),
}

impl Origin {
    pub fn new_random(difficulty: u8, cx: &mut Context) -> Self {
        Self::Random(difficulty, format!("random-{difficulty}-{}", cx.new_id()))
    }

    pub fn new_file(cx: &mut Context) -> Self {
        Self::File(format!("file-{}", cx.new_id()))
    }

    pub fn new_earlier(cx: &mut Context) -> Self {
        Self::Earlier(format!("earlier-{}", cx.new_id()))
    }

    pub fn id(&self) -> String {
        match self {
            Self::Campaign(world, number) => format!("{}-{number}", world.id()),
            Self::Daily(day) => format!("daily-{}", day.number()),
            Self::Own(id) => format!("own-{id}"),
            Self::Trial(id) => format!("trial-{id}"),
            Self::Random(_, id) | Self::File(id) | Self::Earlier(id) => id.clone(),
        }
    }

    /// Every id means something, since a restore adds a suffix to a game whose id is taken.
    pub fn from_id(id: &str) -> Self {
        let number = |text: &str| text.parse::<u8>().ok();
        let known = match id.split_once('-').unwrap_or((id, "")) {
            ("file", _) => Some(Self::File(id.into())),
            ("daily", day) => day.parse().ok().map(|it| Self::Daily(Day::numbered(it))),
            ("own", level) => Some(Self::Own(level.into())),
            ("trial", level) => Some(Self::Trial(level.into())),
            ("random", rest) => {
                rest.split('-').next().and_then(number).map(|it| Self::Random(it, id.into()))
            }
            (world, rest) => World::from_id(world)
                .zip(number(rest))
                .map(|(world, it)| Self::Campaign(world, it.into())),
        };
        known.unwrap_or_else(|| Self::Earlier(id.into()))
    }

    /// Whether the level list has a level that leads to its game.
    pub fn has_listed_level(&self, store: &Store) -> bool {
        match self {
            Self::Campaign(..) => true,
            Self::Own(id) | Self::Trial(id) => store.contains(&OwnLevel::key(id)),
            Self::Random(..) | Self::Daily(_) | Self::File(_) | Self::Earlier(_) => false,
        }
    }

    /// The campaign level after this one, which may be in the next world.
    pub fn next_in_campaign(&self) -> Option<(World, usize)> {
        match *self {
            Self::Campaign(world, number) if number < LEVELS_PER_WORLD => Some((world, number + 1)),
            Self::Campaign(world, _) => Some((*World::ALL.get(world as usize + 1)?, 1)),
            _ => None,
        }
    }

    /// The key of its attempt.
    pub fn key(&self) -> String {
        format!("{}{}", Attempt::PREFIX, self.id())
    }

    /// A title and a smaller line.
    pub fn titles(&self, level: &Level) -> (String, &'static str) {
        match self {
            Self::Campaign(world, number) => (t!("level-number", number), world_name(*world)),
            Self::Own(_) => (language::name(&level.name), t!("my-levels")),
            Self::Trial(_) => (language::name(&level.name), t!("test-play")),
            Self::Random(..) => (language::name(&level.name), t!("made-for-you")),
            Self::Daily(day) => (day.in_words(), t!("daily-level")),
            Self::File(_) => (language::name(&level.name), t!("from-a-file")),
            Self::Earlier(_) => (language::name(&level.name), t!("earlier-game")),
        }
    }

    /// The page of the level list that Back leads to.
    pub fn tab(&self, level: &Level) -> Tab {
        match self {
            Self::Own(_) | Self::Trial(_) | Self::Earlier(_) => Tab::Own,
            _ => Tab::World(world_of(level)),
        }
    }

    /// Returns the best before this win, for the levels that keep one.
    pub fn record(&self, level: &Level, win: Best, store: &mut Store) -> Option<Best> {
        match self {
            Self::Campaign(world, number) => {
                store.update(Progress::KEY, |progress: &mut Progress| {
                    let earlier = progress.best(*world, *number);
                    progress.record(*world, *number, win);
                    earlier
                })
            }
            Self::Own(id) | Self::Trial(id) => {
                let key = OwnLevel::key(id);
                let mut own = store.get::<OwnLevel>(&key)?;
                let earlier = own.record_win(level, win);
                store.put(&key, &own);
                earlier
            }
            Self::Random(..) | Self::Daily(_) | Self::File(_) | Self::Earlier(_) => None,
        }
    }
}

/// Every stored attempt, with where its level came from.
pub fn attempts(store: &Store) -> impl Iterator<Item = (Origin, Attempt)> {
    store.all::<Attempt>().filter_map(|(key, attempt)| {
        Some((Origin::from_id(key.strip_prefix(Attempt::PREFIX)?), attempt))
    })
}
