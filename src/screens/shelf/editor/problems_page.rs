//! The panel's Problems page: what the solver last said, and every error and warning.

use super::draft::Draft;
use super::review::{Finding, badge};
use super::selection::Selection;
use super::solving::Solving;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Align, Control, Font, Rect, Role, Ui};

fn all_clear() -> &'static str {
    t!("no-problems")
}

fn sentence(Finding { shelf, cause, cure, .. }: &Finding) -> String {
    let place = shelf.map_or(t!("level").into(), |shelf| t!("shelf-shelf-text", shelf = shelf + 1));
    t!("level-problem", place, cause, cure)
}

/// Choosing a problem chooses its shelf.
pub fn show(ui: &mut Ui, area: Rect, draft: &Draft, selection: &mut Selection, solving: &Solving) {
    let findings = draft.review().findings();
    let report = solving.report(draft).map(|report| report.text.as_str());
    let intro = report.or(findings.is_empty().then_some(all_clear()));
    let intro_height = intro
        .map_or(0.0, |text| ui.paragraph_height(text, Font::BODY, area.width() - 2.0 * GAP) + GAP);
    let text_width = area.width() - 3.0 * GAP - TARGET;
    let height_of = |finding| {
        (ui.paragraph_height(&sentence(finding), Font::SMALL, text_width) + 2.0 * GAP).max(TARGET)
    };
    let heights: Vec<f32> = findings.iter().map(height_of).collect();
    let height = intro_height + heights.iter().map(|height| height + GAP).sum::<f32>();
    ui.scroll(t!("problems"), area, [height, 0.0], |ui, content| {
        let mut list = content.inset(GAP, 0.0);
        if let Some(text) = intro {
            ui.paragraph(&mut list.cut_top(intro_height), text, Font::BODY, theme::MUTED);
        }
        for (finding, height) in findings.iter().zip(heights) {
            let text = sentence(finding);
            let card = Control::new(Role::Button, &text, list.cut_top(height));
            list.cut_top(GAP);
            let chosen = ui.card_button(card, |ui, mut rect| {
                let (icon, color) = badge(finding.is_error);
                ui.fill(rect, theme::CARD_RADIUS, theme::WELL);
                ui.icon(icon, rect.cut_start(TARGET).centre(), 20.0, color);
                let words = rect.cut_start(text_width).inset(0.0, GAP);
                ui.wrapped(words, &text, Font::SMALL, theme::TEXT, Align::Start);
            });
            if let Some(shelf) = finding.shelf.filter(|_| chosen) {
                selection.choose_shelf(shelf);
            }
        }
    });
}
