//! The picture being set up: its original, its crop, and the copy that outlives a reload.

use crate::host::{Effect, Pending, Prepared};
use crate::picture::{Format, Picture, size_on_table};
use crate::save::SetupPicture;
use crate::screens::Context;
use crate::ui::Rect;

/// A crop that the browser is still cutting.
struct PendingCrop {
    part: Rect,
    prepared: Pending<Prepared>,
}

pub struct ChosenPicture {
    /// As it was opened, so that a crop can be widened again.
    original: Picture,
    cropped: Picture,
    pending_crop: Option<PendingCrop>,
    is_saved: bool,
}

impl ChosenPicture {
    /// A picture that the player has not chosen, and so would not miss after a reload.
    pub fn suggested(picture: Picture) -> Self {
        Self { original: picture.clone(), cropped: picture, pending_crop: None, is_saved: false }
    }

    pub fn new(picture: Picture, part: Rect, cx: &mut Context) -> Self {
        let mut chosen = Self::suggested(picture);
        chosen.crop(part, cx);
        chosen
    }

    pub fn original(&self) -> &Picture {
        &self.original
    }

    pub fn cropped(&self) -> &Picture {
        &self.cropped
    }

    pub fn part(&self) -> Rect {
        self.cropped.part
    }

    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    pub fn is_cropping(&self) -> bool {
        self.pending_crop.is_some()
    }

    /// Really cuts the picture, so that an exported puzzle holds nothing of what was left out.
    pub fn crop(&mut self, part: Rect, cx: &mut Context) {
        cx.store.put(SetupPicture::KEY, &SetupPicture::new(self.original.origin.clone(), part));
        self.is_saved = true;
        if part == Rect::UNIT {
            self.cropped = self.original.clone();
            self.pending_crop = None;
            return;
        }
        let prepared = if let Some(detail) = self.original.detail.clone() {
            let size = size_on_table(Picture { part, ..self.original.clone() }.source_size());
            cx.ask(|reply| Effect::CropDetail { detail, part, size, reply })
        } else {
            let bytes = self.original.data.bytes.clone();
            let mime = Format::of(&bytes).map_or("", Format::mime);
            cx.ask(|reply| Effect::PreparePicture { bytes, mime, orientation: 1, part, reply })
        };
        self.pending_crop = Some(PendingCrop { part, prepared });
    }

    pub fn update(&mut self, cx: &mut Context) {
        let Some(PendingCrop { part, prepared }) = &self.pending_crop else { return };
        match prepared.take() {
            Some(Ok(prepared)) => self.cropped = self.original.cropped(*part, prepared),
            Some(Err(cause)) => cx.problem(t!("picture-could-not-cropped", cause)),
            None => return cx.clock.busy(),
        }
        self.pending_crop = None;
    }
}
