//! The jigsaw's screens, and the ways into them.

mod artwork;
mod colours;
mod copying;
mod daily;
mod deal;
mod giving;
mod invitation_card;
mod join;
mod library;
mod opening;
mod restart;
mod setup;
mod sharing;
mod table;
mod wrapping;

pub use self::daily::open_daily;
pub use self::giving::receive_gift;
pub use self::join::join;
pub use self::setup::JigsawSetup;
pub use self::table::check_device;
use super::{Context, Summary};
use crate::rules::jigsaw::Score;
use crate::save::jigsaw::Entry;
use crate::save::library::{is_finished, puzzles};
use crate::ui::isolated;

pub fn show_library(cx: &mut Context) {
    cx.show(library::Library::default());
}

pub fn resume(id: &str, cx: &mut Context) {
    if cx.store.contains(&Entry::key(id)) {
        let opening = opening::Opening::saved(id, false, cx);
        cx.show(opening);
    }
}

fn score_of(entry: &Entry) -> Score {
    Score { points: entry.points, total: entry.total }
}

pub fn describe(id: &str, cx: &Context) -> Option<String> {
    let entry = cx.store.get::<Entry>(&Entry::key(id)).filter(|entry| !entry.is_solved())?;
    Some(format!("{} · {}", isolated(&entry.title()), score_of(&entry)))
}

pub fn has_puzzles(cx: &Context) -> bool {
    cx.store.all::<Entry>().next().is_some()
}

pub fn summary(cx: &Context) -> Summary {
    let entries: Vec<_> = puzzles(&cx.store).into_iter().map(|(_, entry)| entry).collect();
    let under_way: Vec<_> = entries.iter().filter(|entry| !entry.is_solved()).collect();
    let finished: Vec<_> = entries.iter().filter(|entry| is_finished(entry)).collect();
    let text = match (under_way.len(), finished.len()) {
        (0, 0) => t!("start-your-first").to_owned(),
        (0, finished) => t!("finished-finished", finished),
        (under_way, 0) => t!("under-way-under-way", under_way),
        (under_way, finished) => t!("under-way-under-way-finished", under_way, finished),
    };
    let latest = under_way.first().or(finished.first());
    Summary { text, share: latest.map_or(0.0, |entry| entry.points as f32 / entry.total as f32) }
}
