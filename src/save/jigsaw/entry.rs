//! The small record of a jigsaw, which is all that the library needs of it.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::keys::{entry_key, is_entry};
use super::shared::Shared;
use crate::language;
use crate::language::Message;
use crate::picture::Origin;
use crate::rules::day::Day;
use crate::rules::jigsaw::{Difficulty, MAX_PIECES, PlayerId, TrayId};
use crate::save::Record;
use crate::ui::LONGEST_NAME;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub difficulty: Difficulty,
    pub points: usize,
    pub total: usize,
    pub seconds: f64,
    pub assisted: bool,
    pub best: Option<Finish>,
    /// When it was last played, in seconds since 1970.
    pub played: u64,
    /// Counts the saves of the table, so that tabs can tell who is behind.
    pub revision: u64,
    /// The middle of the view and its zoom; `None` shows everything.
    pub view: Option<(DVec2, f64)>,
    #[serde(default)]
    pub edges_only: bool,
    #[serde(default)]
    pub open_tray: OpenTray,
    /// With a fixed view, no timer or score, and almost no controls.
    #[serde(default)]
    pub for_child: bool,
    #[serde(default)]
    pub origin: Option<Origin>,
    /// The day whose daily jigsaw it is.
    #[serde(default)]
    pub daily: Option<Day>,
    #[serde(default)]
    pub gift: Option<Gift>,
    /// Of the attempts before its last restart.
    #[serde(default)]
    pub earlier_points: usize,
    #[serde(default)]
    pub earlier_seconds: f64,
    #[serde(default)]
    pub shared: Option<Shared>,
}

/// In characters.
pub const LONGEST_MESSAGE: usize = 500;

/// What came with a puzzle that was given. Each text may be empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gift {
    /// Tells it from every other gift.
    pub id: u32,
    pub title: String,
    pub sender: String,
    pub message: String,
    pub is_surprise: bool,
}

/// What the tray panel shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum OpenTray {
    /// The first tray that holds anything, if there is one.
    #[default]
    FirstFilled,
    Closed,
    Tray(TrayId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finish {
    pub seconds: f64,
    pub assisted: bool,
}

impl Finish {
    /// One without help beats any with it.
    pub fn beats(self, other: Self) -> bool {
        (self.assisted, self.seconds) < (other.assisted, other.seconds)
    }
}

impl Entry {
    pub fn key(id: &str) -> String {
        entry_key(id)
    }

    /// Its name in the player's language, where that is one which the game gave it.
    pub fn title(&self) -> String {
        match self.daily.filter(|&day| self.name == Self::daily_name(day)) {
            Some(day) => t!("name-daily", date = day.in_words()),
            None => language::name(&self.name),
        }
    }

    pub fn daily_name(day: Day) -> String {
        language::in_english(|| t!("name-daily", date = day.in_words()))
    }

    pub fn is_solved(&self) -> bool {
        self.points == self.total
    }

    /// Whether nothing may show the whole picture yet.
    pub fn is_secret(&self) -> bool {
        self.gift.as_ref().is_some_and(|gift| gift.is_surprise)
            && self.best.is_none()
            && !self.is_solved()
    }

    /// What another player gets of it: nothing of this one's play.
    pub fn for_another(&self) -> Self {
        let Self { name, difficulty, total, for_child, gift, .. } = self.clone();
        Self { name, difficulty, total, for_child, gift, ..Self::default() }
    }

    /// What another player gets of it to go on with. The best time is this player's own.
    pub fn to_hand_on(&self) -> Self {
        let shared = self.shared.clone().map(|it| Shared { room: None, is_mirror: false, ..it });
        let Self { points, seconds, assisted, played, .. } = *self;
        Self { points, seconds, assisted, played, shared, ..self.for_another() }
    }

    /// Whose moves are made on this device.
    pub fn me(&self) -> PlayerId {
        self.shared.as_ref().map_or_else(PlayerId::default, |shared| shared.me)
    }

    /// The same entry, to be opened with everything in view.
    pub fn without_view(self) -> Self {
        Self { view: None, edges_only: false, open_tray: OpenTray::FirstFilled, ..self }
    }

    /// Keeps the better finish. Whether this one is better.
    pub fn record(&mut self, finish: Finish) -> bool {
        let is_better = self.best.is_none_or(|best| finish.beats(best));
        if is_better {
            self.best = Some(finish);
        }
        is_better
    }
}

impl Record for Entry {
    const WHAT: Message = Message::named("saved-jigsaw");

    fn owns(key: &str) -> bool {
        is_entry(key)
    }

    fn check(&self) -> Result<(), String> {
        let mut times =
            [Some(self.seconds), Some(self.earlier_seconds), self.best.map(|best| best.seconds)]
                .into_iter()
                .flatten();
        let is_possible = (1..=MAX_PIECES).contains(&self.total)
            && self.points <= self.total
            && self.name.chars().count() <= LONGEST_NAME
            && self.gift.as_ref().is_none_or(|gift| {
                let length = |text: &String| text.chars().count();
                length(&gift.title).max(length(&gift.sender)) <= LONGEST_NAME
                    && length(&gift.message) <= LONGEST_MESSAGE
            })
            && self.shared.as_ref().is_none_or(Shared::is_sound)
            && times.all(|seconds| (0.0..1e10).contains(&seconds))
            && self.view.is_none_or(|(middle, zoom)| middle.length() < 1e9 && zoom > 1e-6);
        is_possible.then_some(()).ok_or(t!("its-figures-are-impossible").into())
    }

    fn merge(self, stored: Self) -> Option<Self> {
        let same_table = (self.revision, self.points) == (stored.revision, stored.points);
        let (mut kept, other) = if same_table || self.revision > stored.revision {
            (self, stored)
        } else {
            (stored, self)
        };
        kept.seconds = kept.seconds.max(if same_table { other.seconds } else { 0.0 });
        if let Some(best) = other.best {
            kept.record(best);
        }
        Some(kept)
    }
}

/// The name with a note, and still short enough.
pub fn marked(name: &str, mark: fn(&str) -> String) -> String {
    mark(&name.chars().take(LONGEST_NAME - mark("").len()).collect::<String>())
}
