//! What the player hears and feels, and what a screen reader says, as a board is played.

use super::input::Intent;
use crate::rules::swap::{Attempt, Board, Move};
use crate::screens::swap::wording::how_far;
use crate::screens::wording::counted;
use crate::screens::{Context, Haptic};
use crate::sound::Sound;

fn cell_name(board: &Board, cell: usize) -> String {
    let place = board.grid().place(cell) + 1;
    format!("row {}, column {}", place.y, place.x)
}

pub fn for_intent(intent: Intent, board: &Board, cx: &mut Context) {
    match intent {
        Intent::Select(cell) => {
            cx.play_sound(Sound::Select);
            cx.vibrate(Haptic::Light);
            cx.announce(format!("Selected {}.", cell_name(board, cell)));
        }
        Intent::Lift => cx.play_sound(Sound::PickUp),
        Intent::Deselect => {
            cx.play_sound(Sound::PutDown);
            cx.announce("Nothing selected.");
        }
        Intent::PointAt(cell) => {
            let state = if board.is_placed(cell) { "in place" } else { "out of place" };
            cx.announce(format!("Tile at {}, {state}.", cell_name(board, cell)));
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
        return cx.announce(format!("Picture complete in {}.", counted(attempt.moves(), "move")));
    }
    cx.vibrate(Haptic::Medium);
    let [from, to] = cells.map(|cell| cell_name(attempt.board(), cell));
    let hint = match played {
        Move::Hint { unlimited: true } => "Hint. ".into(),
        Move::Hint { .. } => format!("Hint, {} left. ", attempt.hints_left()),
        Move::Swap(..) => String::new(),
    };
    cx.announce(format!("{hint}Swapped {from} with {to}. {}.", how_far(attempt)));
    if attempt.is_lost() {
        cx.play_sound(Sound::Fail);
    }
}
