//! The settings of the jigsaw's table, and the choices that its setup remembers.

use serde::{Deserialize, Serialize};

use crate::rules::jigsaw::{Difficulty, Knobs, Outline, Style};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct JigsawSettings {
    pub green_glow: bool,
    pub near_glow: bool,
    pub click_to_confirm: bool,
    pub click_to_carry: bool,
    pub ghost_picture: bool,
    pub grid_lines: bool,
    pub highlight_edges: bool,
    pub piece_outlines: bool,
    pub joined_outlines: bool,
    pub magnifier: bool,
    pub overview_map: bool,
    pub hide_timer: bool,
    pub surface: Surface,
    pub own_colour: [u8; 3],
    /// Where the first release kept the surface.
    #[serde(skip_serializing)]
    table: Option<Surface>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Surface {
    /// The one on which the picture's pieces stand out best.
    ToSuit,
    Felt,
    Walnut,
    Cork,
    Linen,
    Slate,
    Dark,
    OwnColour,
}

impl Default for JigsawSettings {
    fn default() -> Self {
        Self {
            green_glow: true,
            near_glow: false,
            click_to_confirm: false,
            click_to_carry: false,
            ghost_picture: false,
            grid_lines: false,
            highlight_edges: false,
            piece_outlines: false,
            joined_outlines: false,
            magnifier: false,
            overview_map: false,
            hide_timer: false,
            surface: Surface::ToSuit,
            own_colour: [0x6b, 0x7f, 0x99],
            table: None,
        }
    }
}

impl JigsawSettings {
    /// Dark was stored for everyone who had made no choice, so it does not count as one.
    pub(super) fn take_up_earlier_table(&mut self) {
        if let Some(surface) = self.table.take().filter(|it| *it != Surface::Dark) {
            self.surface = surface;
        }
    }
}

/// What was chosen for the last puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct JigsawChoices {
    pub pieces: usize,
    /// Classic here stands for any knobs, which are remembered while another cut is tried.
    pub style: Style,
    pub knobs: Knobs,
    pub outline: Outline,
    pub figures: bool,
    pub rotation: bool,
    pub board: bool,
    pub difficulty: Difficulty,
    pub for_child: bool,
    pub child_pieces: u32,
}

impl Default for JigsawChoices {
    fn default() -> Self {
        Self {
            pieces: 100,
            style: Style::default(),
            knobs: Knobs::default(),
            outline: Outline::default(),
            figures: false,
            rotation: true,
            board: false,
            difficulty: Difficulty::default(),
            for_child: false,
            child_pieces: 12,
        }
    }
}
