//! Christmas tiles: the ways into the game. A screen makes those that lie further in, and goes
//! back by a [`super::Route`].

mod campaign;
mod cells;
mod complete;
mod difficulty;
mod levels;
mod opening;
mod own_boards;
mod play;
mod scenery;
mod setup;
mod snapshot;
mod wording;

use self::levels::Levels;
use self::opening::open;
pub use self::opening::play_stage;
pub use self::setup::SwapSetup;
use super::{Context, Summary};
use crate::rules::swap::{ALL_STARS, LEVELS};
use crate::save::swap::{SavedBoard, progress};
use crate::ui::isolated;

/// Shows the list with the level `at` in view, or else the first one without stars.
pub fn show_levels(at: Option<u8>, cx: &mut Context) {
    cx.show(Levels::new(at, cx));
}

pub fn resume(id: &str, cx: &mut Context) {
    if let Some(saved) = SavedBoard::load(&cx.store, id) {
        open(saved, cx);
    }
}

pub fn describe(id: &str, cx: &Context) -> Option<String> {
    let saved = SavedBoard::load(&cx.store, id)?;
    let title = isolated(&campaign::title(&saved.subject));
    Some(format!("{title} · {}", wording::how_far(&saved.attempt)))
}

pub fn summary(cx: &Context) -> Summary {
    let stars = progress(&cx.store).total_stars();
    let text = match stars {
        0 => t!("levels-levels", levels = LEVELS),
        _ => t!("stars-all-stars-stars", stars, all_stars = ALL_STARS),
    };
    Summary { text, share: f32::from(stars) / f32::from(ALL_STARS) }
}
