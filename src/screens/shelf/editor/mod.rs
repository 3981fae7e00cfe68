//! The level editor: a canvas of shelves beside a panel of items, settings and problems.
//!
//! Every part changes the level through `Draft::edit`, which makes an undo step, saves, and
//! reviews the level afresh. This file only lays the parts out and wires them together.

mod canvas;
mod draft;
mod edits;
mod export;
mod form;
mod items_page;
mod layout;
mod level_page;
mod panel;
mod problems_page;
mod review;
mod selection;
mod shelf_page;
mod shelf_tools;
mod shelves;
mod solving;
mod status;
mod toolbar;

use self::canvas::Canvas;
pub use self::draft::Draft;
pub use self::export::export;
use self::layout::Layout;
use self::panel::{Page, Panel};
use self::selection::Selection;
use self::solving::Solving;
use self::toolbar::{Leave, Toolbar};
use super::art;
use super::play::Play;
use super::route::{ShelfRoute, Tab};
use crate::save::ResumePoint;
use crate::screens::{Context, Inspection, Route, Screen, settings};
use crate::ui::theme::{self, GAP};
use crate::ui::{Input, Rect, Ui};

pub struct Editor {
    draft: Draft,
    selection: Selection,
    solving: Solving,
    canvas: Canvas,
    toolbar: Toolbar,
    panel: Panel,
}

impl Editor {
    /// Before a level's id, in the place that a reload comes back to.
    pub const PLACE: &str = "edit-";

    pub fn new(draft: Draft) -> Self {
        Self {
            draft,
            selection: Selection::default(),
            solving: Solving::default(),
            canvas: Canvas::default(),
            toolbar: Toolbar::default(),
            panel: Panel::default(),
        }
    }

    /// Plays the level, and comes back with the same undo steps and selection.
    fn test_play(&self, cx: &mut Context) {
        let editor = Self { selection: self.selection.clone(), ..Self::new(self.draft.clone()) };
        let (id, level) = (self.draft.id().to_owned(), self.draft.level().clone());
        cx.show(Play::testing(id, level, |cx| cx.show(editor)));
    }

    /// The shelf tools and the status, under the canvas.
    fn strip(&mut self, ui: &mut Ui, strip: Rect, cx: &mut Context) {
        ui.block(strip);
        ui.fill(strip, 0.0, theme::BACKGROUND);
        let mut row = strip.inset(GAP / 2.0, GAP / 2.0);
        shelf_tools::show(ui, &mut row, &mut self.draft, &mut self.selection, cx);
        if status::show(ui, row, &self.draft, &self.solving) {
            self.panel.open(Page::Problems);
        }
    }
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "shelf-editor"
    }

    fn reword(&mut self, _cx: &mut Context) {
        self.draft.review_again();
        self.solving.forget_report();
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let clicks_fill = self.panel.page() == Page::Items;
        self.canvas.input(input, clicks_fill, &mut self.draft, &mut self.selection, cx);
    }

    fn update(&mut self, cx: &mut Context) {
        self.draft.follow_storage(cx);
        self.solving.update(&mut self.draft, cx);
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let layout = Layout::of(ui.screen());
        self.canvas.fit(layout.canvas, &self.draft, &self.selection);
        self.canvas.draw(ui, &self.draft, &self.selection, self.panel.page() == Page::Items);
        match self.toolbar.view(ui, layout.toolbar, &mut self.draft, &mut self.solving, cx) {
            Some(Leave::Back) => self.back(cx),
            Some(Leave::Test) => self.test_play(cx),
            None => {}
        }
        self.strip(ui, layout.strip, cx);
        let (draft, selection) = (&mut self.draft, &mut self.selection);
        self.panel.view(ui, layout.panel, draft, selection, &self.solving, cx);
        self.panel.dialog(ui, draft, cx);
        self.toolbar.overlay(ui, cx);
    }

    fn back(&mut self, cx: &mut Context) {
        let world = Tab::World(art::world_of(self.draft.level()));
        let tab = if self.draft.is_saved() { Tab::Own } else { world };
        cx.go(Route::Shelf(ShelfRoute::Levels(tab)));
    }

    fn escape(&mut self, cx: &mut Context) {
        if !(self.canvas.cancel_drag() || self.solving.cancel(cx) || self.selection.drop_brush()) {
            self.back(cx);
        }
    }

    fn place(&self) -> ResumePoint {
        ResumePoint::Shelf(format!("{}{}", Self::PLACE, self.draft.id()))
    }

    fn inspect(&self, _cx: &Context) -> Option<Inspection> {
        let snapshot = shelves::snapshot(&self.draft, self.selection.row(), self.canvas.camera());
        Some(Inspection::new("editor", &snapshot))
    }

    fn settings_page(&self) -> settings::Page {
        settings::Page::Shelf
    }
}
