//! The choices made before a jigsaw starts.

use glam::UVec2;

use super::cut_choice::CutChoice;
use crate::language::thousands;
use crate::rules::jigsaw::{
    Cut, Difficulty, Knobs, MAX_PIECES, MIN_PIECES, Outline, Recipe, Style,
};
use crate::rules::random::Random;
use crate::save::settings::JigsawChoices;
use crate::screens::Context;
use crate::screens::jigsaw::deal::Manner;
use crate::screens::setup::form::{NumberFields, captioned_row, row_height, spacing};
use crate::ui::theme::{GAP, MUTED, TARGET};
use crate::ui::{Align, Font, Rect, Ui};

const NOTE_HEIGHT: f32 = 18.0;
const SWITCH_HEIGHT: f32 = 48.0;
/// Wide enough for 10000.
const FIELD_WIDTH: f32 = 72.0;
const USUAL_COUNTS: [usize; 5] = [50, 100, 200, 500, 1000];

fn reaches() -> [(Difficulty, &'static str); 3] {
    [
        (Difficulty::Relaxed, t!("relaxed")),
        (Difficulty::Normal, t!("normal")),
        (Difficulty::Exact, t!("exact")),
    ]
}

fn outlines() -> [(Outline, &'static str); 3] {
    [
        (Outline::Rectangle, t!("rectangle")),
        (Outline::Round, t!("circle")),
        (Outline::Heart, t!("figure-heart")),
    ]
}

const CHILD_COUNTS: [(u32, &str); 3] = [(6, "6"), (12, "12"), (24, "24")];

/// The cut that the choices ask for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    About(usize, Recipe),
    Exactly(u32),
}

impl Order {
    pub fn cut(self, size: UVec2, random: &mut Random) -> Cut {
        match self {
            Self::About(pieces, recipe) => Cut::new(size, recipe, pieces, random),
            Self::Exactly(pieces) => {
                Cut::exactly(size, Style::Classic(Knobs::Round), pieces, random)
            }
        }
    }
}

pub struct Options {
    pub choices: JigsawChoices,
    fields: NumberFields,
    cuts: CutChoice,
}

impl Options {
    pub fn new(choices: JigsawChoices) -> Self {
        Self { choices, fields: NumberFields::default(), cuts: CutChoice::default() }
    }

    pub fn order(&self) -> Order {
        let JigsawChoices { style, knobs, outline, figures, pieces, .. } = self.choices;
        if self.choices.for_child {
            return Order::Exactly(self.choices.child_pieces);
        }
        let style = if self.has_knobs() { Style::Classic(knobs) } else { style };
        Order::About(pieces, Recipe { style, outline, figures })
    }

    pub fn manner(&self) -> Manner {
        let JigsawChoices { rotation, board, for_child, .. } = self.choices;
        Manner { rotation: rotation && !for_child, board: board || for_child, for_child }
    }

    pub fn difficulty(&self) -> Difficulty {
        if self.choices.for_child { Difficulty::Relaxed } else { self.choices.difficulty }
    }

    pub fn shapes_are_alike(&self) -> bool {
        !self.choices.for_child && matches!(self.choices.style, Style::Square | Style::Hexagon)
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
        let rows = if self.has_knobs() { 6.0 } else { 5.0 };
        rows * row_height(ui) + NOTE_HEIGHT + 3.0 * SWITCH_HEIGHT + CutChoice::PICTURE
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context, mut area: Rect, piece_pixels: f64) {
        let was_for_child = self.choices.for_child;
        let row = switch_row(&mut area);
        ui.switch(row, t!("for-a-child"), t!("few-large-pieces-on"), &mut self.choices.for_child);
        if was_for_child {
            let row = captioned_row(ui, &mut area, t!("how-many"));
            ui.radios(row, t!("pieces"), &CHILD_COUNTS, &mut self.choices.child_pieces);
            return;
        }
        self.show_count(ui, cx, &mut area);
        let detail =
            t!("each-piece-keeps-about", piece_pixels = thousands(piece_pixels.round().max(1.0)));
        let line = area.cut_top(NOTE_HEIGHT).moved(glam::Vec2::NEG_Y * (spacing(ui) - 4.0));
        ui.label(line, &detail, Font::SMALL, MUTED, Align::Start);

        let row = switch_row(&mut area);
        ui.switch(
            row,
            t!("rotate-pieces"),
            t!("off-locks-every-piece"),
            &mut self.choices.rotation,
        );
        let row = captioned_row(ui, &mut area, t!("on-board-pieces-lock"));
        ui.radios(
            row,
            t!("table"),
            &[(false, t!("free-table")), (true, t!("board"))],
            &mut self.choices.board,
        );

        let mut row = captioned_row(ui, &mut area, t!("cut"));
        row.max.y += area.cut_top(CutChoice::PICTURE).height();
        self.cuts.show(ui, row, &mut self.choices.style, cx.pixel_ratio);
        let row = switch_row(&mut area).moved(glam::Vec2::NEG_Y * spacing(ui) / 2.0);
        ui.switch(row, t!("figure-pieces"), t!("cat-key-sailing-boat"), &mut self.choices.figures);
        let row = captioned_row(ui, &mut area, t!("outline"));
        ui.radios(row, t!("outline"), &outlines(), &mut self.choices.outline);
        if self.has_knobs() {
            let row = captioned_row(ui, &mut area, t!("knobs"));
            let knobs = Knobs::ALL.map(|knobs| (knobs, knobs.name()));
            ui.radios(row, t!("knobs"), &knobs, &mut self.choices.knobs);
        }
        let row = captioned_row(ui, &mut area, t!("how-near-piece-must"));
        ui.radios(row, t!("reach"), &reaches(), &mut self.choices.difficulty);
    }

    fn show_count(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let mut row = captioned_row(ui, area, t!("about-how-many-from"));
        let field = row.cut_end(FIELD_WIDTH);
        // On the narrowest phones the gap gives way, so that the radios stay large enough to tap.
        row.cut_end((row.width() - USUAL_COUNTS.len() as f32 * TARGET).clamp(0.0, GAP));
        let names = USUAL_COUNTS.map(thousands);
        let counts: Vec<_> =
            USUAL_COUNTS.into_iter().zip(names.iter().map(String::as_str)).collect();
        ui.radios(row, t!("usual-counts"), &counts, &mut self.choices.pieces);
        let range = MIN_PIECES..=MAX_PIECES;
        self.choices.pieces =
            self.fields.show(ui, cx, field, t!("pieces"), self.choices.pieces, range);
    }
}

fn switch_row(area: &mut Rect) -> Rect {
    area.cut_top(SWITCH_HEIGHT).inset(-GAP, 0.0)
}
