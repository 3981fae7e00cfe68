//! The panel's Problems page, which speaks of shelves and items and not of the file's fields.

use super::Editor;
use super::form::remark;
use crate::rules::shelf::Slot;
use crate::rules::shelf::format::{Mention, Problem};
use crate::screens::shelf::art;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Align, Color, Control, Font, Icon, Rect, Role, Ui, icons};

pub fn badge_of(problem: &Problem) -> (Icon, Color) {
    if problem.is_error() { (icons::WARNING, theme::RED) } else { (icons::INFO, theme::YELLOW) }
}

/// With shelves counted from 1, and drawn items by their names.
pub fn cause_of(problem: &Problem) -> String {
    problem.cause_naming(|mention| match mention {
        Mention::Shelf(index) => Some(format!("shelf {}", index + 1)),
        Mention::Item(id) => Some(format!("“{}”", art::drawn_item(id)?.name)),
    })
}

fn sentence(problem: &Problem) -> String {
    let place = problem.shelf().map_or("Level".into(), |shelf| format!("Shelf {}", shelf + 1));
    format!("{place}: {}. {}.", cause_of(problem), problem.cure)
}

impl Editor {
    /// Choosing a problem chooses its shelf.
    pub(super) fn problems_page(&mut self, ui: &mut Ui, area: Rect) {
        if self.survey.problems.is_empty() {
            let text = "No problems. Solve sets the stars and proves that it can be won.";
            return remark(ui, area, text);
        }
        let width = area.width() - 3.0 * GAP - TARGET;
        let rows: Vec<_> = (self.survey.problems.iter())
            .map(|problem| {
                let text = sentence(problem);
                let height = ui.paragraph_height(&text, Font::SMALL, width) + 2.0 * GAP;
                (height.max(TARGET), text, problem)
            })
            .collect();
        let height = rows.iter().map(|(height, ..)| height + GAP).sum();
        ui.scroll("Problems", area, [height, 0.0], |ui, content| {
            let mut list = content.inset(GAP, 0.0);
            for (height, text, problem) in rows {
                let card =
                    Control::new(Role::Button, &text, list.cut_top(height + GAP).cut_top(height));
                let chosen = ui.card_button(card, |ui, mut rect| {
                    let (icon, color) = badge_of(problem);
                    ui.fill(rect, theme::CARD_RADIUS, theme::WELL);
                    ui.icon(icon, rect.cut_left(TARGET).centre(), 20.0, color);
                    let words = rect.cut_left(width).inset(0.0, GAP);
                    ui.wrapped(words, &text, Font::SMALL, theme::TEXT, Align::Left);
                });
                if let Some(shelf) = problem.shelf().filter(|_| chosen) {
                    self.selected = Some(Slot { shelf, slot: 0 });
                }
            }
        });
    }
}
