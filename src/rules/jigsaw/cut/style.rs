//! The styles of cut that a player can choose. Saves hold a variant's position.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    Classic(Knobs),
    Square,
    Hexagon,
    Wild,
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
