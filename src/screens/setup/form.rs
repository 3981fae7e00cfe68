//! The parts from which each game builds its column of options.

use std::ops::RangeInclusive;

use crate::screens::Context;
use crate::ui::theme::{CAPTION, GAP, MARGIN, TARGET};
use crate::ui::{Rect, Ui};

/// How long after a refused number a press of Start is taken for the press that committed it.
const SAME_PRESS_SECONDS: f64 = 0.5;

/// The space between two options.
pub fn spacing(ui: &Ui) -> f32 {
    if ui.is_narrow() || ui.screen().height() < 720.0 { GAP } else { MARGIN }
}

/// The height that [`captioned_row`] takes.
pub fn row_height(ui: &Ui) -> f32 {
    CAPTION + TARGET + spacing(ui)
}

/// Draws a caption at the top of `area`, and takes the row below it for a control.
pub fn captioned_row(ui: &mut Ui, area: &mut Rect, caption: &str) -> Rect {
    let mut row = area.cut_top(row_height(ui));
    ui.caption(&mut row, caption);
    row.cut_top(TARGET)
}

/// Number fields that report a refused number as a problem, and remember having done so.
#[derive(Default)]
pub struct NumberFields {
    refused_at: Option<f64>,
}

impl NumberFields {
    /// Returns the number that was just typed, or else `value`.
    #[track_caller]
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        rect: Rect,
        name: &str,
        value: usize,
        range: RangeInclusive<usize>,
    ) -> usize {
        let range = *range.start() as i32..=*range.end() as i32;
        match ui.number_field(rect, name, value as i32, range) {
            Some(Ok(typed)) => {
                self.refused_at = None;
                typed as usize
            }
            Some(Err(refusal)) => {
                self.refused_at = Some(cx.clock.now);
                cx.problem(refusal);
                value
            }
            None => value,
        }
    }

    /// Pressing Start also commits a field. If that is refused, the old number must not be used.
    pub fn have_just_refused(&self, now: f64) -> bool {
        self.refused_at.is_some_and(|refused_at| now < refused_at + SAME_PRESS_SECONDS)
    }
}
