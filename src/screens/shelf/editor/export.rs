//! Hands a level to the player as a file, and says so if that file will not play as meant.

use crate::rules::shelf::{Level, format};
use crate::screens::Context;
use crate::ui::LONGEST_NAME;

/// A faulty level is exported too, since unfinished work must be able to leave the browser.
pub fn export(level: &Level, stale_stars: bool, cx: &mut Context) {
    let text = format::write(level);
    let mut errors = format::read(text.as_bytes()).problems;
    errors.retain(format::Problem::is_error);
    let safe = |letter: char| if letter.is_alphanumeric() || letter == '-' { letter } else { '_' };
    let name: String = level.name.chars().take(LONGEST_NAME).map(safe).collect();
    cx.download(&format!("{name}.json"), "application/json", text.into());
    if let Some(first) = errors.first() {
        cx.problem(t!("exported-errors-so-file", errors = errors.len(), cause = first.cause));
    } else if level.item_count() == 0 {
        cx.notify(t!("exported-but-level-no"));
    } else if stale_stars {
        cx.notify(t!("exported-but-stars-not"));
    }
}
