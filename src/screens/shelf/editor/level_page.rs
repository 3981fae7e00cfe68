//! The panel's Level page: the name, the world and the thresholds.

use super::draft::Draft;
use super::edits::set_world;
use super::form::{self, Form};
use crate::language;
use crate::rules::shelf::{Level, World};
use crate::screens::Context;
use crate::screens::shelf::art::world_name;
use crate::ui::{Rect, Ui};

const LARGEST: i32 = 99_999;

pub fn show(ui: &mut Ui, area: Rect, draft: &mut Draft, cx: &mut Context) {
    let mut edited = draft.level().clone();
    form::show(ui, t!("level-settings"), area, cx, |form| fields(form, &mut edited));
    draft.edit(cx, |level| *level = edited);
}

fn fields(form: &mut Form, level: &mut Level) {
    let mut name = language::name(&level.name);
    form.text(t!("name"), &mut name);
    if name != language::name(&level.name) {
        level.name = name;
    }
    level.id = form.number(t!("number"), level.id as f64, 1..=LARGEST).map_or(level.id, i64::from);
    let worlds = World::ALL.map(|world| (Some(world), world_name(world)));
    if let Some(Some(world)) = form.choice(t!("world"), &worlds, level.world()) {
        set_world(level, world);
    }
    let labels = [t!("moves-for-three-stars"), t!("moves-for-two-stars"), t!("moves-for-one-star")];
    for (label, moves) in labels.into_iter().zip(&mut level.thresholds.stars) {
        form.count(label, moves, 0..=LARGEST);
    }
    if let Some(limit) = form.number(t!("move-limit"), level.thresholds.limit().into(), 1..=LARGEST)
    {
        level.thresholds.stated_limit = Some(limit.unsigned_abs());
    }
    let seconds = level.time_limit_seconds.unwrap_or(0.0).into();
    if let Some(seconds) = form.number(t!("seconds-in-timed-play"), seconds, 0..=LARGEST) {
        level.time_limit_seconds = (seconds > 0).then_some(seconds as f32);
    }
}
