//! Wires the table's parts together. It decides nothing about the game itself.

use std::rc::Rc;

use glam::Vec2;

use super::autosave::Autosave;
use super::chrome::gift_notes::GiftNotes;
use super::chrome::popups::{self, Decision};
use super::chrome::{Chosen, guide, reference, result, toolbar, tray};
use super::company::Company;
use super::input::{PointerInput, keyboard};
use super::inspect::Snapshot;
use super::paint::{Painter, loupe, marks, postcard};
use super::replay;
use super::tools::{Command, Popup, Tools, carrying, finish, trays};
use super::view::PlayerView;
use crate::rules::jigsaw::PieceId;
use crate::save::ResumePoint;
use crate::save::jigsaw::Puzzle;
use crate::screens::jigsaw::artwork::Artwork;
use crate::screens::jigsaw::restart::restarted;
use crate::screens::{Context, Inspection, Route, Screen, settings};
use crate::sound::Tune;
use crate::together::Party;
use crate::ui::motion::tick_timer;
use crate::ui::{Color, Input, Ui};

pub struct TableScreen {
    puzzle: Puzzle,
    view: PlayerView,
    pointer: PointerInput,
    tools: Tools,
    popup: Option<Popup>,
    company: Company,
    gift_notes: GiftNotes,
    painter: Painter,
    autosave: Autosave,
}

impl TableScreen {
    pub fn new(id: String, mut puzzle: Puzzle, artwork: Rc<Artwork>, cx: &Context) -> Self {
        let picture = artwork.textures.picture.clone();
        let view = PlayerView::new(&puzzle, picture, cx.screen);
        view.save_into(&mut puzzle.entry);
        Self {
            view,
            pointer: PointerInput::default(),
            popup: None,
            company: Company::default(),
            gift_notes: GiftNotes::new(&puzzle, cx.clock.now),
            painter: Painter::new(puzzle.table(), artwork.clone()),
            tools: Tools::new(artwork),
            autosave: Autosave::new(id, cx.clock.now),
            puzzle,
        }
    }

    pub fn with_party(mut self, party: Option<Party>, cx: &mut Context) -> Self {
        self.company = Company::new(party, &mut self.puzzle, cx);
        self
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Together => self.company.open_dialog(),
            Command::Replay => {
                replay::begin(self.autosave.id(), &self.puzzle, self.painter.artwork(), cx);
            }
            Command::ShareFinish => {
                postcard::share(
                    &self.puzzle,
                    self.painter.drawing(self.puzzle.table(), &self.view, cx),
                    cx,
                );
            }
            _ => self.popup = self.tools.run(command, &mut self.puzzle, &mut self.view, cx),
        }
    }

    fn show_table(&self, ui: &mut Ui, cx: &Context) {
        let (table, view) = (self.puzzle.table(), &self.view);
        let drawing = self.painter.drawing(table, view, cx);
        ui.clipped(view.camera.area(), |ui| {
            self.painter.draw_table(ui, drawing);
            marks::draw_locks(ui, drawing);
            marks::draw_band(ui, drawing, self.pointer.band(view));
            if self.puzzle.entry.gift.is_none() {
                guide::draw_tip(ui, table, view, cx);
            }
        });
        guide::offer_focus(ui, view, drawing.theme().ink);
        ui.set_cursor(self.pointer.cursor(table, view));
    }

    fn show_chrome(&mut self, ui: &mut Ui, cx: &mut Context) {
        let drawing = self.painter.drawing(self.puzzle.table(), &self.view, cx);
        let from_bars = toolbar::show(ui, &self.puzzle, &self.view, cx);
        let from_tray = tray::show(ui, &self.puzzle, drawing);
        let from_result = result::show(ui, &self.puzzle, &self.view);
        marks::draw_rings(ui, drawing);
        self.painter.draw_map(ui, &self.view);
        self.gift_notes.show(ui, &self.puzzle, &self.view);
        let area = self.view.camera.area();
        let from_reference = reference::show(
            ui,
            &mut self.view.reference,
            self.painter.sharp_reference(),
            area,
            cx.touch,
        );
        if self.tools.is_solving() && toolbar::stop_solving_button(ui, area) {
            self.tools.stop_solving(self.puzzle.table(), cx);
        }

        if let Some(Chosen { command, anchor }) = from_bars.or(from_tray) {
            self.run(command, cx);
            if let Some(Popup::Menu(_, beside)) = &mut self.popup {
                *beside = anchor;
            }
        } else if let Some(command) = from_result.or(from_reference) {
            self.run(command, cx);
        }
    }

    fn show_hands(&self, ui: &mut Ui, cx: &Context) {
        let (table, view) = (self.puzzle.table(), &self.view);
        let drawing = self.painter.drawing(table, view, cx);
        self.painter.draw_hands(ui, drawing);
        for hand in view.hands.lifted().filter(|_| cx.touch) {
            loupe::draw_held(ui, drawing, hand);
        }
        if let Some((piece, at)) = self.magnified(cx) {
            loupe::draw_hovered(ui, drawing, piece, at);
        }
    }

    /// The piece in the magnifier, and where it is pointed at. A finger or a key points by selecting.
    fn magnified(&self, cx: &Context) -> Option<(PieceId, Vec2)> {
        let (table, view) = (self.puzzle.table(), &self.view);
        if !cx.settings.jigsaw.magnifier || cx.paused || view.hands.lifted().next().is_some() {
            None
        } else if cx.touch || view.shows_cursor {
            view.selection.lead().and_then(|piece| Some((piece, view.point_of(table, piece)?)))
        } else {
            self.pointer.hovered(table, view)
        }
    }

    fn show_popup(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(popup) = &mut self.popup else { return };
        let (puzzle, view) = (&mut self.puzzle, &mut self.view);
        let Some(decision) = popups::show(ui, popup, puzzle, view, cx) else { return };
        if let (Popup::Menu(menu, _), Decision::Run(Command::Open(next))) = (popup, &decision) {
            *menu = *next;
            return;
        }
        self.popup = None;
        match decision {
            Decision::Dismiss => {}
            Decision::Run(command) => self.run(command, cx),
            Decision::AddTray(name) => trays::add(puzzle, view, name, cx),
            Decision::RenameTray(tray, name) => trays::rename(puzzle, view, tray, name, cx),
            Decision::Restart => {
                let (id, company) =
                    (self.autosave.id().to_owned(), std::mem::take(&mut self.company));
                let artwork = self.painter.artwork().clone();
                *self = Self { company, ..Self::new(id, restarted(puzzle, cx), artwork, cx) };
                self.company.begin_again(&mut self.puzzle, &mut self.view);
            }
            Decision::Leave => cx.go(Route::Home),
        }
    }
}

impl Screen for TableScreen {
    fn name(&self) -> &'static str {
        "jigsaw"
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let (puzzle, view) = (&mut self.puzzle, &mut self.view);
        if matches!(input, Input::Press(_) | Input::Key(_)) {
            self.tools.stop_solving(puzzle.table(), cx);
        }
        if let Input::Key(shortcut) = input {
            if let Some(command) = keyboard::press(shortcut, puzzle, view, cx) {
                self.run(command, cx);
            }
        } else if let Some(menu) = self.pointer.feed(input, puzzle, view, cx) {
            self.popup = Some(menu);
        }
    }

    fn is_carrying(&self) -> bool {
        !self.view.hands.is_empty()
    }

    fn update(&mut self, cx: &mut Context) {
        let (puzzle, view) = (&mut self.puzzle, &mut self.view);
        if view.finale.is_none() && !cx.paused {
            puzzle.entry.seconds += f64::from(cx.clock.delta);
            tick_timer(&cx.clock, puzzle.entry.seconds);
        }
        self.tools.update(puzzle, view, cx);
        self.company.listen(puzzle, view, cx);
        finish::watch(puzzle, view, cx);
        view.update(cx.screen, cx.settings.jigsaw.overview_map, &cx.clock);
        self.pointer.update(view, &cx.clock);
        carrying::track_hands(puzzle, view, cx);
        self.company.tell(puzzle, view, self.pointer.mouse(), cx);
        self.autosave.update(puzzle, view, self.tools.is_solving(), cx);
        let magnified = self.magnified(cx).map(|(piece, _)| piece);
        self.painter.update(&self.puzzle, &mut self.view, magnified, cx);
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.show_table(ui, cx);
        self.company.show(ui, &mut self.puzzle, &mut self.view);
        self.show_chrome(ui, cx);
        self.show_hands(ui, cx);
        self.show_popup(ui, cx);
        self.company.show_dialog(ui, &mut self.puzzle, &mut self.view, cx);
    }

    fn back(&mut self, cx: &mut Context) {
        if self.company.has_guests() {
            self.popup = Some(Popup::Leave);
        } else {
            cx.go(Route::Home);
        }
    }

    /// Each press ends one thing, and the last leaves the table.
    fn escape(&mut self, cx: &mut Context) {
        let view = &mut self.view;
        let has_ended_something = view.hands.put_back()
            || self.tools.stop_solving(self.puzzle.table(), cx)
            || view.reference.release_keys()
            || view.reference.close()
            || view.clear_marks();
        if !has_ended_something {
            self.back(cx);
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.view.hands.put_back();
        self.autosave.save(&mut self.puzzle, &self.view, cx);
        self.puzzle.expect_other_tabs();
    }

    fn place(&self) -> ResumePoint {
        ResumePoint::Jigsaw(self.autosave.id().to_owned())
    }

    fn inspect(&self, cx: &Context) -> Option<Inspection> {
        Some(Inspection::new(
            "jigsaw",
            &Snapshot::of(&self.puzzle, &self.view, &cx.settings.player_name),
        ))
    }

    fn fades_in(&self) -> bool {
        false
    }

    fn ground(&self, cx: &Context) -> Color {
        self.painter.ground(&self.view, cx)
    }

    fn music(&self) -> Option<Tune> {
        Some(Tune::LongAfternoon)
    }

    fn settings_page(&self) -> settings::Page {
        settings::Page::Jigsaw
    }
}
