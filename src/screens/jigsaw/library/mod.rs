//! The library: every puzzle under way or finished.

mod card;
mod options;

use glam::vec2;

use self::options::Options;
use crate::save::jigsaw::Entry;
use crate::save::jigsaw::thumbnail_key;
use crate::save::{ResumePoint, library};
use crate::screens::thumbnails::Thumbnails;
use crate::screens::{Context, Route, Screen};
use crate::ui::theme::{self, GAP, MARGIN};
use crate::ui::{Align, Button, Control, Font, Rect, Role, Ui, icons};

const HEADING: f32 = 48.0;

#[derive(Default)]
pub struct Library {
    /// Each with its id.
    puzzles: Vec<(String, Entry)>,
    /// The generation of the store that they were read from.
    generation: Option<u32>,
    thumbnails: Thumbnails,
    options: Options,
}

struct Section<'a> {
    title: &'static str,
    puzzles: Vec<&'a (String, Entry)>,
    height: f32,
}

impl Screen for Library {
    fn name(&self) -> &'static str {
        "jigsaw-library"
    }

    fn update(&mut self, cx: &mut Context) {
        if self.generation != Some(cx.store.generation()) {
            self.generation = Some(cx.store.generation());
            self.puzzles = library::puzzles(&cx.store);
        }
        self.thumbnails.receive();
        self.options.update(cx);
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut bar = cx.top_bar(ui);
        let new = Button::new(t!("new-puzzle")).icon(icons::PLUS).primary().compact(ui.is_narrow());
        if new.show_end(ui, &mut bar.row) {
            cx.go(Route::JigsawSetup(None));
        }
        ui.bar_title(bar.row, t!("my-puzzles"), "");
        if self.puzzles.is_empty() {
            show_empty(ui, bar.body);
        } else {
            self.show_cards(ui, cx, bar.body);
        }
        self.options.view(ui, cx);
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }
}

impl Library {
    fn show_cards(&mut self, ui: &mut Ui, cx: &mut Context, body: Rect) {
        let column = body.inset(MARGIN, 0.0).narrowed(1160.0);
        let narrowest_card = if ui.is_short() { 200.0 } else { 264.0 };
        let columns = ((column.width() / narrowest_card) as usize).max(1);
        let card_height = card::height(column.column_width(columns, MARGIN));
        let sections =
            [(t!("under-way"), false), (t!("finished"), true)].map(|(title, finished)| {
                let puzzles: Vec<_> = self
                    .puzzles
                    .iter()
                    .filter(|(_, it)| library::is_finished(it) == finished)
                    .collect();
                let rows = puzzles.len().div_ceil(columns) as f32;
                Section {
                    title,
                    puzzles,
                    height: rows.min(1.0) * HEADING + rows * (card_height + MARGIN),
                }
            });
        let height = sections.iter().map(|section| section.height).sum::<f32>() + GAP;
        // Two rows to either side, so that a scroll finds their thumbnails ready.
        let near_view = body.grown(2.0 * (card_height + MARGIN));
        let mut near = Vec::new();
        ui.scroll(t!("puzzles"), body, [height, 0.0], |ui, content| {
            let mut rest = content.narrowed(column.width());
            rest.cut_top(GAP);
            for section in sections.iter().filter(|section| !section.puzzles.is_empty()) {
                let mut area = rest.cut_top(section.height);
                ui.heading(area.cut_top(HEADING), section.title, Font::STRONG, Align::Start);
                let cells = area.grid(columns, card_height, MARGIN);
                for ((id, entry), cell) in section.puzzles.iter().zip(cells) {
                    if near_view.meets(cell) {
                        near.push(thumbnail_key(id));
                    }
                    let control = Control::new(Role::Button, &card::name(entry), cell).id(id);
                    let face = |ui: &mut Ui, rect| {
                        card::draw(ui, rect, entry, self.thumbnails.get(&thumbnail_key(id)));
                    };
                    if ui.card_button(control, face) {
                        cx.go(Route::Resume(ResumePoint::Jigsaw(id.clone())));
                    }
                    let corner = card::corner(cell);
                    let options = Button::icon_only(icons::MORE, t!("options"))
                        .id(("options", id))
                        .tooltip(t!("options"));
                    if options
                        .named(&t!("options-for-title", title = entry.title()))
                        .show(ui, corner)
                    {
                        self.options.open_menu(id, corner);
                    }
                }
            }
        });
        self.thumbnails.keep_only(near.into_iter().collect(), &mut cx.store);
    }
}

fn show_empty(ui: &mut Ui, body: Rect) {
    let mut lines = body.centred(vec2(body.width(), 128.0));
    ui.icon(icons::PIECE, lines.cut_top(72.0).centre(), 56.0, theme::DISABLED);
    ui.label(lines.cut_top(32.0), t!("no-puzzles-yet"), Font::TITLE, theme::TEXT, Align::Centre);
    ui.label(lines, t!("those-start-kept-here"), Font::BODY, theme::MUTED, Align::Centre);
}
