//! Cards that act as one large button.

use super::{Control, Rect, Sprite, Ui, theme};

impl Ui<'_> {
    /// A card that is one button, with `face` drawing what is on it. Whether it was activated.
    pub fn card_button(&mut self, control: Control, face: impl FnOnce(&mut Self, Rect)) -> bool {
        let (rect, radius) = (control.rect.rounded(), theme::CARD_RADIUS);
        let response = self.control(Control { rect, ..control }.radius(radius));
        if self.is_visible(rect) {
            self.fill(rect, radius, theme::SURFACE);
            face(self, rect);
            self.feedback(rect, radius, &response);
            let (stroke, edge) =
                if response.hovered { (2.0, theme::ACCENT) } else { (1.0, theme::HAIRLINE) };
            self.outline(rect, radius, stroke, edge);
        }
        response.activated
    }

    /// Draws a sprite that fills one end of `card`, rounded only at the corners that they share.
    pub fn card_picture(&mut self, card: Rect, sprite: Sprite) {
        let shown = sprite.rect;
        let rect = shown.grown(theme::CARD_RADIUS).intersection(card);
        let part = sprite.part.part(shown.shares_of(rect));
        let sprite = Sprite { rect, part, ..sprite }.rounded(theme::CARD_RADIUS);
        self.clipped(shown, |ui| ui.draw(sprite));
    }
}
