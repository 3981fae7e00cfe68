//! The editor's canvas, on which shelves are chosen, dragged and filled. It pans and zooms.

use glam::{IVec2, Vec2};

use super::draft::Draft;
use super::edits::{FARTHEST, PITCH, move_shelf};
use super::selection::Selection;
use super::shelves::{self, resting_rect, slot_at, slot_centre, slots_of};
use crate::rules::shelf::{Level, SLOT_WIDTH, Slot};
use crate::screens::Context;
use crate::screens::shelf::camera::{Camera, neighbour, rect_of};
use crate::screens::shelf::painter::ShelfPainter;
use crate::screens::shelf::{art, tracks};
use crate::sound::Sound;
use crate::ui::{Color, Cursor, Input, Key, PointerButton, Rect, Shortcut, Ui, theme};

/// Shelves are placed on a grid this fine, and line up with another one this near, in stage units.
const GRID: f32 = 10.0;
const MAGNET: f32 = 24.0;
/// A canvas lower than this leaves out the stage's empty part.
const LOW_CANVAS: f32 = 400.0;
/// Until the player zooms, a level scrolls rather than shrink a slot below 24 pixels.
const USUAL_LEAST_SCALE: f32 = 24.0 / SLOT_WIDTH;
const LARGEST_SCALE: f32 = 1.5;
const ZOOM_STEP: f32 = 1.25;
/// The pixels that the view follows a shelf dragged past its edge, for each move of the pointer.
const EDGE_SCROLL: f32 = 12.0;

#[derive(Clone, Copy)]
struct ShelfDrag {
    pressed: Slot,
    /// From the pointer to the shelf's centre, on the stage.
    offset: Vec2,
    /// Where the shelf would rest, once it has been pulled away.
    to: Option<Vec2>,
}

#[derive(Clone, Copy, Default)]
enum Drag {
    #[default]
    None,
    Shelf(ShelfDrag),
    View,
}

#[derive(Default)]
pub struct Canvas {
    camera: Camera,
    /// The scale that the player has zoomed to. The view never goes further out than the whole level.
    zoom: Option<f32>,
    drag: Drag,
    /// The chosen shelf's place when it was last scrolled into view.
    revealed: Option<Rect>,
}

impl Canvas {
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// Fits the level into `window`, and follows the chosen shelf.
    pub fn fit(&mut self, window: Rect, draft: &Draft, selection: &Selection) {
        self.fit_camera(window, draft);
        let level = draft.level();
        let chosen = selection.shelf(level).map(|shelf| resting_rect(&level.shelves[shelf]));
        if std::mem::replace(&mut self.revealed, chosen) != chosen
            && let Some(chosen) = chosen
        {
            self.camera.reveal(chosen);
        }
    }

    fn fit_camera(&mut self, window: Rect, draft: &Draft) {
        let least_scale = self.zoom.unwrap_or(USUAL_LEAST_SCALE);
        self.camera.fit(extent(draft, window), window, least_scale);
    }

    /// Whether there was one.
    pub fn cancel_drag(&mut self) -> bool {
        !matches!(std::mem::take(&mut self.drag), Drag::None)
    }

    pub fn input(
        &mut self,
        input: Input,
        clicks_fill: bool,
        draft: &mut Draft,
        selection: &mut Selection,
        cx: &mut Context,
    ) {
        // A key can remove the shelf under the pointer.
        if matches!(self.drag, Drag::Shelf(drag) if !has_slot(draft.level(), drag.pressed)) {
            self.drag = Drag::None;
        }
        match input {
            Input::Press(pointer) => {
                let shelf = self.shelf_drag_from(pointer.at, draft.level());
                let shelf = shelf.filter(|_| pointer.button == PointerButton::Primary);
                self.drag = shelf.map_or(Drag::View, Drag::Shelf);
            }
            Input::Drag { at, by, dragging: true } => self.drag_to(at, by, draft.level()),
            Input::Release { .. } => {
                let Drag::Shelf(drag) = std::mem::take(&mut self.drag) else { return };
                // Not on the press, which also commits any field that shows the shelf chosen before.
                selection.choose_slot(drag.pressed);
                match drag.to {
                    Some(to) => place_shelf(drag.pressed.shelf, to, draft, cx),
                    None if clicks_fill => selection.paint(drag.pressed, draft, cx),
                    None => {}
                }
            }
            Input::Cancel => self.drag = Drag::None,
            Input::Pinch { centre, by, zoom } => {
                self.camera.scroll(by);
                self.zoom_about(centre, zoom, draft);
            }
            Input::Wheel { at, by, zoom } if self.camera.window.contains(at) => match zoom {
                Some(factor) => self.zoom_about(at, factor, draft),
                None => _ = self.camera.scroll(-by),
            },
            Input::Key(pressed) => self.key(pressed, draft, selection, cx),
            _ => {}
        }
    }

    fn key(
        &mut self,
        pressed: Shortcut,
        draft: &mut Draft,
        selection: &mut Selection,
        cx: &mut Context,
    ) {
        let Some(at) = selection.slot(draft.level()) else { return };
        let middle = self.camera.point(slot_centre(draft.level(), at));
        match (pressed.key, pressed.key.direction()) {
            (_, Some(arrow)) if pressed.shift => {
                let rest = draft.level().shelves[at.shelf].resting_position();
                place_shelf(at.shelf, rest + arrow.as_vec2() * GRID, draft, cx);
            }
            (_, Some(arrow)) => {
                let to = next_slot(draft.level(), at, arrow);
                selection.choose_slot(to);
                cx.announce(t!(
                    "shelf-shelf",
                    shelf = to.shelf + 1,
                    slot = selection.describe(to, draft)
                ));
            }
            (Key::Space | Key::Enter, _) => selection.paint(at, draft, cx),
            (Key::Char('+' | '='), _) => self.zoom_about(middle, ZOOM_STEP, draft),
            (Key::Char('-'), _) => self.zoom_about(middle, 1.0 / ZOOM_STEP, draft),
            _ => {}
        }
    }

    fn zoom_about(&mut self, point: Vec2, factor: f32, draft: &Draft) {
        let anchor = self.camera.to_stage(point);
        self.zoom = Some((self.camera.scale * factor).min(LARGEST_SCALE));
        self.fit_camera(self.camera.window, draft);
        self.camera.scroll(point - self.camera.point(anchor));
    }

    fn shelf_drag_from(&self, pointer: Vec2, level: &Level) -> Option<ShelfDrag> {
        let on_stage = self.camera.to_stage(pointer);
        let pressed = slot_at(level, on_stage)?;
        let offset = level.shelves[pressed.shelf].resting_position() - on_stage;
        Some(ShelfDrag { pressed, offset, to: None })
    }

    fn drag_to(&mut self, pointer: Vec2, by: Vec2, level: &Level) {
        match &mut self.drag {
            Drag::Shelf(drag) => {
                let inside = pointer.min(self.camera.window.max).max(self.camera.window.min);
                self.camera.scroll((inside - pointer).clamp_length_max(EDGE_SCROLL));
                let centre = self.camera.to_stage(inside) + drag.offset;
                drag.to = Some(snapped(level, centre, drag.pressed.shelf));
            }
            Drag::View => _ = self.camera.scroll(by),
            Drag::None => {}
        }
    }

    /// The shelf that is being moved, and where to.
    fn moving(&self) -> Option<(usize, Vec2)> {
        let Drag::Shelf(drag) = self.drag else { return None };
        Some((drag.pressed.shelf, drag.to?))
    }

    /// Locks are drawn `see_through` while the items behind them are being placed.
    pub fn draw(&self, ui: &mut Ui, draft: &Draft, selection: &Selection, see_through: bool) {
        let (level, stage, window) = (draft.level(), draft.review().stage(), self.camera.window);
        let name = t!("shelves-arrow-keys-choose");
        let by_keyboard = ui.play_area(name, window).focused;
        art::draw_backdrop(ui, art::world_of(level), window);
        ui.clipped(window, |ui| {
            ui.fill(window, 0.0, Color::BLACK.faded(0.35));
            let bounds = self.camera.rect(rect_of(stage.bounds())).grown(2.0).rounded();
            ui.fill(bounds, theme::RADIUS, Color::WHITE.faded(0.14));
            ui.outline(bounds, theme::RADIUS, 1.0, Color::WHITE.faded(0.6));
            tracks::draw_rails(ui, level, stage, &self.camera);
            for index in 0..level.shelves.len() {
                let painter = self.painter(level, index);
                shelves::draw_contents(ui, painter, selection.row(), draft);
                if let Some(lock) = &painter.shelf.lock {
                    let opacity = if see_through { 0.4 } else { 1.0 };
                    ShelfPainter { opacity, ..painter }.lock(ui, lock.matches);
                }
                if let Some(problem) = draft.review().problem_on(index) {
                    shelves::draw_problem_badge(ui, painter.rect(), problem.is_error());
                }
            }
            let moving =
                self.moving().map(|(shelf, _)| shelf).filter(|it| *it < level.shelves.len());
            if let Some(shelf) = moving.or(selection.shelf(level)) {
                shelves::draw_chosen_frame(ui, self.painter(level, shelf).rect());
            }
            if let Some(at) = selection.slot(level).filter(|_| by_keyboard) {
                self.painter(level, at.shelf).mark(ui, at.slot, Color::WHITE);
            }
            self.camera.draw_scroll_bars(ui);
        });
        if self.moving().is_some() {
            ui.set_cursor(Cursor::Grabbing);
        }
    }

    fn painter<'a>(&self, level: &'a Level, index: usize) -> ShelfPainter<'a> {
        let shelf = &level.shelves[index];
        let moved_to = self.moving().filter(|(moving, _)| *moving == index).map(|(_, to)| to);
        shelves::painter(shelf, moved_to.unwrap_or(shelf.resting_position()), &self.camera)
    }
}

/// The stage, and any train cars that wait beyond it. A low canvas gives up the empty part below,
/// all but the room for one more row.
fn extent(draft: &Draft, window: Rect) -> Rect {
    let mut stage = rect_of(draft.review().stage().bounds());
    let used = draft.level().shelves.iter().map(resting_rect).reduce(Rect::union).unwrap_or(stage);
    if window.height() < LOW_CANVAS {
        stage.max.y = stage.max.y.min(used.max.y + PITCH.y);
    }
    stage.union(used)
}

fn snapped(level: &Level, point: Vec2, moving: usize) -> Vec2 {
    let others = level.shelves.iter().enumerate().filter(|(index, _)| *index != moving);
    others.fold((point / GRID).round() * GRID, |snapped, (_, other)| {
        let rest = other.resting_position();
        Vec2::select((rest - point).abs().cmple(Vec2::splat(MAGNET)), rest, snapped)
    })
}

fn place_shelf(shelf: usize, rest: Vec2, draft: &mut Draft, cx: &mut Context) {
    let farthest = Vec2::splat(FARTHEST as f32);
    let rest = rest.clamp(-farthest, farthest);
    draft.edit(cx, |level| move_shelf(&mut level.shelves[shelf], rest));
    cx.play_sound(Sound::PutDown);
    cx.announce(t!("shelf-shelf-at-x", shelf = shelf + 1, x = rest.x, y = rest.y));
}

fn has_slot(level: &Level, at: Slot) -> bool {
    level.shelves.get(at.shelf).is_some_and(|shelf| at.slot < shelf.slots)
}

fn next_slot(level: &Level, from: Slot, arrow: IVec2) -> Slot {
    let all = (0..level.shelves.len()).flat_map(|shelf| slots_of(level, shelf));
    let places = all.map(|slot| (slot, slot_centre(level, slot)));
    neighbour(slot_centre(level, from), arrow, places).unwrap_or(from)
}
