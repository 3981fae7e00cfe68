//! The jigsaw's part of the setup screen: its options, a preview of the cut, and the start.

mod cut_lines;
mod options;
mod warning;

use std::rc::Rc;

use self::cut_lines::CutLines;
use self::options::Options;
use self::warning::CutWarning;
use super::opening::{self, Opening};
use crate::picture::Picture;
use crate::rules::jigsaw::{Cut, FieldBuilder, Style, table_size};
use crate::save::jigsaw::{Entry, Puzzle};
use crate::screens::setup::{GameSetup, Outcome};
use crate::screens::{Context, Route, settings};
use crate::ui::{Image, Rect, Source, Ui, thousands};

/// All that a cut depends on.
#[derive(PartialEq)]
struct CutRequest {
    picture: Image,
    style: Style,
    pieces: usize,
}

/// The very cut that Start will use. Its outlines are drawn while the player looks it over.
struct PreparedCut {
    request: CutRequest,
    cut: Rc<Cut>,
    field: FieldBuilder,
}

#[derive(Default)]
pub struct JigsawSetup {
    options: Options,
    prepared: Option<PreparedCut>,
    lines: CutLines,
    warning: CutWarning,
}

impl JigsawSetup {
    pub const NAME: &str = "Jigsaw";

    /// Takes the cut, made anew if the picture or the options have changed.
    fn take_cut(&mut self, picture: &Picture, cx: &mut Context) -> PreparedCut {
        let request = CutRequest {
            picture: picture.image.clone(),
            style: self.options.style(),
            pieces: self.options.pieces(),
        };
        self.prepared.take().filter(|prepared| prepared.request == request).unwrap_or_else(|| {
            let size = table_size(picture.data.size.x, picture.data.size.y);
            let cut = Cut::new(size, request.style, request.pieces, &mut cx.random);
            PreparedCut { request, field: FieldBuilder::new(&cut), cut: Rc::new(cut) }
        })
    }
}

impl GameSetup for JigsawSetup {
    fn name(&self) -> &'static str {
        Self::NAME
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
        let mut prepared = self.take_cut(picture, cx);
        if !opening::draw_some_outlines(&mut prepared.field, &prepared.cut) {
            cx.clock.busy();
        }
        self.warning.update(&prepared.cut, picture, self.options.shapes_are_alike(), cx);
        self.prepared = Some(prepared);
    }

    fn draw_cut(&mut self, ui: &mut Ui, cx: &Context, rect: Rect) {
        if let Some(prepared) = &self.prepared {
            self.lines.draw(ui, rect, &prepared.cut, cx.pixel_ratio);
        }
    }

    fn options_height(&self, ui: &mut Ui, _width: f32) -> f32 {
        self.options.height(ui)
    }

    fn show_options(&mut self, ui: &mut Ui, cx: &mut Context, area: Rect) {
        self.options.show(ui, cx, area);
    }

    fn warning(&self) -> Option<&str> {
        self.warning.text()
    }

    fn outcome(&self) -> Outcome {
        self.prepared.as_ref().map_or_else(Outcome::default, |PreparedCut { cut, .. }| Outcome {
            count: format!("{} pieces", thousands(cut.count())),
            detail: format!("{} across, {} down", cut.grid().columns, cut.grid().rows),
        })
    }

    fn start(&mut self, picture: &Picture, cx: &mut Context) {
        if self.options.was_just_refused(cx.clock.now) {
            return;
        }
        let PreparedCut { cut, field, .. } = self.take_cut(picture, cx);
        let table = super::deal::deal(cut, self.options.rotation(), cx);
        let Picture { name, data, thumbnail, image } = picture.clone();
        // A drawing's preview is small; its puzzle needs a raster of full size, and of its own.
        let image = if matches!(image.source(), Source::Svg(_)) { data.image() } else { image };
        let difficulty = self.options.difficulty();
        let entry = Entry { name, difficulty, played: cx.date, ..Entry::default() };
        let mut puzzle = Puzzle::new(entry, data, thumbnail, table);
        let id = cx.new_id();
        puzzle.save_all(&id, &mut cx.store);
        cx.show(Opening::new(id, puzzle, image, field));
    }
}
