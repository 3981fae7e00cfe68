//! What can be done with a puzzle in the library: its menu, and the questions that follow.

use crate::host::{Keys, Pending};
use crate::save::jigsaw::{self, Entry, Puzzle};
use crate::save::{Records, library};
use crate::screens::Context;
use crate::screens::jigsaw::giving::GiftDialog;
use crate::screens::jigsaw::opening::Opening;
use crate::screens::jigsaw::restart::confirm_restart;
use crate::screens::jigsaw::sharing::Share;
use crate::ui::{Answer, Button, MenuChoice, MenuItem, Rect, Ui, icons, theme};

enum Question {
    Menu(Rect),
    Rename(String),
    Restart,
    Delete,
    Gift(Box<GiftDialog>),
}

enum Choice {
    Ask(Question),
    /// `None` for a gift.
    Share(Option<Share>),
}

/// A puzzle that is being read in order to be exported.
struct Export {
    id: String,
    /// `None` for a gift.
    share: Option<Share>,
    records: Pending<Records>,
}

#[derive(Default)]
pub struct Options {
    /// With the id of the puzzle that it is about.
    question: Option<(String, Question)>,
    export: Option<Export>,
}

impl Options {
    pub fn open_menu(&mut self, id: &str, anchor: Rect) {
        self.question = Some((id.to_owned(), Question::Menu(anchor)));
    }

    pub fn update(&mut self, cx: &mut Context) {
        let Some(Export { id, share, records }) = &self.export else { return };
        let Some(records) = records.take() else { return };
        let read = |records| Puzzle::from_records(id, &records).map_err(|why| why.clause());
        match records.and_then(read) {
            Ok(puzzle) => match share {
                Some(share) => share.hand_over(&puzzle, cx),
                None => {
                    self.question =
                        Some((id.clone(), Question::Gift(Box::new(GiftDialog::new(&puzzle, cx)))));
                }
            },
            Err(cause) => cx.problem(t!("puzzle-could-not-exported", cause)),
        }
        self.export = None;
    }

    pub fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        if let Some((id, question)) = self.question.take() {
            self.question = self.ask(ui, cx, &id, question).map(|question| (id, question));
        }
    }

    /// Returns the question that is open afterwards.
    fn ask(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        id: &str,
        mut question: Question,
    ) -> Option<Question> {
        let entry: Entry = cx.store.get(&Entry::key(id))?;
        let answer = match &mut question {
            Question::Menu(anchor) => {
                return match ui.menu(t!("options"), *anchor, menu_items(&entry)) {
                    None => Some(question),
                    Some(MenuChoice::Dismissed) => None,
                    Some(MenuChoice::Item(Choice::Ask(question))) => Some(question),
                    Some(MenuChoice::Item(Choice::Share(share))) => {
                        let records = cx.store.copy(Keys::Only(jigsaw::keys(id).into()));
                        self.export = Some(Export { id: id.to_owned(), share, records });
                        None
                    }
                };
            }
            Question::Rename(typed) => ui.ask_name(t!("rename-puzzle"), typed),
            Question::Gift(dialog) => dialog.show(ui, cx).then_some(Answer::No),
            Question::Restart => confirm_restart(ui, &entry.title()),
            Question::Delete => confirm_delete(ui, &entry.title()),
        };
        match (answer, question) {
            (None, question) => return Some(question),
            (Some(Answer::No), _) | (_, Question::Menu(_) | Question::Gift(_)) => {}
            // The title on show may be a translation, which is never saved.
            (_, Question::Rename(name)) if name == entry.title() => {}
            (_, Question::Rename(name)) => cx.store.put(&Entry::key(id), &Entry { name, ..entry }),
            (_, Question::Delete) => {
                library::delete(id, &mut cx.store);
                cx.announce(t!("title-deleted", title = entry.title()));
            }
            (_, Question::Restart) => {
                let opening = Opening::saved(id, true, cx);
                cx.show(opening);
            }
        }
        None
    }
}

fn confirm_delete(ui: &mut Ui, name: &str) -> Option<Answer> {
    let text = t!("the-name-will-gone-good", name);
    ui.confirm(
        t!("delete-this-puzzle"),
        &text,
        t!("keep"),
        Button::new(t!("delete")).filled(theme::RED),
    )
}

fn menu_items(entry: &Entry) -> Vec<MenuItem<Choice>> {
    let share =
        |share: Share| MenuItem::new(Choice::Share(Some(share)), share.icon(), share.label());
    vec![
        MenuItem::new(Choice::Ask(Question::Rename(entry.title())), icons::EDIT, t!("rename")),
        MenuItem::new(Choice::Ask(Question::Restart), icons::RESTART, t!("restart")),
        MenuItem::new(Choice::Share(None), icons::GIFT, t!("give-as-a-gift"))
            .disabled(entry.is_secret()),
        share(Share::AsItIs),
        share(Share::Fresh),
        share(Share::Picture).disabled(entry.is_secret()),
        MenuItem::new(Choice::Ask(Question::Delete), icons::DELETE, t!("delete")),
    ]
}
