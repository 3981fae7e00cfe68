//! The controls around the board: the bar, Peek and Hint, and the tip.

use super::dialogs::Overlay;
use super::layout::{BUTTON, Layout};
use super::{LESSON, Play};
use crate::rules::swap::{Move, Stage};
use crate::screens::Context;
use crate::screens::swap::{campaign, scenery};
use crate::ui::theme::{GAP, TARGET};
use crate::ui::{Button, Note, Rect, Shortcut, Ui, icons};

impl Play {
    /// Returns the place of the menu's button.
    pub(super) fn bar(&mut self, ui: &mut Ui, cx: &mut Context) -> Rect {
        let (title, won) = (campaign::title(&self.saved.subject), self.won.is_some());
        let mut row = cx.top_bar(ui).row;
        let anchor = { row }.cut_right(TARGET);
        if Button::icon_only(icons::MORE, "More").disabled(won).show_right(ui, &mut row) {
            self.overlay = Some(Overlay::Menu);
        }
        let share = Button::icon_only(icons::SHARE, "Share").key(Shortcut::char('s'));
        if share.show_right(ui, &mut row) {
            let (name, text) = (format!("{title}, shuffled"), "Can you mend this picture?");
            let forms = |whole| self.tiles.forms(self.saved.attempt.board(), whole);
            scenery::export(cx, &self.tiles.image, &name, Some(text), forms);
        }
        let detail = match self.saved.subject.stage() {
            Some(Stage { level, difficulty }) => format!("Level {level} · {}", difficulty.name()),
            None => format!("{} × {} tiles", self.grid().rows, self.grid().columns),
        };
        ui.bar_title(row, &title, &detail);
        anchor
    }

    pub(super) fn buttons(&mut self, ui: &mut Ui, cx: &mut Context, layout: Layout) {
        let (unlimited, left) = (cx.settings.unlimited_hints, self.saved.attempt.hints_left());
        let (won, spent) = (self.won.is_some(), !unlimited && left == 0);
        let mut area = layout.buttons;
        let (first, second) = if layout.beside {
            (area.cut_top(BUTTON), area.cut_bottom(BUTTON))
        } else {
            let width = area.column_width(2, GAP);
            (area.cut_left(width), area.cut_right(width))
        };
        let peek = Button::new("Peek").icon(icons::EYE).key(Shortcut::char('p')).disabled(won);
        if peek.tooltip("See the finished picture").on(self.peeking.is_some()).show(ui, first) {
            self.peeking = self.peeking.xor(Some(cx.clock.now));
            cx.announce(if self.peeking.is_some() {
                "The finished picture."
            } else {
                "The tiles."
            });
        }
        let (label, name) = if unlimited {
            ("Hint".into(), "Hint".into())
        } else {
            (format!("Hint · {left}"), format!("Hint, {left} left"))
        };
        let tooltip = if spent {
            "No hints left. Settings can make them unlimited."
        } else {
            "Put one tile in its place"
        };
        let hint = Button::new(&name).label(&label).icon(icons::HINT).primary().guarded();
        if hint.key(Shortcut::char('h')).tooltip(tooltip).disabled(won || spent).show(ui, second) {
            self.play(Move::Hint { unlimited }, cx);
        }
    }

    pub(super) fn tip(&self, ui: &mut Ui, cx: &Context, layout: Layout) {
        let text = match (self.hand.selected, cx.touch) {
            _ if self.peeking.is_some() => "Press the picture to go back.",
            _ if cx.has_learned(LESSON) => return,
            (Some(_), _) => "Now choose the tile that it should change places with.",
            (None, true) => "Tap two tiles to swap them, or drag one onto another.",
            (None, false) => "Click two tiles to swap them, or drag one onto another.",
        };
        if layout.beside {
            Note::tip(text).draw_atop(ui, layout.tip);
        } else {
            ui.tip(layout.tip, text);
        }
    }
}
