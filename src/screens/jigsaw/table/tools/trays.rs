//! Opening and making trays, and moving pieces into and out of them.

use super::sorting::lay_out;
use super::submit::play;
use crate::language;
use crate::rules::jigsaw::{Move, Order, PieceId, Table, TrayId};
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::screens::jigsaw::deal::first_tray;
use crate::screens::jigsaw::table::view::PlayerView;
use crate::sound::Sound;

pub fn name_of(table: &Table, tray: TrayId) -> String {
    language::name(table.tray(tray).map_or("", |tray| &tray.name))
}

/// Closes the panel, or opens it on the first tray, which is made if there is none.
pub fn toggle_panel(puzzle: &mut Puzzle, view: &mut PlayerView, cx: &mut Context) {
    let table = puzzle.table();
    if view.tray.is_open() {
        view.show_tray(table, None);
        return cx.announce(t!("trays-closed"));
    }
    match table.trays().first() {
        Some(first) => open(table, view, first.id, cx),
        None => add(puzzle, view, first_tray(), cx),
    }
}

pub fn open(table: &Table, view: &mut PlayerView, tray: TrayId, cx: &mut Context) {
    view.show_tray(table, Some(tray));
    cx.announce(t!("tray-count-inside", tray = name_of(table, tray), count = view.tray.count()));
}

pub fn add(puzzle: &mut Puzzle, view: &mut PlayerView, name: String, cx: &mut Context) {
    let number = puzzle.table().trays().len() + 1;
    let name = if name == t!("name-tray", number) { english!("name-tray", number) } else { name };
    if play(puzzle, view, Move::AddTray { name }, cx)
        && let Some(added) = puzzle.table().trays().last()
    {
        open(puzzle.table(), view, added.id, cx);
    }
}

pub fn rename(
    puzzle: &mut Puzzle,
    view: &mut PlayerView,
    tray: TrayId,
    name: String,
    cx: &mut Context,
) {
    // The name on show may be a translation, which is never saved.
    if name != name_of(puzzle.table(), tray) {
        play(puzzle, view, Move::RenameTray { tray, name }, cx);
    }
}

pub fn put_in(
    puzzle: &mut Puzzle,
    view: &mut PlayerView,
    pieces: Vec<PieceId>,
    tray: TrayId,
    cx: &mut Context,
) {
    let count = pieces.len();
    if play(puzzle, view, Move::PutInTray { pieces, tray }, cx) {
        view.selection.clear();
        cx.play_sound(Sound::PutDown);
        cx.announce(t!("count-put-in-tray", count, tray = name_of(puzzle.table(), tray)));
    }
}

pub fn fill(puzzle: &mut Puzzle, view: &mut PlayerView, tray: TrayId, cx: &mut Context) {
    put_in(puzzle, view, view.visibility.loose_pieces(puzzle.table()), tray, cx);
}

/// Lays the selection in the middle of the view.
pub fn take_out(puzzle: &mut Puzzle, view: &mut PlayerView, cx: &mut Context) {
    let take_out =
        Move::TakeOut { pieces: view.selection.pieces().to_vec(), near: view.camera.middle() };
    lay_out(puzzle, view, vec![take_out], t!("on-table-already"), cx);
}

pub fn empty(puzzle: &mut Puzzle, view: &mut PlayerView, tray: TrayId, cx: &mut Context) {
    let arrange = Move::Arrange { pieces: puzzle.table().tray_contents(tray), order: Order::Grid };
    lay_out(puzzle, view, vec![arrange], t!("the-tray-is-empty"), cx);
}

pub fn remove(puzzle: &mut Puzzle, view: &mut PlayerView, tray: TrayId, cx: &mut Context) {
    lay_out(puzzle, view, vec![Move::RemoveTray { tray }], t!("that-tray-is-gone"), cx);
}
