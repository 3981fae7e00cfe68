//! A puzzle's card in the library.

use crate::save::jigsaw::Entry;
use crate::screens::jigsaw::score_of;
use crate::ui::motion::format_time;
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{Align, Font, Image, Rect, Sprite, Ui, icons, thousands};

/// The height of the words under the picture.
const WORDS: f32 = 92.0;

pub fn height(width: f32) -> f32 {
    (width * 0.6).round().min(176.0) + WORDS
}

/// Where the button for the puzzle's options goes.
pub fn corner(card: Rect) -> Rect {
    Rect::new(card.max.x - TARGET - 4.0, card.max.y - WORDS + 4.0, TARGET, TARGET)
}

pub fn draw(ui: &mut Ui, whole: Rect, entry: &Entry, thumbnail: Option<&Image>) {
    let mut picture = whole;
    let mut text = picture.cut_bottom(WORDS).inset(MARGIN, 14.0);
    match thumbnail {
        Some(image) => ui.card_picture(whole, Sprite::covering(image, picture)),
        None => ui.icon(icons::PIECE, picture.centre(), 48.0, theme::DISABLED),
    }
    let mut title = text.cut_top(24.0);
    title.cut_right(TARGET - GAP);
    ui.text(title, &entry.name, Font::STRONG, theme::TEXT, Align::Left);
    let color = if entry.is_solved() { theme::GREEN } else { theme::ACCENT };
    ui.meter(text.cut_bottom(4.0), entry.points as f32 / entry.total as f32, color);
    let (progress, time) = match entry.best.filter(|_| entry.is_solved()) {
        Some(best) => {
            let note = if best.assisted { "Assisted" } else { "Best" };
            (
                format!("{} pieces", thousands(entry.total)),
                format!("{note} {}", format_time(best.seconds)),
            )
        }
        None => (score_of(entry).to_string(), format_time(entry.seconds)),
    };
    ui.text(text, &time, Font::SMALL, theme::MUTED, Align::Right);
    text.cut_right(ui.text_width(&time, Font::SMALL) + GAP);
    ui.text(text, &progress, Font::SMALL, theme::MUTED, Align::Left);
}
