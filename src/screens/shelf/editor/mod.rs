//! The level editor: a canvas of shelves beside a panel of items, settings and problems.

mod canvas;
mod draft;
mod form;
mod palette;
mod problems;
mod settings;
mod solving;
mod strip;
mod toolbar;

use std::collections::BTreeMap;

use glam::Vec2;

use self::canvas::Drag;
pub use self::draft::Draft;
use super::art::{self, ItemArt};
use super::camera::Camera;
use super::route::{ShelfRoute, Tab};
use crate::rules::shelf::format::{self, Problem};
use crate::rules::shelf::solver::Solver;
use crate::rules::shelf::{Level, Slot, Stage};
use crate::save::ResumePoint;
use crate::screens::{self, Context, Route, Screen};
use crate::ui::theme::{self, BAR, GAP, TARGET};
use crate::ui::{Input, Rect, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Items,
    Shelf,
    Level,
    Problems,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Brush {
    Item(String),
    Eraser,
}

#[derive(Clone, Copy, Debug)]
enum Overlay {
    /// Below the button that opened it.
    Menu(Rect),
    Keys,
}

/// What follows from the level, worked out once for each change.
struct Survey {
    stage: Stage,
    problems: Vec<Problem>,
    /// Each item in the level, with the number of its copies.
    stock: BTreeMap<String, (ItemArt, usize)>,
}

impl Survey {
    fn of(level: &Level) -> Self {
        let mut counts = BTreeMap::new();
        for item in level.shelves.iter().flat_map(|shelf| &shelf.items) {
            *counts.entry(item.id.clone()).or_default() += 1;
        }
        let costumes = art::items(counts.keys().map(String::as_str));
        let stock = counts.into_iter().zip(costumes).map(|((id, count), it)| (id, (it, count)));
        Self { stage: Stage::new(level), problems: format::check(level), stock: stock.collect() }
    }

    fn errors(&self) -> usize {
        self.problems.iter().filter(|problem| problem.is_error()).count()
    }
}

pub struct Editor {
    draft: Draft,
    survey: Survey,
    camera: Camera,
    page: Page,
    /// The chosen shelf, and the slot on it that the keyboard fills.
    selected: Option<Slot>,
    /// The row that the canvas shows in front, and that the brush fills.
    row: usize,
    brush: Option<Brush>,
    drag: Option<Drag>,
    solver: Option<Solver>,
    /// What the solver said, until the next change.
    verdict: Option<String>,
    overlay: Option<Overlay>,
}

impl Editor {
    /// Before a level's id, in the place that a reload comes back to.
    pub const PLACE: &str = "edit-";

    pub fn new(draft: Draft) -> Self {
        Self {
            survey: Survey::of(draft.level()),
            camera: Camera::default(),
            page: Page::Items,
            selected: draft.level().shelves.first().map(|_| Slot { shelf: 0, slot: 0 }),
            row: 0,
            brush: None,
            drag: None,
            solver: None,
            verdict: None,
            overlay: None,
            draft,
        }
    }

    fn level(&self) -> &Level {
        self.draft.level()
    }

    fn edit(&mut self, cx: &mut Context, change: impl FnOnce(&mut Level)) {
        let mut level = self.level().clone();
        change(&mut level);
        if level != *self.level() {
            self.draft.change(level, cx);
            self.level_changed();
        }
    }

    fn level_changed(&mut self) {
        self.survey = Survey::of(self.level());
        (self.solver, self.verdict, self.drag) = (None, None, None);
        self.selected = self.selected.and_then(|at| {
            let shelf = at.shelf.min(self.level().shelves.len().checked_sub(1)?);
            Some(Slot { shelf, slot: at.slot.min(self.level().shelves[shelf].slots - 1) })
        });
    }

    /// The canvas, the strip of tools under it, and the panel.
    fn areas(screen: Rect) -> [Rect; 3] {
        let mut body = screen;
        body.cut_top(BAR);
        let panel = if body.width() > body.height() {
            body.cut_right((body.width() * 0.44).min(380.0))
        } else {
            body.cut_bottom((body.height() * 0.48).round())
        };
        let strip = body.cut_bottom(TARGET + GAP);
        [body, strip, panel]
    }

    fn panel(&mut self, ui: &mut Ui, panel: Rect, cx: &mut Context) {
        ui.block(panel);
        ui.fill(panel, 0.0, theme::SURFACE);
        ui.fill(Rect::at(panel.min, Vec2::new(1.0, panel.height())), 0.0, theme::HAIRLINE);
        let mut inside = panel.inset(4.0, 0.0);
        inside.cut_top(GAP);
        let pages = [
            (Page::Items, "Items"),
            (Page::Shelf, "Shelf"),
            (Page::Level, "Level"),
            (Page::Problems, "Problems"),
        ];
        ui.radios(inside.cut_top(TARGET).inset(GAP, 0.0), "Panel", &pages, &mut self.page);
        inside.cut_top(GAP);
        match self.page {
            Page::Items => self.items_page(ui, inside, cx),
            Page::Shelf => self.shelf_page(ui, inside, cx),
            Page::Level => self.level_page(ui, inside, cx),
            Page::Problems => self.problems_page(ui, inside),
        }
    }
}

/// Hands the level over as a file named after it.
pub fn export(level: &Level, cx: &mut Context) {
    let safe = |letter: char| if letter.is_alphanumeric() || letter == '-' { letter } else { '_' };
    let name: String = level.name.chars().map(safe).collect();
    cx.download(&format!("{name}.json"), "application/json", format::write(level).into());
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "shelf-editor"
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        self.canvas_input(input, cx);
    }

    fn update(&mut self, cx: &mut Context) {
        let [canvas, ..] = Self::areas(cx.screen);
        self.camera.fit(self.extent(canvas), canvas, 0.0);
        self.draft.watch_other_tabs(cx);
        self.keep_solving(cx);
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let [canvas, strip, panel] = Self::areas(ui.screen());
        self.draw_canvas(ui, canvas);
        self.toolbar(ui, cx);
        self.strip(ui, strip, cx);
        self.panel(ui, panel, cx);
        self.overlays(ui, cx);
    }

    fn back(&mut self, cx: &mut Context) {
        let world = Tab::World(art::world_of(self.level()));
        let tab = if self.draft.is_kept() { Tab::Own } else { world };
        cx.go(Route::Shelf(ShelfRoute::Levels(tab)));
    }

    fn escape(&mut self, cx: &mut Context) {
        if self.drag.take().is_none() && self.solver.take().is_none() && self.brush.take().is_none()
        {
            self.back(cx);
        }
    }

    fn place(&self) -> ResumePoint {
        ResumePoint::Shelf(format!("{}{}", Self::PLACE, self.draft.id()))
    }

    fn inspect(&self, _cx: &Context) -> Option<crate::screens::Inspection> {
        Some(crate::screens::Inspection::new("editor", &self.snapshot()))
    }

    fn settings_page(&self) -> screens::settings::Page {
        screens::settings::Page::Shelf
    }
}
