//! Players by name and colour: their pointers, and how many pieces each has placed.

use glam::{Vec2, vec2};

use crate::language::thousands;
use crate::rules::jigsaw::PlayerId;
use crate::save::jigsaw::{Entry, Seat};
use crate::screens::jigsaw::table::view::PlayerView;
use crate::ui::theme::{self, GAP};
use crate::ui::{Align, Color, Control, Font, Icon, Rect, Role, Ui, isolated};

/// Dark text reads on each.
const COLOURS: [u32; 8] =
    [0xff9e6b, 0x5ab0ff, 0x6fdc8c, 0xff8fc8, 0xffd24a, 0xb9a0ff, 0x55dcd5, 0xe8e2d8];
const ARROW: Icon = Icon::solid("M5 4l14 7-6 2-2 6z");
const CHIP: f32 = 26.0;
const LONGEST_NAME: f32 = 120.0;

fn seat(entry: &Entry, player: PlayerId) -> Option<&Seat> {
    entry.shared.as_ref()?.seats.get(player.index())
}

pub fn name_of(entry: &Entry, player: PlayerId) -> String {
    let name = seat(entry, player).map(|seat| seat.name.clone()).filter(|name| !name.is_empty());
    name.unwrap_or_else(|| t!("player-player", player = player.index() + 1))
}

pub fn name_in_a_line(entry: &Entry, player: PlayerId) -> String {
    isolated(&name_of(entry, player))
}

pub fn colour_of(entry: &Entry, player: PlayerId) -> Color {
    Color::hex(
        COLOURS[usize::from(seat(entry, player).map_or(0, |seat| seat.colour)) % COLOURS.len()],
    )
}

pub fn draw_pointers(ui: &mut Ui, entry: &Entry, view: &PlayerView) {
    for other in view.others.iter() {
        let (name, colour) = (name_of(entry, other.player), colour_of(entry, other.player));
        let size = vec2(ui.text_width(&name, Font::CAPTION).min(LONGEST_NAME) + 14.0, 22.0);
        for point in other.hands.iter().map(|hand| hand.held_point()).chain(other.pointer) {
            let tip = view.camera.projection().point(point).round();
            ui.icon(ARROW, tip + vec2(7.0, 8.0), 28.0, theme::INK);
            ui.icon(ARROW, tip + vec2(7.0, 8.0), 22.0, colour);
            let tag = Rect::at(tip + Vec2::splat(15.0), size);
            ui.fill(tag, 8.0, colour);
            ui.text(tag.inset(6.0, 0.0), &name, Font::CAPTION, theme::INK, Align::Centre);
        }
    }
}

/// A chip for each player who has `points`, unless that is only one.
pub fn show(ui: &mut Ui, area: Rect, entry: &Entry, points: impl Fn(PlayerId) -> Option<i32>) {
    let seats = entry.shared.as_ref().map_or(0, |shared| shared.seats.len());
    let listed: Vec<_> =
        (0..seats as u8).map(PlayerId).filter_map(|it| Some((it, points(it)?.max(0)))).collect();
    let room = area.inset(GAP, GAP);
    let mut corner = room.min;
    for &(player, points) in listed.iter().filter(|_| listed.len() > 1) {
        let (name, count) = (name_of(entry, player), thousands(points));
        let count_width = ui.text_width(&count, Font::CAPTION) + 6.0;
        let width = ui.text_width(&name, Font::SMALL).min(LONGEST_NAME) + count_width + CHIP + 11.0;
        if corner.x + width > room.max.x {
            corner = vec2(room.min.x, corner.y + CHIP + 4.0);
        }
        let mut chip = room.in_reading_order(Rect::at(corner, vec2(width, CHIP))).rounded();
        corner.x += width + 4.0;
        let spoken = t!("the-name-pieces-placed", name, pieces = points);
        ui.control(Control::new(Role::Text, &spoken, chip).id(player));
        ui.fill(chip, CHIP / 2.0, theme::SURFACE.faded(0.92));
        ui.disc(chip.cut_start(CHIP - 2.0).centre() + Vec2::X, 6.0, colour_of(entry, player));
        chip.cut_end(10.0);
        ui.text(chip.cut_end(count_width), &count, Font::CAPTION, theme::TEXT, Align::End);
        ui.text(chip, &name, Font::SMALL, theme::TEXT, Align::Start);
    }
}
