//! One layer that shows the resting table from one projection, and what of it is out of date.

use glam::Vec2;

use super::brush::WIDEST_HALO;
use super::repairs::Repairs;
use crate::rules::jigsaw::Bounds;
use crate::screens::jigsaw::table::view::Projection;
use crate::ui::{Image, Rect, Source, Sprite};

pub struct Sheet {
    pub layer: Image,
    pub projection: Projection,
    /// The layer's pixels to a CSS pixel, for the widths of lines.
    pub unit: f32,
    pub repairs: Repairs,
}

impl Sheet {
    /// A sheet that has yet to be painted, in `spare`'s layer if that is the right size.
    pub fn blank(size: Vec2, projection: Projection, unit: f32, spare: Option<Self>) -> Self {
        let size = size.round().max(Vec2::ONE).as_uvec2();
        let reused = spare.map(|sheet| sheet.layer).filter(|layer| layer.pixels() == size);
        let layer = reused.unwrap_or_else(|| Image::new(size, Source::Layer));
        Self { layer, projection, unit, repairs: Repairs::default() }
    }

    pub fn all_damaged(mut self) -> Self {
        self.repairs.add(self.whole());
        self
    }

    pub fn whole(&self) -> Rect {
        Rect::at(Vec2::ZERO, self.layer.size())
    }

    pub fn covered(&self) -> Bounds {
        self.projection.bounds(self.whole())
    }

    /// How far, in the layer's pixels, anything drawn for a piece reaches past its bounds.
    pub fn overhang(&self, band: f32) -> f32 {
        1.5 * band * self.projection.scale as f32 + WIDEST_HALO * self.unit
    }

    /// The pixels that a piece with these bounds may touch.
    pub fn reach(&self, bounds: Bounds, band: f32) -> Rect {
        self.projection
            .rect(bounds)
            .grown(self.overhang(band))
            .rounded_out()
            .intersection(self.whole())
    }

    /// The layer, where `projection` puts it.
    pub fn at_rest(&self, projection: Projection) -> Sprite {
        Sprite::new(&self.layer, projection.rect(self.covered())).opaque()
    }

    pub fn sliding(&self, projection: Projection) -> Sprite {
        Sprite::sliding(&self.layer, projection.rect(self.covered())).opaque()
    }
}
