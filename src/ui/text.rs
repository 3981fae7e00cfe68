//! Lines and paragraphs of text.

use glam::{Vec2, vec2};

use super::{Align, Color, Control, Font, Form, Rect, Role, Ui, theme};

impl Ui<'_> {
    pub fn text_width(&mut self, text: &str, font: Font) -> f32 {
        self.memory.widths.of(text, font)
    }

    /// The larger font, unless the line would be too wide in it.
    pub fn font_to_fit(&mut self, text: &str, width: f32, [larger, smaller]: [Font; 2]) -> Font {
        if self.text_width(text, larger) <= width { larger } else { smaller }
    }

    /// Whether [`Self::text`] would show all of it.
    pub fn fits(&mut self, text: &str, font: Font, room: Vec2) -> bool {
        let (_, lines) = self.memory.widths.fit(text, font, room);
        lines.len() > 1 || lines[0] == text
    }

    /// A few words, centred vertically, and made to fit. Screen readers
    /// are not told of it, so it suits the face of a control; other text is a [`Self::label`].
    pub fn text(&mut self, rect: Rect, text: &str, font: Font, color: Color, align: Align) {
        if text.is_empty() || !self.is_visible(rect.grown(font.line_height())) {
            return;
        }
        let (font, lines) = self.memory.widths.fit(text, font, rect.size());
        let pitch = font.line_height().min(rect.height() / lines.len() as f32);
        let first = rect.centre().y - pitch * (lines.len() - 1) as f32 / 2.0;
        for (index, line) in lines.into_iter().enumerate() {
            let size = vec2(self.text_width(&line, font), font.line_height());
            let left = match align {
                Align::Start => rect.min.x,
                Align::Centre => rect.centre().x - size.x / 2.0,
                Align::End => rect.max.x - size.x,
            };
            let place = Rect::at(vec2(left, first + pitch * index as f32 - size.y / 2.0), size);
            self.draw(Form::Text {
                text: line.into(),
                font,
                rect: rect.in_reading_order(place),
                color,
            });
        }
    }

    #[track_caller]
    pub fn label(&mut self, rect: Rect, text: &str, font: Font, color: Color, align: Align) {
        self.text(rect, text, font, color, align);
        self.control(Control::new(Role::Text, text, rect));
    }

    #[track_caller]
    pub fn heading(&mut self, rect: Rect, text: &str, font: Font, align: Align) {
        self.text(rect, text, font, theme::TEXT, align);
        self.control(Control::new(Role::Heading, text, rect));
    }

    /// A small label at the left of `rect`, which wraps onto a second line rather than shrink.
    #[track_caller]
    pub fn two_line_label(&mut self, rect: Rect, text: &str, color: Color) {
        let font = Font::SMALL;
        let lines = self.memory.widths.wrap(text, font, rect.width());
        match lines[..] {
            [first, _] => {
                let line_height = (rect.height() / 2.0).min(font.line_height());
                let mut rows = rect.centred(vec2(rect.width(), 2.0 * line_height));
                self.text(rows.cut_top(line_height), first, font, color, Align::Start);
                let rest = text.strip_prefix(first).unwrap_or_default().trim_start();
                self.text(rows, rest, font, color, Align::Start);
            }
            _ => self.text(rect, text, font, color, Align::Start),
        }
        self.control(Control::new(Role::Text, text, rect));
    }

    pub fn paragraph_height(&mut self, text: &str, font: Font, width: f32) -> f32 {
        self.memory.widths.wrap(text, font, width).len() as f32 * font.line_height()
    }

    /// Wrapped text from the top of `rect` down, of which screen readers are not told.
    pub fn wrapped(&mut self, rect: Rect, text: &str, font: Font, color: Color, align: Align) {
        let lines = self.memory.widths.wrap(text, font, rect.width());
        for (line, row) in lines.into_iter().zip(rect.grid(1, font.line_height(), 0.0)) {
            self.text(row, line, font, color, align);
        }
    }

    /// Wrapped text, which takes the height it needs off the top of `area`.
    #[track_caller]
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, font: Font, color: Color) {
        let rect = area.cut_top(self.paragraph_height(text, font, area.width()));
        self.wrapped(rect, text, font, color, Align::Start);
        self.control(Control::new(Role::Text, text, rect));
    }
}
