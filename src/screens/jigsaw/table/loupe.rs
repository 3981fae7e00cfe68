//! Enlarged views: of the piece under the mouse, and of the one that a finger hides.

use glam::{Vec2, vec2};

use super::TableScreen;
use super::camera::View;
use super::hand::Hand;
use super::pointer::Gesture;
use crate::rules::jigsaw::Bounds;
use crate::screens::Context;
use crate::ui::{Color, Rect, Ui, theme};

const BESIDE_MOUSE: f32 = 176.0;
const MOUSE_CLEARANCE: f32 = 24.0;
const ABOVE_FINGER: f32 = 132.0;
/// From the finger to the middle of its loupe.
const FINGER_CLEARANCE: f32 = 116.0;
/// A finger hides a piece that is narrower than this on screen.
const FINGERTIP: f64 = 48.0;

impl TableScreen {
    pub(super) fn draw_loupe(&self, ui: &mut Ui, cx: &Context) {
        match (&self.hand, &self.gesture) {
            (Some(hand), _) if cx.touch && hand.lifted_at.is_some() => {
                self.enlarge_held(ui, hand, cx);
            }
            (_, Gesture::None) if cx.settings.jigsaw.magnifier && !cx.paused => {
                self.enlarge_hovered(ui, cx);
            }
            _ => {}
        }
    }

    fn enlarge_hovered(&self, ui: &mut Ui, cx: &Context) {
        let (Some(piece), Some(at)) = (self.hovered_piece(), self.hover) else { return };
        let mut card = Rect::at(at + MOUSE_CLEARANCE, Vec2::splat(BESIDE_MOUSE));
        if !cx.screen.covers(card) {
            card = card.moved(Vec2::splat(-BESIDE_MOUSE - 2.0 * MOUSE_CLEARANCE));
        }
        self.loupe(ui, card.kept_inside(cx.screen), |ui, inside| {
            let view = View::fitting(self.table().piece_bounds(piece), inside.inset(10.0, 10.0));
            let mut brush = self.brush();
            brush.loose((piece, view.placement(self.table().pose_of(piece))));
            ui.draw(brush.finish());
        });
    }

    /// Shows the piece with what lies around it.
    fn enlarge_held(&self, ui: &mut Ui, hand: &Hand, cx: &Context) {
        let (table, cut) = (self.table(), self.table().cut());
        let is_hidden = cut.piece_size() * self.camera.view.scale < FINGERTIP
            && table.is_loose(hand.lead)
            && hand.groups.len() == 1;
        let Some(at) = hand.pointer.filter(|_| is_hidden) else { return };
        let mut card = Rect::around(at - vec2(0.0, FINGER_CLEARANCE), Vec2::splat(ABOVE_FINGER));
        if card.min.y < self.camera.area.min.y {
            card = card.moved(vec2(-FINGER_CLEARANCE, FINGER_CLEARANCE));
        }
        self.loupe(ui, card.kept_inside(cx.screen), |ui, inside| {
            let centre = hand.pose.to_table(cut.piece(hand.lead).centre);
            let around = Bounds::around(centre, cut.piece_size() * 1.2);
            let (mut brush, view) = (self.brush(), View::fitting(around, inside));
            for piece in table.pieces_in(around).filter(|piece| *piece != hand.lead) {
                brush.face((piece, view.placement(table.pose_of(piece))), Color::CLEAR);
            }
            let glows = hand.fit.is_some() && cx.settings.jigsaw.green_glow;
            let glow = if glows { theme::GREEN } else { Color::CLEAR };
            let held = [(hand.lead, view.placement(hand.pose))];
            self.paint_lifted(&mut brush, &held, 4.0, glow, Color::CLEAR);
            ui.draw(brush.finish());
        });
    }

    fn loupe(&self, ui: &mut Ui, card: Rect, inside: impl FnOnce(&mut Ui, Rect)) {
        let card = card.rounded();
        ui.fill(card, 12.0, self.cloth.ground);
        ui.clipped(card.inset(4.0, 4.0), |ui| inside(ui, card));
        ui.outline(card, 12.0, 4.0, theme::RAISED);
    }
}
