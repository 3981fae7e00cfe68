//! Draws the stage in play: the backdrop, the shelves with their animations, and the held item.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::animated_board::{
    ADVANCE_SECONDS, AnimatedBoard, FLIGHT_SECONDS, ShownShelf, UNLOCK_SECONDS,
};
use super::arrow::Arrow;
use super::flourish;
use super::stage_view::{StageView, slot_centre};
use crate::rules::shelf::{Game, Item, Row, Slot, UnlockAnimation, shelf_size};
use crate::screens::shelf::painter::{ITEM, ShelfPainter, draw_item};
use crate::screens::shelf::{art, tracks};
use crate::ui::motion::ease_out;
use crate::ui::{Clock, Color, Cursor, Rect, Sprite, Ui, theme};

/// How much larger an item is in the hand.
const LIFTED: f32 = 0.14;
const X_RAY: Color = Color::hex(0x14285a).faded(0.72);
/// Room around a shelf for its shadow and sparkles, in stage units.
const OVERHANG: f32 = 18.0;
/// The opacity of a lock that the player is looking through.
const SEE_THROUGH: f32 = 0.22;

/// An item that is lifted out of its slot.
#[derive(Clone, Copy, Debug)]
pub struct Held {
    pub from: Slot,
    pub since: f64,
    /// Its middle on screen, once it is dragged.
    pub carried: Option<Vec2>,
}

impl Held {
    /// Its middle, when it is `raised` from 0 to 1.
    pub fn on_screen(self, game: &Game, view: &StageView, raised: f32) -> Vec2 {
        let above = slot_centre(game, self.from) - vec2(0.0, 22.0 * raised);
        self.carried.unwrap_or(view.camera().point(above))
    }
}

/// What is shown besides the board.
#[derive(Default)]
pub struct Overlay {
    pub held: Option<Held>,
    /// Slots to draw a line around.
    pub marks: Vec<(Slot, Color)>,
    /// Shelves under the mouse or the cursor, whose locks are seen through.
    pub pointed_at: Vec<usize>,
    /// The mouse is over an item that it can lift.
    pub can_grab: bool,
    /// How many layers the player is looking past.
    pub look: usize,
    pub arrow: Option<Arrow>,
}

pub struct Scene<'a> {
    pub game: &'a Game,
    pub view: &'a StageView,
    pub shown: &'a AnimatedBoard,
    pub overlay: &'a Overlay,
}

impl Scene<'_> {
    pub fn draw_stage(&self, ui: &mut Ui) {
        let (level, stage, camera) = (self.game.level(), self.game.stage(), self.view.camera());
        let screen = ui.screen();
        let backdrop = art::dimmed_backdrop(art::world_of(level), screen);
        for margin in screen.without(camera.window) {
            ui.clipped(margin, |ui| ui.draw(backdrop.clone()));
        }
        ui.clipped(camera.window, |ui| {
            // In one stamp with the backdrop, the rails cost nothing as shelves pass over them.
            ui.stamp(Vec2::ZERO, screen.max, true, |ui| {
                ui.draw(backdrop);
                tracks::draw_rails(ui, level, stage, camera);
            });
            // The bottom shelves' shadows lie a little past the stage.
            let mut clip = self.view.on_screen();
            clip.max.y += 7.0 * camera.scale;
            ui.clipped(clip, |ui| {
                for index in 0..level.shelves.len() {
                    self.draw_shelf(ui, index);
                }
                self.draw_marks(ui);
            });
            tracks::draw_gates(ui, level, stage, camera);
            self.draw_matches(ui);
            self.draw_arrow(ui);
        });
        camera.draw_scroll_bars(ui);
        if self.overlay.held.is_some_and(|held| held.carried.is_some()) {
            ui.set_cursor(Cursor::Grabbing);
        } else if self.overlay.can_grab {
            ui.set_cursor(Cursor::Grab);
        }
    }

    fn painter(&self, index: usize, clock: &Clock) -> ShelfPainter<'_> {
        let (shelf, shown) = (&self.game.level().shelves[index], &self.shown.shelves()[index]);
        let refused = clock.progress(shown.refused_at, 0.3);
        let shake = vec2((refused * 3.0 * TAU).sin() * 9.0 * (1.0 - refused), 0.0);
        let gone = shown.vanished_at.map_or(0.0, |since| ease_out(clock.progress(since, 0.3)));
        let centre = self.game.shelf_centre(index);
        // One that falls in from above fades in, rather than being cut by an unseen edge.
        let entered = (centre.y - self.game.stage().bounds().min.y + 40.0) / 120.0;
        let entered = if shelf.fall_target_y.is_some() { entered.clamp(0.0, 1.0) } else { 1.0 };
        ShelfPainter {
            shelf,
            centre: self.view.camera().point(centre + shake),
            scale: self.view.camera().scale * (1.0 - 0.3 * gone),
            opacity: (1.0 - gone) * entered,
        }
    }

    /// As a stamp, so that a shelf that only moves is copied and not drawn afresh.
    fn draw_shelf(&self, ui: &mut Ui, index: usize) {
        let painter = self.painter(index, ui.clock);
        if painter.opacity <= 0.0 || !ui.is_visible(painter.rect().grown(theme::GAP)) {
            return;
        }
        let size = (shelf_size(painter.shelf.slots) + OVERHANG) * painter.scale + 12.0;
        ui.stamp(painter.centre - size / 2.0, size, false, |ui| {
            self.draw_shelf_layers(ui, ShelfPainter { centre: size / 2.0, ..painter }, index);
        });
    }

    fn draw_shelf_layers(&self, ui: &mut Ui, painter: ShelfPainter, index: usize) {
        let (shown, look) = (&self.shown.shelves()[index], self.overlay.look);
        painter.frame(ui, art::world_of(self.game.level()));
        if look > 0 {
            // Like an X-ray, so that nobody takes it for the front row.
            let radius = 8.0 * painter.scale;
            ui.fill(painter.rect(), radius, X_RAY.faded(painter.opacity));
            ui.outline(painter.rect(), radius, 2.0, theme::BLUE.faded(painter.opacity));
        }
        let skipped = look.saturating_sub(usize::from(shown.lock > 0));
        let rows = [&shown.front].into_iter().chain(&shown.behind);
        let mut rows = rows.zip(&shown.tied).skip(skipped);
        let (front, behind) = (rows.next(), rows.next());
        let lag = 1.0 - ease_out(ui.clock.progress(shown.advanced_at, ADVANCE_SECONDS));
        let held = self.overlay.held.map(|held| held.from);
        let flying = self.shown.flight(ui.clock).map(|flight| flight.to);
        let sign = self.game.board().shelves()[index].accepts_only();
        let sign = sign.map(|item| &self.shown.art(item).image);
        let mut draw_row = |row: Option<(&Row, &[bool; 3])>,
                            depth: f32,
                            absent: &[Option<Slot>]| {
            let Some((row, tied)) = row else { return };
            for slot in 0..painter.shelf.slots {
                let is_here = !absent.contains(&Some(Slot { shelf: index, slot }));
                if let Some(item) = row[slot].filter(|_| is_here) {
                    painter.item(ui, &self.shown.art(item).image, slot, depth);
                    if tied[slot] {
                        painter.item(ui, &art::ribbon(), slot, depth);
                    }
                } else if let Some(wanted) = sign.filter(|_| depth < 1.0 && is_bare(behind, slot)) {
                    painter.wanted(ui, wanted, slot);
                }
            }
        };
        draw_row(behind, 1.0 + lag, &[]);
        draw_row(front, lag, &[held, flying]);
        if let Some(sign) = sign {
            painter.sign(ui, sign);
        }
        painter.lip(ui, shown.behind.len().saturating_sub(skipped));
        draw_lock(ui, painter, shown, look > 0 || self.overlay.pointed_at.contains(&index));
    }

    fn draw_marks(&self, ui: &mut Ui) {
        let ends = self
            .overlay
            .arrow
            .iter()
            .flat_map(|it| [(it.step.from, it.color), (it.step.to, it.color)]);
        for (at, color) in ends.chain(self.overlay.marks.iter().copied()) {
            self.painter(at.shelf, ui.clock).mark(ui, at.slot, color);
        }
    }

    fn draw_matches(&self, ui: &mut Ui) {
        for (index, shown) in self.shown.shelves().iter().enumerate() {
            let Some(last) = shown.last_match else { continue };
            // At full size, even over a shelf that is shrinking away.
            let painter =
                ShelfPainter { scale: self.view.camera().scale, ..self.painter(index, ui.clock) };
            flourish::draw(
                ui,
                painter,
                &self.shown.art(last.item).image,
                last,
                self.view.camera().window,
            );
        }
    }

    fn draw_arrow(&self, ui: &mut Ui) {
        let Some(arrow) = self.overlay.arrow else { return };
        let item =
            self.game.board().item_at(arrow.step.from).filter(|_| self.overlay.held.is_none());
        arrow.draw(ui, self.game, self.view, item.map(|item| &self.shown.art(item).image));
    }

    /// The flying and the held item. They go over all else, since an item may cross the bars.
    pub fn draw_loose_items(&self, ui: &mut Ui) {
        let camera = self.view.camera();
        let item_at = |at: Slot| self.shown.shelves()[at.shelf].front[at.slot];
        let image = |item: Item| &self.shown.art(item).image;
        if let Some(flight) = self.shown.flight(ui.clock)
            && let Some(item) = item_at(flight.to)
        {
            let share = ease_out(ui.clock.progress(flight.since, FLIGHT_SECONDS));
            let at = camera.point(flight.from.lerp(slot_centre(self.game, flight.to), share));
            draw_item(ui, image(item), at, camera.scale * (1.0 + LIFTED * (1.0 - share)), 1.0);
        }
        let Some(held) = self.overlay.held else { return };
        let Some(item) = item_at(held.from) else { return };
        let raised = ease_out(ui.clock.progress(held.since, 0.12));
        let scale = camera.scale * (1.0 + LIFTED * raised);
        // One that is only lifted rides along with its shelf, but stays in sight.
        let room = if held.carried.is_some() { ui.screen() } else { self.view.on_screen() };
        let at = held.on_screen(self.game, self.view, raised).min(room.max).max(room.min);
        let shadow = Rect::around(at + vec2(5.0, 10.0) * camera.scale * raised, ITEM * scale);
        ui.draw(Sprite::new(image(item), shadow).tinted(Color::BLACK.faded(0.35)));
        draw_item(ui, image(item), at, scale, 1.0);
    }
}

/// A trace in front of a waiting item would pass for another of those.
fn is_bare(behind: Option<(&Row, &[bool; 3])>, slot: usize) -> bool {
    behind.is_none_or(|(row, _)| row[slot].is_none())
}

/// `fade_in` opens with a flash out of which the items appear; `fade_out` lets the lock fall away.
fn draw_lock(ui: &mut Ui, painter: ShelfPainter, shown: &ShownShelf, see_through: bool) {
    let Some(lock) = &painter.shelf.lock else { return };
    let share = ui.clock.progress(shown.counted_at, UNLOCK_SECONDS);
    let faded = |opacity: f32| ShelfPainter { opacity: painter.opacity * opacity, ..painter };
    if shown.lock > 0 {
        faded(if see_through { SEE_THROUGH } else { 1.0 }).lock(ui, shown.lock);
        if share < 1.0 {
            let size = (70.0 + 90.0 * ease_out(share)) * painter.scale;
            let ring = painter.rect().centred(Vec2::splat(size));
            ui.outline(ring, size / 2.0, 4.0, theme::YELLOW.faded(1.0 - share));
        }
    } else if share < 1.0 {
        match lock.animation {
            UnlockAnimation::FadeIn => {
                faded(1.0 - share * 3.0).lock(ui, 0);
                let flash = (share * 4.0).min((1.0 - share) * 1.33) * 0.85;
                ui.fill(painter.rect(), 10.0 * painter.scale, Color::hex(0xfff6d6).faded(flash));
            }
            UnlockAnimation::FadeOut => {
                let centre = painter.centre + vec2(0.0, 90.0 * share * share * painter.scale);
                ShelfPainter { centre, ..faded(1.0 - share) }.lock(ui, 0);
            }
        }
    }
}
