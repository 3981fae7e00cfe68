//! The card that comes with a gift, and the one with its message.

use glam::vec2;

use crate::save::jigsaw::Gift;
use crate::ui::theme::{self, MARGIN};
use crate::ui::{Align, Color, Control, Font, Rect, Role, Ui, isolated};

pub const RIBBON: Color = Color::hex(0xf0c35a);
pub const WRAPPING: Color = Color::hex(0xa82f45);
const PAPER: Color = Color::hex(0xfbf3e2);

/// A few paragraphs on cream paper.
pub struct GiftCard(Vec<(String, Font)>);

impl GiftCard {
    pub fn label(gift: &Gift) -> Self {
        let title = if gift.title.is_empty() { t!("name-a-jigsaw-for-you") } else { &gift.title };
        Self::signed((title.to_owned(), Font::TITLE), gift)
    }

    pub fn message(gift: &Gift) -> Option<Self> {
        (!gift.message.is_empty()).then(|| Self::signed((gift.message.clone(), Font::BODY), gift))
    }

    fn signed(words: (String, Font), gift: &Gift) -> Self {
        let sender = (!gift.sender.is_empty())
            .then(|| (t!("from-name", name = isolated(&gift.sender)), Font::CAPTION));
        Self([words].into_iter().chain(sender).collect())
    }

    pub fn height(&self, ui: &mut Ui, width: f32) -> f32 {
        let heights = self
            .0
            .iter()
            .map(|(text, font)| ui.paragraph_height(text, *font, width - 2.0 * MARGIN) + 4.0);
        heights.sum::<f32>() + 2.0 * MARGIN
    }

    /// Its words scroll if `card` is too short for them.
    pub fn show(&self, ui: &mut Ui, card: Rect) {
        ui.glow(card.moved(vec2(0.0, 3.0)), theme::RADIUS, 10.0, Color::BLACK.faded(0.4));
        ui.fill(card, theme::RADIUS, PAPER);
        ui.outline(card.grown(-5.0), 6.0, 1.5, RIBBON);
        let height = self.height(ui, card.width());
        ui.scroll_if_needed(t!("card"), card, height, |ui, content| {
            let mut rest = content.grown(-MARGIN);
            for (text, font) in &self.0 {
                let lines = rest.cut_top(ui.paragraph_height(text, *font, rest.width()) + 4.0);
                ui.wrapped(lines, text, *font, theme::INK, Align::Centre);
                ui.control(Control::new(Role::Text, text, lines));
            }
        });
    }
}
