//! Lays out a puzzle's pieces for a start, to suit the screen that it starts on.

use std::rc::Rc;

use rand::seq::SliceRandom;

use crate::rules::jigsaw::{Cut, Move, Table};
use crate::save::jigsaw::{Entry, Puzzle};
use crate::screens::Context;
use crate::ui::theme;

pub const FIRST_TRAY: &str = "Loose pieces";

/// A phone has no room for a scatter, so there the pieces start in a tray.
pub fn deal(cut: Rc<Cut>, rotation: bool, cx: &mut Context) -> Table {
    let size = cx.screen.size();
    let aspect = f64::from(size.x / (size.y - theme::BAR).max(1.0)).clamp(0.4, 2.5);
    let mut table = Table::scatter(cut, rotation, aspect, &mut cx.random);
    if size.min_element() < 500.0 {
        let mut pieces: Vec<_> = (0..table.cut().count()).collect();
        pieces.shuffle(&mut cx.random);
        let added = table.play(Move::AddTray { name: FIRST_TRAY.into() });
        added
            .and_then(|_| table.play(Move::PutInTray { pieces, tray: table.trays()[0].id }))
            .expect("a new table takes a tray and its own pieces");
        table.forget_history();
    }
    table
}

/// The same puzzle from the beginning. Its best time stays.
pub fn restart(puzzle: &mut Puzzle, cx: &mut Context) {
    puzzle.table = deal(puzzle.table.cut().clone(), puzzle.table.rotation(), cx);
    puzzle.entry = Entry { seconds: 0.0, assisted: false, view: None, ..puzzle.entry.clone() };
    puzzle.sync_entry();
}
