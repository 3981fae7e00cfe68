//! Draws what a hand carries: above the table, with a shadow and a glow.

use glam::{Affine2, DVec2};

use super::brush::{Brush, Placed};
use super::drawing::Drawing;
use super::scene::is_exposed;
use crate::rules::jigsaw::{Bounds, Pose, Table};
use crate::screens::jigsaw::table::view::{FLASH_SECONDS, Hand};
use crate::ui::motion::ease_out;
use crate::ui::{Color, Ui, theme};

/// How far above the table a carried piece seems, in CSS pixels.
pub const HEIGHT: f32 = 7.0;
/// How far a near fit pulls the piece, in CSS pixels.
const NUDGE: f64 = 3.0;
const LIFT_SECONDS: f32 = 0.08;
const SPIN_SECONDS: f32 = 0.12;

#[derive(Clone, Copy)]
pub struct Look {
    pub height: f32,
    pub glow: Color,
    /// Laid over the faces.
    pub wash: Color,
}

impl Look {
    /// Of a hand that has risen and fits nowhere.
    pub fn plain(drawing: Drawing) -> Self {
        Self { height: HEIGHT, glow: drawing.theme().ink.faded(0.85), wash: Color::CLEAR }
    }
}

/// Whether the hand has done rising, spinning and flashing, and has no fit to glow for.
pub fn is_plain(hand: &Hand, now: f64) -> bool {
    let has_lasted = |since: f64, seconds: f32| now >= since + f64::from(seconds);
    let lift_seconds = if hand.detaches() { FLASH_SECONDS } else { LIFT_SECONDS };
    hand.lifted_at().is_some_and(|since| has_lasted(since, lift_seconds))
        && hand.spin().is_none_or(|spin| has_lasted(spin.since, SPIN_SECONDS))
        && !hand.would_snap()
        && hand.near_fit().is_none()
}

/// Paints the hand's pieces that may show in `area`, each placed by `place` from its pose.
pub fn paint(
    brush: &mut Brush,
    table: &Table,
    hand: &Hand,
    area: Bounds,
    place: impl Fn(Pose) -> Affine2,
    look: Look,
) {
    let mut pieces: Vec<Placed> = Vec::new();
    for (members, pose) in hand.contents(table) {
        let placement = place(pose);
        let shown = members.iter().filter(|&&it| table.cut().piece(it).bounds_at(pose).meets(area));
        pieces.extend(shown.map(|&piece| (piece, placement)));
    }
    let mut exposed = pieces.clone();
    exposed.retain(|&(piece, _)| is_exposed(table, piece, |_| !hand.detaches()));
    for &piece in &exposed {
        brush.shadow(piece, look.height);
    }
    for &piece in &exposed {
        brush.halo(piece, look.glow, 3.0);
    }
    for &piece in &pieces {
        brush.face(piece, look.wash);
    }
}

/// Draws a hand piece by piece, which lets it rise, spin and glow.
pub fn draw(ui: &mut Ui, drawing: Drawing, hand: &Hand) {
    let Some(lifted_at) = hand.lifted_at() else { return };
    let projection = drawing.projection();
    let held = projection.point(hand.held_point());
    let spin = hand.spin().map_or(0.0, |spin| {
        spin.from_radians * (1.0 - ease_out(ui.clock.progress(spin.since, SPIN_SECONDS)))
    });
    let pull = hand.near_fit().map_or(DVec2::ZERO, |near| {
        (near.pose.offset - hand.pose().offset).normalize_or_zero() * NUDGE
    });
    let motion = Affine2::from_angle_translation(spin, held + pull.as_vec2())
        * Affine2::from_translation(-held);

    let glow = if hand.would_snap() && drawing.settings.green_glow {
        theme::GREEN
    } else if hand.near_fit().is_some() {
        theme::YELLOW
    } else {
        Look::plain(drawing).glow
    };
    let flash =
        if hand.detaches() { 1.0 - ui.clock.progress(lifted_at, FLASH_SECONDS) } else { 0.0 };
    let height = 2.0 + (HEIGHT - 2.0) * ui.clock.progress(lifted_at, LIFT_SECONDS);
    let look = Look { height, glow, wash: theme::RED.faded(0.7 * flash) };

    let mut brush = drawing.brush();
    let area = projection.bounds(ui.screen().grown(64.0));
    paint(&mut brush, drawing.table, hand, area, |pose| motion * projection.placement(pose), look);
    brush.draw(ui);
}
