//! Help with one piece: pointing out its mate, or placing it.

use super::submit::{play, submit};
use crate::rules::jigsaw::{Move, PieceId, Request, Scope, mate_for, next_to_place};
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::screens::jigsaw::table::view::{PlayerView, ShownMate};
use crate::sound::Sound;

/// For the selected piece, or else for the next that the picture needs.
pub fn show_mate(puzzle: &mut Puzzle, view: &mut PlayerView, cx: &mut Context) {
    let table = puzzle.table();
    let Some(piece) = view.selection.lead().or(next_to_place(table, Scope::All)) else { return };
    let Some(mate) = mate_for(table, piece, |it| view.visibility.shows(table, it)) else { return };
    // Two pieces in trays may not be in sight together, so they come out.
    let are_in_trays = [piece, mate].iter().all(|&it| table.tray_of(it).is_some());
    let take_out = Move::TakeOut { pieces: vec![piece, mate], near: view.camera.middle() };
    let moves = [Move::TakeHint].into_iter().chain(are_in_trays.then_some(take_out)).collect();
    submit(puzzle, view, Request::Step(moves), None, cx);

    let (table, now) = (puzzle.table(), cx.clock.now);
    view.visibility.raise(table, mate);
    view.shown_mate = Some(ShownMate { piece, mate, since: now });
    for either in [piece, mate] {
        view.unhide(table, either);
        view.reveal(table, either, now);
    }
    if view.visibility.shows(table, piece) && view.visibility.shows(table, mate) {
        view.camera.reveal(table.piece_bounds(piece).union(table.piece_bounds(mate)), now);
    }
    cx.play_sound(Sound::Hint);
    cx.announce(t!("mate-marked-ring"));
}

/// The selected piece if it is loose, and else the next that the picture needs.
pub fn place_one(puzzle: &mut Puzzle, view: &mut PlayerView, cx: &mut Context) {
    let table = puzzle.table();
    let is_unplaced = |&piece: &PieceId| table.is_loose(piece) && !table.is_home(piece);
    let selected = view.selection.lead().filter(is_unplaced);
    let Some(piece) = selected.or(next_to_place(table, Scope::All)) else { return };
    cx.play_sound(Sound::Hint);
    cx.announce(t!("placed"));
    play(puzzle, view, Move::Place { piece }, cx);
    view.unhide(puzzle.table(), piece);
    view.selection.clear();
    view.reveal(puzzle.table(), piece, cx.clock.now);
}
