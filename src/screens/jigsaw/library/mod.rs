//! The library: every puzzle under way or finished.

mod card;
mod options;

use std::collections::HashMap;

use glam::vec2;

use self::options::Question;
pub use self::options::confirm_restart;
use super::sharing::Share;
use crate::host::{Keys, Pending};
use crate::save::jigsaw::{self, Entry, JigsawPicture, Puzzle};
use crate::save::{Records, decode, library};
use crate::screens::{Context, Route, Screen};
use crate::ui::theme::{self, GAP, MARGIN};
use crate::ui::{Align, Button, Control, Font, Image, Rect, Role, Ui, icons};

const SECTION: f32 = 48.0;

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
            self.puzzles = library::puzzles(&cx.store);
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
            show_empty(ui, bar.body);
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
        let card_height = card::height(column.column_width(columns, MARGIN));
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
                    if ui.card_button(control, |ui, rect| card::draw(ui, rect, entry, thumbnail)) {
                        super::resume(id, cx);
                    }
                    let corner = card::corner(cell);
                    let options = Button::icon_only(icons::MORE, "Options")
                        .id(("options", id))
                        .tooltip("Options");
                    if options.named(&format!("Options for {}", entry.name)).show(ui, corner) {
                        self.question = Some((id.clone(), Question::Menu(corner)));
                    }
                }
            }
        });
    }
}

fn show_empty(ui: &mut Ui, body: Rect) {
    let mut lines = body.centred(vec2(body.width(), 128.0));
    ui.icon(icons::PIECE, lines.cut_top(72.0).centre(), 56.0, theme::DISABLED);
    ui.label(lines.cut_top(32.0), "No puzzles yet", Font::TITLE, theme::TEXT, Align::Centre);
    ui.label(lines, "Those you start are kept here.", Font::BODY, theme::MUTED, Align::Centre);
}
