//! One layer that shows the resting table from one view, and what of it is out of date.

use glam::Vec2;

use super::super::brush::WIDEST_HALO;
use super::super::camera::View;
use crate::rules::jigsaw::Bounds;
use crate::ui::{Color, Damage, Image, Rect, Source, Sprite, Ui};

/// The side of the squares in which a layer counts as plain or not, in its pixels.
const CELL: f32 = 32.0;

/// A sheet as plain fills, and the strips of its layer that differ from them. Without a GPU,
/// filling a pixel costs a fraction of copying it.
pub struct Sparse {
    pub fills: [(Bounds, Color); 2],
    pub strips: Vec<Rect>,
}

pub struct Sheet {
    pub layer: Image,
    pub view: View,
    /// The layer's pixels to a CSS pixel, for the widths of lines.
    pub unit: f32,
    pub damage: Damage,
    pub sparse: Option<Sparse>,
}

impl Sheet {
    /// A sheet that has yet to be painted, in `spare`'s layer if that is the right size.
    pub fn blank(size: Vec2, view: View, unit: f32, spare: Option<Self>) -> Self {
        let size = size.round().max(Vec2::ONE).as_uvec2();
        let reused = spare.map(|sheet| sheet.layer).filter(|layer| layer.pixels() == size);
        let layer = reused.unwrap_or_else(|| Image::new(size, Source::Layer));
        Self { layer, view, unit, damage: Damage::default(), sparse: None }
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

    /// A part of the layer, given in its pixels, where `view` puts it.
    pub fn part(&self, pixels: Rect, view: View) -> Sprite {
        let part = self.whole().shares_of(pixels);
        Sprite::new(&self.layer, view.rect(self.view.bounds(pixels))).part(part).opaque()
    }

    pub fn draw_sparse(&self, ui: &mut Ui, view: View) {
        let Some(Sparse { fills, strips }) = &self.sparse else { return };
        for (bounds, color) in fills {
            ui.fill(view.rect(bounds.intersection(self.covered())), 0.0, *color);
        }
        strips.iter().for_each(|pixels| ui.draw(self.part(*pixels, view)));
    }
}

/// Strips of whole cells that cover every mark within `whole`, and do not overlap.
pub fn strips_over(whole: Rect, marks: impl Iterator<Item = Rect>) -> Vec<Rect> {
    let cells = (whole.size() / CELL).ceil().as_uvec2();
    let mut rows = vec![vec![false; cells.x as usize]; cells.y as usize];
    for mark in marks.map(|mark| mark.intersection(whole)).filter(|mark| !mark.is_empty()) {
        let (first, end) = ((mark.min / CELL).as_uvec2(), (mark.max / CELL).ceil().as_uvec2());
        for row in &mut rows[first.y as usize..end.y as usize] {
            row[first.x as usize..end.x as usize].fill(true);
        }
    }
    let mut strips = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        let mut rest = Rect::new(0.0, y as f32 * CELL, whole.width(), CELL).intersection(whole);
        for run in row.chunk_by(|a, b| a == b) {
            let strip = rest.cut_left(run.len() as f32 * CELL);
            strips.extend(run[0].then_some(strip));
        }
    }
    strips
}

#[cfg(test)]
mod tests {
    use glam::vec2;
    use rand::RngExt;

    use super::*;
    use crate::rules::random::seeded;

    #[test]
    fn strips_cover_each_marked_pixel_once_and_leave_out_what_is_far_from_any() {
        let (mut random, whole) = (seeded(1), Rect::new(0.0, 0.0, 333.0, 210.0));
        for _ in 0..30 {
            let mut number = |least, most| random.random_range(least..most);
            let mut any_mark = || {
                Rect::at(
                    vec2(number(-40.0, 350.0), number(-40.0, 230.0)),
                    vec2(number(1.0, 70.0), 9.0),
                )
            };
            let marks: Vec<_> = (0..8).map(|_| any_mark()).collect();
            let strips = strips_over(whole, marks.iter().copied());
            assert!(strips.iter().all(|strip| whole.covers(*strip)));
            for point in
                (0..111 * 70).map(|at| vec2((at % 111) as f32, (at / 111) as f32) * 3.0 + 0.5)
            {
                let is_within = |by| marks.iter().any(|mark| mark.grown(by).contains(point));
                match strips.iter().filter(|strip| strip.contains(point)).count() {
                    0 => assert!(!is_within(0.0), "{point} is left out"),
                    count => assert!(count == 1 && is_within(CELL), "{point} is copied needlessly"),
                }
            }
        }
    }
}
