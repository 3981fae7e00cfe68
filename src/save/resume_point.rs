//! Where the player was, so that a reload returns there.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::language::Message;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ResumePoint {
    /// No game is under way on screen.
    #[default]
    Menu,
    /// Each game names the board in its own way.
    Jigsaw(String),
    Swap(String),
    Shelf(String),
    /// The setup screen, with this game chosen and a [`super::SetupPicture`] stored.
    Setup(String),
}

impl ResumePoint {
    /// What was on screen last, in any tab.
    pub const SHOWN: &str = "place/shown";
    /// The game that was played last, which the home screen offers to continue.
    pub const PLAYED: &str = "place/played";

    pub fn is_game(&self) -> bool {
        !matches!(self, Self::Menu | Self::Setup(_))
    }
}

impl Record for ResumePoint {
    const WHAT: Message = Message::named("saved-note-of-where-you-were");
    const BACKED_UP: bool = false;

    fn owns(key: &str) -> bool {
        key == Self::SHOWN || key == Self::PLAYED
    }

    fn merge(self, _stored: Self) -> Option<Self> {
        Some(self)
    }
}
