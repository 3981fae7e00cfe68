//! Draws a match: three items that merge, sparks, and more of both as a streak grows.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::animated_board::{MATCH_SECONDS, ShownMatch};
use crate::screens::shelf::painter::{ShelfPainter, draw_item};
use crate::ui::motion::{ease_in_out, ease_out};
use crate::ui::{Align, Color, Font, Image, Rect, Ui, theme};

const RING_SECONDS: f32 = 0.5;
const CAPTION_SECONDS: f32 = 0.9;
/// A streak grows no grander past this length.
const GRANDEST: u32 = 5;

/// The caption stays inside `window`.
pub fn draw(ui: &mut Ui, painter: ShelfPainter, item: &Image, shown: ShownMatch, window: Rect) {
    let (middle, scale) = (painter.slot_rect(1).centre(), painter.scale);
    let share = ui.clock.progress(shown.at, MATCH_SECONDS);
    if share < 1.0 {
        let hop = vec2(0.0, -26.0 * scale * ease_out(share));
        let swell = 1.0 + 0.14 * (share * 1.4 * PI).sin();
        let merged = ease_in_out((share * 1.5).min(1.0));
        for slot in [0, 2, 1] {
            let at = painter.slot_rect(slot).centre().lerp(middle, merged);
            draw_item(ui, item, at + hop, scale * swell, (1.0 - share) * 3.0);
        }
    }
    ui.sparkle(middle, 150.0 * scale, shown.at + 0.12);
    if shown.streak >= 3 {
        ui.sparkle(middle, 230.0 * scale, shown.at + 0.2);
    }
    for ring in 1..shown.streak.min(GRANDEST) {
        let reach = (110.0 + 30.0 * ring as f32) * scale;
        draw_ring(ui, middle, reach, shown.at + 0.06 * f64::from(ring));
    }
    let Some(text) = caption(shown) else { return };
    let rise = ui.clock.progress(shown.at, CAPTION_SECONDS);
    if rise < 1.0 {
        let at = middle - vec2(0.0, 70.0 * scale * ease_out(rise));
        let size = vec2(ui.text_width(&text, Font::CAPTION) + 24.0, 26.0);
        let (plate, opacity) = (Rect::around(at, size).kept_inside(window), (1.0 - rise) * 4.0);
        ui.fill(plate, 13.0, theme::YELLOW.faded(opacity));
        ui.text(plate, &text, Font::CAPTION, theme::INK.faded(opacity), Align::Centre);
    }
}

fn caption(shown: ShownMatch) -> Option<String> {
    match (shown.free, shown.streak) {
        (false, 1) => None,
        (true, 1) => Some(t!("free-match").into()),
        (false, streak) => Some(t!("streak-in-a-row", streak)),
        (true, streak) => Some(t!("free-match-streak-row", streak)),
    }
}

fn draw_ring(ui: &mut Ui, centre: Vec2, reach: f32, since: f64) {
    let share = ui.clock.progress(since, RING_SECONDS);
    if share > 0.0 && share < 1.0 {
        let radius = reach * ease_out(share);
        let color = theme::YELLOW.mix(Color::WHITE, 0.4).faded(1.0 - share);
        ui.outline(Rect::around(centre, Vec2::splat(2.0 * radius)), radius, 3.0, color);
    }
}
