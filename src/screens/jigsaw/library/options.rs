//! What can be done with a puzzle in the library: its menu, and the questions that follow.

use super::Library;
use crate::host::Keys;
use crate::save::jigsaw::{self, Entry};
use crate::save::library;
use crate::screens::Context;
use crate::screens::jigsaw::opening::Opening;
use crate::screens::jigsaw::sharing::Share;
use crate::ui::{Answer, Button, MenuChoice, MenuItem, Rect, Ui, icons, theme};

pub enum Question {
    Menu(Rect),
    Rename(String),
    Restart,
    Delete,
}

enum Choice {
    Ask(Question),
    Share(Share),
}

impl Library {
    /// Returns the question that is open afterwards.
    pub(super) fn ask(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        id: &str,
        mut question: Question,
    ) -> Option<Question> {
        let (_, entry) = self.puzzles.iter().find(|(other, _)| other == id)?;
        let name = &entry.name;
        let answer = match &mut question {
            Question::Menu(anchor) => {
                return match ui.menu("Options", *anchor, menu_items(entry)) {
                    None => Some(question),
                    Some(MenuChoice::Dismissed) => None,
                    Some(MenuChoice::Item(Choice::Ask(question))) => Some(question),
                    Some(MenuChoice::Item(Choice::Share(share))) => {
                        let records = cx.store.copy(Keys::Only(jigsaw::keys(id).into()));
                        self.errand = Some((id.to_owned(), share, records));
                        None
                    }
                };
            }
            Question::Rename(typed) => ui.ask_name("Rename puzzle", typed),
            Question::Restart => confirm_restart(ui, name),
            Question::Delete => {
                let text = format!("“{name}”, its picture and its times will be gone for good.");
                ui.confirm(
                    "Delete this puzzle?",
                    &text,
                    "Keep",
                    Button::new("Delete").filled(theme::RED),
                )
            }
        };
        match (answer, question) {
            (None, question) => return Some(question),
            (Some(Answer::No), _) | (_, Question::Menu(_)) => {}
            (_, Question::Rename(name)) => {
                cx.store.put(&Entry::key(id), &Entry { name, ..entry.clone() });
            }
            (_, Question::Delete) => {
                library::delete(id, &mut cx.store);
                cx.announce(format!("{name} deleted"));
            }
            (_, Question::Restart) => {
                let opening = Opening::saved(id, true, cx);
                cx.show(opening);
            }
        }
        None
    }
}

pub fn confirm_restart(ui: &mut Ui, name: &str) -> Option<Answer> {
    let text =
        format!("“{name}” will be taken apart, and its timer set to zero. Its best time stays.");
    ui.confirm("Restart this puzzle?", &text, "Cancel", Button::new("Restart").primary())
}

fn menu_items(entry: &Entry) -> Vec<MenuItem<Choice>> {
    let share = |share: Share| MenuItem::new(Choice::Share(share), share.icon(), share.label());
    vec![
        MenuItem::new(Choice::Ask(Question::Rename(entry.name.clone())), icons::EDIT, "Rename"),
        MenuItem::new(Choice::Ask(Question::Restart), icons::RESTART, "Restart"),
        share(Share::AsItIs),
        share(Share::Fresh),
        share(Share::Picture),
        MenuItem::new(Choice::Ask(Question::Delete), icons::DELETE, "Delete"),
    ]
}
