//! Text and number fields. The page's own `<input>` shows the text; the box is drawn here.

use std::ops::RangeInclusive;

use super::{Control, Rect, Role, Ui, theme};
use crate::language;
use crate::language::thousands;

/// Names are cut to this many characters, wherever they come from.
pub const LONGEST_NAME: usize = 80;

impl Ui<'_> {
    fn field(&mut self, control: Control, value: String) -> Option<String> {
        let rect = control.rect;
        let response = self.control(Control { value: Some(value), ..control });
        let edge = if response.hovered { theme::MUTED } else { theme::DISABLED };
        self.fill(rect, theme::RADIUS, theme::WELL);
        self.outline(rect, theme::RADIUS, 1.0, edge);
        response.value
    }

    /// The text that was just committed, trimmed. `autofocus` also selects what is there.
    #[track_caller]
    pub fn text_field(
        &mut self,
        rect: Rect,
        name: &str,
        value: &str,
        autofocus: bool,
    ) -> Option<String> {
        let control = Control::new(Role::TextBox, name, rect).autofocus(autofocus);
        let text = self.field(control, value.to_owned())?;
        Some(text.trim().chars().take(LONGEST_NAME).collect())
    }

    /// A text field that takes any length.
    #[track_caller]
    pub fn long_field(&mut self, rect: Rect, name: &str, value: &str) -> Option<String> {
        let text = self.field(Control::new(Role::TextBox, name, rect), value.to_owned())?;
        Some(text.trim().to_owned())
    }

    #[track_caller]
    pub fn read_only_field(&mut self, rect: Rect, name: &str, value: &str) {
        self.field(
            Control { read_only: true, ..Control::new(Role::TextBox, name, rect) },
            value.into(),
        );
    }

    /// The number that was just committed, or a sentence on why it cannot be used.
    #[track_caller]
    pub fn number_field(
        &mut self,
        rect: Rect,
        name: &str,
        value: i32,
        range: RangeInclusive<i32>,
    ) -> Option<Result<i32, String>> {
        let (least, most) = (*range.start(), *range.end());
        let control = Control::new(Role::SpinButton, name, rect);
        let text =
            self.field(Control { range: Some([least, most]), ..control }, value.to_string())?;
        let number = language::whole_number(&text).filter(|number| range.contains(number));
        Some(number.ok_or_else(|| {
            let (least, most) = (thousands(least), thousands(most));
            t!("the-name-must-whole-number", name, least, most)
        }))
    }
}
