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
    let anchor = { row }.cut_end(TARGET);
    let mut pressed = None;
    if Button::icon_only(icons::MORE, t!("more")).disabled(board.is_solved()).show_end(ui, &mut row)
    {
        pressed = Some(Pressed::More);
    }
    if Button::icon_only(icons::SHARE, t!("share")).key(Shortcut::char('s')).show_end(ui, &mut row)
    {
        pressed = Some(Pressed::Share);
    }
    let Grid { rows, columns } = board.grid();
    let detail = match saved.subject.stage() {
        Some(Stage { level, difficulty }) => {
            t!("level-level-difficulty", level, difficulty = difficulty.name())
        }
        None => t!("rows-columns-tiles", rows, columns),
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
    let peek = Button::new(t!("peek")).icon(icons::EYE).key(Shortcut::char('p')).disabled(is_won);
    let peek = peek.tooltip(t!("see-the-finished-picture")).on(is_peeking);

    let left = (!cx.settings.unlimited_hints).then(|| attempt.hints_left());
    let label = left.map_or(t!("hint").into(), |left| t!("hint-left", left));
    let name = left.map_or(t!("hint").into(), |left| t!("hint-left-left", left));
    let tooltip = match (left, attempt.challenge()) {
        (Some(0), _) => t!("no-hints-left"),
        (_, Challenge::None) => t!("put-one-tile-place"),
        _ => t!("put-one-tile-place-in"),
    };
    let hint = Button::new(&name).label(&label).icon(icons::HINT).primary().guarded();
    let hint = hint.key(Shortcut::char('h')).tooltip(tooltip).disabled(is_won || left == Some(0));
    ui.choose([(peek, Pressed::Peek), (hint, Pressed::Hint)], layout.buttons.into_iter())
}

/// Shows the longest wording that fits the layout's room for a tip, so that it covers nothing.
pub fn tip(ui: &mut Ui, cx: &Context, layout: &Layout, is_peeking: bool, has_selection: bool) {
    let wordings: &[&str] = match (has_selection, cx.touch) {
        _ if is_peeking => &[t!("press-picture-go-back")],
        _ if cx.has_learned(LESSON) => &[],
        (true, _) => &[t!("now-choose-tile-should"), t!("now-choose-another")],
        (false, true) => &[t!("tap-two-tiles-swap"), t!("tap-two-tiles-swap-to")],
        (false, false) => &[t!("click-two-tiles-swap"), t!("click-two-tiles-swap-to")],
    };
    for wording in wordings {
        let note = Note::tip(wording);
        let size = note.size(ui, layout.tip.width());
        if size.y <= layout.tip.height() {
            return note.draw(ui, { layout.tip }.cut_top(size.y).narrowed(size.x));
        }
    }
}
