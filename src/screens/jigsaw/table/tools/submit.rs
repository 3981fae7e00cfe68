//! The one path that every move of this player takes: into the session, and back to the view.

use crate::rules::jigsaw::{Move, Outcome, Request};
use crate::save::jigsaw::Puzzle;
use crate::screens::jigsaw::table::view::{Hand, PlayerView};
use crate::screens::{Context, Haptic};
use crate::sound::Sound;

/// The first tip shows until the player has learned this.
pub const JOIN_LESSON: &str = "jigsaw join";

/// Plays a move as a step of its own, and says whether it changed anything.
pub fn play(puzzle: &mut Puzzle, view: &mut PlayerView, action: Move, cx: &mut Context) -> bool {
    submit(puzzle, view, Request::Step(vec![action]), None, cx).is_some()
}

/// `dropped` is the hand that makes the move, if one does. A refusal is shown as a remark.
pub fn submit(
    puzzle: &mut Puzzle,
    view: &mut PlayerView,
    request: Request,
    dropped: Option<&Hand>,
    cx: &mut Context,
) -> Option<Outcome> {
    let outcome = puzzle.submit(view.player, request).unwrap_or_else(|refusal| {
        cx.notify(refusal.to_string());
        cx.play_sound(Sound::Refuse);
        None
    })?;
    view.follow(puzzle.table(), &outcome, dropped, &cx.clock);
    if !outcome.seams.is_empty() {
        view.shown_mate = None;
        cx.learn(JOIN_LESSON);
        cx.play_sound(Sound::Join);
        cx.vibrate(Haptic::Medium);
        cx.announce(t!("joined-score", score = puzzle.table().score()));
    }
    Some(outcome)
}
