//! The whole game, headless: events go in and frames come out.

mod exports;
mod intake;
mod notices;
mod preferences;
mod rescue;
mod routes;

use glam::Vec2;
use serde_json::{Value, json};

use self::exports::Exports;
use self::intake::Intake;
use self::notices::Notices;
use self::preferences::Preferences;
use self::rescue::Rescues;
use crate::host::{Effect, Event, Frame, Startup};
use crate::save::Place;
use crate::screens::{Context, Request, Route, Screen, settings};
use crate::sound::Sound;
use crate::ui::{
    Action, Control, Gestures, Input, Key, Measure, Memory, Output, Phase, Rect, Role, Shortcut, Ui,
};

const FADE_SECONDS: f32 = 0.15;

pub struct App {
    cx: Context,
    /// `None` until storage has said where the player was.
    screen: Option<Box<dyn Screen>>,
    /// When the screen replaced another.
    shown_at: Option<f64>,
    settings_dialog: Option<settings::Page>,
    startup: Startup,
    place: Option<Place>,
    /// The store's generation when the home screen was last made from it.
    home_generation: u32,
    viewport: Rect,
    visible: bool,
    host_time: Option<f64>,
    last_frame: f64,
    system_reduces_motion: bool,
    gestures: Gestures,
    memory: Memory,
    /// Those of the last frame, which are the ones the player sees.
    controls: Vec<Control>,
    preferences: Preferences,
    notices: Notices,
    intake: Intake,
    exports: Exports,
    rescues: Rescues,
}

impl App {
    pub fn new(startup: Startup, measure: Measure) -> Self {
        let mut cx = Context::new(startup.seed, startup.fast_graphics);
        cx.store.refresh();
        let mut preferences = Preferences::default();
        preferences.load(startup.settings.as_deref(), &mut cx);
        Self {
            viewport: cx.screen,
            cx,
            screen: None,
            shown_at: None,
            settings_dialog: None,
            startup,
            place: None,
            home_generation: 0,
            visible: true,
            host_time: None,
            last_frame: 0.0,
            system_reduces_motion: false,
            gestures: Gestures::default(),
            memory: Memory::new(measure),
            controls: Vec::new(),
            preferences,
            notices: Notices::default(),
            intake: Intake::default(),
            exports: Exports::default(),
            rescues: Rescues::default(),
        }
    }

    /// `time` is any steady clock, in seconds; `date` is seconds since 1970.
    pub fn frame(&mut self, time: f64, date: u64, events: Vec<Event>) -> Frame {
        self.advance_clock(time, date);
        self.cx.store.receive(self.cx.clock.now);
        if self.screen.is_none() && self.cx.store.is_loaded() {
            self.open_first_screen();
        }
        for event in events {
            self.handle(event);
            self.serve_requests();
        }
        self.update();
        self.rescues.update(&mut self.cx);
        self.remember_place();
        self.preferences.save(&mut self.cx);

        let Output { shapes, controls, cursor, modal } = self.pass(None);
        self.controls.clone_from(&controls);
        if modal {
            self.cancel_gesture();
        }
        // A timer that stood still behind a dialog needs a frame in which to start again.
        if std::mem::replace(&mut self.cx.paused, modal) && !modal {
            self.cx.clock.keep_moving();
        }
        if !self.cx.requests.is_empty() {
            self.cx.clock.busy();
        }
        let cx = &mut self.cx;
        let storage = cx.store.send(&cx.clock);
        let (wake, busy) = cx.clock.take_requests();
        let waiting = cx.store.is_busy() || self.intake.is_busy() || self.exports.is_busy();
        let screen = self.screen.as_deref();
        Frame {
            ground: screen.map_or(crate::ui::theme::BACKGROUND, |screen| screen.ground(cx)),
            shapes,
            controls,
            cursor,
            effects: cx.effects.drain(..).chain(storage).collect(),
            music: screen.and_then(Screen::music).filter(|_| cx.settings.music && self.visible),
            wake_in: wake.filter(|_| self.visible).map(|wake| (wake - cx.clock.now).max(0.0)),
            settled: !busy && !waiting,
            can_go_back: modal || screen.is_some_and(|screen| screen.name() != "home"),
        }
    }

    /// The snapshot behind `window.piecebox.inspect()`, less what only the host knows.
    pub fn inspect(&self) -> Value {
        let mut snapshot = json!({ "screen": self.screen_name() });
        if let Some((key, game)) = self.screen.as_ref().and_then(|it| it.inspect(&self.cx)) {
            snapshot[key] = game;
        }
        snapshot
    }

    fn screen_name(&self) -> &'static str {
        self.screen.as_ref().map_or("loading", |screen| screen.name())
    }

    /// The game's clock stands still while the page is hidden, and with it every timer.
    fn advance_clock(&mut self, time: f64, date: u64) {
        let elapsed = time - self.host_time.replace(time).unwrap_or(time);
        let clock = &mut self.cx.clock;
        clock.now += if self.visible { elapsed.max(0.0) } else { 0.0 };
        clock.delta = (clock.now - std::mem::replace(&mut self.last_frame, clock.now)) as f32;
        self.cx.date = date;
    }

    fn with_screen(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context)) {
        if let Some(screen) = &mut self.screen {
            act(screen.as_mut(), &mut self.cx);
        }
    }

    fn input(&mut self, input: Option<Input>) {
        if let Some(input) = input {
            self.with_screen(|screen, cx| screen.input(input, cx));
        }
    }

    fn cancel_gesture(&mut self) {
        let input = self.gestures.cancel();
        self.input(input);
    }

    fn handle(&mut self, event: Event) {
        let now = self.cx.clock.now;
        match event {
            Event::Viewport { size, pixel_ratio, touch, reduced_motion } => {
                self.viewport = Rect::at(Vec2::ZERO, size.max(Vec2::ONE));
                (self.cx.pixel_ratio, self.cx.touch) = (pixel_ratio, touch);
                self.system_reduces_motion = reduced_motion;
            }
            Event::Pointer(_) | Event::Wheel { .. } if self.cx.paused => {}
            Event::Pointer(pointer) => {
                if pointer.phase == Phase::Down {
                    self.cx.touch = pointer.touch;
                }
                let input = self.gestures.feed(pointer, now);
                self.input(input);
            }
            Event::Wheel { at, by, pinch } => self.input(Some(Input::Wheel { at, by, pinch })),
            Event::Key { key, modifiers } => {
                Key::named(&key)
                    .into_iter()
                    .for_each(|key| self.key(Shortcut::pressed(key, modifiers)));
            }
            Event::Activate { id, value } => self.activate(Action { id, value }),
            Event::Hovered { id } => self.memory.hovered = id.map(|id| (id, now)),
            Event::Pressed { id } => self.memory.pressed = id,
            Event::Focused { id } => self.memory.focused = id,
            Event::Scrolled { id, offset } => drop(self.memory.scrolled.insert(id, offset)),
            Event::File { file, name, size } => {
                self.notices.clear_problem();
                self.intake.begin(file, name, size, &mut self.cx);
            }
            Event::Back if self.cx.paused => self.key(Shortcut::plain(Key::Escape)),
            Event::Back => self.with_screen(|screen, cx| screen.back(cx)),
            Event::Visible { visible } => {
                self.visible = visible;
                self.set_active(visible);
            }
            Event::Active { active } => self.set_active(active),
            Event::GraphicsReset => self.cx.graphics_epoch += 1,
            Event::SettingsChanged { settings } => {
                self.preferences.load(settings.as_deref(), &mut self.cx);
            }
            Event::SettingsFailed { cause } => self.preferences.fail(cause),
            Event::UpdateReady => self.notices.update_ready = true,
        }
    }

    fn set_active(&mut self, active: bool) {
        if active {
            self.cx.store.refresh();
        } else {
            self.cancel_gesture();
            self.with_screen(|screen, cx| screen.suspend(cx));
        }
    }

    fn key(&mut self, pressed: Shortcut) {
        self.gestures.interrupt();
        let owner = self.controls.iter().rev().find(|control| control.shortcut == Some(pressed));
        match owner {
            Some(control) => self.activate(Action { id: control.id.clone(), value: None }),
            None if self.cx.paused => {}
            None if pressed.key == Key::Escape => self.with_screen(|screen, cx| screen.escape(cx)),
            None => self.input(Some(Input::Key(pressed))),
        }
    }

    fn activate(&mut self, action: Action) {
        let control = self.controls.iter().find(|control| control.id == action.id);
        let click = control.filter(|it| it.role != Role::Backdrop && action.value.is_none());
        let click = click.map(|it| if it.disabled { Sound::Refuse } else { Sound::Button });
        let before = self.cx.effects.len();
        self.pass(Some(action));
        let has_own_sound =
            self.cx.effects[before..].iter().any(|it| matches!(it, Effect::Sound(_)));
        if let Some(click) = click.filter(|_| !has_own_sound) {
            self.cx.play(click);
        }
    }

    fn lay_out(&mut self) {
        let failure = self.cx.store.failure().or(self.preferences.failure());
        self.cx.screen = self.notices.lay_out(failure, self.screen_name() == "home", self.viewport);
    }

    fn update(&mut self) {
        self.lay_out();
        let cx = &mut self.cx;
        cx.clock.reduced_motion = self.system_reduces_motion || cx.settings.reduce_motion;
        let long_press = self.gestures.tick(cx.clock.now);
        self.gestures.long_press_due().into_iter().for_each(|due| cx.clock.wake_at(due));
        cx.store.take_reports().into_iter().for_each(|report| cx.problem(report));
        self.input(long_press);
        self.intake.update(&mut self.cx);
        self.exports.update(&mut self.cx);
        self.serve_requests();
        if self.screen_name() == "home" && self.home_generation != self.cx.store.generation() {
            self.home_generation = self.cx.store.generation();
            self.screen = Some(Box::new(routes::home(&self.cx)));
        }
        // A screen that gives way to another in `update` must not leave that one without its own.
        loop {
            self.with_screen(|screen, cx| screen.update(cx));
            if !self.serve_requests() {
                break;
            }
        }
    }

    /// Whether the screen changed.
    fn serve_requests(&mut self) -> bool {
        let mut changed = false;
        while !self.cx.requests.is_empty() {
            match self.cx.requests.remove(0) {
                Request::Picture(picture) => {
                    let unused = match &mut self.screen {
                        Some(screen) => screen.offer_picture(picture),
                        None => Some(picture),
                    };
                    self.settings_dialog = None;
                    unused.into_iter().for_each(|it| self.cx.go(Route::JigsawSetup(Some(it))));
                }
                Request::Go(route) => {
                    // The next screen may read what this one has yet to save.
                    self.with_screen(|screen, cx| screen.suspend(cx));
                    routes::follow(route, &mut self.cx);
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

    fn open_first_screen(&mut self) {
        let this_tab = self.startup.place.as_deref().and_then(|it| serde_json::from_str(it).ok());
        let place = this_tab.or_else(|| self.cx.store.get(Place::SHOWN)).unwrap_or_default();
        self.cx.go(Route::Home);
        if self.startup.crashed && place != Place::Menu {
            self.cx
                .problem("Piecebox stopped while opening your last game. Its save is untouched.");
        } else {
            self.cx.go(Route::Resume(place));
        }
        self.serve_requests();
        self.shown_at = None;
    }

    fn remember_place(&mut self) {
        let place = self.screen.as_ref().map(|screen| screen.place());
        let Some(place) = place.filter(|place| self.place.as_ref() != Some(place)) else { return };
        // Opening a second tab on a menu is no reason to forget the game in the first.
        if self.place.is_some() || place != Place::Menu || self.startup.crashed {
            self.cx.store.put(Place::SHOWN, &place);
        }
        if place != Place::Menu {
            self.cx.store.put(Place::PLAYED, &place);
        }
        self.cx.effects.push(Effect::RememberPlace(json!(place).to_string()));
        self.place = Some(place);
    }

    fn pass(&mut self, action: Option<Action>) -> Output {
        let (clock, scope, cx) = (self.cx.clock.clone(), self.screen_name(), &mut self.cx);
        let mut ui = Ui::new(&mut self.memory, &clock, self.viewport, scope, action);
        ui.within(cx.screen, |ui| {
            if let Some(screen) = &mut self.screen {
                screen.view(ui, cx);
            }
            if let Some(since) = self.shown_at {
                let veil = 1.0 - clock.progress(since, FADE_SECONDS);
                ui.fill(ui.screen(), 0.0, crate::ui::theme::BACKGROUND.faded(veil));
            }
            self.settings_dialog.take_if(|page| page.view(ui, cx));
            self.intake.view(ui);
        });
        self.notices.view(&mut ui, cx);
        ui.finish()
    }
}
