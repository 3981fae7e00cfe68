//! Draws the window of the reference picture, with its buttons.

use glam::{Vec2, vec2};

use crate::screens::jigsaw::table::tools::{Command, steering_help};
use crate::screens::jigsaw::table::view::ReferenceWindow;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Align, Button, Control, Font, Image, Note, Rect, Role, Sprite, Ui, icons};

const ZOOM_STEP: f32 = 1.6;

/// `sharp` is a part of the picture in more detail, and `room` is where the table is on screen.
pub fn show(
    ui: &mut Ui,
    window: &mut ReferenceWindow,
    sharp: Option<&(Image, Rect)>,
    room: Rect,
    touch: bool,
) -> Option<Command> {
    if !window.is_open() {
        return None;
    }
    let mut card = window.rect().rounded();
    ui.card(card, 12.0);
    ui.draw(Sprite::new(window.picture(), window.shown().rounded()).part(window.part()));
    if let Some((image, part)) = sharp {
        let shown = window.shown().rounded();
        ui.clipped(shown, |ui| {
            ui.draw(Sprite::new(image, shown.part(window.part().shares_of(*part))));
        });
    }
    ui.control(Control::new(Role::Img, t!("the-whole-picture"), window.shown()));
    draw_grip(ui, card.max);
    if window.has_keys() {
        ui.outline(card, 12.0, 2.0, theme::TEXT);
        draw_steering_help(ui, card, room);
    }

    let mut header = card.cut_top(TARGET);
    let mut buttons = header.cut_end(TARGET * if touch { 3.0 } else { 4.0 });
    let steers = !touch && steer_button(window).show_start(ui, &mut buttons);
    let shrink = Button::icon_only(icons::MINUS, t!("shrink-the-picture"));
    if shrink.disabled(!window.can_zoom_out()).show_start(ui, &mut buttons) {
        window.zoom_step(1.0 / ZOOM_STEP);
    }
    let enlarge = Button::icon_only(icons::PLUS, t!("enlarge-the-picture"));
    if enlarge.disabled(!window.can_zoom_in()).show_start(ui, &mut buttons) {
        window.zoom_step(ZOOM_STEP);
    }
    if Button::icon_only(icons::CLOSE, t!("close-the-picture")).show_start(ui, &mut buttons) {
        window.close();
    }
    header.cut_start(12.0);
    if ui.text_width(t!("picture"), Font::CAPTION) <= header.width() {
        ui.text(header, t!("picture"), Font::CAPTION, theme::MUTED, Align::Start);
    }
    steers.then_some(Command::SteerPicture)
}

fn steer_button(window: &ReferenceWindow) -> Button<'static> {
    let (name, icon) = Command::SteerPicture.name_and_icon();
    let button = Button::icon_only(icon, name).on(window.has_keys());
    match Command::SteerPicture.shortcut() {
        Some(key) => button.key(key),
        None => button,
    }
}

/// Along the edge of the room that the window leaves free.
fn draw_steering_help(ui: &mut Ui, card: Rect, room: Rect) {
    let note = Note::tip(steering_help());
    let size = note.size(ui, room.width() - 2.0 * GAP);
    let mut edge = room.inset(GAP, GAP);
    let is_low = card.max.y > edge.max.y - size.y;
    let row = if is_low { edge.cut_top(size.y) } else { edge.cut_bottom(size.y) };
    note.draw(ui, row.narrowed(size.x));
}

fn draw_grip(ui: &mut Ui, corner: Vec2) {
    ui.disc(corner - 15.0, 11.0, theme::SURFACE.faded(0.85));
    for length in [4.0, 9.0] {
        let up = vec2(10.5, 10.5 + length);
        let left = vec2(10.5 + length, 10.5);
        ui.line(corner - up, corner - left, 1.5, theme::TEXT);
    }
}
