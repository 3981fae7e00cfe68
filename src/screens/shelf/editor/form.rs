//! A scrolling column of labelled controls that edit values in place.

use std::ops::RangeInclusive;

use crate::screens::Context;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Align, Font, Rect, Ui};

/// The least room for a label beside its control.
const LABEL_WIDTH: f32 = 100.0;
const MOST_IN_A_ROW: usize = 4;

pub struct Form<'f, 'u> {
    /// `None` while the form is only being measured.
    ui: Option<&'f mut Ui<'u>>,
    /// The room below the rows so far.
    rest: Rect,
    /// Why a number that was just entered cannot be used.
    fault: Option<String>,
}

/// Runs `fill` twice: to learn the form's height, and to show it.
#[track_caller]
pub fn show(
    ui: &mut Ui,
    name: &str,
    area: Rect,
    cx: &mut Context,
    mut fill: impl FnMut(&mut Form),
) {
    let mut dry_run = Form { ui: None, rest: Rect::new(0.0, 0.0, 0.0, f32::MAX), fault: None };
    fill(&mut dry_run);
    ui.scroll(name, area, [dry_run.rest.min.y + GAP, 0.0], |ui, content| {
        let mut form = Form { ui: Some(ui), rest: content.inset(0.0, 4.0), fault: None };
        fill(&mut form);
        if let Some(fault) = form.fault {
            cx.problem(fault);
        }
    });
}

impl<'u> Form<'_, 'u> {
    fn row(&mut self) -> Option<(&mut Ui<'u>, Rect)> {
        let row = self.rest.cut_top(TARGET + GAP).cut_top(TARGET);
        Some((self.ui.as_deref_mut()?, row))
    }

    pub fn divider(&mut self) {
        let line = self.rest.cut_top(2.0 * GAP).inset(GAP, GAP / 2.0).cut_top(1.0);
        if let Some(ui) = &mut self.ui {
            ui.fill(line, 0.0, theme::DISABLED.faded(0.6));
        }
    }

    /// The part of a row that is left beside its label.
    fn labelled(&mut self, label: &str, width: f32) -> Option<(&mut Ui<'u>, Rect)> {
        let (ui, row) = self.row()?;
        let mut row = row.inset(GAP, 0.0);
        let control = row.cut_end(width.min(row.width() - LABEL_WIDTH));
        ui.text(row, label, Font::BODY, theme::TEXT, Align::Start);
        Some((ui, control))
    }

    /// The whole number that was just entered.
    #[track_caller]
    pub fn number(&mut self, label: &str, value: f64, range: RangeInclusive<i32>) -> Option<i32> {
        let (ui, rect) = self.labelled(label, 120.0)?;
        let entered = ui.number_field(rect, label, value.round() as i32, range)?;
        entered.map_err(|fault| self.fault = Some(fault)).ok()
    }

    #[track_caller]
    pub fn float(&mut self, label: &str, value: &mut f32, range: RangeInclusive<i32>) {
        *value = self.number(label, f64::from(*value), range).map_or(*value, |it| it as f32);
    }

    #[track_caller]
    pub fn count(&mut self, label: &str, value: &mut u32, range: RangeInclusive<i32>) {
        *value = self.number(label, f64::from(*value), range).map_or(*value, i32::unsigned_abs);
    }

    /// An empty entry is ignored.
    #[track_caller]
    pub fn text(&mut self, label: &str, value: &mut String) {
        let Some((ui, rect)) = self.labelled(label, f32::MAX) else { return };
        let entered = ui.text_field(rect, label, value, false);
        if let Some(entered) = entered.filter(|text| !text.is_empty()) {
            *value = entered;
        }
    }

    /// The option that was just chosen in place of `value`.
    #[track_caller]
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        label: &str,
        options: &[(T, &str)],
        mut value: T,
    ) -> Option<T> {
        let caption = self.rest.cut_top(26.0).inset(GAP, 0.0);
        let rows = if options.len() > MOST_IN_A_ROW { 2.0 } else { 1.0 };
        let row = self.rest.cut_top(rows * TARGET + GAP).cut_top(rows * TARGET);
        let ui = self.ui.as_deref_mut()?;
        ui.text(caption, label, Font::BODY, theme::TEXT, Align::Start);
        ui.radios(row.inset(GAP, 0.0), label, options, &mut value).then_some(value)
    }

    /// The state that it was just switched to.
    #[track_caller]
    pub fn switch(&mut self, label: &str, detail: &str, mut on: bool) -> Option<bool> {
        let (ui, row) = self.row()?;
        ui.switch(row, label, detail, &mut on).then_some(on)
    }
}
