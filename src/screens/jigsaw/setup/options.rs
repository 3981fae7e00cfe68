//! The choices made before a start.

use crate::rules::jigsaw::{Difficulty, Knobs, MAX_PIECES, MIN_PIECES, Style};
use crate::screens::{Context, settings};
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{Font, Rect, Ui};

/// A caption and a row of controls.
const GROUP: f32 = 28.0 + TARGET;
const SWITCH: f32 = 48.0;
const SWAP_RULES: &str =
    "The picture is cut into rectangles and shuffled. Swap two at a time until it is whole again.";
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

/// The space between two choices.
fn spacing(ui: &Ui) -> f32 {
    if ui.is_narrow() || ui.screen().height() < 720.0 { GAP } else { MARGIN }
}

fn group(ui: &mut Ui, area: &mut Rect, caption: &str) -> Rect {
    let mut group = area.cut_top(GROUP + spacing(ui));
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

    pub fn height(&self, ui: &mut Ui, width: f32) -> f32 {
        let (group, switch) = (GROUP + spacing(ui), SWITCH + spacing(ui) / 2.0);
        let choices = match self.game {
            Game::Jigsaw => group * (3.0 + f32::from(self.has_knobs())) + switch,
            Game::TileSwap => {
                2.0 * group + ui.paragraph_height(SWAP_RULES, Font::SMALL, width) + MARGIN
            }
        };
        TARGET + spacing(ui) + choices
    }

    pub fn view(&mut self, ui: &mut Ui, cx: &mut Context, mut area: Rect) {
        let games = [(Game::Jigsaw, "Jigsaw"), (Game::TileSwap, "Tile swap")];
        ui.radios(area.cut_top(TARGET), "Game", &games, &mut self.game);
        area.cut_top(spacing(ui));
        match self.game {
            Game::Jigsaw => self.jigsaw_choices(ui, cx, area),
            Game::TileSwap => self.swap_choices(ui, cx, area),
        }
    }

    fn swap_choices(&mut self, ui: &mut Ui, cx: &mut Context, mut area: Rect) {
        let mut row = area.cut_top(GROUP + spacing(ui));
        let width = row.column_width(2, GAP);
        let sides = [("Rows", self.rows), ("Columns", self.columns)];
        [self.rows, self.columns] = sides.map(|(name, side)| {
            let mut column = row.cut_left(width);
            row.cut_left(GAP);
            let field = group(ui, &mut column, &format!("{name}, 2 to 12"));
            self.number(ui, cx, field, name, side.into(), [2, 12]) as u8
        });
        settings::challenge_choice(ui, cx, &mut area, Some([self.rows, self.columns]));
        area.cut_top(spacing(ui));
        ui.paragraph(&mut area, SWAP_RULES, Font::SMALL, theme::MUTED);
    }

    fn jigsaw_choices(&mut self, ui: &mut Ui, cx: &mut Context, mut area: Rect) {
        let mut row = group(ui, &mut area, "About how many, from 4 to 10,000");
        let field = row.cut_right(76.0);
        row.cut_right(GAP);
        ui.radios(row, "Usual counts", &PRESETS, &mut self.pieces);
        self.pieces = self.number(ui, cx, field, "Pieces", self.pieces, [MIN_PIECES, MAX_PIECES]);

        let row = area.cut_top(SWITCH).inset(-GAP, 0.0);
        area.cut_top(spacing(ui) / 2.0);
        ui.switch(row, "Rotate pieces", "Off locks every piece upright", &mut self.rotation);

        let shapes = [
            (Style::default(), "Classic"),
            (Style::Square, "Square"),
            (Style::Hexagon, "Hexagon"),
            (Style::Wild, "Wild"),
        ];
        let row = group(ui, &mut area, "Cut");
        ui.radios(row, "Cut", &shapes, &mut self.shape);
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
