//! How a board is put into words, wherever it is mentioned.

use crate::rules::swap::{Attempt, Challenge};
use crate::ui::motion::format_time;

/// `3 of 12 tiles in place`.
pub fn how_far(attempt: &Attempt) -> String {
    t!(
        "placed-count-tiles-place",
        placed = attempt.board().placed(),
        count = attempt.board().grid().cells()
    )
}

/// `fewest 9`, or `par 9` where tiles look alike, since a shorter way may then exist.
pub fn moves_to_match(attempt: &Attempt) -> String {
    let moves = attempt.fewest();
    if attempt.board().has_look_alikes() {
        t!("par-moves", moves)
    } else {
        t!("fewest-moves", moves)
    }
}

pub fn challenge_name(challenge: Challenge) -> Option<&'static str> {
    match challenge {
        Challenge::None => None,
        Challenge::Timed => Some(t!("timed")),
        Challenge::MoveLimit => Some(t!("move-limit")),
    }
}

/// `Timed, 0:45 left`, if the board has a challenge.
pub fn challenge_left(attempt: &Attempt) -> Option<String> {
    let time = attempt.seconds_left().map(|seconds| format_time(seconds.into()));
    let left = time.or(attempt.moves_left().map(|moves| t!("move-count", count = moves)))?;
    Some(t!("challenge-left-left", challenge = challenge_name(attempt.challenge())?, left))
}
