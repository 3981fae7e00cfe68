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
    refused_at: f64,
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
            refused_at: f64::NEG_INFINITY,
        }
    }
}

fn group(ui: &mut Ui, area: &mut Rect, caption: &str) -> Rect {
    let mut group = area.cut_top(GROUP);
    ui.caption(&mut group, caption);
    group.cut_top(TARGET)
}

impl Options {
    /// A number field whose refusal is shown as a problem.
    fn number(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        rect: Rect,
        name: &str,
        value: usize,
        [least, most]: [usize; 2],
    ) -> usize {
        match ui.number_field(rect, name, value as i32, least as i32..=most as i32) {
            Some(Ok(typed)) => {
                self.refused_at = f64::NEG_INFINITY;
                return typed as usize;
            }
            Some(Err(refusal)) => {
                self.refused_at = cx.clock.now;
                cx.problem(refusal);
            }
            None => {}
        }
        value
    }

    /// Pressing Start is also what commits a field, and must not start with the number before.
    pub fn was_just_refused(&self, now: f64) -> bool {
        now < self.refused_at + 0.5
    }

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
            let width = area.column_width(2, GAP);
            let sides = [("Rows", self.rows), ("Columns", self.columns)];
            [self.rows, self.columns] = sides.map(|(name, side)| {
                let mut column = area.cut_left(width);
                area.cut_left(GAP);
                let field = group(ui, &mut column, &format!("{name}, 2 to 12"));
                self.number(ui, cx, field, name, side.into(), [2, 12]) as u8
            });
            return;
        }

        let mut row = group(ui, &mut area, "How many, from 4 to 10,000");
        let field = row.cut_right(76.0);
        row.cut_right(GAP);
        ui.radios(row, "Usual counts", &PRESETS, &mut self.pieces);
        self.pieces = self.number(ui, cx, field, "Pieces", self.pieces, [MIN_PIECES, MAX_PIECES]);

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
