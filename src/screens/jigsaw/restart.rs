//! Taking a puzzle apart, and the question that comes before.

use super::deal::{Manner, deal};
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::ui::{Answer, Button, Ui};

pub fn restarted(puzzle: &Puzzle, cx: &mut Context) -> Puzzle {
    puzzle.restarted(deal(puzzle.table().cut().clone(), Manner::of(puzzle), cx))
}

pub fn confirm_restart(ui: &mut Ui, name: &str) -> Option<Answer> {
    let text = t!("the-name-will-taken-apart", name);
    ui.confirm(t!("restart-this-puzzle"), &text, t!("cancel"), Button::new(t!("restart")).primary())
}
