//! Turning and detaching pieces where they lie, and undoing.

use glam::DVec2;

use super::carrying::snap;
use super::submit::{play, submit};
use crate::rules::history::Way;
use crate::rules::jigsaw::{Move, PieceId, Request, best_fit};
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::screens::jigsaw::table::view::PlayerView;
use crate::sound::Sound;
use crate::ui::theme;

/// Turns what is held, or else the selection. One group that then fits joins.
pub fn turn(
    puzzle: &mut Puzzle,
    view: &mut PlayerView,
    steps: i32,
    pivot: Option<DVec2>,
    cx: &mut Context,
) {
    cx.play_sound(Sound::Turn);
    cx.announce(if steps > 0 { t!("turned-clockwise") } else { t!("turned-anticlockwise") });
    if let Some(hand) = view.hands.iter_mut().last() {
        hand.turn(puzzle.table(), steps, cx.clock.now);
        view.ready_to_join = None;
        return;
    }
    let pieces = view.selection.pieces().to_vec();
    if play(puzzle, view, Move::Turn { pieces: pieces.clone(), steps, pivot }, cx)
        && let [piece] = pieces[..]
        && view.visibility.shows(puzzle.table(), piece)
    {
        join_if_it_fits(puzzle, view, piece, cx);
    }
}

/// The join is undone with the turn that led to it.
fn join_if_it_fits(puzzle: &mut Puzzle, view: &mut PlayerView, piece: PieceId, cx: &mut Context) {
    let snap = snap(puzzle, view, cx);
    let pose = puzzle.table().pose_of(piece);
    let fit = best_fit(puzzle.table(), piece, pose, snap);
    if cx.settings.jigsaw.click_to_confirm {
        view.ready_to_join = fit;
    } else if fit.is_some() || puzzle.table().snaps_home(pose, snap.reach) {
        let drop = Move::Drop { piece, pose, snap: Some(snap) };
        submit(puzzle, view, Request::Continue(vec![drop]), None, cx);
    }
}

pub fn detach(puzzle: &mut Puzzle, view: &mut PlayerView, piece: PieceId, cx: &mut Context) {
    if play(puzzle, view, Move::SetAside { piece }, cx) {
        view.unhide(puzzle.table(), piece);
        view.select(puzzle.table(), vec![piece]);
        view.animations.flash(&[piece], theme::RED, cx.clock.now);
        cx.play_sound(Sound::Detach);
        cx.announce(t!("detached-score", score = puzzle.table().score()));
    }
}

/// Unlocks the selection if all of it is locked, and else locks it.
pub fn toggle_lock(puzzle: &mut Puzzle, view: &mut PlayerView, cx: &mut Context) {
    let pieces = view.selection.pieces().to_vec();
    let locked = !pieces.iter().all(|&piece| puzzle.table().is_locked(piece));
    if play(puzzle, view, Move::SetLocked { pieces, locked }, cx) {
        cx.play_sound(if locked { Sound::PutDown } else { Sound::PickUp });
        cx.announce(if locked { t!("locked") } else { t!("unlocked") });
    }
}

pub fn retrace(puzzle: &mut Puzzle, view: &mut PlayerView, way: Way, cx: &mut Context) {
    if submit(puzzle, view, Request::Retrace(way), None, cx).is_some() {
        let done = if way == Way::Undo { t!("undone") } else { t!("redone") };
        // After a reload, the view was fitted without the places that pieces now go back to.
        let shows_all = view.camera.visible().encloses(view.visibility.content());
        if view.camera.is_fitted() && !shows_all {
            view.fit_all(cx.clock.now);
        }
        cx.play_sound(Sound::Undo);
        cx.announce(format!("{done}. {}", puzzle.table().score()));
    }
}
