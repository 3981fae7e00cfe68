//! The styles of cut that a player can choose. Saves hold a variant's position.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    Classic(Knobs),
    Square,
    Hexagon,
    Wild,
    Cairo,
    Grown,
}

impl Style {
    pub(super) fn pieces_per_cell(self) -> f64 {
        if self == Self::Cairo { 2.0 } else { 1.0 }
    }

    pub(super) fn is_honeycomb(self) -> bool {
        matches!(self, Self::Hexagon | Self::Grown)
    }
}

impl Default for Style {
    fn default() -> Self {
        Self::Classic(Knobs::default())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Knobs {
    #[default]
    Mixed,
    Round,
    Broad,
    Pointed,
    Leaning,
}

/// The shape of the whole puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outline {
    #[default]
    Rectangle,
    Round,
    Heart,
}

impl Outline {
    /// How much it covers of the square around it.
    pub(super) fn share_of_square(self) -> f64 {
        match self {
            Self::Rectangle => 1.0,
            Self::Round => std::f64::consts::FRAC_PI_4,
            Self::Heart => 0.68,
        }
    }
}

/// All that a player chooses about a cut, but for the number of pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Recipe {
    pub style: Style,
    pub outline: Outline,
    pub figures: bool,
}

impl From<Style> for Recipe {
    fn from(style: Style) -> Self {
        Self { style, ..Self::default() }
    }
}
