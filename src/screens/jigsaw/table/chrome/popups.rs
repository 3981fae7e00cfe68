//! The menus and dialogs that open over the table.

use glam::vec2;

use super::{guide, toolbar};
use crate::rules::jigsaw::{Scope, Table, TrayId};
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::screens::jigsaw::restart::confirm_restart;
use crate::screens::jigsaw::sharing::Share;
use crate::screens::jigsaw::table::tools::{
    Command, Menu, Popup, Trait, is_all_locked, is_on, trays, why_unavailable,
};
use crate::screens::jigsaw::table::view::PlayerView;
use crate::ui::{Answer, Button, MenuChoice, MenuItem, Ui, icons, theme};

/// How a popup ends.
pub enum Decision {
    Dismiss,
    Run(Command),
    AddTray(String),
    RenameTray(TrayId, String),
    Restart,
    Leave,
}

/// `None` while it stays open.
pub fn show(
    ui: &mut Ui,
    popup: &mut Popup,
    puzzle: &Puzzle,
    view: &PlayerView,
    cx: &mut Context,
) -> Option<Decision> {
    let (answer, if_yes) = match popup {
        Popup::Menu(menu, anchor) => {
            let mut commands = commands_of(*menu, puzzle.table(), view, cx);
            if *menu == Menu::Sort && !toolbar::has_edges_button(ui.screen().width()) {
                commands.insert(0, Command::EdgesOnly);
            }
            let items = commands.into_iter().map(|it| menu_item(it, puzzle, view, cx)).collect();
            return Some(
                match ui.menu(Command::Open(*menu).name_and_icon().0, *anchor, items)? {
                    MenuChoice::Item(command) => Decision::Run(command),
                    MenuChoice::Dismissed => Decision::Dismiss,
                },
            );
        }
        Popup::NewTray(name) => {
            (ui.ask_name(t!("new-tray"), name)?, Decision::AddTray(name.clone()))
        }
        Popup::RenameTray(tray, name) => {
            (ui.ask_name(t!("rename-tray"), name)?, Decision::RenameTray(*tray, name.clone()))
        }
        Popup::Restart => (confirm_restart(ui, &puzzle.entry.title())?, Decision::Restart),
        Popup::Leave => {
            let text = t!("others-will-each-keep");
            (
                ui.confirm(
                    t!("leave-the-table"),
                    text,
                    t!("stay"),
                    Button::new(t!("leave")).primary(),
                )?,
                Decision::Leave,
            )
        }
        Popup::Gift(dialog) => return dialog.show(ui, cx).then_some(Decision::Dismiss),
        Popup::Paused => return show_pause(ui).then_some(Decision::Dismiss),
        Popup::Keys => return ui.key_list(t!("keys"), &guide::keys()).then_some(Decision::Dismiss),
        Popup::Gestures => {
            return ui.key_list(t!("gestures"), &guide::gestures()).then_some(Decision::Dismiss);
        }
    };
    Some(if answer == Answer::Yes { if_yes } else { Decision::Dismiss })
}

/// Covers the table, so that a pause is no time to study it. Whether play goes on.
fn show_pause(ui: &mut Ui) -> bool {
    ui.fill(ui.screen(), 0.0, theme::BACKGROUND);
    let mut resumes = false;
    let size = vec2(ui.dialog_width(280.0), theme::TARGET);
    let is_closed = ui.dialog(t!("paused"), size, |ui, body| {
        resumes = Button::new(t!("resume")).icon(icons::PLAY).primary().autofocus().show(ui, body);
    });
    is_closed || resumes
}

fn commands_of(menu: Menu, table: &Table, view: &PlayerView, cx: &Context) -> Vec<Command> {
    use Command::{
        ArrangeByColour, ArrangeByShape, ArrangeGrid, ClearFrame, Detach, EmptyTray, FillTray,
        FindStrays, FullScreen, Gestures, HideTimer, Keys, Library, LikePiece, LikeSpot, Lock, Map,
        NewPuzzle, NewTray, Open, Pause, PlaceOne, PutInTray, RemoveTray, RenameTray, Rescatter,
        Restart, SelectAll, ShowMate, ShowTray, Solve, SortIntoTrays, TakeOut, Turn, TurnBack,
        WideTray, ZoomToSelection,
    };
    let trays = table.trays().iter().map(|tray| tray.id);
    match menu {
        Menu::Piece => {
            let own_tray = view.selection.lead().and_then(|piece| table.tray_of(piece));
            let put_in = trays.filter(|&tray| Some(tray) != own_tray).map(PutInTray);
            let always = [Turn, TurnBack, Detach, Lock, LikePiece, ShowMate, PlaceOne];
            always.into_iter().chain(put_in).chain(own_tray.map(|_| TakeOut)).collect()
        }
        Menu::Sort => vec![
            ArrangeGrid,
            ArrangeByColour,
            ArrangeByShape,
            SortIntoTrays(Trait::Colour),
            SortIntoTrays(Trait::Edge),
            SortIntoTrays(Trait::Shape),
            Rescatter,
            ClearFrame,
            FindStrays,
            SelectAll,
        ],
        Menu::Help => {
            let guide = if cx.touch { Gestures } else { Keys };
            vec![ShowMate, PlaceOne, Solve(Scope::Border), Solve(Scope::All), guide]
        }
        Menu::More => {
            let shares = [Share::AsItIs, Share::Fresh, Share::Picture].map(Command::Share);
            [
                if table.is_solved() { Command::ShareFinish } else { Pause },
                Open(Menu::View),
                Command::Together,
                Command::Give,
            ]
            .into_iter()
            .chain(shares)
            .chain([Restart, NewPuzzle, Library])
            .collect()
        }
        Menu::TrayList => trays.map(ShowTray).chain([NewTray]).collect(),
        Menu::View => [ZoomToSelection, Map, HideTimer]
            .into_iter()
            .chain(cx.can_fill_screen.then_some(FullScreen))
            .collect(),
        Menu::Spot => vec![LikeSpot],
        Menu::Trays => vec![WideTray, RenameTray, FillTray, EmptyTray, RemoveTray],
    }
}

fn menu_item(
    command: Command,
    puzzle: &Puzzle,
    view: &PlayerView,
    cx: &Context,
) -> MenuItem<Command> {
    let (words, icon) = command.name_and_icon();
    let label = match command {
        Command::ShowTray(tray) => trays::name_of(puzzle.table(), tray),
        Command::PutInTray(tray) => t!("put-in-tray", tray = trays::name_of(puzzle.table(), tray)),
        Command::Lock if is_all_locked(puzzle.table(), view) => t!("unlock").to_owned(),
        _ => words.to_owned(),
    };
    // Help marks the puzzle as assisted for good, so a stray tap must not ask for it.
    let is_help = matches!(command, Command::ShowMate | Command::PlaceOne | Command::Solve(_));
    let item = MenuItem::new(command, icon, &label)
        .key(command.shortcut())
        .guarded(is_help)
        .disabled(why_unavailable(command, puzzle, view).is_some());
    let hides_timer = (command == Command::HideTimer).then_some(cx.settings.jigsaw.hide_timer);
    match is_on(command, view).or(hides_timer) {
        Some(on) => item.checked(on),
        None => item,
    }
}
