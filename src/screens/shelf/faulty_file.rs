//! What the player is told of a level file that has errors.

use super::route::ShelfRoute;
use crate::rules::shelf::format::{self, Problem};
use crate::screens::{Context, Route};
use crate::ui::isolated;

/// Lists the errors, and offers the editor where that can hold the level.
pub fn report(name: &str, bytes: &[u8], mut problems: Vec<Problem>, cx: &mut Context) {
    problems.retain(Problem::is_error);
    let lines: Vec<String> = format::grouped(&problems).iter().map(ToString::to_string).collect();
    let name = isolated(name);
    let text = [t!("the-name-cannot-be-played", name, errors = problems.len()), lines.join("\n")]
        .join("\n");
    match format::read_for_editing(bytes) {
        Some(level) => {
            let editor = Route::Shelf(ShelfRoute::EditCopy(level.into()));
            cx.problem_offering(text, t!("open-in-editor"), editor);
        }
        None => cx.problem(text),
    }
}
