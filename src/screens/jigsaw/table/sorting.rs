//! Sorting: moving pieces into and out of trays, and laying many out at once.

use super::TableScreen;
use super::commands::Command;
use super::popups::Popup;
use crate::rules::jigsaw::{Move, Order, PieceId, TrayId};
use crate::screens::Context;
use crate::screens::jigsaw::deal::FIRST_TRAY;
use crate::sound::Sound;

impl TableScreen {
    pub(super) fn run_for_trays(
        &mut self,
        command: Command,
        selected: Vec<PieceId>,
        cx: &mut Context,
    ) {
        let near = self.camera.visible().middle();
        match (command, self.tray.shown()) {
            (Command::Trays, Some(_)) => self.open_tray(None, cx),
            (Command::Trays, None) => match self.table().trays().first() {
                Some(first) => self.open_tray(Some(first.id), cx),
                None => self.add_tray(FIRST_TRAY, cx),
            },
            (Command::ShowTray(tray), _) => self.open_tray(Some(tray), cx),
            (Command::NewTray, _) => {
                self.popup =
                    Some(Popup::NewTray(format!("Tray {}", self.table().trays().len() + 1)));
            }
            (Command::PutInTray(tray), _) => self.put_in_tray(selected, tray, cx),
            (Command::TakeOut, _) => self.tidy(
                Move::TakeOut { pieces: selected, near },
                "It is on the table already.",
                cx,
            ),
            (Command::RenameTray, Some(tray)) => {
                self.popup = Some(Popup::RenameTray(tray, self.tray_name(tray).to_owned()));
            }
            (Command::FillTray, Some(tray)) => self.put_in_tray(self.loose_pieces(), tray, cx),
            (Command::EmptyTray, Some(tray)) => {
                let pieces = self.table().tray_contents(tray);
                self.tidy(Move::Arrange { pieces, order: Order::Grid }, "The tray is empty.", cx);
            }
            (Command::RemoveTray, Some(tray)) => self.tidy(Move::RemoveTray { tray }, "", cx),
            _ => {}
        }
    }

    pub(super) fn tray_name(&self, tray: TrayId) -> &str {
        self.table().trays().iter().find(|it| it.id == tray).map_or("", |it| &it.name)
    }

    /// `None` closes the panel.
    fn open_tray(&mut self, tray: Option<TrayId>, cx: &mut Context) {
        self.tray.show(tray, &self.puzzle.table);
        cx.announce(match tray {
            Some(tray) => format!("{}, {} inside", self.tray_name(tray), self.tray.count()),
            None => "Trays closed".to_owned(),
        });
    }

    pub(super) fn add_tray(&mut self, name: &str, cx: &mut Context) {
        if self.play(Move::AddTray { name: name.to_owned() }, cx) {
            self.open_tray(self.table().trays().last().map(|tray| tray.id), cx);
        }
    }

    fn put_in_tray(&mut self, pieces: Vec<PieceId>, tray: TrayId, cx: &mut Context) {
        let count = pieces.len();
        if self.play(Move::PutInTray { pieces, tray }, cx) {
            self.select(Vec::new());
            cx.play_sound(Sound::PutDown);
            cx.announce(format!("{count} put in {}", self.tray_name(tray)));
        }
    }

    /// Plays a move that lays out many pieces, and keeps them all in view if all were.
    pub(super) fn tidy(&mut self, action: Move, otherwise: &str, cx: &mut Context) {
        if !self.play(action, cx) {
            return cx.notify(otherwise);
        }
        cx.play_sound(Sound::Slide);
        cx.announce("Laid out on the table");
        if self.camera.fitted {
            self.camera.fit(self.table().bounds(), cx.clock.now);
        }
    }

    /// Arranges a selection of several, or else every loose piece, and sorts the open tray.
    pub(super) fn arrange(&mut self, order: Order, cx: &mut Context) {
        let chosen = self.selection.pieces().to_vec();
        let pieces = if chosen.len() > 1 { chosen } else { self.loose_pieces() };
        self.puzzle.table.begin_step();
        let tray = self.tray.shown().map(|tray| Move::SortTray { tray, order: order.clone() });
        if !tray.is_some_and(|sort| self.play(sort, cx)) || !pieces.is_empty() {
            self.tidy(Move::Arrange { pieces, order }, "They are in that order already.", cx);
        }
        self.puzzle.table.end_step();
    }

    pub(super) fn finish_sorting(&mut self, cx: &mut Context) {
        let Some(sampling) = &self.sorting else { return };
        let Some(colours) = sampling.take() else { return cx.clock.busy() };
        self.sorting = None;
        self.put_back(cx);
        match colours {
            Ok(colours) => self.arrange(Order::Key(colours.sort_keys(self.table().cut())), cx),
            Err(cause) => cx.problem(format!("The colours could not be read: {cause}.")),
        }
    }

    pub(super) fn find_strays(&mut self, cx: &mut Context) {
        self.set_edges_only(false);
        let Ok(outcome) = self.puzzle.table.play(Move::GatherStrays) else { return };
        let found: Vec<_> = outcome.moved.iter().map(|moved| moved.pieces[0]).collect();
        self.follow(outcome, cx);
        cx.notify(match found.len() {
            0 => "No piece is hidden or far away.".to_owned(),
            count => format!("Found {count}, now selected."),
        });
        self.select(found);
        self.camera.fit(self.table().bounds(), cx.clock.now);
    }
}
