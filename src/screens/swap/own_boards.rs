//! The boards under way on the player's own pictures, listed above the levels.

use glam::{Vec2, vec2};

use super::campaign::title;
use super::opening::open;
use super::wording::{challenge_left, how_far};
use crate::save::Store;
use crate::save::swap::SavedBoard;
use crate::screens::Context;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Align, Answer, Button, Control, Font, Rect, Role, Ui, icons, isolated};

const CARD_HEIGHT: f32 = 68.0;
/// With less width a card would cut its words short.
const CARD_WIDTH: f32 = 340.0;
const SPACING: f32 = 12.0;

#[derive(Default)]
pub struct OwnBoards {
    /// Newest first.
    boards: Vec<SavedBoard>,
    /// The board that the player is being asked about.
    deleting: Option<SavedBoard>,
}

impl OwnBoards {
    pub fn read(&mut self, store: &Store) {
        self.boards = SavedBoard::own(store);
    }

    fn columns(&self, width: f32) -> usize {
        ((width / CARD_WIDTH) as usize).min(self.boards.len()).max(1)
    }

    pub fn height(&self, width: f32) -> f32 {
        self.boards.len().div_ceil(self.columns(width)) as f32 * (CARD_HEIGHT + SPACING)
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context, area: Rect) {
        let cells = area.grid(self.columns(area.width()), CARD_HEIGHT, SPACING);
        for (board, cell) in self.boards.iter().zip(cells) {
            match ui.keyed(board.subject.id(), |ui| show_card(ui, cell, board)) {
                Some(Pressed::Resume) => open(board.clone(), cx),
                Some(Pressed::Delete) => self.deleting = Some(board.clone()),
                None => {}
            }
        }
    }

    pub fn show_dialog(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(board) = &self.deleting else { return };
        let name = isolated(&title(&board.subject));
        let text = t!("the-name-has-progress", name, progress = how_far(&board.attempt));
        match ui.confirm(
            t!("delete-this-board"),
            &text,
            t!("keep"),
            Button::new(t!("delete")).filled(theme::RED),
        ) {
            Some(Answer::Yes) => board.remove(&mut cx.store),
            Some(Answer::No) => {}
            None => return,
        }
        self.deleting = None;
    }
}

enum Pressed {
    Resume,
    Delete,
}

fn show_card(ui: &mut Ui, mut cell: Rect, board: &SavedBoard) -> Option<Pressed> {
    let name = title(&board.subject);
    let lines: Vec<_> =
        [how_far(&board.attempt)].into_iter().chain(challenge_left(&board.attempt)).collect();
    let corner = cell.cut_end(TARGET).centred(Vec2::splat(TARGET));
    cell.cut_end(GAP);
    let card =
        Control::new(Role::Button, &t!("resume-name-lines", name, lines = lines.join(". ")), cell);
    let resumed = ui.card_button(card, |ui, rect| draw_card(ui, rect, &name, &lines));
    let delete = Button::new(t!("delete")).icon(icons::DELETE).compact(true);
    let deleted = delete.named(&t!("delete-name", name)).tooltip(t!("delete")).show(ui, corner);
    resumed.then_some(Pressed::Resume).or(deleted.then_some(Pressed::Delete))
}

fn draw_card(ui: &mut Ui, rect: Rect, name: &str, lines: &[String]) {
    let mut row = rect.centred(vec2(rect.width() - 2.0 * GAP, 22.0 + 17.0 * lines.len() as f32));
    ui.icon(icons::PICTURE, row.cut_start(44.0).centre(), 26.0, theme::ACCENT);
    if row.width() >= 230.0 {
        ui.text(row.cut_end(68.0), t!("resume"), Font::STRONG, theme::ACCENT, Align::Start);
    }
    ui.text(row.cut_top(22.0), name, Font::STRONG, theme::TEXT, Align::Start);
    for line in lines {
        ui.text(row.cut_top(17.0), line, Font::SMALL, theme::MUTED, Align::Start);
    }
}
