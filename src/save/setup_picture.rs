//! The picture on the setup screen, kept until that screen is left so that a reload finds it.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Record;
use crate::language::Message;
use crate::picture::Origin;
use crate::ui::Rect;

#[derive(Debug, Serialize, Deserialize)]
pub struct SetupPicture {
    pub origin: Origin,
    /// The crop's top left and bottom right, in shares of the picture.
    crop: [Vec2; 2],
}

impl SetupPicture {
    pub const KEY: &str = "setup/picture";

    pub fn new(origin: Origin, crop: Rect) -> Self {
        Self { origin, crop: [crop.min, crop.max] }
    }

    pub fn crop(&self) -> Rect {
        Rect { min: self.crop[0], max: self.crop[1] }
    }
}

impl Record for SetupPicture {
    const WHAT: Message = Message::named("saved-picture-for-a-new-puzzle");
    const BACKED_UP: bool = false;

    fn owns(key: &str) -> bool {
        key == Self::KEY
    }

    fn check(&self) -> Result<(), String> {
        // A crop that was moved to an edge may pass it by a rounding error.
        let is_inside = Rect::UNIT.grown(1e-3).covers(self.crop()) && !self.crop().is_empty();
        is_inside.then_some(()).ok_or(t!("crop-not-inside").into())
    }

    /// The picture that was chosen last.
    fn merge(self, _stored: Self) -> Option<Self> {
        Some(self)
    }
}
