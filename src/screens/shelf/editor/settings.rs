//! The panel's forms for the chosen shelf and for the level as a whole.

use super::Editor;
use super::canvas::FARTHEST;
use super::draft::{move_shelf, reshape};
use super::form::{self, Form, remark};
use crate::rules::shelf::format::{MAX_ITEMS, MAX_ROWS};
use crate::rules::shelf::{
    Direction, Level, Lock, Movement, MovementKind, Shelf, Slot, UnlockAnimation, World,
};
use crate::screens::Context;
use crate::screens::shelf::art::{self, world_name};
use crate::ui::{Rect, Ui};

const FASTEST: i32 = 5000;
const MOST_MOVES: i32 = 99_999;
/// A loop that carries a shelf right across the smallest stage, and out of sight at both ends.
const TRAIN_LOOP: f32 = 1400.0;
const FIRST_FALL: f32 = 300.0;

fn shape(form: &mut Form, shelf: &mut Shelf, world: World) {
    let slots = form.choice("Slots", &[(3, "Three slots"), (1, "Single slot")], shelf.slots);
    let styles =
        [(World::Resort, "Bamboo"), (World::Supermarket, "Steel"), (World::Farm, "Timber")];
    if let Some(style) = form.choice("Style", &styles, art::style_of(shelf, world)) {
        shelf.image = style.shelf_image(shelf.slots).into();
    }
    let mut rest = shelf.resting_position();
    form.measure("X", &mut rest.x, -FARTHEST..=FARTHEST);
    form.measure("Y", &mut rest.y, -FARTHEST..=FARTHEST);
    move_shelf(shelf, rest);
    let rows =
        form.number("Rows", shelf.rows as f64, 1..=MAX_ROWS as i32).map(|rows| rows as usize);
    reshape(shelf, slots.unwrap_or(shelf.slots), rows.unwrap_or(shelf.rows), world);
}

fn lock(form: &mut Form, shelf: &mut Shelf) {
    if let Some(on) = form.switch("Locked", "Opens after some matches", shelf.lock.is_some()) {
        shelf.lock = on.then(|| Lock::new(1, shelf.slots));
    }
    let Some(lock) = &mut shelf.lock else { return };
    form.count("Matches to open", &mut lock.matches, 1..=MAX_ITEMS as i32 / 3);
    let ways =
        [(UnlockAnimation::FadeIn, "Items fade in"), (UnlockAnimation::FadeOut, "Lock fades out")];
    lock.animation = form.choice("Opening", &ways, lock.animation).unwrap_or(lock.animation);
}

fn movement(form: &mut Form, shelf: &mut Shelf) {
    use MovementKind::{BackAndForth, Carousel};
    let kinds = [(None, "Stands still"), (Some(BackAndForth), "Patrol"), (Some(Carousel), "Train")];
    if let Some(kind) = form.choice("Movement", &kinds, shelf.movement.map(|it| it.kind)) {
        shelf.movement = kind.map(|kind| Movement {
            kind,
            direction: shelf.movement.map(|it| it.direction).unwrap_or_default(),
            speed: shelf.movement.map_or(Movement::DEFAULT_SPEED, |it| it.speed),
            distance: if kind == Carousel { TRAIN_LOOP } else { Movement::DEFAULT_DISTANCE },
        });
    }
    let Some(movement) = &mut shelf.movement else { return };
    let ways = [
        (Direction::Left, "Left"),
        (Direction::Right, "Right"),
        (Direction::Up, "Up"),
        (Direction::Down, "Down"),
    ];
    movement.direction =
        form.choice("Direction", &ways, movement.direction).unwrap_or(movement.direction);
    form.measure("Speed", &mut movement.speed, 1..=FASTEST);
    form.measure("Distance", &mut movement.distance, 1..=FARTHEST);
}

fn falling(form: &mut Form, shelf: &mut Shelf) {
    let rest = shelf.resting_position().y;
    if let Some(on) =
        form.switch("Falls in", "Drops into place at the start", shelf.fall_target_y.is_some())
    {
        shelf.fall_target_y = on.then_some(rest);
        shelf.position.y = if on { rest - FIRST_FALL } else { rest };
    }
    if shelf.fall_target_y.is_some() {
        form.measure("Falls from Y", &mut shelf.position.y, -FARTHEST..=FARTHEST);
    }
    let despawns = form.switch("Vanishes", "With its last match; its stack drops", shelf.despawns);
    shelf.despawns = despawns.unwrap_or(shelf.despawns);
    if shelf.despawns || shelf.fall_target_y.is_some() {
        form.measure("Fall speed", &mut shelf.fall_speed, 1..=FASTEST);
    }
}

fn level_form(form: &mut Form, level: &mut Level) {
    form.text("Name", &mut level.name);
    level.id = form.number("Number", level.id as f64, 1..=MOST_MOVES).map_or(level.id, i64::from);
    let worlds = World::ALL.map(|world| (Some(world), world_name(world)));
    if let Some(Some(world)) = form.choice("World", &worlds, level.world()) {
        // Shelves in the old world's style follow it; any that were styled by hand stay.
        let old = art::world_of(level);
        for shelf in level.shelves.iter_mut().filter(|it| art::style_of(it, old) == old) {
            shelf.image = world.shelf_image(shelf.slots).into();
        }
        level.world_id = world.id().into();
    }
    let labels = ["Moves for three stars", "Moves for two stars", "Moves for one star"];
    for (label, moves) in labels.into_iter().zip(&mut level.thresholds.stars) {
        form.count(label, moves, 0..=MOST_MOVES);
    }
    if let Some(limit) = form.number("Move limit", level.thresholds.limit().into(), 1..=MOST_MOVES)
    {
        level.thresholds.stated_limit = Some(limit.unsigned_abs());
    }
    let seconds = level.time_limit_seconds.unwrap_or(0.0).into();
    if let Some(seconds) = form.number("Seconds in timed play", seconds, 0..=MOST_MOVES) {
        level.time_limit_seconds = (seconds > 0).then_some(seconds as f32);
    }
}

impl Editor {
    pub(super) fn shelf_page(&mut self, ui: &mut Ui, area: Rect, cx: &mut Context) {
        let Some(Slot { shelf: index, .. }) = self.selected else {
            return remark(ui, area, "Add a shelf to set it up here.");
        };
        let (mut shelf, world) = (self.level().shelves[index].clone(), art::world_of(self.level()));
        form::show(ui, "Shelf settings", area, cx, |form| {
            shape(form, &mut shelf, world);
            for section in [lock, movement, falling] {
                form.divider();
                section(form, &mut shelf);
            }
        });
        if shelf != self.level().shelves[index] {
            self.edit(cx, |level| level.shelves[index] = shelf);
        }
    }

    pub(super) fn level_page(&mut self, ui: &mut Ui, area: Rect, cx: &mut Context) {
        let mut edited = self.level().clone();
        form::show(ui, "Level settings", area, cx, |form| level_form(form, &mut edited));
        self.edit(cx, |level| *level = edited);
    }
}
