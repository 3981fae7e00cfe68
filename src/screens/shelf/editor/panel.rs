//! The panel beside the canvas, with its four pages.

use glam::vec2;

use super::draft::Draft;
use super::selection::Selection;
use super::shelf_page::{self, Shrink};
use super::solving::Solving;
use super::{items_page, level_page, problems_page};
use crate::screens::Context;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Rect, Ui};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Items,
    Shelf,
    Level,
    Problems,
}

fn pages() -> [(Page, &'static str); 4] {
    [
        (Page::Items, t!("items")),
        (Page::Shelf, t!("shelf")),
        (Page::Level, t!("level")),
        (Page::Problems, t!("problems")),
    ]
}

#[derive(Default)]
pub struct Panel {
    page: Page,
    /// A change from the Shelf page that waits for the player's answer.
    question: Option<Shrink>,
}

impl Panel {
    pub fn page(&self) -> Page {
        self.page
    }

    pub fn open(&mut self, page: Page) {
        self.page = page;
    }

    pub fn view(
        &mut self,
        ui: &mut Ui,
        panel: Rect,
        draft: &mut Draft,
        selection: &mut Selection,
        solving: &Solving,
        cx: &mut Context,
    ) {
        ui.block(panel);
        ui.fill(panel, 0.0, theme::SURFACE);
        ui.fill(Rect::at(panel.min, vec2(1.0, panel.height())), 0.0, theme::HAIRLINE);
        let mut area = panel;
        let tabs = area.cut_top(TARGET + 1.5 * GAP).inset(GAP, 0.75 * GAP);
        ui.radios(tabs, t!("panel"), &pages(), &mut self.page);
        match self.page {
            Page::Items => items_page::show(ui, area, draft, selection, cx),
            Page::Shelf => {
                if let Some(shrink) = shelf_page::show(ui, area, draft, selection, cx) {
                    self.question = Some(shrink);
                }
            }
            Page::Level => level_page::show(ui, area, draft, cx),
            Page::Problems => problems_page::show(ui, area, draft, selection, solving),
        }
    }

    pub fn dialog(&mut self, ui: &mut Ui, draft: &mut Draft, cx: &mut Context) {
        self.question.take_if(|shrink| shrink.ask(ui, draft, cx));
    }
}
