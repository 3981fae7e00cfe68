//! The dialogs of a paused game: its menu, the controls, and the question before a restart.

use glam::vec2;

use super::command::{Command, Dialog};
use super::session::Session;
use crate::screens::shelf::origin::Origin;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::{Answer, Button, Shortcut, Ui, icons};

fn keys() -> Vec<(&'static str, &'static str)> {
    vec![
        (t!("drag"), t!("carry-item-gap")),
        (t!("tap-tap"), t!("lift-item-then-choose")),
        (t!("arrows"), t!("move-the-cursor")),
        (t!("key-space"), t!("lift-or-put-down")),
        (t!("ctrl-z"), t!("undo")),
        ("H", t!("hint")),
        ("L", t!("look-behind-row-at")),
        ("R", t!("restart")),
        ("P", t!("pause")),
        (t!("key-escape"), t!("put-back-or-pause")),
    ]
}

pub fn show(ui: &mut Ui, dialog: Dialog, session: &Session) -> Option<Command> {
    match dialog {
        Dialog::Pause => pause_menu(ui, session.origin()),
        Dialog::Keys => {
            ui.key_list(t!("controls"), &keys()).then_some(Command::Open(Dialog::Pause))
        }
        Dialog::Restart => {
            let text = t!("moves-will-taken-back", moves = session.game().moves());
            let restart = Button::new(t!("restart")).primary();
            match ui.confirm(t!("restart-level"), &text, t!("keep-playing"), restart)? {
                Answer::Yes => Some(Command::Restart),
                Answer::No => Some(Command::CloseDialog),
            }
        }
    }
}

fn pause_menu(ui: &mut Ui, origin: &Origin) -> Option<Command> {
    let resume = Button::new(t!("resume")).icon(icons::PLAY).key(Shortcut::char('p'));
    let mut choices = vec![
        (resume.primary().autofocus(), Command::CloseDialog),
        (Button::new(t!("restart")).icon(icons::RESTART).guarded(), Command::AskToRestart),
        (Button::new(t!("controls")).icon(icons::KEYBOARD), Command::Open(Dialog::Keys)),
        (Button::new(t!("settings")).icon(icons::SETTINGS), Command::Settings),
    ];
    if let Origin::Trial(_) = origin {
        choices.push((Button::new(t!("return-to-the-editor")).icon(icons::BACK), Command::Back));
    } else {
        choices.push((Button::new(t!("edit-a-copy")).icon(icons::EDIT), Command::EditCopy));
        choices.push((Button::new(t!("all-levels")).icon(icons::BACK), Command::Back));
    }
    let (columns, width) = if ui.is_short() { (2, 440.0) } else { (1, 280.0) };
    let height = choices.len().div_ceil(columns) as f32 * (TARGET + GAP) - GAP;
    let size = vec2(ui.dialog_width(width), height);
    let mut chosen = None;
    let dismissed = ui.dialog(t!("paused"), size, |ui, body| {
        chosen = ui.choose(choices, body.grid(columns, TARGET, GAP));
    });
    chosen.or(dismissed.then_some(Command::CloseDialog))
}
