//! The other half of the setup screen: which game, its options, its warning, and Start.

use glam::vec2;

use super::form;
use super::game_setup::{GameSetup, Outcome};
use crate::screens::Context;
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{Align, Button, Font, Rect, Ui, icons};

const START_HEIGHT: f32 = 48.0;
/// The room for a warning's icon.
const INDENT: f32 = 28.0;

/// Above and below the options, and the Start button.
fn padding(ui: &Ui) -> f32 {
    if ui.screen().height() < 660.0 { GAP } else { MARGIN }
}

/// Left and right of everything in a panel.
fn margin(panel: Rect) -> f32 {
    if panel.width() < 340.0 { 12.0 } else { MARGIN }
}

pub fn start_row_height(ui: &Ui) -> f32 {
    START_HEIGHT + 2.0 * padding(ui)
}

/// A radio button for each game, over the options of the `chosen` one.
pub fn show_options(
    ui: &mut Ui,
    cx: &mut Context,
    area: Rect,
    games: &mut [Box<dyn GameSetup>],
    chosen: &mut usize,
) {
    let names: Vec<_> = games.iter().map(|game| game.title()).enumerate().collect();
    let game = &mut games[*chosen];
    let above_options = padding(ui) + TARGET + form::spacing(ui);
    let height = above_options + game.options_height(ui, area.width() - 2.0 * margin(area));
    ui.scroll(t!("options"), area, [height, 0.0], |ui, content| {
        let mut column = content.inset(margin(area), 0.0);
        column.cut_top(padding(ui));
        ui.radios(column.cut_top(TARGET), t!("game"), &names, chosen);
        column.cut_top(form::spacing(ui));
        game.show_options(ui, cx, column);
    });
}

/// Takes its room off the bottom of `area`, so that it covers nothing.
pub fn show_warning(ui: &mut Ui, area: &mut Rect, warning: &str) {
    let width = area.width() - 2.0 * margin(*area) - INDENT;
    let band = area.cut_bottom(ui.paragraph_height(warning, Font::SMALL, width) + 2.0 * GAP);
    ui.fill(band, 0.0, theme::SURFACE.mix(theme::YELLOW, 0.1));
    let mut words = band.inset(margin(band), GAP);
    ui.icon(icons::WARNING, words.cut_start(INDENT).min + vec2(10.0, 9.0), 20.0, theme::YELLOW);
    ui.paragraph(&mut words, warning, Font::SMALL, theme::YELLOW);
}

/// Whether Start was pressed.
pub fn show_start(ui: &mut Ui, mut row: Rect, outcome: &Outcome, is_ready: bool) -> bool {
    ui.fill(row.cut_top(1.0), 0.0, theme::HAIRLINE);
    let mut row = row.inset(margin(row), padding(ui) - 0.5);
    let button = row.cut_end(row.width() * 0.48);
    ui.label(row.cut_top(28.0), &outcome.count, Font::TITLE, theme::TEXT, Align::Start);
    ui.label(row, &outcome.detail, Font::SMALL, theme::MUTED, Align::Start);
    Button::new(t!("start")).icon(icons::PLAY).primary().disabled(!is_ready).show(ui, button)
}
