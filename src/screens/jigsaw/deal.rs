//! Lays out a puzzle's pieces for a start, to suit the screen that it starts on.

use std::rc::Rc;

use rand::seq::SliceRandom;

use crate::rules::jigsaw::{Cut, Move, Table, scatter, table_after};
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::ui::theme;

pub fn first_tray() -> String {
    english!("name-loose-pieces").into()
}

/// How a puzzle is played, which a fresh start keeps.
#[derive(Clone, Copy)]
pub struct Manner {
    pub rotation: bool,
    pub board: bool,
    pub for_child: bool,
}

impl Manner {
    pub fn of(puzzle: &Puzzle) -> Self {
        let table = puzzle.table();
        Self {
            rotation: table.rotation(),
            board: table.is_board(),
            for_child: puzzle.entry.for_child,
        }
    }
}

/// The width over the height of the room below the top bar.
pub fn table_aspect(cx: &Context) -> f64 {
    let size = cx.screen.size();
    f64::from(size.x / (size.y - theme::BAR).max(1.0)).clamp(0.4, 2.5)
}

/// A phone has no room for a scatter, so there the pieces start in a tray, but for a child's few.
pub fn deal(cut: Rc<Cut>, manner: Manner, cx: &mut Context) -> Table {
    let aspect = table_aspect(cx);
    let table = scatter(cut, manner.rotation, aspect, &mut cx.random).with_board(manner.board);
    if cx.screen.size().min_element() >= 500.0 || manner.for_child {
        return table;
    }
    let mut pieces: Vec<_> = table.cut().ids().collect();
    pieces.shuffle(&mut cx.random);
    let with_tray = table_after(&table, vec![Move::AddTray { name: first_tray() }]);
    with_tray
        .and_then(|it| table_after(&it, vec![Move::PutInTray { pieces, tray: it.trays()[0].id }]))
        .expect("a new table takes a tray and its own pieces")
}
