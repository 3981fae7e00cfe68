//! How a board is put into words, wherever it is mentioned.

use crate::rules::swap::{Attempt, Challenge};
use crate::screens::wording::counted;
use crate::ui::motion::format_time;

/// `3 of 12 tiles in place`.
pub fn how_far(attempt: &Attempt) -> String {
    format!("{} of {} tiles in place", attempt.board().placed(), attempt.board().grid().cells())
}

/// `fewest 9`, or `par 9` where tiles look alike, since a shorter way may then exist.
pub fn moves_to_match(attempt: &Attempt) -> String {
    let word = if attempt.board().has_look_alikes() { "par" } else { "fewest" };
    format!("{word} {}", attempt.fewest())
}

pub fn challenge_name(challenge: Challenge) -> Option<&'static str> {
    match challenge {
        Challenge::None => None,
        Challenge::Timed => Some("Timed"),
        Challenge::MoveLimit => Some("Move limit"),
    }
}

/// `Timed, 0:45 left`, if the board has a challenge.
pub fn challenge_left(attempt: &Attempt) -> Option<String> {
    let time = attempt.seconds_left().map(|seconds| format_time(seconds.into()));
    let left = time.or(attempt.moves_left().map(|moves| counted(moves, "move")))?;
    Some(format!("{}, {left} left", challenge_name(attempt.challenge())?))
}
