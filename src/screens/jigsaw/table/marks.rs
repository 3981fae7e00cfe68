//! What is drawn over the table to tell a state: fits, dashes, rings, the band and the loupe.

use glam::{Affine2, Vec2, vec2};

use super::brush::Placed;
use super::camera::View;
use super::hand::Hand;
use super::pointer::Gesture;
use super::scene::seams_of;
use super::{JOIN_LESSON, TableScreen};
use crate::rules::jigsaw::{Bounds, Fit, PieceId};
use crate::screens::Context;
use crate::ui::motion::ease_out;
use crate::ui::{Color, Rect, Ui, theme};

const DASH: f32 = 6.0;
const LOUPE: f32 = 176.0;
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
        pieces.iter().for_each(|piece| brush.face(self.at_rest(*piece), color.faded(0.14)));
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
            [fit.stationary, fit.moving].into_iter().for_each(|piece| self.glow(ui, piece, color));
            self.ghost(ui, fit, Color::WHITE);
        }
        if let Gesture::Banding { from, to, .. } = self.gesture {
            let band = Rect::spanning(self.camera.view.point(from), to);
            if !band.is_empty() {
                ui.outline(band, 2.0, 1.5, self.cloth.ink.faded(0.9));
            }
        }
    }

    pub(super) fn draw_marks_above(&self, ui: &mut Ui, cx: &Context) {
        match (&self.hand, self.selection.lead()) {
            (Some(hand), _) => self.mark_hand(ui, hand, cx),
            (None, Some(lead)) if self.by_keyboard => self.ring(ui, lead, self.cloth.ink, 0.0),
            _ => {}
        }
        if let Some((piece, mate, since)) = self.mates {
            let closing = 1.0 - ease_out(ui.clock.progress(since, 0.5));
            self.ring(ui, mate, theme::YELLOW, 60.0 * closing);
            self.ring(ui, piece, theme::YELLOW.faded(0.45), 0.0);
        }
        let hovered = self.hovered_piece().filter(|_| cx.settings.jigsaw.magnifier && !cx.paused);
        if let (Gesture::None, Some(piece), Some(at)) = (&self.gesture, hovered, self.hover) {
            let card = Rect::at(at + vec2(24.0, 24.0), Vec2::splat(LOUPE));
            let card =
                if cx.screen.covers(card) { card } else { card.moved(Vec2::splat(-LOUPE - 48.0)) };
            self.loupe(ui, card.kept_inside(cx.screen), |ui, inside| {
                let (mut brush, view) = (
                    self.brush(),
                    View::fitting(self.table().piece_bounds(piece), inside.inset(10.0, 10.0)),
                );
                brush.loose((piece, view.placement(self.table().pose_of(piece))));
                ui.draw(brush.finish());
            });
        }
    }

    fn ring(&self, ui: &mut Ui, piece: PieceId, color: Color, wider: f32) {
        let table = self.table();
        let (around, clip) = match self.tray.cell_of(table.members(piece)[0]) {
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

    fn mark_hand(&self, ui: &mut Ui, hand: &Hand, cx: &Context) {
        let (table, view) = (self.table(), self.camera.view);
        let (cut, tolerance) = (table.cut(), 0.4 / view.scale as f32);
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
        // A finger hides a small piece, so it is shown enlarged above it, with what lies around.
        let is_hidden = cx.touch
            && cut.piece_size() * view.scale < 48.0
            && table.is_loose(hand.lead)
            && hand.groups.len() == 1;
        let Some(at) = hand.pointer.filter(|_| is_hidden && hand.lifted_at.is_some()) else {
            return;
        };
        let card = Rect::around(at - vec2(0.0, 116.0), Vec2::splat(132.0));
        let card = if card.min.y >= self.camera.area.min.y {
            card
        } else {
            card.moved(vec2(-116.0, 116.0))
        };
        self.loupe(ui, card.kept_inside(cx.screen), |ui, inside| {
            let around = Bounds::around(
                hand.pose.to_table(cut.piece(hand.lead).centre),
                cut.piece_size() * 1.2,
            );
            let (mut brush, view) = (self.brush(), View::fitting(around, inside));
            for piece in table.pieces_in(around).filter(|piece| *piece != hand.lead) {
                brush.face((piece, view.placement(table.pose_of(piece))), Color::CLEAR);
            }
            let glow = if hand.fit.is_some() && cx.settings.jigsaw.green_glow {
                theme::GREEN
            } else {
                Color::CLEAR
            };
            self.paint_lifted(
                &mut brush,
                &[(hand.lead, view.placement(hand.pose))],
                4.0,
                glow,
                Color::CLEAR,
            );
            ui.draw(brush.finish());
        });
    }

    fn loupe(&self, ui: &mut Ui, card: Rect, inside: impl FnOnce(&mut Ui, Rect)) {
        let card = card.rounded();
        ui.fill(card, 12.0, self.cloth.ground);
        ui.clipped(card.inset(4.0, 4.0), |ui| inside(ui, card));
        ui.outline(card, 12.0, 4.0, theme::RAISED);
    }

    /// In the empty assembly area, where it hides no piece.
    pub(super) fn draw_tip(&self, ui: &mut Ui, cx: &Context) {
        let is_under_way =
            self.table().score().points > 0 || self.hand.is_some() || !self.camera.fitted;
        if is_under_way || cx.has_learned(JOIN_LESSON) {
            return;
        }
        let turning = match (self.table().rotation(), cx.touch) {
            (false, _) => "",
            (true, true) => " Double-tap a piece to turn it.",
            (true, false) => " Double-click a piece or press R to turn it.",
        };
        let zoom = if cx.touch { "Pinch to zoom." } else { "Scroll to zoom; ? lists the keys." };
        let frame = self.camera.view.rect(self.table().cut().frame());
        let room =
            frame.centred(frame.size().max(vec2(340.0, 160.0))).intersection(self.camera.area);
        if room.width() >= 200.0 && room.height() >= 120.0 {
            ui.tip(
                room,
                &format!("Drag a piece beside one that it fits, and let go.{turning} {zoom}"),
            );
        }
    }
}
