//! Where the small map of the whole table lies on screen.

use glam::Vec2;

use super::projection::Projection;
use crate::rules::jigsaw::Bounds;
use crate::ui::Rect;
use crate::ui::theme::MARGIN;

const LONGEST_SIDE: f32 = 220.0;
/// The map's bounds grow in steps of this many picture pixels, so that it is seldom repainted.
const STEP: f64 = 250.0;

#[derive(Clone, Copy)]
pub struct OverviewMap {
    pub rect: Rect,
    /// From the table to the map on screen.
    pub projection: Projection,
}

impl OverviewMap {
    /// In the bottom left corner of `area`.
    pub fn of(content: Bounds, area: Rect) -> Self {
        let bounds = Bounds {
            min: (content.min / STEP).floor() * STEP,
            max: (content.max / STEP).ceil() * STEP,
        };
        let room = (area.size() * 0.4).clamp(Vec2::ONE, Vec2::splat(LONGEST_SIDE));
        let size = Rect::at(Vec2::ZERO, room).fit(bounds.size().as_vec2()).size();
        let rect = area.grown(-MARGIN).cut_bottom(size.y).cut_left(size.x).rounded();
        Self { rect, projection: Projection::fitting(bounds, rect) }
    }
}
