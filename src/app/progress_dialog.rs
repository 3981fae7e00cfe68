//! The dialog that shows how far a backup, a restore or a large photo has come.

use glam::vec2;

use crate::ui::theme::{self, MARGIN, TARGET};
use crate::ui::{Button, Control, Font, Role, Ui};

/// Work that ends sooner than this shows nothing, rather than a flash.
const PATIENCE_SECONDS: f64 = 0.6;
const METER: f32 = 6.0;

/// Whether the player stopped the work, which began at `since`. `stop` labels the button.
pub fn show(ui: &mut Ui, title: &str, stop: &str, since: f64, share: f32) -> bool {
    if ui.clock.now < since + PATIENCE_SECONDS {
        ui.clock.wake_at(since + PATIENCE_SECONDS);
        return false;
    }
    let percent = ((share * 100.0) as u32).to_string();
    let text = t!("percent-done", percent);
    let width = ui.dialog_width(320.0);
    let height = METER + ui.paragraph_height(&text, Font::BODY, width) + 2.0 * MARGIN + TARGET;
    let mut stopped = false;
    let dismissed = ui.dialog(title, vec2(width, height), |ui, mut body| {
        let track = body.cut_top(METER);
        ui.meter(track, share, theme::ACCENT);
        ui.control(Control {
            value: Some(percent),
            ..Control::new(Role::ProgressBar, title, track)
        });
        body.cut_top(MARGIN);
        stopped = Button::new(stop).guarded().show(ui, body.cut_bottom(TARGET));
        ui.paragraph(&mut body, &text, Font::BODY, theme::MUTED);
    });
    stopped || dismissed
}
