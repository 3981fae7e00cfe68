//! What is drawn over the table to tell a state: fits, dashes, rings and the band.

use glam::{Affine2, Vec2};

use super::drawing::Drawing;
use super::scene::is_exposed;
use crate::rules::jigsaw::{Bounds, PieceId, Pose};
use crate::screens::jigsaw::table::view::{Hand, OverviewMap, ShownMate};
use crate::ui::motion::ease_out;
use crate::ui::{Color, Control, Image, Rect, Role, Sprite, Ui, icons, theme};

const DASH: f32 = 6.0;
/// The glow of a larger group is kept to the piece that fits.
const LARGEST_GLOWING: usize = 40;
const MOST_PADLOCKS: usize = 200;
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

/// A glow around a piece or its small group, which is drawn again over the glow.
fn glow(ui: &mut Ui, drawing: Drawing, piece: PieceId, color: Color) {
    let members = drawing.table.members(piece);
    let pieces = if members.len() <= LARGEST_GLOWING { members } else { &[piece] };
    let is_pulled_out =
        |piece| drawing.view.hands.lifted().any(|hand| hand.detaches() && hand.lead() == piece);
    let pieces = pieces.iter().copied().filter(|&piece| !is_pulled_out(piece));
    let mut brush = drawing.brush();
    for piece in pieces.clone() {
        if is_exposed(drawing.table, piece, |other| !is_pulled_out(other)) {
            brush.halo(drawing.at_rest(piece), color, 4.0);
        }
    }
    for piece in pieces {
        brush.face(drawing.at_rest(piece), color.faded(0.14));
    }
    brush.draw(ui);
}

/// The outline of the moving piece where it will lie, which tells of a fit by shape too.
fn ghost(ui: &mut Ui, drawing: Drawing, piece: PieceId, pose: Pose, color: Color) {
    let mut brush = drawing.brush();
    brush.outline((piece, drawing.projection().placement(pose)), color, 1.5);
    brush.draw(ui);
}

/// Where carried pieces fit or nearly fit, and the pair that waits for a click.
pub fn draw_fits(ui: &mut Ui, drawing: Drawing) {
    for hand in drawing.view.hands.lifted() {
        if hand.snaps_home() && drawing.settings.green_glow {
            ghost(ui, drawing, hand.lead(), Pose::HOME, theme::GREEN);
        } else if let Some(fit) = hand.fit().filter(|_| drawing.settings.green_glow) {
            glow(ui, drawing, fit.stationary, theme::GREEN);
            ghost(ui, drawing, fit.moving, fit.pose, theme::GREEN);
        }
        if let Some(near) = hand.near_fit() {
            glow(ui, drawing, near.stationary, theme::YELLOW.faded(0.6));
        }
    }
    if let Some(fit) = drawing.view.ready_to_join {
        let color = theme::GREEN.faded(0.7 + 0.3 * (pulse_time(ui) * 6.0).cos() as f32);
        for piece in [fit.stationary, fit.moving] {
            glow(ui, drawing, piece, color);
        }
        ghost(ui, drawing, fit.moving, fit.pose, Color::WHITE);
    }
}

/// The band that is being drawn around pieces.
pub fn draw_band(ui: &mut Ui, drawing: Drawing, band: Option<Rect>) {
    if let Some(band) = band.filter(|band| !band.is_empty()) {
        ui.outline(band, 2.0, 1.5, drawing.theme().ink.faded(0.9));
    }
}

/// The keyboard's cursor, and the pair that help points out.
pub fn draw_rings(ui: &mut Ui, drawing: Drawing) {
    let view = drawing.view;
    if let Some(lead) = view.selection.lead().filter(|_| view.shows_cursor) {
        ring(ui, drawing, lead, drawing.theme().ink, 0.0);
    }
    if let Some(ShownMate { piece, mate, since }) = view.shown_mate {
        let closing = 1.0 - ease_out(ui.clock.progress(since, 0.5));
        ring(ui, drawing, mate, theme::YELLOW, 60.0 * closing);
        ring(ui, drawing, piece, theme::YELLOW.faded(0.45), 0.0);
    }
}

fn ring(ui: &mut Ui, drawing: Drawing, piece: PieceId, color: Color, wider: f32) {
    let Drawing { table, view, .. } = drawing;
    let mut carried = view.hands.lifted().flat_map(|hand| hand.contents(table));
    if carried.any(|(pieces, _)| pieces.contains(&piece)) {
        return;
    }
    let (around, clip) = match view.tray.cell_of(table.group(piece).first()) {
        Some(cell) => (cell.inset(4.0, 4.0), view.layout.tray),
        None if view.visibility.shows(table, piece) => {
            (drawing.projection().rect(table.piece_bounds(piece)).grown(6.0), view.camera.area())
        }
        None => return,
    };
    let ring = around.centred(Vec2::splat(around.size().max_element().max(24.0) + 2.0 * wider));
    ui.clipped(clip, |ui| {
        ui.outline(ring.grown(1.0), 13.0 + wider, 4.5, Color::BLACK.faded(0.5));
        ui.outline(ring, 12.0 + wider, 2.5, color);
    });
}

/// Red around a piece that is being detached, and yellow along sides that nearly fit.
pub fn draw_dashes(ui: &mut Ui, drawing: Drawing, hand: &Hand) {
    let (cut, projection) = (drawing.table.cut(), drawing.projection());
    let tolerance = 0.4 / projection.scale as f32;
    if hand.detaches() {
        let mut outline = cut.outline(hand.lead(), tolerance);
        outline.extend(outline.first().copied());
        dashes(ui, &outline, projection.placement(hand.pose()), Color::hex(0xff453a), 0.0);
    }
    if let Some(near) = hand.near_fit() {
        let phase = (pulse_time(ui) * 30.0 % f64::from(2.0 * DASH)) as f32;
        for (piece, side, pose) in [
            (near.moving, near.moving_side, hand.pose()),
            (near.stationary, near.stationary_side, near.pose),
        ] {
            let curve = cut.side_curve(piece, side, tolerance);
            dashes(ui, &curve, projection.placement(pose), theme::YELLOW, phase);
        }
    }
}

/// A padlock on each locked group that is selected.
pub fn draw_locks(ui: &mut Ui, drawing: Drawing) {
    let Drawing { table, view, .. } = drawing;
    let is_marked =
        |&&piece: &&PieceId| table.is_locked(piece) && view.visibility.shows(table, piece);
    for &piece in view.selection.pieces().iter().filter(is_marked).take(MOST_PADLOCKS) {
        let at = drawing.projection().point(table.centre_of(piece));
        ui.disc(at, 13.0, theme::SURFACE.faded(0.9));
        ui.icon(icons::LOCK, at, 16.0, theme::TEXT);
    }
}

pub fn draw_map(ui: &mut Ui, map: OverviewMap, layer: &Image, visible: Bounds) {
    ui.card(map.rect.grown(4.0), 6.0);
    ui.draw(Sprite::new(layer, map.rect));
    ui.control(Control::new(Role::Img, t!("overview-map"), map.rect));
    let seen = map.projection.rect(visible).intersection(map.rect);
    if !seen.is_empty() {
        ui.outline(seen.grown(1.0), 3.0, 4.0, Color::BLACK.faded(0.6));
        ui.outline(seen, 2.0, 2.0, Color::WHITE);
    }
}
