//! A percentage with a button for less and one for more.

use std::ops::RangeInclusive;

use glam::vec2;

use super::{Align, Button, Font, Rect, Ui, icons, theme};

impl Ui<'_> {
    /// A row with a label. The buttons are named after it.
    #[track_caller]
    pub fn stepper(
        &mut self,
        rect: Rect,
        label: &str,
        percent: &mut u8,
        range: RangeInclusive<u8>,
        step: u8,
    ) {
        let (least, most) = range.into_inner();
        *percent = (*percent).clamp(least, most);
        let mut row = rect.centred(vec2(rect.width() - 2.0 * theme::GAP, theme::TARGET));
        let mut controls = row.cut_end(2.0 * theme::TARGET + 52.0);
        self.two_line_label(row, label, theme::TEXT);
        let less = Button::icon_only(icons::MINUS, t!("less")).id("less");
        let less = less.named(&t!("lower-label", label)).disabled(*percent == least);
        if less.show(self, controls.cut_start(theme::TARGET)) {
            *percent = percent.saturating_sub(step).max(least);
        }
        let more = Button::icon_only(icons::PLUS, t!("more")).id("more");
        let more = more.named(&t!("raise-label", label)).disabled(*percent == most);
        if more.show(self, controls.cut_end(theme::TARGET)) {
            *percent = percent.saturating_add(step).min(most);
        }
        self.label(controls, &t!("percent", percent), Font::STRONG, theme::TEXT, Align::Centre);
    }
}
