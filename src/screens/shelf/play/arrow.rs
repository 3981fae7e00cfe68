//! The dotted arrow that points out a move.

use std::f32::consts::PI;

use super::stage_view::StageView;
use crate::rules::shelf::{Game, Move};
use crate::screens::shelf::painter::draw_item;
use crate::ui::motion::ease_in_out;
use crate::ui::{Color, Image, Ui, theme};

/// A ghost of the item glides along the arrow so many times, each taking so long.
const GLIDES: f32 = 3.0;
const GLIDE_SECONDS: f32 = 1.3;

#[derive(Clone, Copy, Debug)]
pub struct Arrow {
    pub step: Move,
    pub color: Color,
    /// When it appeared.
    pub since: f64,
}

impl Arrow {
    /// An end that is out of sight is pinned to the stage's edge.
    pub fn draw(self, ui: &mut Ui, game: &Game, view: &StageView, ghost: Option<&Image>) {
        let stage = view.on_screen().inset(10.0, 10.0);
        let pinned = |slot| view.slot_on_screen(game, slot).min(stage.max).max(stage.min);
        let (from, to) = (pinned(self.step.from), pinned(self.step.to));
        let side = (to - from).perp();
        let bow = side * if side.y > 0.0 { -0.14 } else { 0.14 };
        let along = |share: f32| from.lerp(to, share) + bow * (share * PI).sin();
        let unit = view.camera().scale.max(0.55);
        let dots = (from.distance(to) / (20.0 * unit)) as usize;
        let back = (along(0.95) - to).normalize_or_zero() * 28.0 * unit;
        // Lines from the tip to points along the base fill the head.
        let barbs = [-0.32, -0.16, 0.0, 0.16, 0.32].map(|side| to + back + back.perp() * side);
        for (color, width) in [(theme::INK, 12.0 * unit), (self.color, 8.0 * unit)] {
            for dot in 2..dots.saturating_sub(1) {
                ui.disc(along(dot as f32 / dots as f32), width / 2.0, color);
            }
            for barb in &barbs {
                ui.line(to, *barb, width, color);
            }
            ui.line(barbs[0], barbs[4], width, color);
        }
        let glides = (ui.clock.now - self.since) as f32 / GLIDE_SECONDS;
        if let Some(image) = ghost.filter(|_| glides < GLIDES && !ui.clock.reduced_motion) {
            let at = along(ease_in_out((glides.fract() * 1.4).min(1.0)));
            let opacity = ((1.0 - glides.fract()) * 4.0).min(0.7);
            draw_item(ui, image, at, view.camera().scale, opacity);
            ui.clock.keep_moving();
        }
    }
}
