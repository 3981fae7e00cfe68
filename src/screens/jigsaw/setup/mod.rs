//! The jigsaw's part of the setup screen: its options, a preview of the cut, and the start.

mod cut_choice;
mod cut_lines;
mod options;
mod warning;

use std::rc::Rc;

use self::cut_lines::CutLines;
use self::options::{Options, Order};
use self::warning::CutWarning;
use super::giving::GiftDialog;
use super::opening::{self, Opening};
use crate::host::{Effect, Pending};
use crate::language::thousands;
use crate::picture::{LONGEST_SIDE, Picture, kept_size};
use crate::rules::jigsaw::{Cut, FieldBuilder, table_size};
use crate::save::jigsaw::{Entry, Puzzle};
use crate::screens::setup::{GameSetup, Outcome};
use crate::screens::{Context, Route, settings};
use crate::ui::theme::{MARGIN, TARGET};
use crate::ui::{Button, Detail, Image, Rect, Source, Ui, icons};

/// All that a cut depends on.
#[derive(PartialEq)]
struct CutRequest {
    picture: Image,
    order: Order,
}

/// The very cut that Start will use. Its outlines are drawn while the player looks it over.
struct PreparedCut {
    request: CutRequest,
    cut: Rc<Cut>,
    field: FieldBuilder,
}

pub struct JigsawSetup {
    options: Options,
    prepared: Option<PreparedCut>,
    lines: CutLines,
    warning: CutWarning,
    pixels_along_a_piece: f64,
    /// Start was pressed, and waits for the photo at the size that the puzzle keeps.
    starting: Option<Starting>,
    /// The start that was asked for last leads to a gift, not to the table.
    wants_gift: bool,
    gift: Option<GiftDialog>,
}

struct Starting {
    cut: PreparedCut,
    detail: Pending<Detail>,
}

impl JigsawSetup {
    pub const NAME: &str = "Jigsaw";

    /// With the choices of the last puzzle.
    pub fn new(cx: &Context) -> Self {
        Self {
            options: Options::new(cx.settings.jigsaw_setup),
            prepared: None,
            lines: CutLines::default(),
            warning: CutWarning::default(),
            pixels_along_a_piece: 0.0,
            starting: None,
            wants_gift: false,
            gift: None,
        }
    }

    /// Takes the cut, made anew if the picture or the options have changed.
    fn take_cut(&mut self, picture: &Picture, cx: &mut Context) -> PreparedCut {
        let size = table_size(picture.data.size.x, picture.data.size.y);
        let request = CutRequest { picture: picture.image.clone(), order: self.options.order() };
        self.prepared.take().filter(|prepared| prepared.request == request).unwrap_or_else(|| {
            let cut = request.order.cut(size, &mut cx.random);
            PreparedCut { request, field: FieldBuilder::new(&cut), cut: Rc::new(cut) }
        })
    }

    fn shown_cut(&self) -> Option<&PreparedCut> {
        self.prepared.as_ref().or(self.starting.as_ref().map(|starting| &starting.cut))
    }

    fn open_table(
        &mut self,
        cut: PreparedCut,
        picture: &Picture,
        detail: Option<Detail>,
        cx: &mut Context,
    ) {
        let PreparedCut { cut, field, .. } = cut;
        let manner = self.options.manner();
        let table = super::deal::deal(cut, manner, cx);
        cx.settings.jigsaw_setup = self.options.choices;
        let Picture { name, data, thumbnail, image, origin, .. } = picture.clone();
        // A drawing's preview is small; its puzzle needs a raster of full size, and of its own.
        let image = if matches!(image.source(), Source::Svg(_)) { data.image() } else { image };
        let difficulty = self.options.difficulty();
        let entry = Entry {
            name,
            difficulty,
            played: cx.date,
            for_child: manner.for_child,
            origin: Some(origin),
            ..Entry::default()
        };
        let mut puzzle = Puzzle::new(entry, data, thumbnail, table);
        puzzle.detail = detail;
        if std::mem::take(&mut self.wants_gift) {
            self.gift = Some(GiftDialog::new(&puzzle, cx));
            return;
        }
        let id = cx.new_id();
        puzzle.save_all(&id, &mut cx.store);
        let opening = Opening::new(id, puzzle, image, field, cx);
        cx.show(opening);
    }

    fn finish_start(&mut self, picture: &Picture, cx: &mut Context) {
        let Some(starting) = self.starting.take() else { return };
        match starting.detail.take() {
            Some(Ok(detail)) => self.open_table(starting.cut, picture, Some(detail), cx),
            Some(Err(cause)) => {
                self.wants_gift = false;
                cx.problem(t!("photo-could-not-prepared", cause));
            }
            None => {
                self.starting = Some(starting);
                cx.clock.busy_until(cx.clock.now + 0.1);
            }
        }
    }
}

impl GameSetup for JigsawSetup {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn title(&self) -> &'static str {
        t!("jigsaw")
    }

    fn menu(&self) -> Route {
        Route::Home
    }

    fn library(&self, cx: &Context) -> Option<Route> {
        cx.store.all::<Entry>().next().map(|_| Route::JigsawLibrary)
    }

    fn settings_page(&self) -> settings::Page {
        settings::Page::Jigsaw
    }

    fn update(&mut self, picture: &Picture, cx: &mut Context) {
        if self.starting.is_some() {
            return self.finish_start(picture, cx);
        }
        if self.wants_gift {
            self.start(picture, cx);
            self.wants_gift &= self.starting.is_some();
            return;
        }
        let mut prepared = self.take_cut(picture, cx);
        let piece_size = prepared.cut.piece_size();
        let kept = kept_size(picture.source_size(), piece_size as f32);
        self.pixels_along_a_piece =
            piece_size * f64::from(kept.max_element()) / f64::from(LONGEST_SIDE);
        if !opening::draw_some_outlines(&mut prepared.field, &prepared.cut) {
            cx.clock.busy();
        }
        let shapes_are_alike = self.options.shapes_are_alike();
        self.warning.update(
            &prepared.cut,
            picture,
            self.pixels_along_a_piece,
            shapes_are_alike,
            cx,
        );
        self.prepared = Some(prepared);
    }

    fn draw_cut(&mut self, ui: &mut Ui, cx: &Context, rect: Rect) {
        if let Some(prepared) = self.shown_cut() {
            let cut = prepared.cut.clone();
            self.lines.draw(ui, rect, &cut, cx.pixel_ratio);
        }
    }

    fn options_height(&self, ui: &mut Ui, _width: f32) -> f32 {
        self.options.height(ui) + TARGET + MARGIN
    }

    fn show_options(&mut self, ui: &mut Ui, cx: &mut Context, mut area: Rect) {
        let options = area.cut_top(self.options.height(ui));
        self.options.show(ui, cx, options, self.pixels_along_a_piece);
        self.wants_gift |=
            Button::new(t!("give-as-a-gift")).icon(icons::GIFT).show(ui, area.cut_top(TARGET));
    }

    fn warning(&self) -> Option<&str> {
        self.warning.text()
    }

    fn outcome(&self) -> Outcome {
        self.shown_cut().map_or_else(Outcome::default, |PreparedCut { cut, .. }| Outcome {
            count: t!("count-pieces", count = thousands(cut.count())),
            detail: cut
                .grid()
                .map(|grid| {
                    t!("columns-across-rows-down", columns = grid.columns, rows = grid.rows)
                })
                .unwrap_or_default(),
        })
    }

    fn start(&mut self, picture: &Picture, cx: &mut Context) {
        if self.options.was_just_refused(cx.clock.now) {
            return;
        }
        let cut = self.take_cut(picture, cx);
        let size = kept_size(picture.source_size(), cut.cut.piece_size() as f32);
        match picture.detail.clone().filter(|_| size.max_element() > LONGEST_SIDE) {
            Some(detail) if detail.size != size => {
                let part = picture.part;
                let detail = cx.ask(|reply| Effect::ScaleDetail { detail, part, size, reply });
                self.starting = Some(Starting { cut, detail });
            }
            detail => self.open_table(cut, picture, detail, cx),
        }
    }

    fn work(&self) -> Option<&'static str> {
        self.starting.as_ref().map(|_| t!("preparing-the-photo"))
    }

    fn cancel_start(&mut self) {
        self.starting = None;
        self.wants_gift = false;
    }

    fn show_dialog(&mut self, ui: &mut Ui, cx: &mut Context, _picture: &Picture) {
        self.gift.take_if(|dialog| dialog.show(ui, cx));
    }
}
