//! Where a level came from, which decides its title, where it is saved and where a win counts.

use super::art::{world_name, world_of};
use super::route::Tab;
use crate::rules::shelf::{Level, World};
use crate::save::Store;
use crate::save::own_level::OwnLevel;
use crate::save::shelf::{Attempt, Best, Progress};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Campaign(World, usize),
    /// One of "My levels", by its id.
    Own(String),
    /// The same, test-played from the editor.
    Trial(String),
    /// At a difficulty.
    Random(u8),
    File,
}

impl Origin {
    pub fn id(&self) -> String {
        match self {
            Self::Campaign(world, number) => format!("{}-{number}", world.id()),
            Self::Own(id) => format!("own-{id}"),
            Self::Trial(id) => format!("trial-{id}"),
            Self::Random(difficulty) => format!("random-{difficulty}"),
            Self::File => "file".into(),
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Some(match id.split_once('-').unwrap_or((id, "")) {
            ("file", _) => Self::File,
            ("own", id) => Self::Own(id.into()),
            ("trial", id) => Self::Trial(id.into()),
            ("random", difficulty) => Self::Random(difficulty.parse().ok()?),
            (world, number) => {
                Self::Campaign(World::from_id(world)?, number.parse::<u8>().ok()?.into())
            }
        })
    }

    /// The key of its attempt.
    pub fn key(&self) -> String {
        format!("{}{}", Attempt::PREFIX, self.id())
    }

    /// A title and a smaller line.
    pub fn titles(&self, level: &Level) -> (String, &'static str) {
        match self {
            Self::Campaign(world, number) => (format!("Level {number}"), world_name(*world)),
            Self::Own(_) => (level.name.clone(), "My levels"),
            Self::Trial(_) => (level.name.clone(), "Test play"),
            Self::Random(_) => (level.name.clone(), "Made for you"),
            Self::File => (level.name.clone(), "From a file"),
        }
    }

    /// The page of the level list that Back leads to.
    pub fn tab(&self, level: &Level) -> Tab {
        match self {
            Self::Own(_) | Self::Trial(_) => Tab::Own,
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
                let mut own = store.get::<OwnLevel>(&key).filter(|own| own.level == *level)?;
                let earlier = own.best.replace(win.or_better(own.best));
                store.put(&key, &own);
                earlier
            }
            Self::Random(_) | Self::File => None,
        }
    }
}
