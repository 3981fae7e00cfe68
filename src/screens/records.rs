//! One page of what the player has done in all three games, with the calendar of daily puzzles.

use super::calendar::Calendar;
use super::{Context, Route, Screen, Summary};
use crate::language::thousands;
use crate::save::dailies::{Dailies, Daily};
use crate::save::library;
use crate::save::tallies::Tally;
use crate::ui::motion::format_time;
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{Align, Control, Font, Rect, Role, Ui};

const ROW: f32 = 34.0;
/// Best times are kept for these sizes. A puzzle counts for the one that is nearest.
const SIZES: [usize; 10] = [12, 24, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];

struct Section {
    title: &'static str,
    /// Each a name and a figure.
    rows: Vec<(String, String)>,
}

/// Each with its name.
type OtherGames = fn(&Context) -> [(&'static str, Summary); 2];

pub struct Records {
    other_games: OtherGames,
    sections: Vec<Section>,
    /// The game whose days the calendar shows.
    game: Daily,
    calendar: Calendar,
}

impl Records {
    pub fn new(other_games: OtherGames, cx: &Context) -> Self {
        let (tallies, dailies) =
            (library::tallies(&cx.store), Dailies::of(Daily::Jigsaw, &cx.store));
        let levels = Dailies::of(Daily::Shelf, &cx.store);
        let minutes = (tallies.iter().map(|it| it.seconds).sum::<f64>() / 60.0) as u64;
        let placed = tallies.iter().fold(0, |sum: usize, it| sum.saturating_add(it.placed));
        let jigsaw = [
            (
                t!("puzzles-finished"),
                thousands(tallies.iter().filter(|it| it.best.is_some()).count()),
            ),
            (t!("pieces-placed"), thousands(placed)),
            (
                t!("time-at-the-table"),
                t!("hours-h-minutes-min", hours = thousands(minutes / 60), minutes = minutes % 60),
            ),
            (t!("daily-jigsaws-finished"), thousands(dailies.count())),
            (t!("daily-streak"), t!("day-count", count = dailies.streak(cx.today()))),
        ];
        let shelf = [
            (t!("daily-levels-cleared"), thousands(levels.count())),
            (t!("daily-level-streak"), t!("day-count", count = levels.streak(cx.today()))),
        ];
        let stars = other_games(cx)
            .map(|(game, it)| (game, if it.share > 0.0 { it.text } else { t!("none-yet").into() }));
        let named = |(name, figure): (&str, String)| (name.to_owned(), figure);
        let mut sections = vec![
            Section { title: t!("jigsaw"), rows: jigsaw.map(named).into() },
            Section {
                title: t!("best-times"),
                rows: SIZES.iter().filter_map(|&size| best_time(&tallies, size)).collect(),
            },
            Section { title: t!("shelf-sort"), rows: shelf.map(named).into() },
            Section { title: t!("stars"), rows: stars.map(named).into() },
        ];
        sections.retain(|section| !section.rows.is_empty());
        Self { other_games, sections, game: Daily::Jigsaw, calendar: Calendar::at(cx.today()) }
    }
}

/// One without help beats any with it.
fn best_time(tallies: &[Tally], size: usize) -> Option<(String, String)> {
    let nearest = |total: usize| {
        SIZES
            .into_iter()
            .min_by_key(|&it| 1000 * it.max(total) as u64 / it.min(total).max(1) as u64)
    };
    let finishes =
        tallies.iter().filter(|it| nearest(it.total) == Some(size)).filter_map(|it| it.best);
    let best = finishes.reduce(|best, it| if it.beats(best) { it } else { best })?;
    let time = format_time(best.seconds);
    let time = if best.assisted { t!("time-with-help", time) } else { time };
    Some((t!("about-size-pieces", size = thousands(size)), time))
}

impl Section {
    fn height(&self) -> f32 {
        TARGET + self.rows.len() as f32 * ROW + GAP
    }

    fn show(&self, ui: &mut Ui, mut area: Rect) {
        ui.heading(area.cut_top(TARGET), self.title, Font::TITLE, Align::Start);
        for (name, figure) in &self.rows {
            let mut row = area.cut_top(ROW);
            ui.control(Control::new(
                Role::Text,
                &t!("labelled", label = name, value = figure),
                row,
            ));
            ui.fill(row.cut_top(1.0), 0.0, theme::HAIRLINE);
            ui.text(row, figure, Font::STRONG, theme::TEXT, Align::End);
            row.cut_end(ui.text_width(figure, Font::STRONG) + GAP);
            ui.text(row, name, Font::BODY, theme::MUTED, Align::Start);
        }
    }
}

impl Screen for Records {
    fn name(&self) -> &'static str {
        "records"
    }

    fn reword(&mut self, cx: &mut Context) {
        self.sections = Self::new(self.other_games, cx).sections;
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let bar = cx.top_bar(ui);
        ui.bar_title(bar.row, t!("calendar-and-records"), "");
        let is_wide = bar.body.width() >= 740.0;
        let calendar = TARGET + GAP + Calendar::HEIGHT;
        let figures: f32 = self.sections.iter().map(Section::height).sum();
        let height =
            2.0 * MARGIN + if is_wide { calendar.max(figures) } else { calendar + figures };
        ui.scroll(t!("records"), bar.body, [height, 0.0], |ui, content| {
            let mut page = content.inset(4.0, MARGIN).narrowed(if is_wide { 860.0 } else { 440.0 });
            let mut month =
                if is_wide { page.cut_start(page.width() * 0.47) } else { page.cut_top(calendar) };
            let games = [(Daily::Jigsaw, t!("daily-jigsaw")), (Daily::Shelf, t!("daily-level"))];
            ui.radios(
                month.cut_top(TARGET).inset(2.0, 0.0),
                t!("calendar"),
                &games,
                &mut self.game,
            );
            month.cut_top(GAP);
            let dailies = Dailies::of(self.game, &cx.store);
            if let Some(day) = self.calendar.show(ui, month, cx.today(), &dailies) {
                cx.go(match self.game {
                    Daily::Jigsaw => Route::DailyJigsaw(day),
                    Daily::Shelf => Route::DailyShelf(day),
                });
            }
            let mut column = page.inset(if is_wide { 32.0 } else { 12.0 }, 0.0);
            for section in &self.sections {
                section.show(ui, column.cut_top(section.height()));
            }
        });
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }
}
