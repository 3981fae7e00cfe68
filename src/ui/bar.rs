//! The slim bars at the top and bottom of a screen.

use super::{Align, Button, Font, Rect, Ui, icons, theme};

/// What is left of a screen once its top bar is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Bar {
    /// The bar's free stretch, for the title and more buttons.
    pub row: Rect,
    /// All below the bar.
    pub body: Rect,
    pub back: bool,
    pub settings: bool,
}

impl Ui<'_> {
    /// A bar with Back at its left end and Settings at its right.
    pub fn top_bar(&mut self) -> Bar {
        let mut body = self.screen;
        let mut row = self.strip(body.cut_top(theme::BAR), Rect::cut_bottom);
        let back = Button::icon_only(icons::BACK, t!("back")).show_start(self, &mut row);
        let settings = Button::icon_only(icons::SETTINGS, t!("settings")).show_end(self, &mut row);
        row.cut_start(4.0);
        Bar { row, body, back, settings }
    }

    /// Takes a bar off the bottom of `area`, and returns the row for its buttons.
    pub fn bottom_bar(&mut self, area: &mut Rect) -> Rect {
        self.strip(area.cut_bottom(theme::BAR + theme::GAP), Rect::cut_top)
    }

    /// A bar's surface, with a hairline along one `edge`. Returns the row for its buttons.
    pub fn strip(&mut self, rect: Rect, edge: fn(&mut Rect, f32) -> Rect) -> Rect {
        self.block(rect);
        self.fill(rect, 0.0, theme::SURFACE);
        self.fill(edge(&mut { rect }, 1.0), 0.0, theme::HAIRLINE);
        rect.inset(theme::GAP, 0.0)
    }

    /// A screen's title in its bar, over a smaller line unless that is empty.
    pub fn bar_title(&mut self, row: Rect, title: &str, detail: &str) {
        if detail.is_empty() {
            return self.heading(row, title, Font::TITLE, Align::Start);
        }
        let mut lines = row.inset(0.0, (row.height() - 40.0) / 2.0);
        self.heading(lines.cut_top(22.0), title, Font::STRONG, Align::Start);
        self.label(lines, detail, Font::SMALL, theme::MUTED, Align::Start);
    }
}
