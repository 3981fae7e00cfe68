//! A puzzle's card in the library.

use glam::vec2;

use crate::language;
use crate::language::thousands;
use crate::rules::jigsaw::Score;
use crate::save::jigsaw::Entry;
use crate::ui::motion::format_time;
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{Align, Font, Image, Rect, Sprite, Ui, icons};

/// The height of the words under the picture.
const WORDS: f32 = 92.0;

pub fn height(width: f32) -> f32 {
    (width * 0.6).round().min(176.0) + WORDS
}

/// Where the button for the puzzle's options goes.
pub fn corner(card: Rect) -> Rect {
    Rect::new(card.max.x - TARGET - 4.0, card.max.y - WORDS + 4.0, TARGET, TARGET)
}

/// What a screen reader calls the card.
pub fn name(entry: &Entry) -> String {
    let mut name = language::list([entry.title(), score(entry).to_string()]);
    // The score alone would not tell that a puzzle which is played again was finished before.
    if let Some(best) = entry.best.filter(|_| !entry.is_solved()) {
        name = language::list([name, t!("best-time", time = format_time(best.seconds))]);
    }
    if is_assisted(entry) {
        name = language::list([&name, t!("assisted")]);
    }
    name
}

fn score(entry: &Entry) -> Score {
    Score { points: entry.points, total: entry.total }
}

/// Whether the time on the card was reached with help.
fn is_assisted(entry: &Entry) -> bool {
    entry.best.map_or(entry.assisted, |best| best.assisted)
}

pub fn draw(ui: &mut Ui, whole: Rect, entry: &Entry, thumbnail: Option<&Image>) {
    let mut picture = whole;
    let mut text = picture.cut_bottom(WORDS).inset(MARGIN, 14.0);
    match thumbnail {
        _ if entry.is_secret() => ui.icon(icons::GIFT, picture.centre(), 64.0, theme::ACCENT),
        Some(image) => ui.card_picture(whole, Sprite::covering(image, picture)),
        None => ui.icon(icons::PIECE, picture.centre(), 48.0, theme::DISABLED),
    }
    let mut corner = picture.min + GAP;
    let is_played_again = entry.best.is_some() && !entry.is_solved();
    let badges = [
        is_played_again.then_some(t!("playing-again")),
        is_assisted(entry).then_some(t!("assisted")),
    ];
    for badge in badges.into_iter().flatten() {
        let rect = Rect::at(corner, vec2(ui.text_width(badge, Font::CAPTION) + 2.0 * GAP, 24.0));
        ui.fill(rect, 12.0, theme::BACKGROUND);
        ui.text(rect, badge, Font::CAPTION, theme::TEXT, Align::Centre);
        corner.y += rect.height() + 4.0;
    }

    let mut title = text.cut_top(24.0);
    title.cut_end(TARGET - GAP);
    ui.text(title, &entry.title(), Font::STRONG, theme::TEXT, Align::Start);
    let color = if entry.is_solved() { theme::GREEN } else { theme::ACCENT };
    ui.meter(text.cut_bottom(4.0), entry.points as f32 / entry.total as f32, color);
    let time = match entry.best {
        Some(best) => t!("best-time-text", time = format_time(best.seconds)),
        None => format_time(entry.seconds),
    };
    let progress = if entry.is_solved() {
        t!("total-pieces", total = thousands(entry.total))
    } else {
        score(entry).to_string()
    };
    ui.text(text, &time, Font::SMALL, theme::MUTED, Align::End);
    text.cut_end(ui.text_width(&time, Font::SMALL) + GAP);
    ui.text(text, &progress, Font::SMALL, theme::MUTED, Align::Start);
}
