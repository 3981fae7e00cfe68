//! The panel's Shelf page: the chosen shelf's shape, lock and motion.

use std::collections::BTreeMap;

use super::draft::Draft;
use super::edits::{FARTHEST, move_shelf, set_slots, take_overflow};
use super::form::{self, Form};
use super::selection::Selection;
use crate::language;
use crate::rules::shelf::format::{MAX_ITEMS, MAX_ROWS};
use crate::rules::shelf::{
    Direction, Lock, Movement, MovementKind, Placement, Shelf, UnlockAnimation, World,
};
use crate::screens::Context;
use crate::screens::shelf::art;
use crate::ui::theme::{self, GAP};
use crate::ui::{Answer, Button, Font, Rect, Ui};

const FASTEST: i32 = 5000;
/// A loop that carries a shelf right across the smallest stage, and out of sight at both ends.
const TRAIN_LOOP: f32 = 1400.0;
const FIRST_FALL: f32 = 300.0;
const MOST_ITEMS_NAMED: usize = 6;

/// Makes the player's change at once, unless it would take items off the shelf.
pub fn show(
    ui: &mut Ui,
    area: Rect,
    draft: &mut Draft,
    selection: &Selection,
    cx: &mut Context,
) -> Option<Shrink> {
    let Some(index) = selection.shelf(draft.level()) else {
        let text = t!("add-shelf-set-up");
        ui.paragraph(&mut area.inset(GAP, GAP), text, Font::BODY, theme::MUTED);
        return None;
    };
    let mut shelf = draft.level().shelves[index].clone();
    let world = art::world_of(draft.level());
    form::show(ui, t!("shelf-settings"), area, cx, |form| {
        shape(form, &mut shelf, world);
        for section in [lock, movement, falling] {
            form.divider();
            section(form, &mut shelf);
        }
        form.divider();
        form.text(t!("id-in-the-file"), &mut shelf.id);
    });
    let lost = take_overflow(&mut shelf);
    if !lost.is_empty() {
        return Some(Shrink { index, shelf, lost, revision: draft.revision() });
    }
    if shelf != draft.level().shelves[index] {
        draft.edit(cx, |level| level.shelves[index] = shelf);
    }
    None
}

/// Fewer slots or rows, which leave some items no cell.
pub struct Shrink {
    index: usize,
    shelf: Shelf,
    lost: Vec<Placement>,
    /// The draft's revision that it was made from.
    revision: u32,
}

impl Shrink {
    /// Whether the question is over.
    pub fn ask(&self, ui: &mut Ui, draft: &mut Draft, cx: &mut Context) -> bool {
        if self.revision != draft.revision() {
            return true;
        }
        let title = t!("remove-items", items = self.lost.len());
        let text = t!("smaller-shelf-no-room", name = self.lost_names(draft));
        let answer =
            ui.confirm(&title, &text, t!("keep"), Button::new(t!("remove")).filled(theme::RED));
        if answer == Some(Answer::Yes) {
            draft.edit(cx, |level| level.shelves[self.index] = self.shelf.clone());
        }
        answer.is_some()
    }

    fn lost_names(&self, draft: &Draft) -> String {
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        for item in &self.lost {
            *counts.entry(&draft.review().items()[&item.id].art.name).or_default() += 1;
        }
        let name = |(name, count): (&&str, &usize)| match count {
            1 => (*name).to_owned(),
            _ => format!("{name} × {count}"),
        };
        let mut names: Vec<_> = counts.iter().take(MOST_ITEMS_NAMED).map(name).collect();
        let others: usize = counts.values().skip(MOST_ITEMS_NAMED).sum();
        names.extend((others > 0).then(|| t!("and-others-more", others)));
        language::list(names)
    }
}

fn shape(form: &mut Form, shelf: &mut Shelf, world: World) {
    let widths = [(3, t!("three-slots")), (1, t!("single-slot"))];
    if let Some(slots) = form.choice(t!("slots"), &widths, shelf.slots) {
        set_slots(shelf, slots, world);
    }
    let styles = [
        (World::Resort, t!("bamboo")),
        (World::Supermarket, t!("steel")),
        (World::Farm, t!("timber")),
        (World::Toyshop, t!("painted")),
        (World::Tower, t!("stone")),
    ];
    if let Some(style) = form.choice(t!("style"), &styles, art::style_of(shelf, world)) {
        shelf.image = style.shelf_image(shelf.slots).into();
    }
    let mut rest = shelf.resting_position();
    form.float("X", &mut rest.x, -FARTHEST..=FARTHEST);
    form.float("Y", &mut rest.y, -FARTHEST..=FARTHEST);
    move_shelf(shelf, rest);
    if let Some(rows) = form.number(t!("shelf-rows"), shelf.rows as f64, 1..=MAX_ROWS as i32) {
        shelf.rows = rows as usize;
    }
}

fn lock(form: &mut Form, shelf: &mut Shelf) {
    if let Some(on) =
        form.switch(t!("shelf-locked"), t!("opens-after-some-matches"), shelf.lock.is_some())
    {
        shelf.lock = on.then(|| Lock::new(1, shelf.slots));
    }
    let Some(lock) = &mut shelf.lock else { return };
    form.count(t!("matches-to-open"), &mut lock.matches, 1..=MAX_ITEMS as i32 / 3);
    let ways = [
        (UnlockAnimation::FadeIn, t!("items-fade-in")),
        (UnlockAnimation::FadeOut, t!("lock-fades-out")),
    ];
    lock.animation = form.choice(t!("opening"), &ways, lock.animation).unwrap_or(lock.animation);
}

fn movement(form: &mut Form, shelf: &mut Shelf) {
    use MovementKind::{BackAndForth, Carousel};
    let kinds = [
        (None, t!("stands-still")),
        (Some(BackAndForth), t!("patrol")),
        (Some(Carousel), t!("train")),
    ];
    if let Some(kind) = form.choice(t!("movement"), &kinds, shelf.movement.map(|it| it.kind)) {
        shelf.movement = kind.map(|kind| Movement {
            kind,
            direction: shelf.movement.map(|it| it.direction).unwrap_or_default(),
            speed: shelf.movement.map_or(Movement::DEFAULT_SPEED, |it| it.speed),
            distance: if kind == Carousel { TRAIN_LOOP } else { Movement::DEFAULT_DISTANCE },
        });
    }
    let Some(movement) = &mut shelf.movement else { return };
    let ways = [
        (Direction::Left, t!("left")),
        (Direction::Right, t!("right")),
        (Direction::Up, t!("up")),
        (Direction::Down, t!("down")),
    ];
    movement.direction =
        form.choice(t!("direction"), &ways, movement.direction).unwrap_or(movement.direction);
    form.float(t!("speed"), &mut movement.speed, 1..=FASTEST);
    form.float(t!("distance"), &mut movement.distance, 1..=FARTHEST);
}

fn falling(form: &mut Form, shelf: &mut Shelf) {
    let rest = shelf.resting_position().y;
    if let Some(on) =
        form.switch(t!("falls-in"), t!("drops-into-place-at"), shelf.fall_target_y.is_some())
    {
        shelf.fall_target_y = on.then_some(rest);
        shelf.position.y = if on { rest - FIRST_FALL } else { rest };
    }
    if shelf.fall_target_y.is_some() {
        form.float(t!("falls-from-y"), &mut shelf.position.y, -FARTHEST..=FARTHEST);
    }
    let despawns = form.switch(t!("vanishes"), t!("with-its-last-match"), shelf.despawns);
    shelf.despawns = despawns.unwrap_or(shelf.despawns);
    if shelf.despawns || shelf.fall_target_y.is_some() {
        form.float(t!("fall-speed"), &mut shelf.fall_speed, 1..=FASTEST);
    }
}
