//! The plates beside the board that tell the moves, the time and the tiles in place.

use glam::vec2;

use crate::rules::swap::Attempt;
use crate::screens::swap::scenery;
use crate::screens::swap::wording::moves_to_match;
use crate::ui::motion::format_time;
use crate::ui::{Align, Control, Font, Rect, Role, Ui, theme};

const URGENT_SECONDS: u32 = 10;
const NAME_HEIGHT: f32 = 22.0;
const VALUE_HEIGHT: f32 = 30.0;

struct Figure {
    name: &'static str,
    value: String,
    remark: String,
    /// A challenge is about to be lost.
    is_urgent: bool,
}

impl Figure {
    fn new(name: &'static str, value: String, remark: String) -> Self {
        Self { name, value, remark, is_urgent: false }
    }

    fn draw(&self, ui: &mut Ui, rect: Rect) {
        let Self { name, value, remark, is_urgent } = self;
        scenery::plate(ui, rect);
        let mut lines = rect.centred(vec2(rect.width(), NAME_HEIGHT + VALUE_HEIGHT));
        lines.cut_start(if rect.width() < 130.0 { 10.0 } else { 14.0 });
        ui.text(lines.cut_top(NAME_HEIGHT), name, Font::CAPTION, scenery::GOLD, Align::Start);
        let ink = if *is_urgent { theme::RED } else { theme::TEXT };
        let width = ui.text_width(value, Font::TITLE) + 6.0;
        ui.text(lines.cut_start(width), value, Font::TITLE, ink, Align::Start);
        // Lowered to stand on the value's baseline.
        ui.text(lines.moved(vec2(0.0, 2.5)), remark, Font::SMALL, theme::MUTED, Align::Start);
        let spoken = format!("{name} {value} {remark}");
        ui.control(Control::new(Role::Text, spoken.trim(), rect).id(name));
    }
}

fn moves(attempt: &Attempt) -> Figure {
    match attempt.moves_left().zip(attempt.move_limit()) {
        Some((left, limit)) => Figure {
            is_urgent: left <= 1,
            ..Figure::new(t!("moves-left"), left.to_string(), t!("of-limit", limit))
        },
        None => Figure::new(t!("moves"), attempt.moves().to_string(), moves_to_match(attempt)),
    }
}

fn time(attempt: &Attempt) -> Figure {
    match attempt.seconds_left() {
        Some(left) => Figure {
            is_urgent: left <= URGENT_SECONDS,
            ..Figure::new(t!("time-left"), format_time(left.into()), String::new())
        },
        None => Figure::new(t!("time"), format_time(attempt.seconds()), String::new()),
    }
}

pub fn draw(ui: &mut Ui, places: [Rect; 3], attempt: &Attempt) {
    let board = attempt.board();
    let of_all = t!("of-count", count = board.grid().cells());
    let placed = Figure::new(t!("in-place"), board.placed().to_string(), of_all);
    for (figure, place) in [moves(attempt), time(attempt), placed].iter().zip(places) {
        figure.draw(ui, place.rounded());
    }
}
