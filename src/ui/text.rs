//! Text: measured and rasterised by the browser, so that every script shows, and laid out here.

use std::collections::HashMap;

use glam::vec2;

use super::{Color, Control, Form, Rect, Role, Ui, theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    pub size: u8,
    pub bold: bool,
}

impl Font {
    pub const SMALL: Self = Self { size: 13, bold: false };
    pub const CAPTION: Self = Self { size: 13, bold: true };
    pub const BODY: Self = Self { size: 15, bold: false };
    pub const STRONG: Self = Self { size: 15, bold: true };
    pub const TITLE: Self = Self { size: 20, bold: true };
    pub const DISPLAY: Self = Self { size: 32, bold: true };

    pub fn line_height(self) -> f32 {
        (f32::from(self.size) * 0.7).round() * 2.0
    }

    /// How far accents and swashes may reach past a line's box.
    pub fn overhang(self) -> f32 {
        (f32::from(self.size) * 0.2).ceil()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// The width of a line of text, in CSS pixels.
pub type Measure = fn(&str, Font) -> f32;

#[derive(Debug)]
pub(super) struct Widths {
    measure: Measure,
    known: HashMap<Font, HashMap<String, f32>>,
}

impl Widths {
    /// Timers make a new string every second, so the cache is emptied now and then.
    const MOST: usize = 2000;

    pub fn new(measure: Measure) -> Self {
        Self { measure, known: HashMap::new() }
    }

    fn of(&mut self, text: &str, font: Font) -> f32 {
        let known = self.known.entry(font).or_default();
        if let Some(width) = known.get(text) {
            return *width;
        }
        if known.len() >= Self::MOST {
            known.clear();
        }
        *known.entry(text.to_owned()).or_insert((self.measure)(text, font).ceil())
    }

    /// The length in bytes of the longest start of `text` that fits; at least one character.
    fn fitting(&mut self, text: &str, font: Font, width: f32) -> usize {
        let ends: Vec<_> = text.char_indices().map(|(at, it)| at + it.len_utf8()).collect();
        let count = ends.partition_point(|end| self.of(&text[..*end], font) <= width);
        ends.get(count.saturating_sub(1)).copied().unwrap_or(0)
    }

    fn shorten(&mut self, text: &str, font: Font, width: f32) -> String {
        if self.of(text, font) <= width + 0.5 {
            return text.to_owned();
        }
        let room = width - self.of("…", font);
        format!("{}…", text[..self.fitting(text, font, room)].trim_end())
    }

    fn wrap<'t>(&mut self, text: &'t str, font: Font, width: f32) -> Vec<&'t str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while !rest.is_empty() && self.of(rest, font) > width {
                let fits = self.fitting(rest, font, width);
                let at_space = rest[fits..].starts_with(' ').then_some(fits);
                let space = at_space.or_else(|| rest[..fits].rfind(' ')).filter(|at| *at > 0);
                let (line, after) = rest.split_at(space.unwrap_or(fits));
                lines.push(line);
                rest = after.trim_start();
            }
            lines.push(rest);
        }
        lines
    }
}

impl Ui<'_> {
    pub fn text_width(&mut self, text: &str, font: Font) -> f32 {
        self.memory.widths.of(text, font)
    }

    /// The larger font, unless the line would be too wide in it.
    pub fn font_to_fit(&mut self, text: &str, width: f32, [larger, smaller]: [Font; 2]) -> Font {
        if self.text_width(text, larger) <= width { larger } else { smaller }
    }

    /// One line, centred vertically and shortened to fit. Screen readers are not told of it, so
    /// it suits the face of a control; other text is a [`Self::label`].
    pub fn text(&mut self, rect: Rect, text: &str, font: Font, color: Color, align: Align) {
        if text.is_empty() || !self.is_visible(rect.grown(font.line_height())) {
            return;
        }
        let text = self.memory.widths.shorten(text, font, rect.width());
        let size = vec2(self.text_width(&text, font), font.line_height());
        let left = match align {
            Align::Left => rect.min.x,
            Align::Centre => rect.centre().x - size.x / 2.0,
            Align::Right => rect.max.x - size.x,
        };
        let rect = Rect::at(vec2(left, rect.centre().y - size.y / 2.0), size);
        self.draw(Form::Text { text: text.into(), font, rect, color });
    }

    pub fn label(&mut self, rect: Rect, text: &str, font: Font, color: Color, align: Align) {
        self.text(rect, text, font, color, align);
        self.control(Control::new(Role::Text, text, rect).id(""));
    }

    pub fn heading(&mut self, rect: Rect, text: &str, font: Font, align: Align) {
        self.text(rect, text, font, theme::TEXT, align);
        self.control(Control::new(Role::Heading, text, rect).id(""));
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
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, font: Font, color: Color) {
        let rect = area.cut_top(self.paragraph_height(text, font, area.width()));
        self.wrapped(rect, text, font, color, Align::Left);
        self.control(Control::new(Role::Text, text, rect).id(""));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn widths() -> Widths {
        Widths::new(|text, _| text.chars().count() as f32)
    }

    #[test]
    fn lines_break_at_spaces_and_else_between_characters() {
        assert_eq!(widths().wrap("one two three", Font::BODY, 7.0), ["one two", "three"]);
        assert_eq!(widths().wrap("家族写真です\nok", Font::BODY, 4.0), ["家族写真", "です", "ok"]);
    }

    #[test]
    fn long_text_ends_in_an_ellipsis() {
        assert_eq!(widths().shorten("Été à Zürich", Font::BODY, 7.0), "Été à…");
        assert_eq!(widths().shorten("Été", Font::BODY, 3.0), "Été");
    }
}
