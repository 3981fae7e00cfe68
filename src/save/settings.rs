//! The player's settings, as one JSON object.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Unreadable;
use crate::rules::swap::Challenge;
use crate::ui::WheelMode;

const VERSION: u32 = 1;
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
        let Versioned { version } = serde_json::from_str(text).map_err(Unreadable::damaged)?;
        if version > VERSION {
            return Err(Unreadable::Newer);
        }
        serde_json::from_str(text).map_err(Unreadable::damaged)
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("settings are plain data")
    }
}
