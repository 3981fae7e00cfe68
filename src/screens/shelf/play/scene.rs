//! Draws the stage in play: shelves and their animations, the carried item, the hint.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::Play;
use super::animated_board::{ADVANCE_SECONDS, FLIGHT_SECONDS, Face, MATCH_SECONDS, UNLOCK_SECONDS};
use crate::rules::shelf::{Item, Move, Row, Slot, UnlockAnimation, shelf_size};
use crate::screens::shelf::camera::rect_of;
use crate::screens::shelf::painter::{ITEM, ShelfPainter};
use crate::screens::shelf::{art, tracks};
use crate::ui::motion::{ease_in_out, ease_out};
use crate::ui::{Align, Clock, Color, Cursor, Font, Rect, Sprite, Ui, theme};

const LIFTED: f32 = 0.14;
const X_RAY: Color = Color::hex(0x14285a).faded(0.72);
/// Room around a shelf for its shadow and sparkles, in stage units.
const OVERHANG: f32 = 18.0;
const SEE_THROUGH: f32 = 0.22;
/// The hinted item glides to its place so many times, each taking so long.
const GLIDES: f32 = 3.0;
const GLIDE_SECONDS: f32 = 1.3;

impl Play {
    /// What shelves are clipped to.
    pub(super) fn stage_on_screen(&self) -> Rect {
        self.camera.rect(rect_of(self.game.stage().bounds())).intersection(self.camera.window)
    }

    fn painter(&self, index: usize, clock: &Clock) -> ShelfPainter<'_> {
        let (shelf, face) = (&self.game.level().shelves[index], &self.shown.faces[index]);
        let refused = clock.progress(face.refused_at, 0.3);
        let shake = vec2((refused * 3.0 * TAU).sin() * 9.0 * (1.0 - refused), 0.0);
        let gone = face.vanished_at.map_or(0.0, |since| ease_out(clock.progress(since, 0.3)));
        let centre = self.game.shelf_centre(index);
        // One that falls in from above fades in, rather than being cut by an unseen edge.
        let entered = (centre.y - self.game.stage().bounds().min.y + 40.0) / 120.0;
        let entered = if shelf.fall_target_y.is_some() { entered.clamp(0.0, 1.0) } else { 1.0 };
        ShelfPainter {
            shelf,
            centre: self.camera.point(centre + shake),
            scale: self.camera.scale * (1.0 - 0.3 * gone),
            opacity: (1.0 - gone) * entered,
        }
    }

    pub(super) fn draw_stage(&self, ui: &mut Ui) {
        let (level, stage, camera) = (self.game.level(), self.game.stage(), &self.camera);
        let hovered = self.hand.hover.and_then(|at| self.slot_under(at));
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
            let mut clip = self.stage_on_screen();
            clip.max.y += 7.0 * camera.scale;
            ui.clipped(clip, |ui| {
                for index in 0..level.shelves.len() {
                    let pointed_at =
                        [hovered, self.hand.cursor].iter().flatten().any(|at| at.shelf == index);
                    self.draw_shelf(ui, index, pointed_at);
                }
                self.draw_marks(ui);
            });
            tracks::draw_gates(ui, level, stage, camera);
            (0..level.shelves.len()).for_each(|index| self.draw_match(ui, index));
            self.draw_hint(ui);
        });
        camera.draw_scroll_bars(ui);
        if self.hand.grip.is_some_and(|grip| grip.carried.is_some()) {
            ui.set_cursor(Cursor::Grabbing);
        } else if hovered.is_some_and(|slot| self.can_take(slot)) {
            ui.set_cursor(Cursor::Grab);
        }
    }

    fn draw_shelf(&self, ui: &mut Ui, index: usize, pointed_at: bool) {
        let painter = self.painter(index, ui.clock);
        if painter.opacity <= 0.0 || !ui.is_visible(painter.rect().grown(theme::GAP)) {
            return;
        }
        let size = (shelf_size(painter.shelf.slots) + OVERHANG) * painter.scale + 12.0;
        ui.stamp(painter.centre - size / 2.0, size, false, |ui| {
            self.draw_shelf_layers(
                ui,
                ShelfPainter { centre: size / 2.0, ..painter },
                index,
                pointed_at,
            );
        });
    }

    fn draw_shelf_layers(
        &self,
        ui: &mut Ui,
        painter: ShelfPainter,
        index: usize,
        pointed_at: bool,
    ) {
        let face = &self.shown.faces[index];
        painter.frame(ui, art::world_of(self.game.level()));
        if self.look > 0 {
            // Like an X-ray, so that nobody takes it for the front row.
            ui.fill(painter.rect(), 8.0 * painter.scale, X_RAY.faded(painter.opacity));
            ui.outline(
                painter.rect(),
                8.0 * painter.scale,
                2.0,
                theme::BLUE.faded(painter.opacity),
            );
        }
        let skipped = self.look.saturating_sub(usize::from(face.lock > 0));
        let mut rows = [&face.front].into_iter().chain(&face.behind).skip(skipped);
        let (front, behind) = (rows.next(), rows.next());
        let lag = 1.0 - ease_out(ui.clock.progress(face.advanced_at, ADVANCE_SECONDS));
        let flight =
            self.shown.flight.filter(|it| ui.clock.progress(it.since, FLIGHT_SECONDS) < 1.0);
        let flying = flight.map(|flight| flight.to);
        let mut draw_row = |row: Option<&Row>, depth: f32, absent: &[Option<Slot>]| {
            for (slot, item) in row.into_iter().flatten().enumerate() {
                if let Some(item) =
                    item.filter(|_| !absent.contains(&Some(Slot { shelf: index, slot })))
                {
                    painter.item(ui, &self.costume(item).image, slot, depth);
                }
            }
        };
        draw_row(behind, 1.0 + lag, &[]);
        draw_row(front, lag, &[self.hand.holds(), flying]);
        painter.lip(ui, face.behind.len().saturating_sub(skipped));
        draw_lock(ui, painter, face, pointed_at || self.look > 0);
    }

    fn draw_match(&self, ui: &mut Ui, index: usize) {
        let face = &self.shown.faces[index];
        let Some((item, cascade)) = face.matched else { return };
        let painter = ShelfPainter { scale: self.camera.scale, ..self.painter(index, ui.clock) };
        let middle = painter.slot_rect(1).centre();
        let share = ui.clock.progress(face.matched_at, MATCH_SECONDS);
        if share < 1.0 {
            let hop = vec2(0.0, -26.0 * painter.scale * ease_out(share));
            let size = 1.0 + LIFTED * (share * 1.4 * PI).sin();
            for slot in [0, 2, 1] {
                let at = painter
                    .slot_rect(slot)
                    .centre()
                    .lerp(middle, ease_in_out((share * 1.5).min(1.0)));
                self.draw_item(ui, item, at + hop, size, (1.0 - share) * 3.0);
            }
        }
        ui.sparkle(middle, 150.0 * painter.scale, face.matched_at + 0.12);
        let rise = if cascade { ui.clock.progress(face.matched_at, 0.9) } else { 1.0 };
        if rise < 1.0 {
            let at = middle - vec2(0.0, 70.0 * painter.scale * ease_out(rise));
            let (plate, opacity) = (Rect::around(at, vec2(104.0, 26.0)), (1.0 - rise) * 4.0);
            ui.fill(plate, 13.0, theme::YELLOW.faded(opacity));
            ui.text(plate, "Free match!", Font::CAPTION, theme::INK.faded(opacity), Align::Centre);
        }
    }

    fn draw_item(&self, ui: &mut Ui, item: Item, at: Vec2, size: f32, opacity: f32) {
        let rect = Rect::around(at, ITEM * self.camera.scale * size);
        ui.draw(Sprite::new(&self.costume(item).image, rect).tinted(Color::WHITE.faded(opacity)));
    }

    /// The slots of the hint, the held item, its landing and the keyboard's cursor.
    fn draw_marks(&self, ui: &mut Ui) {
        let mut marks = Vec::new();
        if let Some(Move { from, to }) = self.hinted() {
            marks.extend([(from, theme::YELLOW), (to, theme::YELLOW)]);
        }
        if let Some(grip) = self.hand.grip {
            let landing =
                grip.carried.or(self.hand.hover).and_then(|at| self.landing(grip.from, at));
            marks.extend(landing.filter(|to| *to != grip.from).map(|to| (to, theme::GREEN)));
            marks.extend(grip.carried.is_none().then_some((grip.from, theme::BLUE)));
        }
        marks.extend(self.hand.cursor.map(|cursor| (cursor, Color::WHITE)));
        for (at, color) in marks {
            self.painter(at.shelf, ui.clock).mark(ui, at.slot, color);
        }
    }

    fn hinted(&self) -> Option<Move> {
        self.hint.filter(|_| self.look == 0).map(|(hint, _)| hint.step)
    }

    /// A dotted arc with an arrowhead. An end that is out of sight is pinned to the stage's edge.
    fn draw_hint(&self, ui: &mut Ui) {
        let (Some(step), Some((_, since))) = (self.hinted(), self.hint) else { return };
        let stage = self.stage_on_screen().inset(10.0, 10.0);
        let pinned = |slot| self.camera.point(self.slot_centre(slot)).min(stage.max).max(stage.min);
        let (from, to) = (pinned(step.from), pinned(step.to));
        let side = (to - from).perp();
        let bow = side * if side.y > 0.0 { -0.14 } else { 0.14 };
        let along = |share: f32| from.lerp(to, share) + bow * (share * PI).sin();
        let (length, unit) = (from.distance(to).max(1.0), self.camera.scale.max(0.55));
        let dots = (length / (20.0 * unit)) as usize;
        let back = (along(0.95) - to).normalize_or_zero() * 28.0 * unit;
        // Lines from the tip to points along the base fill the head.
        let barbs = [-0.32, -0.16, 0.0, 0.16, 0.32].map(|side| to + back + back.perp() * side);
        for (color, width) in [(theme::INK, 12.0 * unit), (theme::YELLOW, 8.0 * unit)] {
            for dot in 2..dots.saturating_sub(1) {
                ui.disc(along(dot as f32 / dots as f32), width / 2.0, color);
            }
            for barb in &barbs {
                ui.line(to, *barb, width, color);
            }
            ui.line(barbs[0], barbs[4], width, color);
        }
        let glides = (ui.clock.now - since) as f32 / GLIDE_SECONDS;
        let item = self.game.board().item_at(step.from).filter(|_| self.hand.grip.is_none());
        if let Some(item) = item.filter(|_| glides < GLIDES && !ui.clock.reduced_motion) {
            let share = ease_in_out((glides.fract() * 1.4).min(1.0));
            self.draw_item(ui, item, along(share), 1.0, ((1.0 - glides.fract()) * 4.0).min(0.7));
            ui.clock.keep_moving();
        }
    }

    /// Over all else, since an item may be carried across the bars.
    pub(super) fn draw_carried(&self, ui: &mut Ui) {
        let shown = |at: Slot| self.shown.faces[at.shelf].front[at.slot];
        if let Some(flight) = self.shown.flight {
            let flown = ui.clock.progress(flight.since, FLIGHT_SECONDS);
            if let Some(item) = shown(flight.to).filter(|_| flown < 1.0) {
                let share = ease_out(flown);
                let at = self.camera.point(flight.from.lerp(self.slot_centre(flight.to), share));
                self.draw_item(ui, item, at, 1.0 + LIFTED * (1.0 - share), 1.0);
            }
        }
        let Some((grip, item)) = self.hand.grip.and_then(|it| Some((it, shown(it.from)?))) else {
            return;
        };
        let raised = ease_out(ui.clock.progress(grip.since, 0.12));
        let (at, size) = (self.held_at(grip, raised), 1.0 + LIFTED * raised);
        // One that is only lifted rides along with its shelf, but stays in sight.
        let room = if grip.carried.is_some() { ui.screen() } else { self.stage_on_screen() };
        let at = at.min(room.max).max(room.min);
        let fall = vec2(5.0, 10.0) * self.camera.scale * raised;
        let shadow = Rect::around(at + fall, ITEM * self.camera.scale * size);
        ui.draw(Sprite::new(&self.costume(item).image, shadow).tinted(Color::BLACK.faded(0.35)));
        self.draw_item(ui, item, at, size, 1.0);
    }
}

/// `fade_in` opens with a flash out of which the items appear; `fade_out` lets the lock fall away.
fn draw_lock(ui: &mut Ui, painter: ShelfPainter, face: &Face, see_through: bool) {
    let Some(lock) = &painter.shelf.lock else { return };
    let share = ui.clock.progress(face.counted_at, UNLOCK_SECONDS);
    let faded = |opacity: f32| ShelfPainter { opacity: painter.opacity * opacity, ..painter };
    if face.lock > 0 {
        faded(if see_through { SEE_THROUGH } else { 1.0 }).lock(ui, face.lock);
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
