//! What is drawn over the table to tell a state: fits, dashes, rings and the band.

use glam::{Affine2, Vec2};

use super::TableScreen;
use super::brush::Placed;
use super::pointer::Gesture;
use super::scene::seams_of;
use crate::rules::jigsaw::{Fit, PieceId};
use crate::screens::Context;
use crate::ui::motion::ease_out;
use crate::ui::{Color, Rect, Ui, theme};

const DASH: f32 = 6.0;
/// The glow of a larger group is kept to the piece that fits.
const LARGEST_GLOWING: usize = 40;
/// Pulses and marching dashes need no more than this many frames a second.
const PULSE_RATE: f64 = 20.0;

/// Seconds that go on for as long as something pulses.
fn pulse_time(ui: &Ui) -> f64 {
    if ui.clock.reduced_motion {
        return 0.0;
    }
    ui.clock.wake_at(ui.clock.now + 1.0 / PULSE_RATE);
    ui.clock.now
}

/// Dashes along a line that is given in picture pixels, moved on by `phase` CSS pixels.
fn dashes(ui: &mut Ui, points: &[Vec2], placement: Affine2, color: Color, phase: f32) {
    let mut travelled = -phase.rem_euclid(2.0 * DASH);
    for pair in points.windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|point| placement.transform_point2(point));
        let (start, length) = (travelled, from.distance(to).max(1e-3));
        travelled += length;
        for dash in (start / (2.0 * DASH)).floor() as i32..=(travelled / (2.0 * DASH)) as i32 {
            let [on, off] = [0.0, DASH - 2.0]
                .map(|it| ((dash as f32 * 2.0 * DASH + it - start) / length).clamp(0.0, 1.0));
            if off > on {
                ui.line(from.lerp(to, on), from.lerp(to, off), 2.5, color);
            }
        }
    }
}

impl TableScreen {
    fn at_rest(&self, piece: PieceId) -> Placed {
        (piece, self.camera.view.placement(self.table().pose_of(piece)))
    }

    /// A glow around a piece or its small group, which is drawn again over the glow.
    fn glow(&self, ui: &mut Ui, piece: PieceId, color: Color) {
        let (members, mut brush) = (self.table().members(piece), self.brush());
        let pieces = if members.len() <= LARGEST_GLOWING { members } else { &[piece] };
        let exposed = pieces.iter().filter(|piece| seams_of(self.table(), **piece).1);
        exposed.for_each(|piece| brush.halo(self.at_rest(*piece), color, 4.0));
        for piece in pieces {
            brush.face(self.at_rest(*piece), color.faded(0.14));
        }
        ui.draw(brush.finish());
    }

    /// The outline of the moving piece where it will lie, which tells of a fit by shape too.
    fn ghost(&self, ui: &mut Ui, fit: Fit, color: Color) {
        let mut brush = self.brush();
        brush.outline((fit.moving, self.camera.view.placement(fit.pose)), color, 1.5);
        ui.draw(brush.finish());
    }

    pub(super) fn draw_marks_beneath(&self, ui: &mut Ui, cx: &Context) {
        let hand = self.hand.as_ref().filter(|hand| hand.lifted_at.is_some());
        if let Some(fit) = hand.and_then(|hand| hand.fit).filter(|_| cx.settings.jigsaw.green_glow)
        {
            self.glow(ui, fit.stationary, theme::GREEN);
            self.ghost(ui, fit, theme::GREEN);
        }
        if let Some(near) = hand.and_then(|hand| hand.near) {
            self.glow(ui, near.stationary, theme::YELLOW.faded(0.6));
        }
        if let Some(fit) = self.ready {
            let color = theme::GREEN.faded(0.7 + 0.3 * (pulse_time(ui) * 6.0).cos() as f32);
            for piece in [fit.stationary, fit.moving] {
                self.glow(ui, piece, color);
            }
            self.ghost(ui, fit, Color::WHITE);
        }
        if let Gesture::Banding { from, to, .. } = self.gesture {
            let band = Rect::spanning(self.camera.view.point(from), to);
            if !band.is_empty() {
                ui.outline(band, 2.0, 1.5, self.cloth.ink.faded(0.9));
            }
        }
    }

    /// The keyboard's cursor, and the pair that help points out.
    pub(super) fn draw_rings(&self, ui: &mut Ui) {
        if let Some(lead) = self.selection.lead().filter(|_| self.by_keyboard) {
            self.ring(ui, lead, self.cloth.ink, 0.0);
        }
        if let Some((piece, mate, since)) = self.mates {
            let closing = 1.0 - ease_out(ui.clock.progress(since, 0.5));
            self.ring(ui, mate, theme::YELLOW, 60.0 * closing);
            self.ring(ui, piece, theme::YELLOW.faded(0.45), 0.0);
        }
    }

    fn ring(&self, ui: &mut Ui, piece: PieceId, color: Color, wider: f32) {
        let table = self.table();
        let is_carried = self.hand.as_ref().is_some_and(|hand| hand.lifted_at.is_some())
            && self.selection.holds(table, piece);
        let (around, clip) = match self.tray.cell_of(table.members(piece)[0]) {
            _ if is_carried => return,
            Some(cell) => (cell.inset(4.0, 4.0), self.layout.tray),
            None if table.is_shown(piece) => {
                (self.camera.view.rect(table.piece_bounds(piece)).grown(6.0), self.camera.area)
            }
            None => return,
        };
        let ring = around.centred(Vec2::splat(around.size().max_element().max(24.0) + 2.0 * wider));
        ui.clipped(clip, |ui| {
            ui.outline(ring.grown(1.0), 13.0 + wider, 4.5, Color::BLACK.faded(0.5));
            ui.outline(ring, 12.0 + wider, 2.5, color);
        });
    }

    pub(super) fn mark_hand(&self, ui: &mut Ui) {
        let Some(hand) = &self.hand else { return };
        let view = self.camera.view;
        let (cut, tolerance) = (self.table().cut(), 0.4 / view.scale as f32);
        if hand.detached_at.is_some() {
            let mut outline = cut.outline(hand.lead, tolerance);
            outline.extend(outline.first().copied());
            dashes(ui, &outline, view.placement(hand.pose), Color::hex(0xff453a), 0.0);
        }
        if let Some(near) = hand.near {
            let phase = (pulse_time(ui) * 30.0 % f64::from(2.0 * DASH)) as f32;
            for (piece, side, pose) in [
                (near.moving, near.moving_side, hand.pose),
                (near.stationary, near.stationary_side, near.pose),
            ] {
                dashes(
                    ui,
                    &cut.side_curve(piece, side, tolerance),
                    view.placement(pose),
                    theme::YELLOW,
                    phase,
                );
            }
        }
    }
}
