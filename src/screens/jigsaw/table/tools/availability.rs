//! Which commands can be used just now, and which are switched on.

use super::command::{Command, Menu};
use crate::rules::history::Way;
use crate::rules::jigsaw::Filter;
use crate::save::jigsaw::Puzzle;
use crate::screens::jigsaw::table::view::PlayerView;

pub fn why_unavailable(
    command: Command,
    puzzle: &Puzzle,
    view: &PlayerView,
) -> Option<&'static str> {
    use Command::{
        Detach, EdgesOnly, Open, PlaceOne, PutInTray, Redo, ShowMate, Solve, TakeOut, Turn,
        TurnBack, Undo,
    };
    let table = puzzle.table();
    let piece = view.current_piece();
    Some(match command {
        // With something in hand, Undo puts that back.
        Undo if !puzzle.can_retrace(view.player, Way::Undo) && view.hands.is_empty() => {
            "Nothing to undo"
        }
        Redo if !puzzle.can_retrace(view.player, Way::Redo) => "Nothing to redo",
        Turn | TurnBack if !table.rotation() => "Pieces do not turn in this puzzle",
        ShowMate | PlaceOne | Solve(_) | Open(Menu::Sort) if table.is_solved() => {
            "The puzzle is finished"
        }
        EdgesOnly if table.is_solved() && view.filter() == Filter::All => "The puzzle is finished",
        Turn | TurnBack | Detach | PutInTray(_) | TakeOut | Open(Menu::Piece)
            if piece.is_none() =>
        {
            "Select a piece first"
        }
        Detach if piece.is_some_and(|piece| table.is_loose(piece)) => "That piece is loose already",
        _ => return None,
    })
}

/// `None` for a command that switches nothing.
pub fn is_on(command: Command, view: &PlayerView) -> Option<bool> {
    match command {
        Command::Picture => Some(view.reference.is_open()),
        Command::EdgesOnly => Some(view.filter() == Filter::EdgesOnly),
        Command::Trays => Some(view.tray.is_open()),
        Command::ShowTray(tray) => Some(view.tray.shown() == Some(tray)),
        _ => None,
    }
}
