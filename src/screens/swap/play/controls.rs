//! The controls around the board: the bar, Peek and Hint, and the tip.

use super::layout::Layout;
use crate::rules::swap::{Attempt, Challenge, Grid, Stage};
use crate::save::swap::SavedBoard;
use crate::screens::Context;
use crate::screens::swap::campaign;
use crate::ui::theme::TARGET;
use crate::ui::{Button, Note, Rect, Shortcut, Ui, icons};

/// The tip on how to swap, which is retired by the first swap.
pub const LESSON: &str = "swap";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressed {
    More,
    Share,
    Peek,
    Hint,
}

/// Also returns the place of the More button, under which its menu opens.
pub fn bar(ui: &mut Ui, cx: &mut Context, saved: &SavedBoard) -> (Option<Pressed>, Rect) {
    let board = saved.attempt.board();
    let mut row = cx.top_bar(ui).row;
    let anchor = { row }.cut_right(TARGET);
    let mut pressed = None;
    if Button::icon_only(icons::MORE, "More").disabled(board.is_solved()).show_right(ui, &mut row) {
        pressed = Some(Pressed::More);
    }
    if Button::icon_only(icons::SHARE, "Share").key(Shortcut::char('s')).show_right(ui, &mut row) {
        pressed = Some(Pressed::Share);
    }
    let Grid { rows, columns } = board.grid();
    let detail = match saved.subject.stage() {
        Some(Stage { level, difficulty }) => format!("Level {level} · {}", difficulty.name()),
        None => format!("{rows} × {columns} tiles"),
    };
    ui.bar_title(row, &campaign::title(&saved.subject), &detail);
    (pressed, anchor)
}

pub fn buttons(
    ui: &mut Ui,
    cx: &Context,
    layout: &Layout,
    attempt: &Attempt,
    is_peeking: bool,
) -> Option<Pressed> {
    let is_won = attempt.board().is_solved();
    let peek = Button::new("Peek").icon(icons::EYE).key(Shortcut::char('p')).disabled(is_won);
    let peek = peek.tooltip("See the finished picture").on(is_peeking);

    let left = (!cx.settings.unlimited_hints).then(|| attempt.hints_left());
    let label = left.map_or("Hint".into(), |left| format!("Hint · {left}"));
    let name = left.map_or("Hint".into(), |left| format!("Hint, {left} left"));
    let tooltip = match (left, attempt.challenge()) {
        (Some(0), _) => "No hints left. Settings can make them unlimited.",
        (_, Challenge::None) => "Put one tile in its place",
        _ => "Put one tile in its place. A win with hints meets no challenge.",
    };
    let hint = Button::new(&name).label(&label).icon(icons::HINT).primary().guarded();
    let hint = hint.key(Shortcut::char('h')).tooltip(tooltip).disabled(is_won || left == Some(0));
    ui.choose([(peek, Pressed::Peek), (hint, Pressed::Hint)], layout.buttons.into_iter())
}

/// Shows the longest wording that fits the layout's room for a tip, so that it covers nothing.
pub fn tip(ui: &mut Ui, cx: &Context, layout: &Layout, is_peeking: bool, has_selection: bool) {
    let wordings: &[&str] = match (has_selection, cx.touch) {
        _ if is_peeking => &["Press the picture to go back."],
        _ if cx.has_learned(LESSON) => &[],
        (true, _) => {
            &["Now choose the tile that it should change places with.", "Now choose another."]
        }
        (false, true) => {
            &["Tap two tiles to swap them, or drag one onto another.", "Tap two tiles to swap."]
        }
        (false, false) => {
            &["Click two tiles to swap them, or drag one onto another.", "Click two tiles to swap."]
        }
    };
    for wording in wordings {
        let note = Note::tip(wording);
        let size = note.size(ui, layout.tip.width());
        if size.y <= layout.tip.height() {
            return note.draw(ui, { layout.tip }.cut_top(size.y).narrowed(size.x));
        }
    }
}
