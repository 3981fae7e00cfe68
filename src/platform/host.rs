//! The two ends of a frame: taking what has happened from the page, and showing the result.

use piecebox::host::messages::{Command, FrameEnd, Inbox, Surface};
use piecebox::host::{Control, Event, Frame, SETTINGS_KEY, Startup};

use super::painter::Painter;
use super::{clips, effects, links, page};

pub struct Host {
    surface: Surface,
    /// `None` while there is no WebGL context.
    painter: Option<Painter>,
    fast_graphics: bool,
    /// The controls that the page has elements for.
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
        let startup = Startup { seed, settings, ..page::query() };
        self.fast_graphics = startup.fast_graphics;
        startup
    }

    /// The time, the date and the events for [`piecebox::App::frame`].
    pub fn gather(&mut self) -> (f64, u64, Vec<Event>) {
        let Inbox { time, date, mut events, answers, links, surface } = page::query();
        links.into_iter().for_each(links::deliver);
        answers.into_iter().for_each(page::deliver);
        if surface.context != self.surface.context {
            self.painter = surface.context.map(|_| Painter::new(self.fast_graphics));
            events.push(Event::GraphicsReset);
        }
        self.surface = surface;
        events.push(Event::PaintingBehind(self.painter.as_ref().is_some_and(Painter::is_behind)));
        // A date before 1970 counts as 1970.
        (time, date as u64, events)
    }

    pub fn present(&mut self, frame: Frame) {
        for effect in frame.effects {
            effects::carry_out(effect, self.painter.as_mut());
        }
        links::carry_out_orders();
        let visible = self.surface.visible;
        let painter = self.painter.as_mut().filter(|_| visible && !frame.shapes.is_empty());
        let drawn = painter.is_some_and(|it| it.paint(self.surface, frame.ground, frame.shapes));
        let is_behind = visible && self.painter.as_ref().is_some_and(Painter::is_behind);
        let is_loading = self.painter.as_ref().is_some_and(Painter::is_loading);
        if frame.controls != self.mirrored {
            page::tell(&Command::Controls { controls: &frame.controls });
            self.mirrored = frame.controls;
        }
        page::tell(&Command::Frame(FrameEnd {
            drawn,
            cursor: frame.cursor,
            music: frame.music.map(clips::number_of_tune),
            wake_in: if is_behind { Some(0.0) } else { frame.wake_in },
            settled: frame.settled && !is_behind && !is_loading,
            can_go_back: frame.can_go_back,
        }));
    }
}
