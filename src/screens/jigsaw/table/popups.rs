//! The menus and dialogs that open over the table.

use super::commands::{Command, Menu};
use super::{TableScreen, guide};
use crate::rules::jigsaw::{Move, Scope, TrayId};
use crate::screens::Context;
use crate::screens::jigsaw::sharing::Share;
use crate::screens::jigsaw::{deal, library};
use crate::ui::{Answer, MenuChoice, MenuItem, Rect, Ui};

pub enum Popup {
    Menu(Menu, Rect),
    NewTray(String),
    RenameTray(TrayId, String),
    Restart,
    Keys,
    Gestures,
}

impl TableScreen {
    fn menu_commands(&self, menu: Menu, touch: bool) -> Vec<Command> {
        use Command::{
            ArrangeByColour, ArrangeByShape, ArrangeGrid, ClearFrame, Detach, EmptyTray, FillTray,
            FindStrays, Gestures, Keys, Library, NewPuzzle, NewTray, PlaceOne, PutInTray,
            RemoveTray, RenameTray, Rescatter, Restart, SelectAll, ShowMate, ShowTray, Solve,
            TakeOut, Turn, TurnBack,
        };
        let (table, trays) = (self.table(), self.table().trays().iter().map(|tray| tray.id));
        match menu {
            Menu::Piece => {
                let home = self.selection.lead().and_then(|piece| table.tray_of(piece));
                let moves = trays
                    .filter(|tray| Some(*tray) != home)
                    .map(PutInTray)
                    .chain(home.map(|_| TakeOut));
                [Turn, TurnBack, Detach, ShowMate, PlaceOne].into_iter().chain(moves).collect()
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
            Menu::More => [Share::AsItIs, Share::Fresh, Share::Picture]
                .map(Command::Share)
                .into_iter()
                .chain([Restart, NewPuzzle, Library])
                .collect(),
            Menu::TrayList => trays.map(ShowTray).chain([NewTray]).collect(),
            Menu::Trays => vec![RenameTray, FillTray, EmptyTray, RemoveTray],
        }
    }

    fn menu_item(&self, command: Command) -> MenuItem<Command> {
        let (words, icon) = command.face();
        let label = match command {
            Command::ShowTray(tray) | Command::PutInTray(tray) => {
                format!("{words}{}", self.tray_name(tray))
            }
            _ => words.to_owned(),
        };
        let item = MenuItem::new(command, icon, &label)
            .key(command.shortcut())
            .disabled(self.obstacle(command).is_some());
        match self.is_on(command) {
            Some(on) => item.checked(on),
            None => item,
        }
    }

    pub(super) fn show_popup(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(mut popup) = self.popup.take() else { return };
        let answer = match &mut popup {
            Popup::Menu(menu, anchor) => {
                let items = self
                    .menu_commands(*menu, cx.touch)
                    .into_iter()
                    .map(|command| self.menu_item(command));
                match ui.menu(Command::Open(*menu).face().0, *anchor, items.collect()) {
                    Some(MenuChoice::Item(command)) => return self.run(command, cx),
                    choice => choice.map(|_| Answer::No),
                }
            }
            Popup::NewTray(name) => ui.ask_name("New tray", name),
            Popup::RenameTray(_, name) => ui.ask_name("Rename tray", name),
            Popup::Restart => library::confirm_restart(ui, &self.puzzle.entry.name),
            Popup::Keys => ui.key_list("Keys", guide::KEYS).then_some(Answer::No),
            Popup::Gestures => ui.key_list("Gestures", guide::GESTURES).then_some(Answer::No),
        };
        match (answer, popup) {
            (None, popup) => self.popup = Some(popup),
            (Some(Answer::Yes), Popup::NewTray(name)) => self.add_tray(&name, cx),
            (Some(Answer::Yes), Popup::RenameTray(tray, name)) => {
                self.play(Move::RenameTray { tray, name }, cx);
            }
            (Some(Answer::Yes), Popup::Restart) => self.restart(cx),
            _ => {}
        }
    }

    fn restart(&mut self, cx: &mut Context) {
        deal::restart(&mut self.puzzle, cx);
        self.camera.jump_to_fit(self.table().bounds());
        self.unsaved = true;
        self.save(cx);
        cx.show(Self::new(self.id.clone(), self.puzzle.clone(), self.cardboard.clone(), cx));
    }
}
