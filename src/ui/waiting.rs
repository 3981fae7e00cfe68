//! The card that is shown while the player waits for something.

use glam::vec2;

use super::{Align, Control, Font, Rect, Role, Ui, theme};

impl Ui<'_> {
    /// Says in the middle of `area` what the player is waiting for, and how far it has come.
    #[track_caller]
    pub fn waiting(&mut self, area: Rect, what: &str, share: Option<f32>) {
        self.set_status(what);
        let card = area.centred(vec2(264.0, 88.0)).rounded();
        self.card(card, theme::CARD_RADIUS);
        let mut body = card.inset(24.0, 20.0);
        self.text(body.cut_top(24.0), what, Font::STRONG, theme::TEXT, Align::Centre);
        let track = body.cut_bottom(6.0);
        self.meter(track, share.unwrap_or(0.0), theme::ACCENT);
        if share.is_none() && !self.clock.reduced_motion {
            let sweep = 0.35 + 0.35 * (self.clock.now * 4.0).sin() as f32;
            self.fill(track.part(Rect::new(sweep, 0.0, 0.3, 1.0)), 3.0, theme::ACCENT);
            self.clock.wake_at(self.clock.now + 0.05);
        }
        let value = share.map(|share| format!("{:.0}", share * 100.0));
        self.control(Control { value, ..Control::new(Role::ProgressBar, what, card) });
    }
}
