//! The library: every puzzle under way or finished, and what can be done with each.

use std::collections::HashMap;

use glam::vec2;

use super::opening::Opening;
use super::sharing::Share;
use crate::host::{Keys, Pending};
use crate::save::jigsaw::{self, Entry, JigsawPicture, Puzzle};
use crate::save::{Records, decode};
use crate::screens::{Context, Route, Screen};
use crate::ui::motion::format_time;
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{
    Align, Answer, Button, Control, Font, Image, MenuChoice, MenuItem, Rect, Role, Sprite, Ui,
    icons, thousands,
};

const CARD_TEXT: f32 = 92.0;
const SECTION: f32 = 48.0;

enum Question {
    Menu(Rect),
    Rename(String),
    Restart,
    Delete,
}

enum Choice {
    Ask(Question),
    Share(Share),
}

#[derive(Default)]
pub struct Library {
    puzzles: Vec<(String, Entry)>,
    generation: Option<u32>,
    /// By key; `None` while loading, or where it cannot be read.
    thumbnails: HashMap<String, Option<Image>>,
    loading: Vec<Pending<Records>>,
    question: Option<(String, Question)>,
    errand: Option<(String, Share, Pending<Records>)>,
}

impl Screen for Library {
    fn name(&self) -> &'static str {
        "jigsaw-library"
    }

    fn update(&mut self, cx: &mut Context) {
        if self.generation.replace(cx.store.generation()) != self.generation {
            self.puzzles = Entry::all(&cx.store);
            let mut keys: Vec<_> =
                self.puzzles.iter().map(|(id, _)| jigsaw::thumbnail_key(id)).collect();
            keys.retain(|key| !self.thumbnails.contains_key(key));
            self.thumbnails.extend(keys.iter().map(|key| (key.clone(), None)));
            self.loading.extend((!keys.is_empty()).then(|| cx.store.copy(Keys::Only(keys))));
        }
        self.loading.retain(|loading| {
            let Some(records) = loading.take() else { return true };
            for (key, bytes) in records.unwrap_or_default() {
                self.thumbnails
                    .insert(key, decode::<JigsawPicture>(&bytes).ok().map(|it| it.0.image()));
            }
            false
        });
        if let Some((id, share, records)) = &self.errand
            && let Some(records) = records.take()
        {
            match records
                .and_then(|it| Puzzle::from_records(id, &it).map_err(|why| format!("it {why}")))
            {
                Ok(puzzle) => share.hand_over(&puzzle, cx),
                Err(cause) => cx.problem(format!("The puzzle could not be exported: {cause}.")),
            }
            self.errand = None;
        }
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut bar = cx.top_bar(ui);
        let new = Button::new("New puzzle").icon(icons::PLUS).primary().compact(ui.is_narrow());
        if new.show_right(ui, &mut bar.row) {
            cx.go(Route::JigsawSetup(None));
        }
        ui.bar_title(bar.row, "My puzzles", "");
        if self.puzzles.is_empty() {
            let text = "No puzzles yet. Those you start are kept here.";
            ui.label(
                bar.body.centred(vec2(bar.body.width(), TARGET)),
                text,
                Font::BODY,
                theme::MUTED,
                Align::Centre,
            );
        } else {
            self.shelves(ui, cx, bar.body);
        }
        if let Some((id, question)) = self.question.take() {
            self.question = self.ask(ui, cx, &id, question).map(|question| (id, question));
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }
}

impl Library {
    fn shelves(&mut self, ui: &mut Ui, cx: &mut Context, body: Rect) {
        let column = body.inset(MARGIN, 0.0).narrowed(1160.0);
        let columns =
            ((column.width() / if ui.is_short() { 200.0 } else { 264.0 }) as usize).max(1);
        let card_height =
            (column.column_width(columns, MARGIN) * 0.6).round().min(176.0) + CARD_TEXT;
        let sections = [("Under way", false), ("Finished", true)].map(|(title, solved)| {
            let puzzles: Vec<_> =
                self.puzzles.iter().filter(|(_, it)| it.is_solved() == solved).collect();
            let rows = puzzles.len().div_ceil(columns) as f32;
            (title, puzzles, rows.min(1.0) * SECTION + rows * (card_height + MARGIN))
        });
        let height = sections.iter().map(|(.., height)| height).sum::<f32>() + GAP;
        ui.scroll("Puzzles", body, [height, 0.0], |ui, content| {
            let mut rest = content.narrowed(column.width());
            rest.cut_top(GAP);
            for (title, puzzles, height) in
                sections.iter().filter(|(_, puzzles, _)| !puzzles.is_empty())
            {
                let mut section = rest.cut_top(*height);
                ui.heading(section.cut_top(SECTION), title, Font::STRONG, Align::Left);
                for ((id, entry), cell) in
                    puzzles.iter().zip(section.grid(columns, card_height, MARGIN))
                {
                    let thumbnail =
                        self.thumbnails.get(&jigsaw::thumbnail_key(id)).and_then(Option::as_ref);
                    let name = format!("{}, {}", entry.name, super::score_of(entry));
                    let control = Control::new(Role::Button, &name, cell).id(id);
                    if ui.card_button(control, |ui, rect| card(ui, rect, entry, thumbnail)) {
                        super::resume(id, cx);
                    }
                    let corner = Rect::new(
                        cell.max.x - TARGET - 4.0,
                        cell.max.y - CARD_TEXT + 4.0,
                        TARGET,
                        TARGET,
                    );
                    let options = Button::icon_only(icons::MORE, id).tooltip("Options");
                    if options.named(&format!("Options for {}", entry.name)).show(ui, corner) {
                        self.question = Some((id.clone(), Question::Menu(corner)));
                    }
                }
            }
        });
    }

    /// Returns the question that is open afterwards.
    fn ask(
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
                cx.store.put(&Entry::key(id), &Entry { name, ..entry.clone() })
            }
            (_, Question::Delete) => jigsaw::delete(id, &mut cx.store),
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
    let share = |share: Share, icon| MenuItem::new(Choice::Share(share), icon, share.label());
    vec![
        MenuItem::new(Choice::Ask(Question::Rename(entry.name.clone())), icons::EDIT, "Rename"),
        MenuItem::new(Choice::Ask(Question::Restart), icons::RESTART, "Restart"),
        share(Share::AsItIs, icons::SHARE),
        share(Share::Fresh, icons::PIECE),
        share(Share::Picture, icons::DOWNLOAD),
        MenuItem::new(Choice::Ask(Question::Delete), icons::DELETE, "Delete"),
    ]
}

fn card(ui: &mut Ui, whole: Rect, entry: &Entry, thumbnail: Option<&Image>) {
    let mut picture = whole;
    let mut text = picture.cut_bottom(CARD_TEXT).inset(MARGIN, 14.0);
    match thumbnail {
        Some(image) => ui.card_picture(whole, Sprite::covering(image, picture)),
        None => ui.icon(icons::PIECE, picture.centre(), 48.0, theme::DISABLED),
    }
    let mut title = text.cut_top(24.0);
    title.cut_right(TARGET - GAP);
    ui.text(title, &entry.name, Font::STRONG, theme::TEXT, Align::Left);
    ui.meter(text.cut_bottom(4.0), entry.points as f32 / entry.total as f32, theme::ACCENT);
    let (progress, time) = match entry.best.filter(|_| entry.is_solved()) {
        Some(best) => {
            let note = if best.assisted { "Assisted" } else { "Best" };
            (
                format!("{} pieces", thousands(entry.total)),
                format!("{note} {}", format_time(best.seconds)),
            )
        }
        None => (super::score_of(entry).to_string(), format_time(entry.seconds)),
    };
    ui.text(text, &time, Font::SMALL, theme::MUTED, Align::Right);
    text.cut_right(ui.text_width(&time, Font::SMALL) + GAP);
    ui.text(text, &progress, Font::SMALL, theme::MUTED, Align::Left);
}
