//! All that surrounds the board: the bar, the figures, the buttons, the tip and the dialogs.

use glam::vec2;

use super::layout::{BUTTON, FIGURE, Layout};
use super::{LESSON, Play, fewest_word};
use crate::rules::swap::{Move, Stage};
use crate::screens::Context;
use crate::screens::swap::{campaign, scenery};
use crate::ui::motion::format_time;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{
    Align, Answer, Button, Control, Font, MenuChoice, MenuItem, Rect, Role, Shortcut, Ui, icons,
};

const KEYS: &[(&str, &str)] = &[
    ("Arrows", "Move the cursor"),
    ("Enter", "Pick a tile, or swap with it"),
    ("H", "Hint"),
    ("P", "Peek at the picture"),
    ("S", "Share the board"),
    ("Escape", "Deselect, or leave"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Menu,
    Exit,
    Shuffle,
    Keys,
}

struct Figure {
    name: &'static str,
    value: String,
    remark: String,
    /// A challenge is about to be lost.
    urgent: bool,
}

impl Figure {
    fn draw(&self, ui: &mut Ui, rect: Rect) {
        let Self { name, value, remark, urgent } = self;
        scenery::plate(ui, rect);
        let mut lines = rect.inset(14.0, 10.0);
        ui.text(lines.cut_top(22.0), name, Font::CAPTION, scenery::GOLD, Align::Left);
        let ink = if *urgent { theme::RED } else { theme::TEXT };
        let width = ui.text_width(value, Font::TITLE) + 6.0;
        ui.text(lines.cut_left(width), value, Font::TITLE, ink, Align::Left);
        lines.max.x += 10.0;
        ui.text(lines.moved(vec2(0.0, 2.5)), remark, Font::SMALL, theme::MUTED, Align::Left);
        ui.control(
            Control::new(Role::Text, format!("{name} {value} {remark}").trim(), rect).id(name),
        );
    }
}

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

    pub(super) fn figures(&self, ui: &mut Ui, layout: Layout) {
        let attempt = &self.saved.attempt;
        let plain = |name, value, remark| Figure { name, value, remark, urgent: false };
        let fewest = format!("{} {}", fewest_word(attempt), attempt.fewest());
        let moves = match attempt.move_limit().map(|limit| limit.saturating_sub(attempt.moves())) {
            Some(left) => {
                Figure { urgent: left <= 1, ..plain("Moves left", left.to_string(), fewest) }
            }
            None => plain("Moves", attempt.moves().to_string(), fewest),
        };
        let time = match attempt.time_limit().map(|it| f64::from(it) - attempt.seconds().floor()) {
            Some(left) => Figure {
                urgent: left <= 10.0,
                ..plain("Time left", format_time(left), String::new())
            },
            None => plain("Time", format_time(attempt.seconds()), String::new()),
        };
        let (placed, cells) = (attempt.board().placed(), self.grid().cells());
        let placed = plain("In place", placed.to_string(), format!("of {cells}"));
        let mut area = layout.figures;
        let row = area.width() - 2.0 * GAP;
        for (figure, share) in [(moves, 0.39), (time, 0.29), (placed, 0.32)] {
            let rect = match layout.beside {
                true => area.cut_top(FIGURE + GAP).cut_top(FIGURE),
                false => area.cut_left(row * share + GAP).cut_left(row * share),
            };
            figure.draw(ui, rect.rounded());
        }
    }

    pub(super) fn buttons(&mut self, ui: &mut Ui, cx: &mut Context, layout: Layout) {
        let (unlimited, left) = (cx.settings.unlimited_hints, self.saved.attempt.hints_left());
        let (won, spent) = (self.won.is_some(), !unlimited && left == 0);
        let mut area = layout.buttons;
        let (first, second) = match layout.beside {
            true => (area.cut_top(BUTTON), area.cut_bottom(BUTTON)),
            false => {
                let width = area.column_width(2, GAP);
                (area.cut_left(width), area.cut_right(width))
            }
        };
        let peek = Button::new("Peek").icon(icons::EYE).key(Shortcut::char('p')).disabled(won);
        if peek.tooltip("See the finished picture").on(self.peeking.is_some()).show(ui, first) {
            self.peeking = self.peeking.xor(Some(cx.clock.now));
        }
        let (label, name) = match unlimited {
            true => ("Hint".into(), "Hint".into()),
            false => (format!("Hint · {left}"), format!("Hint, {left} left")),
        };
        let tooltip = match spent {
            true => "No hints left. Settings can make them unlimited.",
            false => "Put one tile in its place",
        };
        let hint = Button::new("Hint").label(&label).named(&name).icon(icons::HINT).primary();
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
        if !layout.beside {
            return ui.tip(layout.tip, text);
        }
        let height = ui.paragraph_height(text, Font::BODY, layout.tip.width() - 28.0);
        let plate = { layout.tip }.cut_top(height + 56.0).rounded();
        scenery::plate(ui, plate);
        let mut words = plate.inset(14.0, 14.0);
        ui.icon(icons::INFO, words.cut_top(28.0).min + 10.0, 20.0, theme::ACCENT);
        ui.paragraph(&mut words, text, Font::BODY, theme::TEXT);
    }

    pub(super) fn overlays(&mut self, ui: &mut Ui, cx: &mut Context, anchor: Rect) {
        match self.overlay {
            Some(Overlay::Menu) => {
                let items = vec![
                    MenuItem::new(Overlay::Shuffle, icons::RESTART, "Shuffle again"),
                    MenuItem::new(Overlay::Keys, icons::KEYBOARD, "Keys"),
                ];
                match ui.menu("More", anchor, items) {
                    Some(MenuChoice::Item(Overlay::Shuffle)) if self.saved.attempt.moves() == 0 => {
                        self.shuffle_again(cx);
                    }
                    Some(MenuChoice::Item(overlay)) => self.overlay = Some(overlay),
                    Some(MenuChoice::Dismissed) => self.overlay = None,
                    None => {}
                }
            }
            Some(Overlay::Exit) => {
                let text = match self.saved.subject.stage() {
                    Some(_) => {
                        "Your board is kept. Choose this level and difficulty again to go on."
                    }
                    None => "Your board is kept. You will find it above the levels.",
                };
                if self.agrees(ui, "Exit level?", text, ["Stay", "Exit"]) {
                    self.leave(cx);
                }
            }
            Some(Overlay::Shuffle) => {
                let text = match self.saved.subject.stage() {
                    Some(_) => "This board is given up, which ends your streak. Your stars stay.",
                    None => "This board is given up, and the picture is shuffled anew.",
                };
                if self.agrees(ui, "Shuffle again?", text, ["Cancel", "Shuffle"]) {
                    self.shuffle_again(cx);
                }
            }
            Some(Overlay::Keys) => drop(self.overlay.take_if(|_| ui.key_list("Keys", KEYS))),
            None if self.saved.attempt.is_lost() => self.lost_challenge(ui, cx),
            None => {}
        }
    }

    /// Asks a question, which either answer closes.
    fn agrees(&mut self, ui: &mut Ui, title: &str, text: &str, [no, yes]: [&str; 2]) -> bool {
        let answer = ui.confirm(title, text, no, Button::new(yes).primary());
        self.overlay.take_if(|_| answer.is_some());
        answer == Some(Answer::Yes)
    }

    fn lost_challenge(&mut self, ui: &mut Ui, cx: &mut Context) {
        let timed = self.saved.attempt.time_limit().is_some();
        let title = if timed { "Time is up" } else { "Out of moves" };
        let text = "You can finish this board without the challenge, or try it on a new shuffle. \
                    Neither costs a star.";
        match ui.confirm(title, text, "Keep playing", Button::new("Try again").primary()) {
            Some(Answer::Yes) => self.shuffle_again(cx),
            Some(Answer::No) => {
                self.saved.attempt.drop_challenge();
                self.saved.save(&mut cx.store);
            }
            None => {}
        }
    }
}
