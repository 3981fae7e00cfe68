//! The choices made before a jigsaw starts.

use glam::UVec2;

use crate::rules::jigsaw::{Difficulty, Grid, Knobs, MAX_PIECES, MIN_PIECES, Style};
use crate::save::settings::JigsawChoices;
use crate::screens::Context;
use crate::screens::jigsaw::deal::Manner;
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

const CHILD_COUNTS: [(u32, &str); 3] = [(6, "6"), (12, "12"), (24, "24")];

pub struct Options {
    pub choices: JigsawChoices,
    fields: NumberFields,
}

impl Options {
    pub fn new(choices: JigsawChoices) -> Self {
        Self { choices, fields: NumberFields::default() }
    }

    pub fn grid(&self, size: UVec2) -> Grid {
        let JigsawChoices { pieces, child_pieces, for_child, .. } = self.choices;
        if !for_child {
            return Grid::choose(size, self.style(), pieces);
        }
        Grid::exactly(size, self.style(), child_pieces)
            .unwrap_or_else(|| Grid::choose(size, self.style(), child_pieces as usize))
    }

    pub fn style(&self) -> Style {
        match self.choices.style {
            _ if self.choices.for_child => Style::Classic(Knobs::Round),
            Style::Classic(_) => Style::Classic(self.choices.knobs),
            style => style,
        }
    }

    pub fn manner(&self) -> Manner {
        let JigsawChoices { rotation, board, for_child, .. } = self.choices;
        Manner { rotation: rotation && !for_child, board: board || for_child, for_child }
    }

    pub fn difficulty(&self) -> Difficulty {
        if self.choices.for_child { Difficulty::Relaxed } else { self.choices.difficulty }
    }

    pub fn shapes_are_alike(&self) -> bool {
        matches!(self.style(), Style::Square | Style::Hexagon)
    }

    pub fn was_just_refused(&self, now: f64) -> bool {
        self.fields.have_just_refused(now)
    }

    fn has_knobs(&self) -> bool {
        matches!(self.choices.style, Style::Classic(_))
    }

    pub fn height(&self, ui: &Ui) -> f32 {
        if self.choices.for_child {
            return SWITCH_HEIGHT + row_height(ui);
        }
        let rows = if self.has_knobs() { 5.0 } else { 4.0 };
        rows * row_height(ui) + NOTE_HEIGHT + 2.0 * SWITCH_HEIGHT
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context, mut area: Rect, piece_pixels: f64) {
        let was_for_child = self.choices.for_child;
        let row = switch_row(&mut area);
        ui.switch(row, "For a child", "A few large pieces on a board", &mut self.choices.for_child);
        if was_for_child {
            let row = captioned_row(ui, &mut area, "How many");
            ui.radios(row, "Pieces", &CHILD_COUNTS, &mut self.choices.child_pieces);
            return;
        }
        self.show_count(ui, cx, &mut area);
        let detail = format!(
            "Each piece keeps about {} pixels across.",
            thousands(piece_pixels.round().max(1.0))
        );
        let line = area.cut_top(NOTE_HEIGHT).moved(glam::Vec2::NEG_Y * (spacing(ui) - 4.0));
        ui.label(line, &detail, Font::SMALL, MUTED, Align::Left);

        let row = switch_row(&mut area);
        ui.switch(
            row,
            "Rotate pieces",
            "Off locks every piece upright",
            &mut self.choices.rotation,
        );
        let row = captioned_row(ui, &mut area, "On a board, pieces lock into their places");
        ui.radios(row, "Table", &[(false, "Free table"), (true, "Board")], &mut self.choices.board);

        let shapes = [
            (Style::default(), "Classic"),
            (Style::Square, "Square"),
            (Style::Hexagon, "Hexagon"),
            (Style::Wild, "Wild"),
        ];
        let row = captioned_row(ui, &mut area, "Cut");
        ui.radios(row, "Cut", &shapes, &mut self.choices.style);
        if self.has_knobs() {
            let row = captioned_row(ui, &mut area, "Knobs");
            let knobs = Knobs::ALL.map(|knobs| (knobs, knobs.name()));
            ui.radios(row, "Knobs", &knobs, &mut self.choices.knobs);
        }
        let row = captioned_row(ui, &mut area, "How near a piece must come to join");
        ui.radios(row, "Reach", &REACHES, &mut self.choices.difficulty);
    }

    fn show_count(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let mut row = captioned_row(ui, area, "About how many, from 4 to 10,000");
        let field = row.cut_right(FIELD_WIDTH);
        // On the narrowest phones the gap gives way, so that the radios stay large enough to tap.
        row.cut_right((row.width() - USUAL_COUNTS.len() as f32 * TARGET).clamp(0.0, GAP));
        ui.radios(row, "Usual counts", &USUAL_COUNTS, &mut self.choices.pieces);
        let range = MIN_PIECES..=MAX_PIECES;
        self.choices.pieces = self.fields.show(ui, cx, field, "Pieces", self.choices.pieces, range);
    }
}

fn switch_row(area: &mut Rect) -> Rect {
    area.cut_top(SWITCH_HEIGHT).inset(-GAP, 0.0)
}
