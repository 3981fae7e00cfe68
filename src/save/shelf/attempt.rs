//! A game of Shelf sort under way. Its level is a record apart, so a move writes only the moves.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::language::Message;
use crate::rules::shelf::{Game, GameLog, Level, format};
use crate::save::record::parse;
use crate::save::{Record, Store, Unreadable};

/// A level that attempts refer to. Its key comes from its content, so it never changes.
#[derive(Debug, Serialize, Deserialize)]
pub struct StoredLevel {
    level: Rc<Level>,
}

impl StoredLevel {
    const PREFIX: &str = "shelf/layout/";

    pub fn key_of(level: &Level) -> String {
        let text = format::write(level);
        format!("{}{:08x}-{:x}", Self::PREFIX, crc32fast::hash(text.as_bytes()), text.len())
    }

    /// Stores `level` under the `key` that `key_of` gave, unless it is there already.
    pub fn keep(key: &str, level: &Rc<Level>, store: &mut Store) {
        if !store.contains(key) {
            store.put(key, &Self { level: level.clone() });
        }
    }

    /// Removes the levels that no attempt refers to any more.
    pub fn remove_unused(store: &mut Store) {
        let used: BTreeSet<_> = store.all::<Attempt>().map(|(_, it)| it.level_key()).collect();
        let stored = store.all::<Self>().map(|(key, _)| key.to_owned());
        for key in stored.filter(|key| !used.contains(key)).collect::<Vec<_>>() {
            store.remove(&key);
        }
    }
}

impl Record for StoredLevel {
    const WHAT: Message = Message::named("saved-level-of-a-shelf-sort-game");

    fn owns(key: &str) -> bool {
        key.starts_with(Self::PREFIX)
    }

    fn merge(self, _stored: Self) -> Option<Self> {
        Some(self)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LevelSource {
    /// The key of a `StoredLevel`.
    Stored(String),
    /// An attempt of version 1 holds its own level, until it is next played.
    Inline(Rc<Level>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    game: GameLog<LevelSource>,
    /// Lets attempts be listed and compared without replaying them.
    items_left: usize,
    /// Seconds since 1970.
    played: u64,
}

#[derive(Deserialize)]
struct AttemptV1 {
    game: Game,
    played: u64,
}

impl Attempt {
    pub const PREFIX: &str = "shelf/attempt/";

    /// `level_key` is where the game's level is stored.
    pub fn of(game: &Game, level_key: &str, played: u64) -> Self {
        Self::with_source(game, LevelSource::Stored(level_key.into()), played)
    }

    fn with_source(game: &Game, source: LevelSource, played: u64) -> Self {
        Self { game: game.log().with_level(source), items_left: game.board().items_left(), played }
    }

    pub fn moves(&self) -> u32 {
        self.game.moves()
    }

    pub fn seconds(&self) -> f64 {
        self.game.seconds()
    }

    pub fn items_left(&self) -> usize {
        self.items_left
    }

    pub fn played(&self) -> u64 {
        self.played
    }

    pub fn level(&self, store: &Store) -> Option<Rc<Level>> {
        match self.game.level() {
            LevelSource::Stored(key) => store.get::<StoredLevel>(key).map(|stored| stored.level),
            LevelSource::Inline(level) => Some(level.clone()),
        }
    }

    /// Replays the moves, or says why that cannot be done.
    pub fn game(&self, store: &Store) -> Result<Game, String> {
        let level = self.level(store).ok_or(t!("saved-games-level-missing"))?;
        self.game.with_level(level).try_into()
    }

    fn level_key(&self) -> String {
        match self.game.level() {
            LevelSource::Stored(key) => key.clone(),
            LevelSource::Inline(level) => StoredLevel::key_of(level),
        }
    }

    /// Greater for an attempt that is further on. Between two that are level, the mark for hints
    /// must not be lost.
    fn advancement(&self) -> impl Ord {
        (self.moves() > 0, Reverse(self.items_left), self.moves(), self.game.concessions().hints)
    }
}

impl Record for Attempt {
    const WHAT: Message = Message::named("saved-game-of-shelf-sort");
    const VERSION: u16 = 2;

    fn owns(key: &str) -> bool {
        key.starts_with(Self::PREFIX)
    }

    fn upgrade(_version: u16, payload: &[u8]) -> Result<Self, Unreadable> {
        let AttemptV1 { game, played } = parse(Self::PACKED, payload)?;
        Ok(Self::with_source(&game, LevelSource::Inline(game.level().clone()), played))
    }

    /// The one that is further on. Games on two different levels are both kept.
    fn merge(self, stored: Self) -> Option<Self> {
        let both_begun = self.moves() > 0 && stored.moves() > 0;
        if both_begun && self.level_key() != stored.level_key() {
            return None;
        }
        let keep_ours = self.advancement() >= stored.advancement();
        Some(if keep_ours { self } else { stored })
    }
}
