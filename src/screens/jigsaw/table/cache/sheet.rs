//! One layer that shows the resting table from one view, and what of it is out of date.

use glam::Vec2;

use super::super::brush::WIDEST_HALO;
use super::super::camera::View;
use crate::rules::jigsaw::Bounds;
use crate::ui::{Damage, Image, Rect, Source, Sprite};

pub struct Sheet {
    pub layer: Image,
    pub view: View,
    /// The layer's pixels to a CSS pixel, for the widths of lines.
    pub unit: f32,
    pub damage: Damage,
}

impl Sheet {
    /// A sheet that has yet to be painted, in `spare`'s layer if that is the right size.
    pub fn blank(size: Vec2, view: View, unit: f32, spare: Option<Self>) -> Self {
        let size = size.round().max(Vec2::ONE).as_uvec2();
        let reused = spare.map(|sheet| sheet.layer).filter(|layer| layer.pixels() == size);
        let layer = reused.unwrap_or_else(|| Image::new(size, Source::Layer));
        Self { layer, view, unit, damage: Damage::default() }
    }

    pub fn all_due(mut self) -> Self {
        self.damage.add(self.whole());
        self
    }

    pub fn whole(&self) -> Rect {
        Rect::at(Vec2::ZERO, self.layer.size())
    }

    pub fn covered(&self) -> Bounds {
        self.view.bounds(self.whole())
    }

    /// How far, in the layer's pixels, anything drawn for a piece reaches past its bounds.
    pub fn overhang(&self, band: f32) -> f32 {
        1.5 * band * self.view.scale as f32 + WIDEST_HALO * self.unit
    }

    /// The pixels that a piece with these bounds may touch.
    pub fn reach(&self, bounds: Bounds, band: f32) -> Rect {
        self.view.rect(bounds).grown(self.overhang(band)).rounded_out().intersection(self.whole())
    }

    /// The layer, where `view` puts it.
    pub fn at_rest(&self, view: View) -> Sprite {
        Sprite::new(&self.layer, view.rect(self.covered())).opaque()
    }

    pub fn sliding(&self, view: View) -> Sprite {
        Sprite::sliding(&self.layer, view.rect(self.covered())).opaque()
    }
}
