//! Notes and tips: an icon and a few words on a card that takes no input.

use glam::{Vec2, vec2};

use super::theme::{self, CARD_RADIUS, MARGIN};
use super::{Align, Color, Control, Font, Icon, Rect, Role, Ui, icons};

const ICON: f32 = 20.0;
const PADDING: Vec2 = vec2(13.0, 10.0);
/// On a card narrower than this, the icon stands above the words.
const NARROW: f32 = 190.0;

pub struct Note {
    text: String,
    icon: Icon,
    color: Color,
}

/// From the padding's corner to the words', on a card that may be `room` wide.
fn indent(room: f32) -> Vec2 {
    if room < NARROW { vec2(0.0, ICON + 8.0) } else { vec2(ICON + 9.0, 0.0) }
}

/// A small window has little room to spare beside its game.
fn font(ui: &Ui) -> Font {
    if ui.screen().size().min_element() < 375.0 { Font::SMALL } else { Font::BODY }
}

impl Note {
    pub fn new(text: impl Into<String>, icon: Icon, color: Color) -> Self {
        Self { text: text.into(), icon, color }
    }

    pub fn tip(text: &str) -> Self {
        Self::new(text, icons::INFO, theme::ACCENT)
    }

    /// The smallest card that holds the words and is at most `room` wide.
    pub fn size(&self, ui: &mut Ui, room: f32) -> Vec2 {
        let font = font(ui);
        let line = ui.text_width(&self.text, font).ceil() + 1.0;
        let width = (line + indent(NARROW).x + 2.0 * PADDING.x).max(NARROW).min(room);
        let around = indent(width) + 2.0 * PADDING;
        vec2(width, ui.paragraph_height(&self.text, font, width - around.x) + around.y)
    }

    pub fn draw(&self, ui: &mut Ui, card: Rect) {
        let card = Rect::at(card.min.round(), card.size());
        ui.card(card, CARD_RADIUS);
        ui.outline(card, CARD_RADIUS, 1.5, self.color.faded(0.7));
        let mut words = card.inset(PADDING.x, PADDING.y);
        let font = font(ui);
        ui.icon(self.icon, words.min + vec2(ICON, font.line_height()) / 2.0, ICON, self.color);
        words.min += indent(card.width());
        ui.wrapped(words, &self.text, font, theme::TEXT, Align::Start);
        ui.control(Control::new(Role::Text, &self.text, card));
    }
}

impl Ui<'_> {
    /// A few words of guidance along the bottom of `area`.
    pub fn tip(&mut self, area: Rect, text: &str) {
        let (note, mut room) = (Note::tip(text), area.inset(MARGIN, MARGIN).narrowed(640.0));
        let size = note.size(self, room.width());
        note.draw(self, room.cut_bottom(size.y).narrowed(size.x));
    }
}
