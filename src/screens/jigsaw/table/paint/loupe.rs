//! Enlarged views: of the piece under the mouse, and of the one that a finger hides.

use glam::{Vec2, vec2};

use super::drawing::Drawing;
use super::lifted::{self, Look};
use crate::rules::jigsaw::{Bounds, PieceId, Table};
use crate::screens::jigsaw::table::view::{Hand, PlayerView, Projection, TrayPanel};
use crate::ui::{Color, Rect, Ui, theme};

const BESIDE_MOUSE: f32 = 176.0;
const MOUSE_CLEARANCE: f32 = 24.0;
const ABOVE_FINGER: f32 = 132.0;
/// From the finger to the middle of its loupe.
const FINGER_CLEARANCE: f32 = 116.0;
/// A finger hides a piece that is narrower than this on screen.
const FINGERTIP: f64 = 48.0;

/// The magnifier always enlarges, even where it then shows only the middle of the piece.
pub fn hovered_scale(table: &Table, view: &PlayerView, piece: PieceId) -> f64 {
    let fitting = f64::from(BESIDE_MOUSE - 20.0) / table.piece_bounds(piece).size().max_element();
    let in_place = match view.tray.cell_of(table.group(piece).first()) {
        Some(cell) => TrayPanel::cell_projection(table, piece, cell),
        None => view.camera.projection(),
    };
    fitting.max(2.0 * in_place.scale)
}

/// The piece under the mouse, which is `at`.
pub fn draw_hovered(ui: &mut Ui, drawing: Drawing, piece: PieceId, at: Vec2) {
    let table = drawing.table;
    let mut card = Rect::at(at + MOUSE_CLEARANCE, Vec2::splat(BESIDE_MOUSE));
    if !ui.screen().covers(card) {
        card = card.moved(Vec2::splat(-BESIDE_MOUSE - 2.0 * MOUSE_CLEARANCE));
    }
    draw_card(ui, drawing, card, |ui, inside| {
        let (scale, bounds) =
            (hovered_scale(table, drawing.view, piece), table.piece_bounds(piece));
        let fits = bounds.size().max_element() * scale < f64::from(BESIDE_MOUSE);
        let follows_mouse = !fits && table.tray_of(piece).is_none();
        let middle =
            if follows_mouse { drawing.projection().table_point(at) } else { bounds.middle() };
        let projection = Projection::pinning(scale, middle, inside.centre());
        let mut brush = drawing.brush();
        brush.loose((piece, projection.placement(table.pose_of(piece))));
        brush.draw(ui);
    });
}

/// A piece that the finger carrying it hides, with what lies around it.
pub fn draw_held(ui: &mut Ui, drawing: Drawing, hand: &Hand) {
    let Drawing { table, view, .. } = drawing;
    let size = table.cut().piece_size();
    let is_one_piece = !hand.holds_several() && (hand.detaches() || table.is_loose(hand.lead()));
    let is_hidden = is_one_piece && size * drawing.projection().scale < FINGERTIP;
    let Some(at) = hand.pointer().filter(|_| is_hidden) else { return };
    let mut card = Rect::around(at - vec2(0.0, FINGER_CLEARANCE), Vec2::splat(ABOVE_FINGER));
    if card.min.y < view.camera.area().min.y {
        card = card.moved(vec2(-FINGER_CLEARANCE, FINGER_CLEARANCE));
    }
    draw_card(ui, drawing, card, |ui, inside| {
        let centre = hand.pose().to_table(table.cut().piece(hand.lead()).centre);
        let around = Bounds::around(centre, size * 1.2);
        let projection = Projection::fitting(around, inside);
        let mut brush = drawing.brush();
        for piece in view.visibility.pieces_in(table, around).filter(|&it| it != hand.lead()) {
            brush.face((piece, projection.placement(table.pose_of(piece))), Color::CLEAR);
        }
        let glows = hand.would_snap() && drawing.settings.green_glow;
        let glow = if glows { theme::GREEN } else { Color::CLEAR };
        let look = Look { height: 4.0, glow, wash: Color::CLEAR };
        lifted::paint(&mut brush, table, hand, around, |pose| projection.placement(pose), look);
        brush.draw(ui);
    });
}

fn draw_card(ui: &mut Ui, drawing: Drawing, card: Rect, inside: impl FnOnce(&mut Ui, Rect)) {
    let card = card.kept_inside(ui.screen()).rounded();
    ui.fill(card, 12.0, drawing.theme().ground);
    ui.clipped(card.inset(4.0, 4.0), |ui| inside(ui, card));
    ui.outline(card, 12.0, 4.0, theme::RAISED);
}
