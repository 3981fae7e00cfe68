//! The player's settings, as one JSON object.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Unreadable;
pub use super::jigsaw_settings::{JigsawChoices, JigsawSettings, Surface};
use crate::rules::swap::Challenge;
use crate::ui::WheelMode;

const VERSION: u32 = 1;
const NOT_CHOICES: [&str; 5] =
    ["/version", "/jigsaw_setup", "/learned", "/warned_of_erasure", "/changed"];
/// Where settings that cannot be read are kept.
pub const ASIDE_KEY: &str = "piecebox/settings-aside";

/// A missing field takes its default, so a new setting needs no new version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub music: bool,
    pub effects: bool,
    /// In percent, as is the size of text and controls.
    pub music_volume: u8,
    pub effects_volume: u8,
    pub size: u8,
    pub haptics: bool,
    /// This and the next are on top of the system's own preference.
    pub high_contrast: bool,
    pub reduce_motion: bool,
    pub keep_awake: bool,
    pub wheel: WheelMode,
    /// A language's code, or empty to follow the browser.
    pub language: String,
    /// What others see when playing together.
    pub player_name: String,
    pub jigsaw_setup: JigsawChoices,
    pub jigsaw: JigsawSettings,
    pub unlimited_hints: bool,
    pub swap_challenge: Challenge,
    pub shelf_relaxed: bool,
    pub shelf_timed: bool,
    /// The tips that the player has no more need of.
    pub learned: BTreeSet<String>,
    /// The player has been told that this browser may erase the saves.
    pub warned_of_erasure: bool,
    /// The choices made in this browser, as JSON pointers. One may be back at its default.
    changed: BTreeSet<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            music: true,
            effects: true,
            music_volume: 100,
            effects_volume: 100,
            size: 100,
            haptics: true,
            high_contrast: false,
            keep_awake: true,
            jigsaw_setup: JigsawChoices::default(),
            reduce_motion: false,
            wheel: WheelMode::Automatic,
            language: String::new(),
            player_name: String::new(),
            jigsaw: JigsawSettings::default(),
            unlimited_hints: false,
            swap_challenge: Challenge::None,
            shelf_relaxed: false,
            shelf_timed: false,
            learned: BTreeSet::new(),
            warned_of_erasure: false,
            changed: BTreeSet::new(),
        }
    }
}

impl Settings {
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let Versioned { version } = serde_json::from_str(text)?;
        if version > VERSION {
            return Err(Unreadable::Newer);
        }
        let mut settings: Self = serde_json::from_str(text)?;
        settings.jigsaw.take_up_earlier_table();
        Ok(settings)
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("settings are plain data")
    }

    /// Remembers which choices differ from `earlier`.
    pub fn note_changes(&mut self, earlier: &Self) {
        let earlier = earlier.choices();
        let changed = self.choices().into_iter().filter(|choice| !earlier.contains(choice));
        self.changed.extend(changed.map(|(pointer, _)| pointer));
    }

    /// Takes from a backup's settings those that the player has not changed here.
    pub fn adopt_unchanged(&mut self, theirs: &Self) {
        self.note_changes(&Self::default());
        let mut merged = self.to_value();
        for (pointer, value) in theirs.choices() {
            if let Some(ours) =
                merged.pointer_mut(&pointer).filter(|_| !self.changed.contains(&pointer))
            {
                *ours = value;
            }
        }
        *self = serde_json::from_value(merged).expect("each choice came from settings");
        self.learned.extend(theirs.learned.iter().cloned());
    }

    fn to_value(&self) -> Value {
        serde_json::to_value(self).expect("settings are plain data")
    }

    /// Each thing that the player can choose, by its JSON pointer.
    fn choices(&self) -> Vec<(String, Value)> {
        let mut unvisited = vec![(String::new(), self.to_value())];
        let mut choices = Vec::new();
        while let Some((pointer, value)) = unvisited.pop() {
            match value {
                _ if NOT_CHOICES.contains(&pointer.as_str()) => {}
                Value::Object(fields) => unvisited
                    .extend(fields.into_iter().map(|(name, it)| (format!("{pointer}/{name}"), it))),
                value => choices.push((pointer, value)),
            }
        }
        choices
    }
}
