//! The whole game, headless: events go in and frames come out. `App` only wires its parts.

mod archive_file;
mod backing_up;
mod bookmark;
mod decoding;
mod erasure_warning;
mod events;
mod exports;
mod intake;
mod live_region;
mod navigation;
mod notices;
mod preferences;
mod progress_dialog;
mod rescue;
mod restoring;
mod routes;
mod sizes;
mod window;

use serde::Serialize;
use serde_json::Value;

use self::backing_up::BackingUp;
use self::bookmark::Bookmark;
use self::erasure_warning::ErasureWarning;
use self::events::{Intent, Interpreter};
use self::exports::PictureExports;
use self::intake::Intake;
use self::navigation::Navigator;
use self::notices::Notices;
use self::preferences::Preferences;
use self::rescue::Rescues;
use self::window::Window;
use crate::host::{Effect, Event, Frame, Startup};
use crate::language::Language;
use crate::screens::{Context, Inspection, Request, Screen};
use crate::sound::Sound;
use crate::ui::{Action, Input, Measure, Output, Role, Ui, heighten_contrast, theme};

#[derive(Serialize)]
struct Snapshot {
    screen: &'static str,
    #[serde(flatten)]
    game: Option<Inspection>,
}

pub struct App {
    cx: Context,
    language: Language,
    window: Window,
    interpreter: Interpreter,
    navigator: Navigator,
    bookmark: Bookmark,
    preferences: Preferences,
    notices: Notices,
    erasure_warning: ErasureWarning,
    intake: Intake,
    picture_exports: PictureExports,
    backing_up: BackingUp,
    rescues: Rescues,
}

impl App {
    pub fn new(startup: Startup, measure: Measure) -> Self {
        let mut cx = Context::new(startup.seed, startup.fast_graphics);
        cx.can_fill_screen = startup.can_fill_screen;
        cx.renderer.clone_from(&startup.renderer);
        cx.can_record = startup.can_record;
        cx.link_address.clone_from(&startup.link_address);
        cx.measure = measure;
        cx.store.refresh();
        let mut preferences = Preferences::default();
        preferences.load(startup.settings.as_deref(), &mut cx);
        Self {
            window: Window::new(cx.screen),
            cx,
            language: Language::english(),
            interpreter: Interpreter::new(measure),
            navigator: Navigator::default(),
            bookmark: Bookmark::new(&startup),
            preferences,
            notices: Notices::default(),
            erasure_warning: ErasureWarning::default(),
            intake: Intake::default(),
            picture_exports: PictureExports::default(),
            backing_up: BackingUp::default(),
            rescues: Rescues::default(),
        }
    }

    /// `time` is any steady clock, in seconds; `date` is seconds since 1970.
    pub fn frame(&mut self, time: f64, date: u64, events: Vec<Event>) -> Frame {
        self.language.speak();
        self.window.advance_clock(time, &mut self.cx);
        self.cx.date = date;
        self.cx.store.receive(self.cx.clock.now);
        if self.navigator.screen().is_none() && self.cx.store.is_loaded() {
            self.bookmark.resume(&mut self.cx);
            self.serve_requests();
            self.navigator.skip_fade();
        }
        for event in events {
            self.handle(event);
            self.serve_requests();
        }
        self.update();

        let output = self.draw(None);
        self.interpreter.set_controls(&output.controls);
        if output.modal {
            self.cancel_gesture();
        } else if self.cx.paused {
            // A timer that stood still behind a dialog needs a frame in which to start again.
            self.cx.clock.keep_moving();
        }
        self.cx.paused = output.modal;
        self.finish_frame(output)
    }

    /// The snapshot behind `window.piecebox.inspect()`, less what only the host knows.
    pub fn inspect(&self) -> Value {
        let game = self.navigator.screen().and_then(|screen| screen.inspect(&self.cx));
        serde_json::to_value(Snapshot { screen: self.navigator.screen_name(), game })
            .expect("a snapshot is plain data")
    }

    fn handle(&mut self, event: Event) {
        let is_carrying = self.navigator.screen().is_some_and(Screen::is_carrying);
        let cx = &mut self.cx;
        match event {
            Event::Viewport { size, pixel_ratio, touch, reduced_motion } => {
                self.window.set_viewport(size, reduced_motion);
                cx.pixel_ratio = pixel_ratio;
                cx.touch = touch;
            }
            Event::File { file, name, size } => {
                self.notices.clear_problem();
                self.intake.begin(file, name, size, cx);
            }
            Event::FurtherFile { file, name, size } => self.intake.add(file, name, size, cx),
            Event::Invited { text } => {
                self.bookmark.follow_link(text, self.navigator.screen().is_some(), cx);
            }
            Event::PhotoProgress { share } => self.intake.set_photo_progress(share),
            Event::Visible { visible } => {
                self.window.set_visible(visible);
                self.set_active(visible);
            }
            Event::Language { code, messages } => {
                self.language = Language::load(&code, &messages);
                self.language.speak();
                // Whatever a screen has worked out from the store may hold words.
                cx.store.touch();
                self.navigator.with_screen(|screen| screen.reword(cx));
            }
            Event::TimeZone { utc_offset } => cx.utc_offset = utc_offset,
            Event::Contrast { high } => self.window.set_contrast(high),
            Event::Active { active } => self.set_active(active),
            Event::Closing => {
                self.set_active(false);
                self.cx.store.hurry();
            }
            Event::GraphicsReset => cx.graphics_epoch += 1,
            Event::PaintingBehind(is_behind) => cx.is_painting_behind = is_behind,
            Event::SettingsChanged { settings } => self.preferences.load(settings.as_deref(), cx),
            Event::SettingsFailed { cause } => self.preferences.fail(cause),
            Event::StorageAtRisk { risk } => self.erasure_warning.set_risk(risk),
            Event::UpdateReady => self.notices.update_ready = true,
            input => match self.interpreter.interpret(input, is_carrying, cx) {
                Some(Intent::Play(input)) => self.play(Some(input)),
                Some(Intent::Activate(action)) => self.activate(action),
                Some(Intent::Escape) => self.navigator.with_screen(|screen| screen.escape(cx)),
                Some(Intent::Back) => self.navigator.with_screen(|screen| screen.back(cx)),
                None => {}
            },
        }
    }

    fn set_active(&mut self, active: bool) {
        if active {
            self.cx.store.refresh();
        } else {
            self.cancel_gesture();
            self.navigator.suspend(&mut self.cx);
        }
    }

    fn play(&mut self, input: Option<Input>) {
        if let Some(input) = input {
            self.navigator.with_screen(|screen| screen.input(input, &mut self.cx));
        }
    }

    fn cancel_gesture(&mut self) {
        let input = self.interpreter.cancel_gesture();
        self.play(input);
    }

    /// Widgets answer as they are drawn, so this draws once more and throws the shapes away.
    fn activate(&mut self, action: Action) {
        let control = self.interpreter.control(&action.id);
        let click = control.filter(|it| it.role != Role::Backdrop && action.value.is_none());
        let click = click.map(|it| if it.disabled { Sound::Refuse } else { Sound::Button });
        // What is typed or chosen may be the cure for the problem on show.
        if action.value.is_some() || control.is_some_and(|it| it.role == Role::Radio) {
            self.notices.clear_problem();
        }
        let before = self.cx.effects.len();
        self.draw(Some(action));
        let has_own_sound =
            self.cx.effects[before..].iter().any(|it| matches!(it, Effect::Sound(_)));
        if let Some(click) = click.filter(|_| !has_own_sound) {
            self.cx.play_sound(click);
        }
    }

    /// Does what screens have asked of the app. Whether the screen changed.
    fn serve_requests(&mut self) -> bool {
        let mut changed = false;
        while !self.cx.requests.is_empty() {
            let cx = &mut self.cx;
            match cx.requests.remove(0) {
                Request::Picture(picture) => self.navigator.offer_picture(picture, cx),
                Request::Go(route) => {
                    // The next screen may read what this one has yet to save.
                    self.navigator.suspend(cx);
                    routes::follow(route, self.navigator.screen_name(), cx);
                }
                Request::Show(screen) => {
                    self.cancel_gesture();
                    self.navigator.show(screen, &mut self.cx);
                    self.notices.leave_screen(self.cx.clock.now);
                    self.lay_out();
                    changed = true;
                }
                Request::Back => self.navigator.with_screen(|screen| screen.back(cx)),
                Request::OpenSettings => self.navigator.open_settings(),
                Request::Problem(text) => self.notices.problem(text, cx.clock.now),
                Request::Remedy(label, route) => self.notices.offer_remedy(label, route),
                Request::Notify(text) => self.notices.notify(text, cx),
                Request::ExportPicture { pixels, size, name, share_text } => {
                    self.picture_exports.add(pixels, size, name, share_text);
                }
                Request::DownloadJpeg { name, file } => self.picture_exports.add_jpeg(name, file),
                Request::BackUp => {
                    self.navigator.suspend(cx);
                    self.backing_up.begin(cx);
                }
            }
        }
        changed
    }

    /// Gives the screen what the lasting notices leave of the window.
    fn lay_out(&mut self) {
        let failure = self.cx.store.failure().or(self.preferences.failure());
        let is_idle = self.navigator.screen().is_some_and(|screen| !screen.can_go_back());
        let room = self.notices.lay_out(failure, is_idle, self.window.area());
        self.cx.screen = self.erasure_warning.lay_out(room);
    }

    fn update(&mut self) {
        if !self.interpreter.is_in_gesture() {
            self.erasure_warning.update(self.navigator.screen(), &mut self.cx);
        }
        self.lay_out();
        let is_in_game = self.navigator.screen().is_some_and(|screen| screen.place().is_game());
        self.window.apply_preferences(is_in_game, &mut self.cx);
        for report in self.cx.store.take_reports() {
            self.cx.problem(report);
        }
        let long_press = self.interpreter.long_press(&self.cx);
        self.play(long_press);
        self.intake.update(&mut self.cx);
        self.picture_exports.update(&mut self.cx);
        self.backing_up.update(&mut self.cx);
        self.serve_requests();
        // A screen that gives way to another in `update` must not leave that one without its own.
        loop {
            self.navigator.with_screen(|screen| screen.update(&mut self.cx));
            if !self.serve_requests() {
                break;
            }
        }
        self.rescues.update(&mut self.cx);
        if let Some(screen) = self.navigator.screen() {
            self.bookmark.note(screen.place(), &mut self.cx);
        }
        self.preferences.save(&mut self.cx);
    }

    fn draw(&mut self, action: Option<Action>) -> Output {
        let cx = &mut self.cx;
        let clock = cx.clock.clone();
        let scope = self.navigator.screen_name();
        let mut ui = Ui::new(self.interpreter.memory(), &clock, self.window.area(), scope, action);
        ui.within(cx.screen, |ui| {
            self.navigator.view(ui, cx);
            self.intake.view(ui, cx);
            self.backing_up.view(ui, cx);
        });
        self.erasure_warning.view(&mut ui, cx);
        self.notices.view(&mut ui, cx);
        ui.finish()
    }

    fn finish_frame(&mut self, Output { mut shapes, controls, cursor, modal }: Output) -> Frame {
        let cx = &mut self.cx;
        if !cx.requests.is_empty() {
            cx.clock.busy();
        }
        let storage = cx.store.send(&cx.clock);
        let (wake, is_moving) = cx.clock.take_requests();
        let is_waiting = cx.store.is_busy()
            || self.intake.is_busy()
            || self.picture_exports.is_busy()
            || self.backing_up.is_busy();
        let screen = self.navigator.screen();
        let visible = self.window.is_visible();
        let mut ground = screen.map_or(theme::BACKGROUND, |screen| screen.ground(cx));
        if cx.high_contrast {
            heighten_contrast(&mut ground, &mut shapes);
        }
        Frame {
            ground,
            shapes,
            controls,
            cursor,
            effects: cx.effects.drain(..).chain(storage).collect(),
            music: screen.and_then(Screen::music).filter(|_| cx.settings.music && visible),
            wake_in: wake.filter(|_| visible).map(|wake| (wake - cx.clock.now).max(0.0)),
            settled: !is_moving && !is_waiting,
            can_go_back: modal || screen.is_some_and(Screen::can_go_back),
        }
    }
}
