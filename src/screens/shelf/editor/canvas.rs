//! The editor's canvas: shelves at rest, to be chosen, dragged and filled.

use glam::{IVec2, Vec2};
use serde_json::{Value, json};

use super::draft::{PITCH, item_in, move_shelf, put_item};
use super::problems::badge_of;
use super::{Brush, Editor, Page};
use crate::rules::shelf::{Shelf, Slot, shelf_size};
use crate::screens::Context;
use crate::screens::shelf::camera::{neighbour, rect_of};
use crate::screens::shelf::painter::ShelfPainter;
use crate::screens::shelf::{art, tracks};
use crate::sound::Sound;
use crate::ui::{Color, Cursor, Input, Key, PointerButton, Rect, Ui, theme};

/// Shelves are placed on a grid this fine, and line up with another one this near, in stage units.
const GRID: f32 = 10.0;
const MAGNET: f32 = 24.0;
const SMALL_CANVAS: f32 = 400.0;
/// As far from the origin as the editor places a shelf.
pub const FARTHEST: i32 = 100_000;

#[derive(Clone, Copy, Debug)]
pub struct Drag {
    pressed: Slot,
    /// From the pointer to the shelf's centre, on the stage.
    offset: Vec2,
    /// Where the shelf would rest, once it has been pulled away.
    to: Option<Vec2>,
}

impl Editor {
    /// The stage, and any train cars that wait beyond it. A small canvas gives up the empty part
    /// below, all but the room for one more row.
    pub(super) fn extent(&self, canvas: Rect) -> Rect {
        let area = |shelf: &Shelf| Rect::around(shelf.resting_position(), shelf_size(shelf.slots));
        let (mut stage, shelves) = (rect_of(self.survey.stage.bounds()), &self.level().shelves);
        let used = shelves.iter().map(area).reduce(Rect::union).unwrap_or(stage);
        if canvas.height() < SMALL_CANVAS {
            stage.max.y = stage.max.y.min(used.max.y + PITCH.y);
        }
        stage.union(used)
    }

    fn painter(&self, index: usize) -> ShelfPainter<'_> {
        let shelf = &self.level().shelves[index];
        let dragged = self.drag.filter(|drag| drag.pressed.shelf == index).and_then(|drag| drag.to);
        let centre = self.camera.point(dragged.unwrap_or(shelf.resting_position()));
        ShelfPainter { shelf, centre, scale: self.camera.scale, opacity: 1.0 }
    }

    /// Each with its middle on screen.
    fn slots(&self, shelf: usize) -> impl Iterator<Item = (Slot, Vec2)> {
        let painter = self.painter(shelf);
        (0..painter.shelf.slots)
            .map(move |slot| (Slot { shelf, slot }, painter.slot_rect(slot).centre()))
    }

    fn slot_under(&self, at: Vec2) -> Option<Slot> {
        let shelf =
            (0..self.level().shelves.len()).rfind(|it| self.painter(*it).rect().contains(at))?;
        let nearest =
            self.slots(shelf).min_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at)));
        nearest.map(|(slot, _)| slot)
    }

    pub(super) fn canvas_input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Press(pointer) if pointer.button == PointerButton::Primary => {
                self.drag = self.slot_under(pointer.at).map(|pressed| {
                    let rest = self.level().shelves[pressed.shelf].resting_position();
                    Drag { pressed, offset: rest - self.camera.to_stage(pointer.at), to: None }
                });
                self.selected = self.drag.map(|drag| drag.pressed).or(self.selected);
            }
            Input::Drag { at, dragging: true, .. } => {
                let at = at.min(self.camera.window.max).max(self.camera.window.min);
                self.drag = self.drag.map(|drag| {
                    let to =
                        self.snapped(self.camera.to_stage(at) + drag.offset, drag.pressed.shelf);
                    Drag { to: Some(to), ..drag }
                });
            }
            Input::Release { .. } => match self.drag.take() {
                Some(Drag { pressed, to: Some(to), .. }) => self.place_shelf(pressed.shelf, to, cx),
                Some(drag) if self.page == Page::Items => self.paint(drag.pressed, cx),
                _ => {}
            },
            Input::Cancel => self.drag = None,
            Input::Key(pressed) => match (self.selected, pressed.key, pressed.key.direction()) {
                (Some(at), _, Some(arrow)) if pressed.shift => {
                    let rest = self.level().shelves[at.shelf].resting_position();
                    self.place_shelf(at.shelf, rest + arrow.as_vec2() * GRID, cx);
                }
                (Some(at), _, Some(arrow)) => self.move_cursor(at, arrow, cx),
                (Some(at), Key::Space | Key::Enter, _) => self.paint(at, cx),
                _ => {}
            },
            _ => {}
        }
    }

    fn snapped(&self, point: Vec2, moving: usize) -> Vec2 {
        let others = self.level().shelves.iter().enumerate().filter(|(index, _)| *index != moving);
        others.fold((point / GRID).round() * GRID, |snapped, (_, other)| {
            let rest = other.resting_position();
            Vec2::select((rest - point).abs().cmple(Vec2::splat(MAGNET)), rest, snapped)
        })
    }

    fn place_shelf(&mut self, shelf: usize, rest: Vec2, cx: &mut Context) {
        let farthest = Vec2::splat(FARTHEST as f32);
        let rest = rest.clamp(-farthest, farthest);
        self.edit(cx, |level| move_shelf(&mut level.shelves[shelf], rest));
        cx.play_sound(Sound::PutDown);
        cx.announce(format!("Shelf {} at {}, {}.", shelf + 1, rest.x, rest.y));
    }

    fn move_cursor(&mut self, from: Slot, arrow: IVec2, cx: &mut Context) {
        // In stage units, since a large level's slots may be only a few pixels apart.
        let on_stage = |(slot, at)| (slot, self.camera.to_stage(at));
        let all = (0..self.level().shelves.len()).flat_map(|shelf| self.slots(shelf)).map(on_stage);
        let start = self.camera.to_stage(self.painter(from.shelf).slot_rect(from.slot).centre());
        let to = neighbour(start, arrow, all).unwrap_or(from);
        self.selected = Some(to);
        cx.announce(format!("Shelf {}. {}.", to.shelf + 1, self.cell_name(to)));
    }

    /// Puts the brush's item in a cell, or takes it out again if it is there.
    pub(super) fn paint(&mut self, at: Slot, cx: &mut Context) {
        let (row, present) =
            (self.row, item_in(&self.level().shelves[at.shelf], self.row, at.slot));
        let id = match &self.brush {
            Some(Brush::Item(id)) => Some(id.clone()).filter(|id| Some(id.as_str()) != present),
            Some(Brush::Eraser) => None,
            None => return cx.announce("Choose an item first."),
        };
        cx.play_sound(if id.is_some() { Sound::PutDown } else { Sound::PickUp });
        self.edit(cx, |level| put_item(level, at, row, id.as_deref()));
        cx.announce(self.cell_name(at));
    }

    pub(super) fn draw_canvas(&self, ui: &mut Ui, canvas: Rect) {
        let (level, stage) = (self.level(), &self.survey.stage);
        let name =
            "Shelves. Arrow keys choose a slot, Space fills it, Shift and arrows move its shelf.";
        let by_keyboard = ui.play_area(name, canvas).focused;
        art::draw_backdrop(ui, art::world_of(level), canvas);
        ui.clipped(canvas, |ui| {
            ui.fill(canvas, 0.0, Color::BLACK.faded(0.35));
            let bounds = self.camera.rect(rect_of(stage.bounds())).grown(2.0).rounded();
            ui.fill(bounds, theme::RADIUS, Color::WHITE.faded(0.14));
            ui.outline(bounds, theme::RADIUS, 1.0, Color::WHITE.faded(0.6));
            tracks::draw_rails(ui, level, stage, &self.camera);
            (0..level.shelves.len()).for_each(|index| self.draw_shelf(ui, index));
            let Some(at) = self.selected else { return };
            let painter = self.painter(at.shelf);
            ui.outline(painter.rect().grown(5.0), theme::RADIUS, 5.0, Color::BLACK.faded(0.5));
            ui.outline(painter.rect().grown(4.0), theme::RADIUS, 3.0, theme::BLUE);
            for corner in painter.rect().grown(1.0).corners() {
                ui.disc(corner, 5.5, theme::BLUE);
                ui.disc(corner, 3.5, Color::WHITE);
            }
            if by_keyboard {
                painter.mark(ui, at.slot, Color::WHITE);
            }
        });
        if self.drag.is_some_and(|drag| drag.to.is_some()) {
            ui.set_cursor(Cursor::Grabbing);
        }
    }

    fn draw_shelf(&self, ui: &mut Ui, index: usize) {
        let painter = self.painter(index);
        let shelf = painter.shelf;
        painter.frame(ui, art::world_of(self.level()));
        for depth in [1, 0] {
            for item in shelf.items.iter().filter(|item| item.row == self.row + depth) {
                let (costume, _) = &self.survey.stock[&item.id];
                painter.item(ui, &costume.image, item.slot, depth as f32);
            }
        }
        let deepest = shelf.items.iter().map(|item| item.row).max().unwrap_or(0);
        painter.lip(ui, deepest.saturating_sub(self.row));
        if let Some(lock) = &shelf.lock {
            let opacity = if self.page == Page::Items { 0.4 } else { 1.0 };
            ShelfPainter { opacity, ..painter }.lock(ui, lock.matches);
        }
        if let Some(problem) = self.survey.problems.iter().find(|it| it.shelf() == Some(index)) {
            let corner = painter.rect().inset(11.0, 11.0).corners()[1];
            let (icon, color) = badge_of(problem);
            ui.disc(corner, 11.0, theme::INK);
            ui.icon(icon, corner, 17.0, color);
        }
    }

    /// For `inspect()`: the row on show, in the shape of the game's own snapshot.
    pub(super) fn snapshot(&self) -> Value {
        let shelves = self.level().shelves.iter().enumerate().map(|(index, shelf)| {
            let slot = |(it, at): (Slot, Vec2)| json!({ "at": at, "item": item_in(shelf, self.row, it.slot) });
            json!({ "slots": self.slots(index).map(slot).collect::<Vec<_>>() })
        });
        json!({ "errors": self.survey.errors(), "shelves": shelves.collect::<Vec<_>>() })
    }
}
