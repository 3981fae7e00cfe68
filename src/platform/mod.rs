//! The app's host in a browser: painting through macroquad, and the bridge to the page.

mod backlog;
mod effects;
mod gpu;
mod mesh;
mod page;
mod painter;
mod panes;
mod stamps;
mod textures;

use std::cell::RefCell;

use glam::UVec2;
pub use page::measure;
use piecebox::App;
use piecebox::host::{Control, Event, Frame, SETTINGS_KEY, Startup, Tune};
use serde::Deserialize;
use serde_json::json;

use self::painter::Painter;

// The page may ask for `inspect()` between frames, when the loop is not running.
thread_local!(static APP: RefCell<Option<App>> = const { RefCell::new(None) });

pub fn start(app: App) {
    APP.set(Some(app));
}

pub fn with_app<T>(act: impl FnOnce(&mut App) -> T) -> T {
    APP.with_borrow_mut(|app| act(app.as_mut().expect("the page calls in only after start")))
}

/// All that has happened since the last frame.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Inbox {
    time: f64,
    date: u64,
    events: Vec<Event>,
    answers: Vec<page::Answer>,
    surface: Surface,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Surface {
    size: UVec2,
    pixel_ratio: f32,
    /// Counts the WebGL contexts so far; `None` while there is none.
    context: Option<u32>,
    /// Counts the times that the canvas was wiped by resizing.
    wipes: u32,
    visible: bool,
}

pub struct Host {
    surface: Surface,
    painter: Option<Painter>,
    fast_graphics: bool,
    mirrored: Vec<Control>,
}

impl Host {
    pub fn new() -> Self {
        // miniquad's own hook drops the message.
        std::panic::set_hook(Box::new(|panic| page::report_panic(&panic.to_string())));
        Self {
            surface: Surface::default(),
            painter: None,
            fast_graphics: false,
            mirrored: Vec::new(),
        }
    }

    pub fn startup(&mut self) -> Startup {
        let settings = quad_storage::STORAGE.lock().ok().and_then(|it| it.get(SETTINGS_KEY));
        let seed = getrandom::u64().expect("every browser has a source of randomness");
        let startup = Startup { seed, settings, ..page::query(&json!({ "type": "startup" })) };
        self.fast_graphics = startup.fast_graphics;
        startup
    }

    pub fn gather(&mut self) -> (f64, u64, Vec<Event>) {
        let Inbox { time, date, mut events, answers, surface } =
            page::query(&json!({ "type": "inbox" }));
        answers.into_iter().for_each(page::Answer::deliver);
        if surface.context != self.surface.context {
            self.painter = surface.context.map(|_| Painter::new(self.fast_graphics));
            events.push(Event::GraphicsReset);
        }
        self.surface = surface;
        (time, date, events)
    }

    pub fn present(&mut self, frame: Frame) {
        for effect in frame.effects {
            effects::carry_out(effect, self.painter.as_mut());
        }
        let painter =
            self.painter.as_mut().filter(|_| self.surface.visible && !frame.shapes.is_empty());
        let drawn = painter.is_some_and(|it| it.paint(self.surface, frame.ground, frame.shapes));
        let held_back =
            self.surface.visible && self.painter.as_ref().is_some_and(Painter::is_holding_back);
        if frame.controls != self.mirrored {
            page::tell(&json!({ "type": "controls", "controls": frame.controls }));
            self.mirrored = frame.controls;
        }
        page::tell(&json!({
            "type": "frame",
            "drawn": drawn,
            "cursor": frame.cursor,
            "music": Tune::ALL.iter().position(|tune| Some(*tune) == frame.music).map(effects::tune_clip),
            "wakeIn": if held_back { Some(0.0) } else { frame.wake_in },
            "settled": frame.settled && !held_back && !self.painter.as_ref().is_some_and(Painter::is_loading),
            "canGoBack": frame.can_go_back,
        }));
    }
}
