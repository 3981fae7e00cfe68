//! The choices made before a start.

use crate::rules::jigsaw::{Difficulty, Knobs, MAX_PIECES, MIN_PIECES, Style};
use crate::screens::Context;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::{Rect, Ui};

/// A caption, a row of controls and the space after it.
const GROUP: f32 = 28.0 + TARGET + GAP;
const PRESETS: [(usize, &str); 5] =
    [(50, "50"), (100, "100"), (200, "200"), (500, "500"), (1000, "1,000")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Jigsaw,
    TileSwap,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub game: Game,
    pub pieces: usize,
    /// Classic here stands for any knobs, which are remembered while another shape is tried.
    shape: Style,
    knobs: Knobs,
    pub rotation: bool,
    pub difficulty: Difficulty,
    pub rows: u8,
    pub columns: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            game: Game::Jigsaw,
            pieces: 100,
            shape: Style::default(),
            knobs: Knobs::default(),
            rotation: true,
            difficulty: Difficulty::default(),
            rows: 4,
            columns: 5,
        }
    }
}

/// A number field whose refusal is shown as a problem.
fn number(
    ui: &mut Ui,
    cx: &mut Context,
    rect: Rect,
    name: &str,
    value: usize,
    range: [usize; 2],
) -> usize {
    match ui.number_field(rect, name, value as i32, range[0] as i32..=range[1] as i32) {
        Some(Ok(typed)) => return typed as usize,
        Some(Err(refusal)) => cx.problem(refusal),
        None => {}
    }
    value
}

fn group(ui: &mut Ui, area: &mut Rect, caption: &str) -> Rect {
    let mut group = area.cut_top(GROUP);
    ui.caption(&mut group, caption);
    group.cut_top(TARGET)
}

impl Options {
    pub fn style(&self) -> Style {
        if self.has_knobs() { Style::Classic(self.knobs) } else { self.shape }
    }

    fn has_knobs(&self) -> bool {
        matches!(self.shape, Style::Classic(_))
    }

    pub fn shapes_are_alike(&self) -> bool {
        matches!(self.shape, Style::Square | Style::Hexagon)
    }

    pub fn height(&self) -> f32 {
        TARGET
            + GAP
            + match self.game {
                Game::Jigsaw => GROUP * (3.0 + f32::from(self.has_knobs())) + 52.0 + GAP,
                Game::TileSwap => GROUP,
            }
    }

    pub fn view(&mut self, ui: &mut Ui, cx: &mut Context, mut area: Rect) {
        let games = [(Game::Jigsaw, "Jigsaw"), (Game::TileSwap, "Tile swap")];
        ui.radios(area.cut_top(TARGET), "Game", &games, &mut self.game);
        area.cut_top(GAP);
        if self.game == Game::TileSwap {
            let sides = [("Rows", &mut self.rows), ("Columns", &mut self.columns)];
            for ((name, side), mut column) in sides.into_iter().zip(area.columns(2, GAP)) {
                let field = group(ui, &mut column, &format!("{name}, 2 to 12"));
                *side = number(ui, cx, field, name, usize::from(*side), [2, 12]) as u8;
            }
            return;
        }

        let mut row = group(ui, &mut area, "How many, from 4 to 10,000");
        let field = row.cut_right(76.0);
        row.cut_right(GAP);
        ui.radios(row, "Usual counts", &PRESETS, &mut self.pieces);
        self.pieces = number(ui, cx, field, "Pieces", self.pieces, [MIN_PIECES, MAX_PIECES]);

        let shapes = [
            (Style::default(), "Classic"),
            (Style::Square, "Square"),
            (Style::Hexagon, "Hexagon"),
            (Style::Wild, "Wild"),
        ];
        let row = group(ui, &mut area, "Cut");
        ui.radios(row, "Cut", &shapes, &mut self.shape);

        let row = area.cut_top(52.0).inset(-GAP, 0.0);
        ui.switch(row, "Rotate pieces", "Off locks every piece upright", &mut self.rotation);
        if self.has_knobs() {
            let row = group(ui, &mut area, "Knobs");
            ui.radios(
                row,
                "Knobs",
                &Knobs::ALL.map(|knobs| (knobs, knobs.name())),
                &mut self.knobs,
            );
        }
        let reaches = [
            (Difficulty::Relaxed, "Relaxed"),
            (Difficulty::Normal, "Normal"),
            (Difficulty::Exact, "Exact"),
        ];
        let row = group(ui, &mut area, "How near a piece must come to join");
        ui.radios(row, "Reach", &reaches, &mut self.difficulty);
    }
}
