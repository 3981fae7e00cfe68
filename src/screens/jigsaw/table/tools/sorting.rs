//! Sorting on the table: selecting many pieces, and laying many out at once.

use rand::RngExt;

use super::submit::submit;
use crate::rules::jigsaw::{Filter, Move, Order, Request, Table};
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::screens::jigsaw::table::view::PlayerView;
use crate::sound::Sound;

const NO_LOOSE_PIECES: &str = "There are no loose pieces on the table.";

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
    cx.announce("Laid out on the table");
    if view.camera.is_fitted() {
        view.fit_all(cx.clock.now);
    }
}

pub fn select_all(table: &Table, view: &mut PlayerView, cx: &mut Context) {
    view.select(table, view.visibility.loose_pieces(table));
    match view.selection.pieces().len() {
        0 => cx.notify(NO_LOOSE_PIECES),
        count => cx.announce(format!("{count} selected")),
    }
}

/// Arranges a selection of several, or else every loose piece, and sorts the open tray.
pub fn arrange(puzzle: &mut Puzzle, view: &mut PlayerView, order: Order, cx: &mut Context) {
    let pieces = match view.selection.pieces() {
        several @ [_, _, ..] => several.to_vec(),
        _ => view.visibility.loose_pieces(puzzle.table()),
    };
    let sort_tray = view.tray.shown().map(|tray| Move::SortTray { tray, order: order.clone() });
    let moves = sort_tray.into_iter().chain([Move::Arrange { pieces, order }]).collect();
    lay_out(puzzle, view, moves, "They are in that order already.", cx);
}

pub fn scatter_again(puzzle: &mut Puzzle, view: &mut PlayerView, cx: &mut Context) {
    let scatter = Move::Rescatter { seed: cx.random.random() };
    lay_out(puzzle, view, vec![scatter], NO_LOOSE_PIECES, cx);
}

pub fn clear_assembly_area(puzzle: &mut Puzzle, view: &mut PlayerView, cx: &mut Context) {
    let otherwise = "No loose piece lies in the assembly area.";
    lay_out(puzzle, view, vec![Move::ClearAssemblyArea], otherwise, cx);
}

pub fn find_strays(puzzle: &mut Puzzle, view: &mut PlayerView, cx: &mut Context) {
    view.set_filter(puzzle.table(), Filter::All);
    let outcome = submit(puzzle, view, Request::Step(vec![Move::GatherStrays]), None, cx);
    let found: Vec<_> = outcome.iter().flat_map(|it| &it.moved).map(|it| it.pieces[0]).collect();
    cx.notify(match found.len() {
        0 => "No piece is hidden or far away.".to_owned(),
        count => format!("Found {count}, now selected."),
    });
    view.select(puzzle.table(), found);
    view.fit_all(cx.clock.now);
}
