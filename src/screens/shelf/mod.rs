//! Shelf sort on screen, and the ways into it.

mod art;
mod camera;
mod editor;
mod faulty_file;
mod levels;
mod origin;
mod painter;
mod play;
mod random;
pub mod route;
mod snapshot;
mod tracks;

use self::editor::{Draft, Editor};
use self::levels::Levels;
use self::origin::Origin;
use self::play::Play;
use self::random::Dealer;
use self::route::{ShelfRoute, Tab};
use crate::language;

use super::{Context, Summary};
use crate::rules::day::Day;
use crate::rules::shelf::campaign::LEVELS_PER_WORLD;
use crate::rules::shelf::{World, format};
use crate::save::ResumePoint;
use crate::save::own_level::OwnLevel;
use crate::save::shelf::{Attempt, Progress};

/// Opens on the world that was played last.
pub fn show_levels(cx: &mut Context) {
    let origin = match cx.store.get(ResumePoint::PLAYED) {
        Some(ResumePoint::Shelf(id)) => Some(Origin::from_id(&id)),
        _ => None,
    };
    cx.show(Levels::new(match origin {
        Some(Origin::Campaign(world, _)) => Tab::World(world),
        _ => Tab::World(World::Resort),
    }));
}

pub fn follow(route: ShelfRoute, cx: &mut Context) {
    match route {
        ShelfRoute::Levels(tab) => cx.show(Levels::new(tab)),
        ShelfRoute::Edit(id) => {
            let draft = Draft::open(&id, cx);
            cx.show(Editor::new(draft));
        }
        ShelfRoute::EditCopy(level) => {
            let draft = Draft::copy_of(&level, cx);
            cx.show(Editor::new(draft));
        }
        ShelfRoute::RandomLevel { world, difficulty } => Dealer::deal(world, difficulty, cx),
    }
}

/// Goes on with that day's level, or makes it.
pub fn open_daily(day: Day, cx: &mut Context) {
    if !Play::reopen(Origin::Daily(day), cx) {
        Dealer::deal_daily(day, 0, cx);
    }
}

pub fn resume(id: &str, cx: &mut Context) {
    if let Some(id) = id.strip_prefix(Editor::PLACE) {
        return follow(ShelfRoute::Edit(id.into()), cx);
    }
    if !Play::reopen(Origin::from_id(id), cx) {
        show_levels(cx);
    }
}

pub fn describe(id: &str, cx: &Context) -> Option<String> {
    if let Some(id) = id.strip_prefix(Editor::PLACE) {
        let own: OwnLevel = cx.store.get(&OwnLevel::key(id))?;
        return Some(t!("editing-name", name = language::name(&own.level.name)));
    }
    let origin = Origin::from_id(id);
    let attempt: Attempt = cx.store.get(&origin.key())?;
    let title = crate::ui::isolated(&origin.titles(&*attempt.level(&cx.store)?).0);
    Some(t!("shelf-sort-title", title, items = attempt.items_left()))
}

pub fn summary(cx: &Context) -> Summary {
    let progress: Progress = cx.store.get(Progress::KEY).unwrap_or_default();
    let totals = World::ALL.map(|world| progress.totals(world));
    let (cleared, stars) = totals.iter().fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    let levels = World::ALL.len() * LEVELS_PER_WORLD;
    let text = match cleared {
        0 => t!("levels-levels", levels),
        _ => t!("cleared-of-levels-stars", cleared, levels, stars),
    };
    Summary { text, share: cleared as f32 / levels as f32 }
}

pub fn is_level(head: &[u8]) -> bool {
    format::looks_like_level(head)
}

/// Starts the level in a file. A faulty one changes nothing, and has all its errors shown.
pub fn open_file(name: &str, bytes: &[u8], cx: &mut Context) {
    let format::Reading { level, problems } = format::read(bytes);
    let Some(level) = level else {
        return faulty_file::report(name, bytes, problems, cx);
    };
    let remark = problems.first().map(|first| match problems.len() - 1 {
        0 => t!("warning-cause", cause = first.cause),
        more => t!("warning-cause-editor-lists", cause = first.cause, more),
    });
    let origin = Origin::new_file(cx);
    cx.show(Play::start(origin, level).remarking(remark));
}
