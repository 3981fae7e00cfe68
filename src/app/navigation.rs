//! The screen on show, and the settings dialog over it.

use crate::picture::Picture;
use crate::screens::{Context, Route, Screen, settings};
use crate::ui::{Ui, theme};

const FADE_SECONDS: f32 = 0.15;

#[derive(Default)]
pub struct Navigator {
    /// `None` until storage has said where the player was.
    screen: Option<Box<dyn Screen>>,
    fading_since: Option<f64>,
    settings_page: Option<settings::Page>,
}

impl Navigator {
    pub fn screen(&self) -> Option<&dyn Screen> {
        self.screen.as_deref()
    }

    pub fn screen_name(&self) -> &'static str {
        self.screen().map_or("loading", Screen::name)
    }

    pub fn with_screen(&mut self, act: impl FnOnce(&mut dyn Screen)) {
        if let Some(screen) = &mut self.screen {
            act(screen.as_mut());
        }
    }

    /// Lets the screen save what it has not yet.
    pub fn suspend(&mut self, cx: &mut Context) {
        self.with_screen(|screen| screen.suspend(cx));
    }

    pub fn show(&mut self, screen: Box<dyn Screen>, cx: &mut Context) {
        self.suspend(cx);
        let fades = self.screen.is_some() && screen.fades_in();
        self.screen = Some(screen);
        self.fading_since = fades.then_some(cx.clock.now);
        self.settings_page = None;
        // The time before this frame was not spent on the new screen.
        cx.clock.delta = 0.0;
        cx.paused = false;
    }

    pub fn skip_fade(&mut self) {
        self.fading_since = None;
    }

    /// A picture that the screen has no use for starts a jigsaw.
    pub fn offer_picture(&mut self, picture: Picture, cx: &mut Context) {
        self.settings_page = None;
        let unused = match &mut self.screen {
            Some(screen) => screen.offer_picture(picture, cx),
            None => Some(picture),
        };
        if unused.is_some() {
            cx.go(Route::JigsawSetup(unused));
        }
    }

    pub fn open_settings(&mut self) {
        self.settings_page = self.screen().map(Screen::settings_page);
    }

    pub fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.with_screen(|screen| screen.view(ui, cx));
        if let Some(since) = self.fading_since {
            let veil = 1.0 - cx.clock.progress(since, FADE_SECONDS);
            ui.fill(ui.screen(), 0.0, theme::BACKGROUND.faded(veil));
        }
        self.settings_page.take_if(|page| settings::view(page, ui, cx));
    }
}
