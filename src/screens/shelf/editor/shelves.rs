//! The level's shelves at rest on the editor's canvas: where their slots are, and how they look.

use glam::Vec2;
use serde::Serialize;

use super::draft::Draft;
use super::edits::item_in;
use super::review::badge;
use crate::rules::shelf::{Level, Shelf, Slot, shelf_size, slot_offset};
use crate::screens::shelf::art;
use crate::screens::shelf::camera::Camera;
use crate::screens::shelf::painter::ShelfPainter;
use crate::screens::shelf::snapshot::{ShelfSnapshot, SlotSnapshot};
use crate::ui::{Color, Rect, Ui, theme};

/// In stage units.
pub fn resting_rect(shelf: &Shelf) -> Rect {
    Rect::around(shelf.resting_position(), shelf_size(shelf.slots))
}

/// In stage units.
pub fn slot_centre(level: &Level, at: Slot) -> Vec2 {
    let shelf = &level.shelves[at.shelf];
    shelf.resting_position() + slot_offset(shelf.slots, at.slot)
}

pub fn slots_of(level: &Level, shelf: usize) -> impl Iterator<Item = Slot> {
    (0..level.shelves[shelf].slots).map(move |slot| Slot { shelf, slot })
}

/// The nearest slot of the topmost shelf at a point of the stage.
pub fn slot_at(level: &Level, point: Vec2) -> Option<Slot> {
    let shelf = level.shelves.iter().rposition(|shelf| resting_rect(shelf).contains(point))?;
    let distance = |at: &Slot| slot_centre(level, *at).distance(point);
    slots_of(level, shelf).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

pub fn painter<'a>(shelf: &'a Shelf, rest: Vec2, camera: &Camera) -> ShelfPainter<'a> {
    ShelfPainter { shelf, centre: camera.point(rest), scale: camera.scale, opacity: 1.0 }
}

/// The shelf with `row` in front and the next one behind it.
pub fn draw_contents(ui: &mut Ui, painter: ShelfPainter, row: usize, draft: &Draft) {
    let items = &painter.shelf.items;
    painter.frame(ui, art::world_of(draft.level()));
    for depth in [1, 0] {
        for item in items.iter().filter(|item| item.row == row + depth) {
            let image = &draft.review().items()[&item.id].art.image;
            painter.item(ui, image, item.slot, depth as f32);
            if item.tied {
                painter.item(ui, &art::ribbon(), item.slot, depth as f32);
            }
        }
    }
    if let Some(id) = &painter.shelf.accepts_only {
        painter.sign(ui, &draft.review().items()[id].art.image);
    }
    let deepest = items.iter().map(|item| item.row).max().unwrap_or(0);
    painter.lip(ui, deepest.saturating_sub(row));
}

pub fn draw_problem_badge(ui: &mut Ui, shelf: Rect, is_error: bool) {
    let corner = shelf.inset(11.0, 11.0).corners()[1];
    let (icon, color) = badge(is_error);
    ui.disc(corner, 11.0, theme::INK);
    ui.icon(icon, corner, 17.0, color);
}

pub fn draw_chosen_frame(ui: &mut Ui, shelf: Rect) {
    ui.outline(shelf.grown(5.0), theme::RADIUS, 5.0, Color::BLACK.faded(0.5));
    ui.outline(shelf.grown(4.0), theme::RADIUS, 3.0, theme::BLUE);
    for corner in shelf.grown(1.0).corners() {
        ui.disc(corner, 5.5, theme::BLUE);
        ui.disc(corner, 3.5, Color::WHITE);
    }
}

/// For `inspect()`: the row on show, in the shape of the game's own snapshot.
#[derive(Serialize)]
pub struct Snapshot<'a> {
    errors: usize,
    shelves: Vec<ShelfSnapshot<'a>>,
}

pub fn snapshot<'a>(draft: &'a Draft, row: usize, camera: &Camera) -> Snapshot<'a> {
    let shelves = draft.level().shelves.iter().map(|shelf| {
        let painter = painter(shelf, shelf.resting_position(), camera);
        let slots = (0..shelf.slots).map(|slot| SlotSnapshot {
            at: painter.slot_rect(slot).centre(),
            item: item_in(shelf, row, slot).map(|item| item.id.as_str()),
        });
        ShelfSnapshot { slots: slots.collect() }
    });
    Snapshot { errors: draft.review().errors(), shelves: shelves.collect() }
}
