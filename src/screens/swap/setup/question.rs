//! Asks what to do about a begun board, when a second is started on a picture of the same name.

use glam::vec2;

use crate::save::swap::SavedBoard;
use crate::screens::swap::campaign::title;
use crate::screens::swap::wording::how_far;
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{Button, Font, Ui, isolated};

pub enum Answer {
    KeepBoth,
    Replace,
    /// Starts nothing.
    Cancel,
}

pub fn ask(ui: &mut Ui, earlier: &SavedBoard) -> Option<Answer> {
    let name = isolated(&title(&earlier.subject));
    let text = t!("have-board-on-name", name, progress = how_far(&earlier.attempt));
    let width = ui.dialog_width(400.0);
    let height = ui.paragraph_height(&text, Font::BODY, width) + MARGIN + 2.0 * TARGET + GAP;
    let mut answer = None;
    let dismissed = ui.dialog(t!("replace-your-board"), vec2(width, height), |ui, mut body| {
        let lower_row = body.cut_bottom(TARGET);
        let upper_row = body.cut_bottom(TARGET + GAP).cut_top(TARGET);
        ui.paragraph(&mut body, &text, Font::BODY, theme::MUTED);
        let choices = [
            (Button::new(t!("keep-both")).primary().autofocus(), Answer::KeepBoth),
            (Button::new(t!("keep-it")).tooltip(t!("start-no-new-board")), Answer::Cancel),
            (Button::new(t!("replace")).guarded(), Answer::Replace),
        ];
        answer = ui.choose(choices, [upper_row].into_iter().chain(lower_row.columns(2, GAP)));
    });
    answer.or(dismissed.then_some(Answer::Cancel))
}
