//! The player's settings, as one JSON object.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Unreadable;
use crate::rules::swap::Challenge;
use crate::ui::WheelMode;

const VERSION: u32 = 1;
const NOT_CHOICES: [&str; 4] = ["/version", "/learned", "/warned_of_erasure", "/changed"];
/// Where settings that cannot be read are kept.
pub const ASIDE_KEY: &str = "piecebox/settings-aside";

/// A missing field takes its default, so a new setting needs no new version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub music: bool,
    pub effects: bool,
    pub haptics: bool,
    /// On top of the system's own preference.
    pub reduce_motion: bool,
    pub wheel: WheelMode,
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct JigsawSettings {
    pub green_glow: bool,
    pub near_glow: bool,
    pub click_to_confirm: bool,
    pub ghost_picture: bool,
    pub grid_lines: bool,
    pub highlight_edges: bool,
    pub piece_outlines: bool,
    pub joined_outlines: bool,
    pub magnifier: bool,
    pub table: TableColor,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TableColor {
    #[default]
    Dark,
    Slate,
    Felt,
    Walnut,
    Linen,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            music: true,
            effects: true,
            haptics: true,
            reduce_motion: false,
            wheel: WheelMode::Automatic,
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

impl Default for JigsawSettings {
    fn default() -> Self {
        Self {
            green_glow: true,
            near_glow: false,
            click_to_confirm: false,
            ghost_picture: false,
            grid_lines: false,
            highlight_edges: false,
            piece_outlines: false,
            joined_outlines: false,
            magnifier: false,
            table: TableColor::Dark,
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
        Ok(serde_json::from_str(text)?)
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
