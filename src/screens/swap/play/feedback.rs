//! What the player hears and feels, and what a screen reader says, as a board is played.

use super::input::Intent;
use crate::rules::swap::{Attempt, Board, Move};
use crate::screens::swap::wording::how_far;
use crate::screens::{Context, Haptic};
use crate::sound::Sound;

fn cell_name(board: &Board, cell: usize) -> String {
    let place = board.grid().place(cell) + 1;
    t!("row-row-column-column", row = place.y, column = place.x)
}

pub fn for_intent(intent: Intent, board: &Board, cx: &mut Context) {
    match intent {
        Intent::Select(cell) => {
            cx.play_sound(Sound::Select);
            cx.vibrate(Haptic::Light);
            cx.announce(t!("selected-cell", cell = cell_name(board, cell)));
        }
        Intent::Lift => cx.play_sound(Sound::PickUp),
        Intent::Deselect => {
            cx.play_sound(Sound::PutDown);
            cx.announce(t!("nothing-selected"));
        }
        Intent::PointAt(cell) => {
            let name = cell_name(board, cell);
            cx.announce(if board.is_placed(cell) {
                t!("tile-at-cell-place", cell = name)
            } else {
                t!("tile-at-cell-out", cell = name)
            });
        }
        // The rules may yet refuse it.
        Intent::Swap(..) => {}
    }
}

/// `attempt` is as the move left it.
pub fn for_move(played: Move, cells: [usize; 2], attempt: &Attempt, cx: &mut Context) {
    cx.play_sound(if matches!(played, Move::Hint { .. }) { Sound::Hint } else { Sound::Swap });
    if attempt.board().is_solved() {
        cx.play_sound(Sound::Victory);
        cx.vibrate(Haptic::Success);
        return cx.announce(t!("picture-complete-in-moves", moves = attempt.moves()));
    }
    cx.vibrate(Haptic::Medium);
    let [from, to] = cells.map(|cell| cell_name(attempt.board(), cell));
    let hint = match played {
        Move::Hint { unlimited: true } => t!("hint-text").into(),
        Move::Hint { .. } => t!("hint-hints-left-left", hints_left = attempt.hints_left()),
        Move::Swap(..) => String::new(),
    };
    let swapped = t!("swapped-from-with-to", from, to, progress = how_far(attempt));
    cx.announce([hint, swapped].join(" ").trim_start());
    if attempt.is_lost() {
        cx.play_sound(Sound::Fail);
    }
}
