//! The move counter: the moves made, the mark for each star, the limit and any timer.

use glam::vec2;

use crate::rules::shelf::Game;
use crate::ui::motion::format_time;
use crate::ui::{Align, Control, Font, Icon, Rect, Role, Ui, icons, theme};

const FLAG: Icon = Icon::solid("M6.5 20.5V4.5l11.5 4.5-11.5 4.5");
const STAR: f32 = 11.0;
/// The share of the meter's width for three stars, two, one and none.
const WIDTHS: [f32; 4] = [0.33, 0.25, 0.21, 0.21];
/// The counter warns from this many moves, or seconds, before the end.
const LAST_MOVES: u32 = 2;
const LAST_SECONDS: f64 = 10.0;

/// `7 / 14`, from the start of `row`, and the time left at its end.
pub fn count(ui: &mut Ui, mut row: Rect, game: &Game, time_left: Option<f64>, font: Font) {
    let (moves, [three, two, one]) = (game.moves(), game.level().thresholds.stars);
    let name = match game.limit() {
        Some(limit) => t!("moves-moves-limit-three", moves, limit, three, two, one),
        None => t!("moves-moves-three-stars", moves, three, two, one),
    };
    ui.control(Control::new(Role::Text, &name, row).id("moves"));

    if let Some(left) = time_left {
        let color = if left <= LAST_SECONDS { theme::RED } else { theme::TEXT };
        ui.label(row.cut_end(44.0), &format_time(left.ceil()), Font::STRONG, color, Align::End);
    }
    let is_close = game.limit().is_some_and(|limit| limit.saturating_sub(moves) <= LAST_MOVES);
    let color = if is_close && !game.board().is_won() { theme::RED } else { theme::TEXT };
    let number = moves.to_string();
    let width = ui.text_width(&number, font);
    ui.text(row.cut_start(width), &number, font, color, Align::Start);

    let rest = match game.limit() {
        Some(limit) if row.width() < 92.0 => format!("/ {limit}"),
        Some(limit) => format!("/ {}", t!("move-count", count = limit)),
        None => t!("moves-after-number", count = moves),
    };
    row.cut_start(5.0);
    let baseline = vec2(0.0, f32::from(font.size - Font::SMALL.size) * 0.36);
    ui.text(row.moved(baseline), &rest, Font::SMALL, theme::MUTED, Align::Start);
}

/// A stretch of bar for each star that drains as moves are spent, over the move at which it ends.
pub fn bar(ui: &mut Ui, mut area: Rect, game: &Game) {
    let (moves, thresholds) = (game.moves(), game.level().thresholds);
    let ends = thresholds.stars.map(Some).into_iter().chain([game.limit()]);
    let (width, mut start) = (area.width() + 3.0, 0);
    for ((end, share), stars) in ends.zip(WIDTHS).zip([3, 2, 1, 0]) {
        let mut cell = area.cut_start(width * share - 3.0);
        area.cut_start(3.0);
        let left = end.map_or(1.0, |end| {
            end.saturating_sub(moves.max(start)) as f32 / end.saturating_sub(start).max(1) as f32
        });
        let color = match (stars, end) {
            (0, Some(_)) => theme::RED,
            (0, None) => theme::DISABLED,
            _ => theme::YELLOW,
        };
        let mut track = cell.cut_top(6.0);
        ui.meter(track, 0.0, color);
        // A star that the last move has just kept must not look lost.
        let least = if stars > 0 && end == Some(moves) { 6.0 } else { 0.0 };
        ui.fill(track.cut_end((track.width() * left).max(least)), 3.0, color);
        start = end.unwrap_or(start);
        let in_reach = end.is_none_or(|end| moves <= end);
        let text = end.map_or("∞".into(), |end| end.to_string());
        let icon = match (stars, in_reach) {
            (0, _) => FLAG,
            (_, true) => icons::STAR,
            (_, false) => icons::STAR_OUTLINE,
        };
        let (color, ink) =
            if in_reach { (color, theme::TEXT) } else { (theme::DISABLED, theme::MUTED) };
        let text_width = ui.text_width(&text, Font::CAPTION);
        let number = Rect { min: vec2(cell.max.x - text_width, cell.min.y), ..cell };
        cell.cut_end(text_width);
        ui.text(number, &text, Font::CAPTION, ink, Align::End);
        cell.cut_end(2.0);
        // In a narrow bar the numbers stand alone.
        let icons = if cell.width() + 3.0 >= STAR * stars.max(1) as f32 { stars.max(1) } else { 0 };
        for _ in 0..icons {
            ui.icon(icon, cell.cut_end(STAR).centre(), STAR + 1.0, color);
        }
    }
}
