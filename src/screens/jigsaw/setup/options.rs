//! The choices made before a jigsaw starts.

use crate::rules::jigsaw::{Difficulty, Knobs, MAX_PIECES, MIN_PIECES, Style};
use crate::screens::Context;
use crate::screens::setup::form::{NumberFields, captioned_row, row_height, spacing};
use crate::ui::theme::{GAP, MUTED, TARGET};
use crate::ui::{Align, Font, Rect, Ui, thousands};

const NOTE_HEIGHT: f32 = 18.0;
const SWITCH_HEIGHT: f32 = 48.0;
/// Wide enough for 10000.
const FIELD_WIDTH: f32 = 72.0;
const USUAL_COUNTS: [(usize, &str); 5] =
    [(50, "50"), (100, "100"), (200, "200"), (500, "500"), (1000, "1,000")];
const REACHES: [(Difficulty, &str); 3] = [
    (Difficulty::Relaxed, "Relaxed"),
    (Difficulty::Normal, "Normal"),
    (Difficulty::Exact, "Exact"),
];

pub struct Options {
    pieces: usize,
    /// Classic here stands for any knobs, which are remembered while another shape is tried.
    shape: Style,
    knobs: Knobs,
    rotation: bool,
    difficulty: Difficulty,
    fields: NumberFields,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            pieces: 100,
            shape: Style::default(),
            knobs: Knobs::default(),
            rotation: true,
            difficulty: Difficulty::default(),
            fields: NumberFields::default(),
        }
    }
}

impl Options {
    pub fn pieces(&self) -> usize {
        self.pieces
    }

    pub fn style(&self) -> Style {
        if self.has_knobs() { Style::Classic(self.knobs) } else { self.shape }
    }

    pub fn rotation(&self) -> bool {
        self.rotation
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    pub fn shapes_are_alike(&self) -> bool {
        matches!(self.shape, Style::Square | Style::Hexagon)
    }

    pub fn was_just_refused(&self, now: f64) -> bool {
        self.fields.have_just_refused(now)
    }

    fn has_knobs(&self) -> bool {
        matches!(self.shape, Style::Classic(_))
    }

    pub fn height(&self, ui: &Ui) -> f32 {
        let rows = if self.has_knobs() { 4.0 } else { 3.0 };
        rows * row_height(ui) + NOTE_HEIGHT + SWITCH_HEIGHT + spacing(ui) / 2.0
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context, mut area: Rect, piece_pixels: f64) {
        self.show_count(ui, cx, &mut area);
        let detail = format!(
            "Each piece keeps about {} pixels across.",
            thousands(piece_pixels.round().max(1.0))
        );
        let line = area.cut_top(NOTE_HEIGHT).moved(glam::Vec2::NEG_Y * (spacing(ui) - 4.0));
        ui.label(line, &detail, Font::SMALL, MUTED, Align::Left);

        let row = area.cut_top(SWITCH_HEIGHT).inset(-GAP, 0.0);
        area.cut_top(spacing(ui) / 2.0);
        ui.switch(row, "Rotate pieces", "Off locks every piece upright", &mut self.rotation);

        let shapes = [
            (Style::default(), "Classic"),
            (Style::Square, "Square"),
            (Style::Hexagon, "Hexagon"),
            (Style::Wild, "Wild"),
        ];
        let row = captioned_row(ui, &mut area, "Cut");
        ui.radios(row, "Cut", &shapes, &mut self.shape);
        if self.has_knobs() {
            let row = captioned_row(ui, &mut area, "Knobs");
            let knobs = Knobs::ALL.map(|knobs| (knobs, knobs.name()));
            ui.radios(row, "Knobs", &knobs, &mut self.knobs);
        }
        let row = captioned_row(ui, &mut area, "How near a piece must come to join");
        ui.radios(row, "Reach", &REACHES, &mut self.difficulty);
    }

    fn show_count(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let mut row = captioned_row(ui, area, "About how many, from 4 to 10,000");
        let field = row.cut_right(FIELD_WIDTH);
        // On the narrowest phones the gap gives way, so that the radios stay large enough to tap.
        row.cut_right((row.width() - USUAL_COUNTS.len() as f32 * TARGET).clamp(0.0, GAP));
        ui.radios(row, "Usual counts", &USUAL_COUNTS, &mut self.pieces);
        let range = MIN_PIECES..=MAX_PIECES;
        self.pieces = self.fields.show(ui, cx, field, "Pieces", self.pieces, range);
    }
}
