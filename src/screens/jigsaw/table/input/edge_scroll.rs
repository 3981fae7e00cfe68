//! A carried piece that lingers at the edge scrolls the view, if there is more table that way.

use glam::Vec2;

use crate::screens::jigsaw::table::view::PlayerView;
use crate::ui::Clock;

/// In CSS pixels.
pub const EDGE_ZONE: f32 = 36.0;
const DWELL_SECONDS: f64 = 0.3;
const PIXELS_A_SECOND: f32 = 700.0;

#[derive(Default)]
pub struct EdgeScroll {
    at_edge_since: Option<f64>,
}

impl EdgeScroll {
    pub fn update(&mut self, view: &mut PlayerView, clock: &Clock) {
        let pointer = view.hands.lifted().find_map(|hand| hand.pointer());
        let pointer = pointer.filter(|&at| !view.layout.tray.contains(at));
        let push = pointer.map_or(Vec2::ZERO, |at| push_at(view, at));
        if push == Vec2::ZERO {
            self.at_edge_since = None;
            return;
        }
        clock.keep_moving();
        if clock.now >= *self.at_edge_since.get_or_insert(clock.now) + DWELL_SECONDS {
            view.pan(push * PIXELS_A_SECOND * clock.delta.min(0.05), clock.now);
        }
    }
}

/// Which way to pan, from 0 to 1 by how deep the pointer is in the zone.
fn push_at(view: &PlayerView, at: Vec2) -> Vec2 {
    let area = view.camera.area();
    let content = view.camera.projection().rect(view.visibility.content());
    let depth = |inside: Vec2| (1.0 - inside / EDGE_ZONE).clamp(Vec2::ZERO, Vec2::ONE);
    let back = Vec2::select(content.min.cmplt(area.min), depth(at - area.min), Vec2::ZERO);
    let on = Vec2::select(content.max.cmpgt(area.max), depth(area.max - at), Vec2::ZERO);
    back - on
}
