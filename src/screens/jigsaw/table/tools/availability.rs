//! Which commands can be used just now, and which are switched on.

use super::command::{Command, Menu};
use super::tray_sorting::Trait;
use crate::rules::history::Way;
use crate::rules::jigsaw::{Filter, Role, Scope, Style, Table};
use crate::save::jigsaw::Puzzle;
use crate::screens::jigsaw::sharing::Share;
use crate::screens::jigsaw::table::view::PlayerView;

pub fn why_unavailable(
    command: Command,
    puzzle: &Puzzle,
    view: &PlayerView,
) -> Option<&'static str> {
    use Command::{
        Detach, EdgesOnly, Give, LikePiece, LikeSpot, Lock, Open, Picture, PlaceOne, PutInTray,
        Redo, ShowMate, Solve, SortIntoTrays, SteerPicture, TakeOut, Turn, TurnBack, Undo,
        ZoomToSelection,
    };
    let table = puzzle.table();
    let piece = view.current_piece();
    Some(match command {
        // With something in hand, Undo puts that back.
        Undo if !puzzle.session().can_retrace(view.player, Way::Undo) && view.hands.is_empty() => {
            t!("nothing-to-undo")
        }
        Picture | SteerPicture | Give | Solve(Scope::All) | Command::Share(Share::Picture)
            if puzzle.entry.is_secret() =>
        {
            t!("picture-surprise")
        }
        Command::Restart | Command::Rescatter | Solve(Scope::All)
            if matches!(puzzle.session().role(), Role::Guest | Role::CutOff) =>
        {
            t!("only-host-can-do-the")
        }
        Redo if !puzzle.session().can_retrace(view.player, Way::Redo) => t!("nothing-to-redo"),
        Turn | TurnBack if !table.rotation() => t!("pieces-do-not-turn-in"),
        ShowMate | PlaceOne | Solve(_) | LikePiece | LikeSpot | Open(Menu::Sort)
            if table.is_solved() =>
        {
            t!("the-puzzle-is-finished")
        }
        EdgesOnly if table.is_solved() && view.filter() == Filter::All => {
            t!("the-puzzle-is-finished")
        }
        Turn | TurnBack | Detach | PutInTray(_) | TakeOut | Lock | LikePiece | ZoomToSelection
        | Open(Menu::Piece)
            if piece.is_none() =>
        {
            t!("select-a-piece-first-text")
        }
        Turn | TurnBack | Detach | PutInTray(_)
            if view.hands.is_empty() && is_all_locked(table, view) =>
        {
            t!("unlock-it-first")
        }
        Lock if piece.is_some_and(|piece| table.tray_of(piece).is_some()) => {
            t!("put-on-table-first")
        }
        SortIntoTrays(Trait::Shape)
            if matches!(table.cut().style(), Style::Square | Style::Hexagon) =>
        {
            t!("these-pieces-all-have")
        }
        Detach if piece.is_some_and(|piece| table.is_loose(piece)) => t!("piece-loose-already"),
        _ => return None,
    })
}

pub fn is_all_locked(table: &Table, view: &PlayerView) -> bool {
    view.selection.pieces().iter().all(|&piece| table.is_locked(piece))
}

/// `None` for a command that switches nothing.
pub fn is_on(command: Command, view: &PlayerView) -> Option<bool> {
    match command {
        Command::Picture => Some(view.reference.is_open()),
        Command::EdgesOnly => Some(view.filter() == Filter::EdgesOnly),
        Command::Trays => Some(view.tray.is_open()),
        Command::Map => Some(view.map.is_some()),
        Command::WideTray => Some(view.tray.is_wide()),
        Command::ShowTray(tray) => Some(view.tray.shown() == Some(tray)),
        _ => None,
    }
}
