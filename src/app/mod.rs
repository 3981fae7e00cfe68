//! The whole game, headless: events go in and frames come out.

mod events;
mod exports;
mod intake;
mod navigation;
mod notices;
mod preferences;
mod rescue;
mod routes;

use serde::Serialize;
use serde_json::Value;

use self::exports::Exports;
use self::intake::Intake;
use self::notices::Notices;
use self::preferences::Preferences;
use self::rescue::Rescues;
use crate::host::{Event, Frame, Startup};
use crate::save::ResumePoint;
use crate::screens::{Context, Inspection, Screen, settings};
use crate::ui::{Action, Control, Gestures, Measure, Memory, Output, Rect, Ui, Wheel, theme};

const FADE_SECONDS: f32 = 0.15;

#[derive(Serialize)]
struct Snapshot {
    screen: &'static str,
    #[serde(flatten)]
    game: Option<Inspection>,
}

pub struct App {
    cx: Context,
    /// `None` until storage has said where the player was.
    screen: Option<Box<dyn Screen>>,
    /// When the screen replaced another.
    shown_at: Option<f64>,
    settings_dialog: Option<settings::Page>,
    startup: Startup,
    place: Option<ResumePoint>,
    viewport: Rect,
    visible: bool,
    host_time: Option<f64>,
    last_frame: f64,
    system_reduces_motion: bool,
    gestures: Gestures,
    wheel: Wheel,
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
            visible: true,
            host_time: None,
            last_frame: 0.0,
            system_reduces_motion: false,
            gestures: Gestures::default(),
            wheel: Wheel::default(),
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
            ground: screen.map_or(theme::BACKGROUND, |screen| screen.ground(cx)),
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
        let game = self.screen.as_ref().and_then(|screen| screen.inspect(&self.cx));
        serde_json::to_value(Snapshot { screen: self.screen_name(), game })
            .expect("a snapshot is plain data")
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
        // A screen that gives way to another in `update` must not leave that one without its own.
        loop {
            self.with_screen(|screen, cx| screen.update(cx));
            if !self.serve_requests() {
                break;
            }
        }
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
                ui.fill(ui.screen(), 0.0, theme::BACKGROUND.faded(veil));
            }
            self.settings_dialog.take_if(|page| page.view(ui, cx));
            self.intake.view(ui);
        });
        self.notices.view(&mut ui, cx);
        ui.finish()
    }
}
