//! The bars or rails around the stage: Back, the title, the score and a row of tools.

use glam::vec2;

use super::layout::{Arrangement, METER, SLIM_BAR, SLIM_METER};
use super::meter;
use crate::rules::shelf::Game;
use crate::screens::{Context, Request};
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{Button, Font, Rect, Ui, icons};

/// The width of a rail of tools whose labels stand beside their icons.
const LABELLED: f32 = 148.0;

/// Each button, with what it asks for.
pub type Tools<T> = Vec<(Button<'static>, T)>;

pub struct Chrome<'a> {
    pub title: &'a str,
    pub detail: &'a str,
    pub game: &'a Game,
    pub time_left: Option<f64>,
}

impl Chrome<'_> {
    /// Answers Back and Settings itself, and returns the tool that was chosen.
    pub fn show<T>(
        &self,
        ui: &mut Ui,
        arrangement: Arrangement,
        tools: Tools<T>,
        cx: &mut Context,
    ) -> Option<T> {
        match arrangement {
            Arrangement::Rails { score, tools: rail, .. } => {
                self.score_card(ui, score, cx);
                tool_rail(ui, rail, tools, cx)
            }
            Arrangement::Bars => self.bars(ui, tools, cx),
            Arrangement::Slim { two_rows } => self.slim_bar(ui, two_rows, tools, cx),
        }
    }

    fn score_card(&self, ui: &mut Ui, card: Rect, cx: &mut Context) {
        plate(ui, card);
        let mut inside = card.inset(6.0, 6.0);
        let mut row = inside.cut_top(TARGET);
        back_button(ui, &mut row, cx);
        ui.bar_title(row, self.title, self.detail);
        let mut inside = inside.inset(GAP, 4.0);
        meter::count(ui, inside.cut_top(46.0), self.game, self.time_left, Font::DISPLAY);
        meter::bar(ui, inside, self.game);
    }

    fn bars<T>(&self, ui: &mut Ui, tools: Tools<T>, cx: &mut Context) -> Option<T> {
        let bar = cx.top_bar(ui);
        let (mut row, mut body) = (bar.row, bar.body);
        let wanted: f32 = if self.time_left.is_some() { 164.0 } else { 120.0 };
        let count = row.cut_end(wanted.min(row.width() * 0.55));
        ui.bar_title(row, self.title, self.detail);
        meter::count(ui, count, self.game, self.time_left, Font::TITLE);
        let strip = body.cut_top(METER);
        ui.block(strip);
        ui.fill(strip, 0.0, theme::SURFACE);
        meter::bar(ui, strip.inset(MARGIN, 5.0).narrowed(480.0).moved(vec2(0.0, 3.0)), self.game);
        let row = ui.bottom_bar(&mut body).narrowed(480.0).inset(0.0, 6.0);
        let cells = row.columns(tools.len(), 0.0);
        choose(ui, tools, cells, Button::stacked)
    }

    fn slim_bar<T>(
        &self,
        ui: &mut Ui,
        two_rows: bool,
        tools: Tools<T>,
        cx: &mut Context,
    ) -> Option<T> {
        let mut strip =
            ui.screen().cut_top(if two_rows { SLIM_BAR + SLIM_METER } else { SLIM_BAR });
        ui.block(strip);
        ui.fill(strip, 0.0, theme::SURFACE);
        let mut row = strip.cut_top(SLIM_BAR).inset(2.0, 2.0);
        back_button(ui, &mut row, cx);
        let cells = row.cut_end(tools.len() as f32 * TARGET).columns(tools.len(), 0.0);
        row.cut_end(4.0);
        let marks =
            if two_rows { strip.inset(MARGIN, 1.0).narrowed(480.0) } else { row.cut_bottom(21.0) };
        meter::count(ui, row, self.game, self.time_left, Font::TITLE);
        meter::bar(ui, marks, self.game);
        choose(ui, tools, cells, |it| it.compact(true))
    }
}

fn tool_rail<T>(ui: &mut Ui, mut rail: Rect, tools: Tools<T>, cx: &mut Context) -> Option<T> {
    let labelled = rail.width() > LABELLED;
    let (width, height) = if labelled { (LABELLED, TARGET) } else { (rail.width(), TARGET + GAP) };
    let restyle = if labelled { Button::leading } else { Button::stacked };
    let count = tools.len() + 1;
    let card = rail.cut_end(width).cut_top(count as f32 * height + GAP);
    plate(ui, card);
    let cells: Vec<_> = card
        .inset(4.0, 4.0)
        .grid(1, (card.height() - GAP) / count as f32, 0.0)
        .take(count)
        .collect();
    let chosen = choose(ui, tools, cells.iter().copied(), restyle);
    if restyle(Button::new(t!("settings")).icon(icons::SETTINGS).quiet()).show(ui, cells[count - 1])
    {
        cx.open_settings();
    }
    chosen
}

fn choose<T>(
    ui: &mut Ui,
    tools: Tools<T>,
    cells: impl Iterator<Item = Rect>,
    restyle: fn(Button<'static>) -> Button<'static>,
) -> Option<T> {
    ui.choose(tools.into_iter().map(|(button, asks)| (restyle(button.quiet()), asks)), cells)
}

fn back_button(ui: &mut Ui, row: &mut Rect, cx: &mut Context) {
    if Button::icon_only(icons::BACK, t!("back")).show_start(ui, row) {
        cx.requests.push(Request::Back);
    }
}

/// A dark plate for chrome that stands on the bright backdrop.
fn plate(ui: &mut Ui, rect: Rect) {
    ui.block(rect);
    ui.card(rect, theme::CARD_RADIUS);
}
