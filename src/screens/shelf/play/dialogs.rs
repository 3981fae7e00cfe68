//! The dialogs of a paused game: its menu, the controls, and the question before a restart.

use glam::vec2;

use super::command::{Command, Dialog};
use super::session::Session;
use crate::screens::shelf::origin::Origin;
use crate::screens::wording::counted;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::{Answer, Button, Shortcut, Ui, icons};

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

pub fn show(ui: &mut Ui, dialog: Dialog, session: &Session) -> Option<Command> {
    match dialog {
        Dialog::Pause => pause_menu(ui, session.origin()),
        Dialog::Keys => ui.key_list("Controls", KEYS).then_some(Command::Open(Dialog::Pause)),
        Dialog::Restart => {
            let text =
                format!("Your {} will be taken back.", counted(session.game().moves(), "move"));
            let restart = Button::new("Restart").primary();
            match ui.confirm("Restart level?", &text, "Keep playing", restart)? {
                Answer::Yes => Some(Command::Restart),
                Answer::No => Some(Command::CloseDialog),
            }
        }
    }
}

fn pause_menu(ui: &mut Ui, origin: &Origin) -> Option<Command> {
    let resume = Button::new("Resume").icon(icons::PLAY).key(Shortcut::char('p'));
    let mut choices = vec![
        (resume.primary().autofocus(), Command::CloseDialog),
        (Button::new("Restart").icon(icons::RESTART).guarded(), Command::AskToRestart),
        (Button::new("Controls").icon(icons::KEYBOARD), Command::Open(Dialog::Keys)),
        (Button::new("Settings").icon(icons::SETTINGS), Command::Settings),
    ];
    if let Origin::Trial(_) = origin {
        choices.push((Button::new("Return to the editor").icon(icons::BACK), Command::Back));
    } else {
        choices.push((Button::new("Edit a copy").icon(icons::EDIT), Command::EditCopy));
        choices.push((Button::new("All levels").icon(icons::BACK), Command::Back));
    }
    let (columns, width) = if ui.is_short() { (2, 440.0) } else { (1, 280.0) };
    let height = choices.len().div_ceil(columns) as f32 * (TARGET + GAP) - GAP;
    let size = vec2(ui.dialog_width(width), height);
    let mut chosen = None;
    let dismissed = ui.dialog("Paused", size, |ui, body| {
        chosen = ui.choose(choices, body.grid(columns, TARGET, GAP));
    });
    chosen.or(dismissed.then_some(Command::CloseDialog))
}
