//! A message that floats over the screen, in the place where it hides least.

use glam::{Vec2, vec2};

use super::theme::{self, GAP};
use super::{Align, Color, Font, Icon, Rect, Role, Ui};

const MOST_WIDTH: f32 = 600.0;
/// A longer message scrolls.
const MOST_HEIGHT: f32 = 360.0;
/// From the card's corner to the words'.
const INDENT: Vec2 = vec2(48.0, 13.0);

pub struct Toast {
    text: String,
    icon: Icon,
    color: Color,
    /// Kept free for buttons: a width at the card's right, and a height beneath the words.
    spare: Vec2,
    /// Chosen once, so that the card does not jump about as the screen beneath it changes.
    placed: Option<Placed>,
}

#[derive(Clone, Copy)]
struct Placed {
    card: Rect,
    window: Rect,
    over_dialog: bool,
}

/// How much it matters that a pixel of such a control is hidden.
fn weight(role: Role) -> f32 {
    match role {
        _ if role.takes_input() => 4.0,
        Role::Alert => 8.0,
        Role::Text | Role::Heading => 1.5,
        Role::Application | Role::Img => 1.0,
        _ => 0.0,
    }
}

/// The place where a card of `size` is expected, just beneath the top bar, and then, in a window
/// so small that a card there is in the way, all others.
fn places(ui: &Ui, window: Rect, size: Vec2) -> Vec<Rect> {
    let room = window.inset(GAP, GAP);
    let [left, middle, right] = [0.0, 0.5, 1.0].map(|it| room.min.x + it * (room.width() - size.x));
    let at = |x, y| Rect::at(vec2(x, y), size).kept_inside(room);
    let mut places = vec![at(middle, room.min.y + if ui.output.modal { 0.0 } else { theme::BAR })];
    if ui.is_narrow() || ui.is_short() {
        let tops = (0..=(room.height() / GAP) as u16).map(|row| room.min.y + f32::from(row) * GAP);
        for x in [middle, left, right] {
            places.extend(tops.clone().map(|y| at(x, y)));
        }
    } else {
        // Two messages may be on show at once.
        let mut alerts = ui.output.controls.iter().filter(|it| it.role == Role::Alert);
        if let Some(alert) = alerts.find(|it| it.rect.meets(places[0])) {
            places = vec![at(middle, alert.rect.max.y + GAP)];
        }
    }
    places
}

impl Toast {
    pub fn new(text: String, icon: Icon, color: Color) -> Self {
        Self { text, icon, color, spare: vec2(GAP, 0.0), placed: None }
    }

    /// Keeps a width free at the card's right and a height beneath its words, for buttons.
    pub fn leaving_room(self, spare: Vec2) -> Self {
        Self { spare, ..self }
    }

    /// Has its place chosen anew, as another screen needs.
    pub fn forget_place(&mut self) {
        self.placed = None;
    }

    /// Draws it within `window`, and returns its card.
    pub fn show(&mut self, ui: &mut Ui, window: Rect) -> Rect {
        let around = vec2(INDENT.x + GAP, 2.0 * INDENT.y) + self.spare;
        // A low window has its controls in a column at the side.
        let most_width = if window.height() < 400.0 { 0.7 * MOST_WIDTH } else { MOST_WIDTH };
        let room = (window.size() - 2.0 * GAP).min(vec2(most_width, f32::MAX)) - around;
        let widest = self.text.lines().map(|line| ui.text_width(line, Font::BODY));
        let width = widest.fold(0.0, f32::max).min(room.x);
        let heights: Vec<_> = self
            .text
            .lines()
            .map(|line| ui.paragraph_height(line, Font::BODY, width) + GAP)
            .collect();
        let height = heights.iter().sum::<f32>() - GAP;
        let shown = height.min(MOST_HEIGHT).min(room.y - theme::BAR).max(0.0);

        let over_dialog = ui.output.modal;
        self.placed.take_if(|it| it.window != window || it.over_dialog != over_dialog);
        let Placed { card, .. } = *self.placed.get_or_insert_with(|| {
            let card = ui.clearest(places(ui, window, vec2(width, shown) + around), weight);
            Placed { card: card.rounded(), window, over_dialog }
        });
        ui.card(card, 12.0);
        ui.outline(card, 12.0, 1.0, self.color.faded(0.6));
        ui.icon(self.icon, card.min + vec2(26.0, 24.0), 22.0, self.color);
        let words = Rect::at(card.min + INDENT, vec2(width + GAP, shown));
        ui.scroll_if_needed(t!("message"), words, height, |ui, content| {
            let mut column = Rect::at(content.min, vec2(width, height + GAP));
            for (line, height) in self.text.lines().zip(heights) {
                ui.wrapped(column.cut_top(height), line, Font::BODY, theme::TEXT, Align::Start);
            }
        });
        card
    }
}
