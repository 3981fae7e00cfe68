//! What the player is told of a level file that has errors.

use crate::rules::shelf::format::{self, Problem};
use crate::screens::Context;
use crate::screens::wording::counted;
use crate::ui::isolated;

pub fn report(name: &str, mut problems: Vec<Problem>, cx: &mut Context) {
    problems.retain(Problem::is_error);
    let lines: Vec<String> = format::grouped(&problems).iter().map(ToString::to_string).collect();
    let (name, count) = (isolated(name), counted(problems.len(), "error"));
    cx.problem(format!("“{name}” cannot be played. It has {count}:\n{}", lines.join("\n")));
}
