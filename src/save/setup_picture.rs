//! The picture on the setup screen, kept until that screen is left so that a reload finds it.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Record;
use crate::picture::{Picture, PictureData};
use crate::ui::Rect;

#[derive(Debug, Serialize, Deserialize)]
pub struct SetupPicture {
    name: String,
    /// Uncropped.
    data: PictureData,
    thumbnail: PictureData,
    /// The crop's top left and bottom right, in shares of the picture.
    crop: [Vec2; 2],
}

impl SetupPicture {
    pub const KEY: &str = "bulk/setup/picture";

    pub fn new(picture: &Picture, crop: Rect) -> Self {
        let Picture { name, data, thumbnail, .. } = picture.clone();
        Self { name, data, thumbnail, crop: [crop.min, crop.max] }
    }

    /// The picture and its crop.
    pub fn into_parts(self) -> (Picture, Rect) {
        let Self { name, data, thumbnail, crop: [min, max] } = self;
        (Picture { name, image: data.image(), data, thumbnail }, Rect { min, max })
    }
}

impl Record for SetupPicture {
    const WHAT: &str = "picture for a new puzzle";
    const PACKED: bool = true;
    const BACKED_UP: bool = false;

    fn owns(key: &str) -> bool {
        key == Self::KEY
    }

    fn check(&self) -> Result<(), String> {
        self.data.check()?;
        self.thumbnail.check()?;
        let [min, max] = self.crop;
        // A crop that was moved to an edge may pass it by a rounding error.
        let is_inside = Rect::UNIT.grown(1e-3).covers(Rect { min, max }) && min.cmplt(max).all();
        is_inside.then_some(()).ok_or("its crop is not inside it".into())
    }

    /// The picture that was chosen last.
    fn merge(self, _stored: Self) -> Option<Self> {
        Some(self)
    }
}
