//! A month of daily puzzles, with the finished days ticked.

use glam::vec2;

use crate::rules::day::Day;
use crate::save::dailies::Dailies;
use crate::ui::theme::{self, TARGET};
use crate::ui::{Align, Button, Control, Font, Rect, Role, Ui, icons};

fn weekdays() -> [&'static str; 7] {
    [t!("mon"), t!("tue"), t!("wed"), t!("thu"), t!("fri"), t!("sat"), t!("sun")]
}

const WEEKDAY_ROW: f32 = 24.0;

pub struct Calendar {
    /// The first day of the month on show.
    month: Day,
}

impl Calendar {
    pub const HEIGHT: f32 = 7.0 * TARGET + WEEKDAY_ROW;

    pub fn at(day: Day) -> Self {
        Self { month: day.first_of_month() }
    }

    /// The day that was chosen.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        today: Day,
        dailies: &Dailies,
    ) -> Option<Day> {
        let (first, next_month) = (self.month, self.month.plus(31).first_of_month());
        let mut header = area.cut_top(TARGET);
        if Button::icon_only(icons::BACK, t!("earlier-month"))
            .disabled(first.number() == 0)
            .show_start(ui, &mut header)
        {
            self.month = first.plus(-1).first_of_month();
        }
        if Button::icon_only(icons::NEXT, t!("later-month"))
            .disabled(next_month > today)
            .show_end(ui, &mut header)
        {
            self.month = next_month;
        }
        let title = t!(
            "month-and-year",
            month = u8::from(first.date().month()),
            year = first.date().year()
        );
        ui.heading(header, &title, Font::STRONG, Align::Centre);
        for (name, cell) in weekdays().into_iter().zip(area.cut_top(WEEKDAY_ROW).columns(7, 0.0)) {
            ui.text(cell, name, Font::SMALL, theme::MUTED, Align::Centre);
        }

        let cells = area.grid(7, TARGET, 0.0).skip(first.weekday());
        let days = (0..).map(|step| first.plus(step)).take_while(|&day| day < next_month);
        let mut chosen = None;
        for (day, cell) in days.zip(cells) {
            if show_day(ui, cell, day, today, dailies.is_finished(day)) {
                chosen = Some(day);
            }
        }
        chosen
    }
}

fn show_day(ui: &mut Ui, cell: Rect, day: Day, today: Day, is_finished: bool) -> bool {
    let name =
        if is_finished { t!("date-finished", date = day.in_words()) } else { day.in_words() };
    let response =
        ui.control(Control::new(Role::Button, &name, cell).id(day).disabled(day > today));
    let face = cell.inset(2.0, 2.0);
    if day <= today {
        ui.fill(face, theme::RADIUS, theme::SURFACE);
    }
    if day == today {
        ui.outline(face, theme::RADIUS, 2.0, theme::ACCENT);
    }
    ui.feedback(face, theme::RADIUS, &response);
    let ink = if day > today { theme::DISABLED } else { theme::TEXT };
    ui.text(face, &day.date().day().to_string(), Font::BODY, ink, Align::Centre);
    if is_finished {
        let corner = vec2(face.max.x - 7.0, face.min.y + 7.0);
        ui.disc(corner, 8.0, theme::GREEN);
        ui.icon(icons::CHECK, corner, 12.0, theme::INK);
    }
    response.activated
}
