//! The menus and dialogs that open over the table.

use super::{guide, toolbar};
use crate::rules::jigsaw::{Scope, Table, TrayId};
use crate::save::jigsaw::Puzzle;
use crate::screens::jigsaw::restart::confirm_restart;
use crate::screens::jigsaw::sharing::Share;
use crate::screens::jigsaw::table::tools::{Command, Menu, Popup, is_on, trays, why_unavailable};
use crate::screens::jigsaw::table::view::PlayerView;
use crate::ui::{Answer, MenuChoice, MenuItem, Ui};

/// How a popup ends.
pub enum Decision {
    Dismiss,
    Run(Command),
    AddTray(String),
    RenameTray(TrayId, String),
    Restart,
}

/// `None` while it stays open.
pub fn show(
    ui: &mut Ui,
    popup: &mut Popup,
    puzzle: &Puzzle,
    view: &PlayerView,
    touch: bool,
) -> Option<Decision> {
    let (answer, if_yes) = match popup {
        Popup::Menu(menu, anchor) => {
            let mut commands = commands_of(*menu, puzzle.table(), view, touch);
            if *menu == Menu::Sort && !toolbar::has_edges_button(ui.screen().width()) {
                commands.insert(0, Command::EdgesOnly);
            }
            let items = commands.into_iter().map(|it| menu_item(it, puzzle, view)).collect();
            return Some(
                match ui.menu(Command::Open(*menu).name_and_icon().0, *anchor, items)? {
                    MenuChoice::Item(command) => Decision::Run(command),
                    MenuChoice::Dismissed => Decision::Dismiss,
                },
            );
        }
        Popup::NewTray(name) => (ui.ask_name("New tray", name)?, Decision::AddTray(name.clone())),
        Popup::RenameTray(tray, name) => {
            (ui.ask_name("Rename tray", name)?, Decision::RenameTray(*tray, name.clone()))
        }
        Popup::Restart => (confirm_restart(ui, &puzzle.entry.name)?, Decision::Restart),
        Popup::Keys => return ui.key_list("Keys", guide::KEYS).then_some(Decision::Dismiss),
        Popup::Gestures => {
            return ui.key_list("Gestures", guide::GESTURES).then_some(Decision::Dismiss);
        }
    };
    Some(if answer == Answer::Yes { if_yes } else { Decision::Dismiss })
}

fn commands_of(menu: Menu, table: &Table, view: &PlayerView, touch: bool) -> Vec<Command> {
    use Command::{
        ArrangeByColour, ArrangeByShape, ArrangeGrid, ClearFrame, Detach, EmptyTray, FillTray,
        FindStrays, Gestures, Keys, Library, NewPuzzle, NewTray, PlaceOne, PutInTray, RemoveTray,
        RenameTray, Rescatter, Restart, SelectAll, ShowMate, ShowTray, Solve, TakeOut, Turn,
        TurnBack,
    };
    let trays = table.trays().iter().map(|tray| tray.id);
    match menu {
        Menu::Piece => {
            let own_tray = view.selection.lead().and_then(|piece| table.tray_of(piece));
            let put_in = trays.filter(|&tray| Some(tray) != own_tray).map(PutInTray);
            let always = [Turn, TurnBack, Detach, ShowMate, PlaceOne];
            always.into_iter().chain(put_in).chain(own_tray.map(|_| TakeOut)).collect()
        }
        Menu::Sort => vec![
            ArrangeGrid,
            ArrangeByColour,
            ArrangeByShape,
            Rescatter,
            ClearFrame,
            FindStrays,
            SelectAll,
        ],
        Menu::Help => {
            let guide = if touch { Gestures } else { Keys };
            vec![ShowMate, PlaceOne, Solve(Scope::Border), Solve(Scope::All), guide]
        }
        Menu::More => {
            let shares = [Share::AsItIs, Share::Fresh, Share::Picture].map(Command::Share);
            shares.into_iter().chain([Restart, NewPuzzle, Library]).collect()
        }
        Menu::TrayList => trays.map(ShowTray).chain([NewTray]).collect(),
        Menu::Trays => vec![RenameTray, FillTray, EmptyTray, RemoveTray],
    }
}

fn menu_item(command: Command, puzzle: &Puzzle, view: &PlayerView) -> MenuItem<Command> {
    let (words, icon) = command.name_and_icon();
    let label = match command {
        Command::ShowTray(tray) | Command::PutInTray(tray) => {
            format!("{words}{}", trays::name_of(puzzle.table(), tray))
        }
        _ => words.to_owned(),
    };
    // Help marks the puzzle as assisted for good, so a stray tap must not ask for it.
    let is_help = matches!(command, Command::ShowMate | Command::PlaceOne | Command::Solve(_));
    let item = MenuItem::new(command, icon, &label)
        .key(command.shortcut())
        .guarded(is_help)
        .disabled(why_unavailable(command, puzzle, view).is_some());
    match is_on(command, view) {
        Some(on) => item.checked(on),
        None => item,
    }
}
