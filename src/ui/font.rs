//! Fonts, and the widths of text in them. The browser measures and draws all text, so that every
//! script shows.

use std::collections::HashMap;

use glam::Vec2;

/// No line is shrunk below this size to make it fit.
const SMALLEST_SIZE: u8 = 11;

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
    Start,
    Centre,
    End,
}

/// The width of a line of text, in CSS pixels.
pub type Measure = fn(&str, Font) -> f32;

/// Where a line may end. Korean, unlike Chinese and Japanese, keeps its words whole.
fn breaks(text: &str) -> impl Iterator<Item = usize> {
    let is_hangul = |letter| matches!(letter, '가'..='힣');
    let places = unicode_linebreak::linebreaks(text).map(|(at, _)| at);
    places.filter(move |&at| text[..at].ends_with(' ') || !text[at..].starts_with(is_hangul))
}

/// Remembers what was measured, since each measurement is a call into the browser.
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

    pub fn of(&mut self, text: &str, font: Font) -> f32 {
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

    /// `font`, or a slightly smaller one if the whole of `text` then fits.
    pub fn shrink_to_fit(&mut self, text: &str, font: Font, width: f32) -> Font {
        let smallest = (font.size - font.size / 6).max(SMALLEST_SIZE);
        let mut fonts = (smallest..=font.size).rev().map(|size| Font { size, ..font });
        fonts.find(|font| self.of(text, *font) <= width + 0.5).unwrap_or(font)
    }

    /// One line, a little smaller if need be. Failing that two lines where there is the height,
    /// then the smallest line, and at last a shortened one.
    pub fn fit(&mut self, text: &str, font: Font, room: Vec2) -> (Font, Vec<String>) {
        let shrunk = self.shrink_to_fit(text, font, room.x);
        if self.of(text, shrunk) <= room.x + 0.5 {
            return (shrunk, vec![text.into()]);
        }
        for size in (SMALLEST_SIZE - 1..font.size.min(Font::TITLE.size)).rev() {
            let font = Font { size, ..font };
            let most = if f32::from(size) * 2.3 <= room.y { 2 } else { 1 };
            let lines = self.wrap(text, font, room.x + 0.5);
            let is_at_a_break = || breaks(text).any(|at| text[..at].trim_end() == lines[0]);
            if (1..=most).contains(&lines.len()) && is_at_a_break() {
                return (font, lines.into_iter().map(String::from).collect());
            }
        }
        (font, vec![self.shorten(text, font, room.x)])
    }

    pub fn shorten(&mut self, text: &str, font: Font, width: f32) -> String {
        if self.of(text, font) <= width + 0.5 {
            return text.to_owned();
        }
        let room = width - self.of("…", font);
        format!("{}…", text[..self.fitting(text, font, room)].trim_end())
    }

    pub fn wrap<'t>(&mut self, text: &'t str, font: Font, width: f32) -> Vec<&'t str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while !rest.is_empty() && self.of(rest, font) > width {
                let fits = self.fitting(rest, font, width);
                let fitting = breaks(rest).take_while(|&at| rest[..at].trim_end().len() <= fits);
                let (line, after) = rest.split_at(fitting.last().unwrap_or(fits));
                lines.push(line.trim_end());
                rest = after.trim_start();
            }
            lines.push(rest);
        }
        lines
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
        assert_eq!(widths().wrap("完成した。次へ", Font::BODY, 4.0), ["完成し", "た。次へ"]);
        assert_eq!(widths().wrap("가족 사진입니다", Font::BODY, 6.0), ["가족", "사진입니다"]);
    }

    #[test]
    fn a_line_shrinks_only_a_little_and_only_if_it_then_fits() {
        let mut widths = Widths::new(|_, font| f32::from(font.size));
        let sizes =
            [20.0, 14.0, 13.0, 12.0].map(|it| widths.shrink_to_fit("", Font::BODY, it).size);
        assert_eq!(sizes, [15, 14, 13, 15]);
    }

    #[test]
    fn long_text_ends_in_an_ellipsis() {
        assert_eq!(widths().shorten("Été à Zürich", Font::BODY, 7.0), "Été à…");
        assert_eq!(widths().shorten("Été", Font::BODY, 3.0), "Été");
    }
}
