//! The dialogs of a paused game: its menu, the controls, and the question before a restart.

use glam::vec2;

use super::Play;
use crate::screens::shelf::origin::Origin;
use crate::screens::shelf::route::ShelfRoute;
use crate::screens::wording::counted;
use crate::screens::{Choice, Context, Route, Screen};
use crate::ui::theme::{GAP, TARGET};
use crate::ui::{Answer, Button, Shortcut, Ui, icons};

/// Restarting asks first once this many moves would be lost.
const WORTH_ASKING: u32 = 4;
const KEYS: &[(&str, &str)] = &[
    ("Drag", "Carry an item to a gap"),
    ("Tap, tap", "Lift an item, then choose its gap"),
    ("Arrows", "Move the cursor"),
    ("Space", "Lift or put down"),
    ("Ctrl+Z", "Undo"),
    ("H", "Hint"),
    ("L", "Look behind, a row at a time"),
    ("R", "Restart"),
    ("P", "Pause"),
    ("Escape", "Put back, or pause"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Pause,
    Keys,
    Restart,
}

impl Play {
    pub(super) fn ask_to_restart(&mut self, cx: &mut Context) {
        match self.outcome(cx) {
            None if self.game.moves() >= WORTH_ASKING => self.dialog = Some(Dialog::Restart),
            _ => self.restart(cx),
        }
    }

    pub(super) fn dialogs(&mut self, ui: &mut Ui, cx: &mut Context) {
        match self.dialog {
            Some(Dialog::Pause) => self.pause_dialog(ui, cx),
            Some(Dialog::Keys) if ui.key_list("Controls", KEYS) => {
                self.dialog = Some(Dialog::Pause);
            }
            Some(Dialog::Restart) => {
                let text =
                    format!("Your {} will be taken back.", counted(self.game.moves(), "move"));
                match ui.confirm(
                    "Restart level?",
                    &text,
                    "Keep playing",
                    Button::new("Restart").primary(),
                ) {
                    Some(Answer::Yes) => self.restart(cx),
                    Some(Answer::No) => self.dialog = None,
                    None => {}
                }
            }
            _ => {}
        }
    }

    fn pause_dialog(&mut self, ui: &mut Ui, cx: &mut Context) {
        let resume = Button::new("Resume").icon(icons::PLAY).key(Shortcut::char('p'));
        let mut choices: Vec<Choice<Self>> = vec![
            (resume.primary().autofocus(), |play, _| play.dialog = None),
            (Button::new("Restart").icon(icons::RESTART).guarded(), Self::ask_to_restart),
            (Button::new("Controls").icon(icons::KEYBOARD), |play, _| {
                play.dialog = Some(Dialog::Keys);
            }),
            (Button::new("Settings").icon(icons::SETTINGS), |_, cx| cx.open_settings()),
        ];
        if let Origin::Trial(_) = self.origin {
            choices.push((Button::new("Return to the editor").icon(icons::BACK), Self::back));
        } else {
            choices.push((Button::new("Edit a copy").icon(icons::EDIT), |play, cx| {
                cx.go(Route::Shelf(ShelfRoute::EditCopy(play.game.level().clone())));
            }));
            choices.push((Button::new("All levels").icon(icons::BACK), Self::back));
        }
        let (columns, width) = if ui.is_short() { (2, 440.0) } else { (1, 280.0) };
        let height = choices.len().div_ceil(columns) as f32 * (TARGET + GAP) - GAP;
        let size = vec2(ui.dialog_width(width), height);
        let dismissed = ui.dialog("Paused", size, |ui, body| {
            if let Some(act) = ui.choose(choices, body.grid(columns, TARGET, GAP)) {
                act(self, cx);
            }
        });
        if dismissed {
            self.dialog = None;
        }
    }
}
