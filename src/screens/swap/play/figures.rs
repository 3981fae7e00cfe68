//! The plates beside the board that tell the moves, the time and the tiles in place.

use glam::vec2;

use super::layout::{FIGURE, Layout};
use super::{Play, fewest_word};
use crate::screens::swap::scenery;
use crate::ui::motion::format_time;
use crate::ui::theme::{self, GAP};
use crate::ui::{Align, Control, Font, Rect, Role, Ui};

struct Figure {
    name: &'static str,
    value: String,
    remark: String,
    /// A challenge is about to be lost.
    urgent: bool,
}

impl Figure {
    fn draw(&self, ui: &mut Ui, rect: Rect) {
        let Self { name, value, remark, urgent } = self;
        scenery::plate(ui, rect);
        let mut lines = rect.inset(14.0, 10.0);
        ui.text(lines.cut_top(22.0), name, Font::CAPTION, scenery::GOLD, Align::Left);
        let ink = if *urgent { theme::RED } else { theme::TEXT };
        let width = ui.text_width(value, Font::TITLE) + 6.0;
        ui.text(lines.cut_left(width), value, Font::TITLE, ink, Align::Left);
        lines.max.x += 10.0;
        ui.text(lines.moved(vec2(0.0, 2.5)), remark, Font::SMALL, theme::MUTED, Align::Left);
        ui.control(
            Control::new(Role::Text, format!("{name} {value} {remark}").trim(), rect).id(name),
        );
    }
}

impl Play {
    pub(super) fn figures(&self, ui: &mut Ui, layout: Layout) {
        let attempt = &self.saved.attempt;
        let plain = |name, value, remark| Figure { name, value, remark, urgent: false };
        let fewest = format!("{} {}", fewest_word(attempt), attempt.fewest());
        let moves = match attempt.move_limit() {
            Some(limit) => {
                let left = limit.saturating_sub(attempt.moves());
                Figure {
                    urgent: left <= 1,
                    ..plain("Moves left", left.to_string(), format!("of {limit}"))
                }
            }
            None => plain("Moves", attempt.moves().to_string(), fewest),
        };
        let time = match attempt.time_limit().map(|it| f64::from(it) - attempt.seconds().floor()) {
            Some(left) => Figure {
                urgent: left <= 10.0,
                ..plain("Time left", format_time(left), String::new())
            },
            None => plain("Time", format_time(attempt.seconds()), String::new()),
        };
        let (placed, cells) = (attempt.board().placed(), self.grid().cells());
        let placed = plain("In place", placed.to_string(), format!("of {cells}"));
        let mut area = layout.figures;
        let row = area.width() - 2.0 * GAP;
        for (figure, share) in [(moves, 0.39), (time, 0.29), (placed, 0.32)] {
            let rect = if layout.beside {
                area.cut_top(FIGURE + GAP).cut_top(FIGURE)
            } else {
                area.cut_left(row * share + GAP).cut_left(row * share)
            };
            figure.draw(ui, rect.rounded());
        }
    }
}
