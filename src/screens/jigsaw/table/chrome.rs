//! The bars, menus and dialogs around the table.

use glam::vec2;

use super::commands::{Command, Menu};
use super::tray::{CELL, GUTTER, HEADER};
use super::{TableScreen, keyboard};
use crate::rules::jigsaw::{Move, Scope, TrayId};
use crate::screens::Context;
use crate::screens::jigsaw::sharing::Share;
use crate::screens::jigsaw::{deal, library};
use crate::ui::motion::format_time;
use crate::ui::theme::{self, BAR, GAP, TARGET};
use crate::ui::{Align, Answer, Button, Font, MenuChoice, MenuItem, Rect, Ui, isolated};

/// Narrower than this, most tools move to a bar at the bottom.
const ONE_BAR_WIDTH: f32 = 800.0;
/// From this width on, the busiest tools show their names.
const LABELS_WIDTH: f32 = 1200.0;

/// The parts of the screen below the top bar. Those not in use are empty.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub table: Rect,
    pub tray: Rect,
    pub verdict: Rect,
    tools: Rect,
}

impl Layout {
    pub fn of(mut screen: Rect, has_tray: bool, is_solved: bool) -> Self {
        let (mut layout, size) = (Self::default(), screen.size());
        screen.cut_top(BAR);
        if size.x < ONE_BAR_WIDTH {
            layout.tools = screen.cut_bottom(BAR + GAP);
        }
        if is_solved {
            layout.verdict = screen.cut_bottom(if size.x < 640.0 { 124.0 } else { 72.0 });
        }
        if has_tray {
            layout.tray = match size.x > size.y {
                true => {
                    screen.cut_right(if size.x < LABELS_WIDTH { 3.0 } else { 4.0 } * CELL + GUTTER)
                }
                false => screen
                    .cut_bottom(HEADER + if size.y < 700.0 { 1.0 } else { 2.0 } * CELL + GUTTER),
            };
        }
        Self { table: screen, ..layout }
    }
}

pub enum Popup {
    Menu(Menu, Rect),
    NewTray(String),
    RenameTray(TrayId, String),
    Restart,
    Keys,
}

impl TableScreen {
    pub(super) fn chrome(&mut self, ui: &mut Ui, cx: &mut Context) {
        use Command::{EdgesOnly, Fit, Open, Picture, Redo, Trays, Turn, Undo, ZoomIn, ZoomOut};
        let name =
            "Jigsaw table. The arrow keys choose a piece, Enter picks it up, and ? lists the keys.";
        let has_cursor = self.by_keyboard && self.selection.lead().is_some();
        if ui.play_area(name, self.camera.area).focused && !has_cursor {
            ui.outline(self.camera.area.inset(3.0, 3.0), 6.0, 2.0, self.cloth.ink);
        }
        ui.set_cursor(self.cursor());
        let mut row = cx.top_bar(ui).row;
        let width = ui.screen().width();
        let views: &[_] = if width >= 1000.0 { &[ZoomOut, ZoomIn, Fit] } else { &[Fit] };
        let tools = [
            &[Turn][..],
            views,
            &[Picture, EdgesOnly, Trays],
            &[Open(Menu::Sort), Open(Menu::Help), Open(Menu::More)],
        ];
        let history = [&[Undo, Redo][..]];
        if self.layout.tools.is_empty() {
            self.tools(ui, cx, &mut row, &[&history[..], &tools].concat(), width >= LABELS_WIDTH);
        } else {
            self.tools(ui, cx, &mut row, &history, false);
            let (bar, tools) = (ui.bottom_bar(&mut { self.layout.tools }), tools.concat());
            for (command, cell) in tools.iter().zip(bar.narrowed(480.0).columns(tools.len(), 0.0)) {
                self.tool(ui, cx, *command, cell.centred(vec2(TARGET, TARGET)), false);
            }
        }
        let (score, entry) = (self.table().score(), &self.puzzle.entry);
        let mut lines = row.inset(0.0, (row.height() - 40.0) / 2.0);
        ui.heading(lines.cut_top(22.0), &score.to_string(), Font::STRONG, Align::Left);
        let time = format_time(entry.seconds);
        ui.label(
            lines.cut_left(time.len() as f32 * 8.0 + GAP),
            &time,
            Font::SMALL,
            theme::MUTED,
            Align::Left,
        );
        ui.label(lines, &entry.name, Font::SMALL, theme::MUTED, Align::Left);
        let done = Rect::new(0.0, BAR - 2.0, width * score.points as f32 / score.total as f32, 2.0);
        ui.fill(done, 0.0, theme::ACCENT);

        if let Some(tray) = self.tray.shown().filter(|_| !self.layout.tray.is_empty()) {
            self.tray_header(ui, cx, tray);
        }
        if !self.layout.verdict.is_empty() {
            self.show_verdict(ui, cx);
        }
        self.reference.take_if(|reference| reference.view(ui, self.camera.area));
        if self.solving.is_some() {
            let place = self.camera.area.inset(0.0, GAP).cut_bottom(TARGET).narrowed(160.0);
            if Button::new("Stop solving").primary().show(ui, place) {
                self.stop_solving();
            }
        }
    }

    /// Groups of tools at the right end of `row`, in reading order for the keyboard's sake.
    fn tools(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        row: &mut Rect,
        groups: &[&[Command]],
        labels: bool,
    ) {
        let spacing = if ui.screen().width() >= 1000.0 { 17.0 } else { 0.0 };
        let labelled = |command: &Command| {
            labels
                && matches!(
                    command,
                    Command::Turn
                        | Command::Picture
                        | Command::Trays
                        | Command::Open(Menu::Sort | Menu::Help)
                )
        };
        let width =
            |ui: &mut Ui, command: &Command| self.button(*command, labelled(command)).width(ui);
        let widths: Vec<Vec<_>> =
            groups.iter().map(|group| group.iter().map(|it| width(ui, it)).collect()).collect();
        let mut room = row
            .cut_right(widths.iter().flatten().sum::<f32>() + spacing * (groups.len() - 1) as f32);
        for (group, widths) in groups.iter().zip(widths) {
            for (command, width) in group.iter().zip(widths) {
                self.tool(
                    ui,
                    cx,
                    *command,
                    room.cut_left(width).centred(vec2(width, TARGET)),
                    labelled(command),
                );
            }
            if spacing > 0.0 && room.width() > spacing {
                ui.fill(room.cut_left(spacing).centred(vec2(1.0, 24.0)), 0.0, theme::HAIRLINE);
            }
        }
    }

    fn is_on(&self, command: Command) -> Option<bool> {
        match command {
            Command::Picture => Some(self.reference.is_some()),
            Command::EdgesOnly => Some(self.table().edges_only()),
            Command::Trays => Some(self.tray.is_open()),
            Command::ShowTray(tray) => Some(self.tray.shown() == Some(tray)),
            _ => None,
        }
    }

    fn button(&self, command: Command, labelled: bool) -> Button<'static> {
        let (name, icon) = command.face();
        let mut button = Button::new(name).icon(icon).quiet().compact(!labelled);
        if let Some(key) = command.shortcut() {
            button = button.key(key);
        }
        if let Some(on) = self.is_on(command) {
            button = button.on(on);
        }
        match self.obstacle(command) {
            Some(obstacle) => {
                button.disabled(true).tooltip(&format!("{name}: {}", obstacle.to_lowercase()))
            }
            None => button,
        }
    }

    fn tool(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        command: Command,
        rect: Rect,
        labelled: bool,
    ) {
        if self.button(command, labelled).show(ui, rect) {
            self.run(command, cx);
            if let Some(Popup::Menu(_, anchor)) = &mut self.popup {
                *anchor = rect;
            }
        }
    }

    fn tray_header(&mut self, ui: &mut Ui, cx: &mut Context, tray: TrayId) {
        let mut row = self.draw_tray(ui);
        let (options, add) = (row.cut_right(TARGET), row.cut_right(TARGET));
        let label = format!("{} · {}", isolated(self.tray_name(tray)), self.tray.cells().count());
        let chooser =
            Button::new("Tray").quiet().label(&label).named(&label).tooltip("Choose a tray");
        let place = row.cut_left(chooser.width(ui));
        if chooser.show(ui, place) {
            self.popup = Some(Popup::Menu(Menu::TrayList, place));
        }
        self.tool(ui, cx, Command::NewTray, add, false);
        self.tool(ui, cx, Command::Open(Menu::Trays), options, false);
    }

    fn menu_commands(&self, menu: Menu) -> Vec<Command> {
        use Command::{
            ArrangeByColour, ArrangeByShape, ArrangeGrid, ClearFrame, Detach, EmptyTray, FillTray,
            FindStrays, Keys, Library, NewTray, PlaceOne, PutInTray, RemoveTray, RenameTray,
            Rescatter, Restart, SelectAll, ShowMate, ShowTray, Solve, TakeOut, Turn, TurnBack,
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
            Menu::Help => vec![ShowMate, PlaceOne, Solve(Scope::Border), Solve(Scope::All), Keys],
            Menu::More => [Share::AsItIs, Share::Fresh, Share::Picture]
                .map(Command::Share)
                .into_iter()
                .chain([Restart, Library])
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
                let items =
                    self.menu_commands(*menu).into_iter().map(|command| self.menu_item(command));
                match ui.menu(Command::Open(*menu).face().0, *anchor, items.collect()) {
                    Some(MenuChoice::Item(command)) => return self.run(command, cx),
                    choice => choice.map(|_| Answer::No),
                }
            }
            Popup::NewTray(name) => ui.ask_name("New tray", name),
            Popup::RenameTray(_, name) => ui.ask_name("Rename tray", name),
            Popup::Restart => library::confirm_restart(ui, &self.puzzle.entry.name),
            Popup::Keys => ui.key_list("Keys", keyboard::KEYS).then_some(Answer::No),
        };
        match (answer, popup) {
            (None, popup) => self.popup = Some(popup),
            (Some(Answer::Yes), Popup::NewTray(name)) => self.add_tray(&name, cx),
            (Some(Answer::Yes), Popup::RenameTray(tray, name)) => {
                self.play(Move::RenameTray { tray, name }, cx);
            }
            (Some(Answer::Yes), Popup::Restart) => {
                deal::restart(&mut self.puzzle, cx);
                self.camera.jump_to_fit(self.table().bounds());
                self.unsaved = true;
                self.save(cx);
                cx.show(Self::new(
                    self.id.clone(),
                    self.puzzle.clone(),
                    self.cardboard.clone(),
                    cx,
                ));
            }
            _ => {}
        }
    }
}
