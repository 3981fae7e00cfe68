//! Serves what screens ask of the app, changes screens, and remembers where the player is.

use serde_json::json;

use super::{App, routes};
use crate::host::Effect;
use crate::save::{ResumePoint, SetupPicture};
use crate::screens::{Request, Route, Screen};

impl App {
    /// Whether the screen changed.
    pub(super) fn serve_requests(&mut self) -> bool {
        let mut changed = false;
        while !self.cx.requests.is_empty() {
            match self.cx.requests.remove(0) {
                Request::Picture(picture) => {
                    let unused = match &mut self.screen {
                        Some(screen) => screen.offer_picture(picture, &mut self.cx),
                        None => Some(picture),
                    };
                    self.settings_dialog = None;
                    if let Some(it) = unused {
                        self.cx.go(Route::JigsawSetup(Some(it)));
                    }
                }
                Request::Go(route) => {
                    // The next screen may read what this one has yet to save.
                    self.with_screen(|screen, cx| screen.suspend(cx));
                    routes::follow(route, self.screen_name(), &mut self.cx);
                }
                Request::Show(screen) => {
                    self.show(screen);
                    changed = true;
                }
                Request::Back => self.with_screen(|screen, cx| screen.back(cx)),
                Request::OpenSettings => {
                    self.settings_dialog = self.screen.as_ref().map(|it| it.settings_page());
                }
                Request::Problem(text) => self.notices.problem(text, self.cx.clock.now),
                Request::Notify(text) => self.notices.notify(text, &mut self.cx),
                Request::ExportPicture { pixels, size, name, share_text } => {
                    self.exports.picture(pixels, size, name, share_text);
                }
                Request::BackUp => {
                    self.with_screen(|screen, cx| screen.suspend(cx));
                    self.exports.back_up(&mut self.cx);
                }
            }
        }
        changed
    }

    fn show(&mut self, screen: Box<dyn Screen>) {
        self.cancel_gesture();
        self.with_screen(|screen, cx| screen.suspend(cx));
        let fades = screen.fades_in();
        self.shown_at = self.screen.replace(screen).filter(|_| fades).map(|_| self.cx.clock.now);
        self.settings_dialog = None;
        self.notices.leave_screen(self.cx.clock.now);
        // The time before this frame was not spent on the new screen.
        self.cx.clock.delta = 0.0;
        self.cx.paused = false;
        self.lay_out();
    }

    pub(super) fn open_first_screen(&mut self) {
        let this_tab = self.startup.place.as_deref().and_then(|it| serde_json::from_str(it).ok());
        let place = this_tab.or_else(|| self.cx.store.get(ResumePoint::SHOWN)).unwrap_or_default();
        self.cx.go(Route::Home);
        if self.startup.crashed && place != ResumePoint::Menu {
            self.cx
                .problem("Piecebox stopped while opening your last game. Its save is untouched.");
        } else {
            self.cx.go(Route::Resume(place));
        }
        self.serve_requests();
        self.shown_at = None;
    }

    pub(super) fn remember_place(&mut self) {
        let place = self.screen.as_ref().map(|screen| screen.place());
        let Some(place) = place.filter(|place| self.place.as_ref() != Some(place)) else { return };
        // Opening a second tab on a menu is no reason to forget the game in the first.
        if self.place.is_some() || place != ResumePoint::Menu || self.startup.crashed {
            self.cx.store.put(ResumePoint::SHOWN, &place);
        }
        let is_setup = |place: &ResumePoint| matches!(place, ResumePoint::Setup(_));
        if place != ResumePoint::Menu && !is_setup(&place) {
            self.cx.store.put(ResumePoint::PLAYED, &place);
        }
        if self.place.as_ref().is_some_and(is_setup) && !is_setup(&place) {
            self.cx.store.remove(SetupPicture::KEY);
        }
        self.cx.effects.push(Effect::RememberPlace(json!(place).to_string()));
        self.place = Some(place);
    }
}
