//! Says once that the browser may erase the saves, when there is a long puzzle to lose, and offers
//! a backup.

use super::notices::{begin_strip, end_strip};
use crate::host::StorageRisk;
use crate::save::ResumePoint;
use crate::save::jigsaw::Entry;
use crate::screens::{Context, Request, Screen};
use crate::ui::{Button, Control, Rect, Role, Ui, icons, theme};

/// Any puzzle is long once it has taken this many seconds.
const LONG_SECONDS: f64 = 600.0;
/// One of many pieces is known to be long sooner.
const MANY_PIECES: usize = 300;
const MANY_PIECES_SECONDS: f64 = 120.0;

#[derive(Default)]
pub struct ErasureWarning {
    risk: Option<StorageRisk>,
    is_shown: bool,
    strip: Rect,
    /// The generation of the store that was last looked at.
    looked_at: Option<u32>,
}

impl ErasureWarning {
    pub fn set_risk(&mut self, risk: StorageRisk) {
        self.risk = Some(risk);
        self.looked_at = None;
    }

    /// The warning takes room from the screen, so call this only between gestures.
    pub fn update(&mut self, screen: Option<&dyn Screen>, cx: &mut Context) {
        let (Some(risk), Some(screen)) = (self.risk, screen) else { return };
        let generation = Some(cx.store.generation());
        if cx.settings.warned_of_erasure || cx.paused || self.looked_at == generation {
            return;
        }
        self.looked_at = generation;
        let is_due = match risk {
            StorageRisk::HomeScreen => cx.store.get::<ResumePoint>(ResumePoint::PLAYED).is_none(),
            StorageRisk::Refused | StorageRisk::Safari => is_at_long_puzzle(screen, cx),
        };
        // While saving fails, the banner that says so offers the backup.
        if is_due && cx.store.failure().is_none() {
            self.is_shown = true;
            cx.settings.warned_of_erasure = true;
            cx.announce(text(risk));
        }
    }

    /// Keeps a strip of the window while it is shown, and returns the rest.
    pub fn lay_out(&mut self, mut window: Rect) -> Rect {
        if self.is_shown {
            self.strip = window.cut_bottom(if window.width() < 700.0 { 72.0 } else { 52.0 });
        }
        window
    }

    pub fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(risk) = self.risk.filter(|_| self.is_shown) else { return };
        let mut row = begin_strip(ui, self.strip, theme::SURFACE);
        let is_closed =
            Button::icon_only(icons::CLOSE, t!("not-now")).guarded().show_end(ui, &mut row);
        let label = if risk == StorageRisk::HomeScreen { t!("restore") } else { t!("back-up") };
        let is_taken_up = Button::new(label).primary().guarded().show_end(ui, &mut row);
        end_strip(ui, row, icons::INFO, theme::ACCENT, text(risk));
        ui.control(Control::new(Role::Text, text(risk), row));
        if is_taken_up && risk == StorageRisk::HomeScreen {
            cx.choose_file();
        } else if is_taken_up {
            cx.requests.push(Request::BackUp);
        }
        self.is_shown = !is_closed && !is_taken_up;
    }
}

fn is_at_long_puzzle(screen: &dyn Screen, cx: &Context) -> bool {
    let ResumePoint::Jigsaw(id) = screen.place() else { return false };
    cx.store.get::<Entry>(&Entry::key(&id)).is_some_and(|entry| {
        let enough = if entry.total >= MANY_PIECES { MANY_PIECES_SECONDS } else { LONG_SECONDS };
        !entry.is_solved() && entry.seconds >= enough
    })
}

fn text(risk: StorageRisk) -> &'static str {
    match risk {
        StorageRisk::Refused => t!("browser-may-erase-saves"),
        StorageRisk::Safari => t!("safari-may-erase-saves"),
        StorageRisk::HomeScreen => t!("played-in-safari"),
    }
}
