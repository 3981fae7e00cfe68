//! The choices made before a board on the player's own picture starts.

use crate::rules::swap::{Challenge, Grid};
use crate::screens::setup::form::{NumberFields, captioned_row, row_height, spacing};
use crate::screens::{Context, settings};
use crate::ui::theme::{self, GAP, MARGIN};
use crate::ui::{Font, Rect, Ui};

fn rules() -> &'static str {
    t!("picture-cut-into-rectangles")
}

pub struct Options {
    grid: Grid,
    /// For this board alone. The campaign's challenge is a setting.
    challenge: Challenge,
    fields: NumberFields,
}

impl Options {
    pub fn new(challenge: Challenge) -> Self {
        Self { grid: Grid { rows: 4, columns: 5 }, challenge, fields: NumberFields::default() }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn challenge(&self) -> Challenge {
        self.challenge
    }

    pub fn was_just_refused(&self, now: f64) -> bool {
        self.fields.have_just_refused(now)
    }

    pub fn height(ui: &mut Ui, width: f32) -> f32 {
        2.0 * row_height(ui) + ui.paragraph_height(rules(), Font::SMALL, width) + MARGIN
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context, mut area: Rect) {
        let [least, most] = [Grid::SIDES.start(), Grid::SIDES.end()].map(|it| usize::from(*it));
        let sides = [(t!("rows"), &mut self.grid.rows), (t!("columns"), &mut self.grid.columns)];
        let cells = area.cut_top(row_height(ui)).columns(2, GAP);
        for ((name, side), mut cell) in sides.into_iter().zip(cells) {
            let field =
                captioned_row(ui, &mut cell, &t!("the-name-least-to-most", name, least, most));
            *side = self.fields.show(ui, cx, field, name, usize::from(*side), least..=most) as u8;
        }
        settings::challenge_choice(ui, &mut area, &mut self.challenge, Some(self.grid));
        area.cut_top(spacing(ui));
        ui.paragraph(&mut area, rules(), Font::SMALL, theme::MUTED);
    }
}
