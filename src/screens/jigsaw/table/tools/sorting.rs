//! Sorting on the table: selecting many pieces, and laying many out at once.

use rand::RngExt;

use super::submit::submit;
use crate::rules::jigsaw::{Filter, Move, Order, PieceId, Request, Table};
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::screens::jigsaw::table::view::PlayerView;
use crate::sound::Sound;

fn no_loose_pieces() -> &'static str {
    t!("there-no-loose-pieces")
}

/// Plays moves that lay out many pieces, and keeps them all in view if all were. If nothing
/// changes, the player is told `otherwise`.
pub fn lay_out(
    puzzle: &mut Puzzle,
    view: &mut PlayerView,
    moves: Vec<Move>,
    otherwise: &str,
    cx: &mut Context,
) {
    if submit(puzzle, view, Request::Step(moves), None, cx).is_none() {
        return cx.notify(otherwise);
    }
    cx.play_sound(Sound::Slide);
    cx.announce(t!("laid-out-on-table"));
    if view.camera.is_fitted() {
        view.fit_all(cx.clock.now);
    }
}

pub fn select_all(table: &Table, view: &mut PlayerView, cx: &mut Context) {
    view.select(table, view.visibility.loose_pieces(table));
    match view.selection.pieces().len() {
        0 => cx.notify(no_loose_pieces()),
        count => cx.announce(t!("count-selected", count)),
    }
}

/// Whether the piece lies in the assembly area, where the player has put it on purpose.
pub fn is_in_frame(table: &Table, piece: PieceId) -> bool {
    table.group(piece).is_on_table() && table.cut().frame().contains(table.centre_of(piece))
}

/// The loose pieces on show around the assembly area.
pub fn unplaced(table: &Table, view: &PlayerView) -> Vec<PieceId> {
    let mut pieces = view.visibility.loose_pieces(table);
    pieces.retain(|&piece| !is_in_frame(table, piece));
    pieces
}

/// Arranges a selection of several, or else the unplaced pieces, and sorts the open tray.
pub fn arrange(puzzle: &mut Puzzle, view: &mut PlayerView, order: Order, cx: &mut Context) {
    let sort_tray = view.tray.shown().map(|tray| Move::SortTray { tray, order: order.clone() });
    let arrange = match view.selection.pieces() {
        several @ [_, _, ..] => Move::Arrange { pieces: several.to_vec(), order },
        _ => Move::ArrangeAround { pieces: unplaced(puzzle.table(), view), order },
    };
    let moves = sort_tray.into_iter().chain([arrange]).collect();
    lay_out(puzzle, view, moves, t!("they-order-already"), cx);
}

pub fn scatter_again(puzzle: &mut Puzzle, view: &mut PlayerView, cx: &mut Context) {
    let scatter = Move::Rescatter { seed: cx.random.random() };
    lay_out(puzzle, view, vec![scatter], no_loose_pieces(), cx);
}

pub fn clear_assembly_area(puzzle: &mut Puzzle, view: &mut PlayerView, cx: &mut Context) {
    let otherwise = t!("no-loose-piece-lies");
    lay_out(puzzle, view, vec![Move::ClearAssemblyArea], otherwise, cx);
}

pub fn find_strays(puzzle: &mut Puzzle, view: &mut PlayerView, cx: &mut Context) {
    view.set_filter(puzzle.table(), Filter::All);
    let outcome = submit(puzzle, view, Request::Step(vec![Move::GatherStrays]), None, cx);
    let found: Vec<_> = outcome.iter().flat_map(|it| &it.moved).map(|it| it.pieces[0]).collect();
    let table = puzzle.table();
    let filled = table.trays().iter().map(|tray| (tray.id, table.tray_contents(tray.id).len()));
    let out_of_sight: Vec<_> =
        filled.filter(|&(tray, count)| count > 0 && view.tray.shown() != Some(tray)).collect();
    let in_trays: usize = out_of_sight.iter().map(|(_, count)| count).sum();
    cx.notify(match (found.len(), in_trays) {
        (0, 0) => t!("no-piece-hidden-or").to_owned(),
        (count, 0) => t!("found-count-now-selected", count),
        (0, _) => t!("found-trays-closed-trays", in_trays),
        (count, _) => t!("found-count-now-selected-and", count, in_trays),
    });
    if let Some(&(tray, _)) = out_of_sight.first().filter(|_| !view.tray.is_open()) {
        view.show_tray(table, Some(tray));
    }
    view.select(puzzle.table(), found);
    view.fit_all(cx.clock.now);
}
