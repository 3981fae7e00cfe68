//! What opens over the board: the menu, the questions, and the end of a lost challenge.

use super::Play;
use crate::save::swap::progress;
use crate::screens::Context;
use crate::ui::{Answer, Button, MenuChoice, MenuItem, Rect, Ui, icons};

const KEYS: &[(&str, &str)] = &[
    ("Tap, tap", "Swap two tiles"),
    ("Drag", "Swap a tile with another"),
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

impl Play {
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
                    Some(_) if progress(&cx.store).streak() > 0 => {
                        "This board is given up, which ends your streak. Your stars stay."
                    }
                    _ => "This board is given up, and the picture is shuffled anew.",
                };
                if self.agrees(ui, "Shuffle again?", text, ["Cancel", "Shuffle"]) {
                    self.shuffle_again(cx);
                }
            }
            Some(Overlay::Keys) if ui.key_list("Keys", KEYS) => self.overlay = None,
            None if self.saved.attempt.is_lost() => self.lost_challenge(ui, cx),
            _ => {}
        }
    }

    /// Asks a question, which either answer closes.
    fn agrees(&mut self, ui: &mut Ui, title: &str, text: &str, [no, yes]: [&str; 2]) -> bool {
        let answer = ui.confirm(title, text, no, Button::new(yes).primary());
        if answer.is_some() {
            self.overlay = None;
        }
        answer == Some(Answer::Yes)
    }

    fn lost_challenge(&mut self, ui: &mut Ui, cx: &mut Context) {
        let timed = self.saved.attempt.time_limit().is_some();
        let title = if timed { "Time is up" } else { "Out of moves" };
        let text = "You can finish this board without the challenge, or try it on a new shuffle. \
                    Neither costs a star.";
        // It opens unasked, and even dismissing it gives up the challenge.
        let again = Button::new("Try again").primary();
        match ui.guarded(|ui| ui.confirm(title, text, "Keep playing", again)) {
            Some(Answer::Yes) => self.shuffle_again(cx),
            Some(Answer::No) => {
                self.saved.attempt.drop_challenge();
                self.save(cx);
            }
            None => {}
        }
    }
}
