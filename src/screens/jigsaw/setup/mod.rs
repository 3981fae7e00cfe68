//! Setting up a puzzle: the picture with its cut, and the choices beside it.

mod crop;
mod gallery;
mod options;
mod preview;
mod warning;

use std::rc::Rc;

use self::crop::{Crop, Cropped};
pub use self::gallery::first_picture;
use self::options::{Game, Options};
use super::colours::{Colours, Sampling};
use super::opening::{self, Opening};
use crate::host::{Effect, Pending, Prepared};
use crate::picture::{Format, Picture};
use crate::rules::jigsaw::{Cut, FieldBuilder, Style, table_size};
use crate::save::jigsaw::{Entry, Puzzle};
use crate::screens::{Context, Route, Screen, settings};
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{Align, Button, Font, Input, Rect, Source, Ui, icons, thousands};

const START_HEIGHT: f32 = 48.0;

/// The very cut that Start will use. Its outlines are drawn while the player looks it over.
struct Cutting {
    asked: (Style, usize),
    cut: Rc<Cut>,
    field: FieldBuilder,
}

pub struct Setup {
    /// As it was opened, so that a crop can be widened again.
    original: Picture,
    part: Rect,
    picture: Picture,
    options: Options,
    cutting: Option<Cutting>,
    lines: preview::Lines,
    sampling: Option<Sampling>,
    colours: Option<Colours>,
    warning: Option<String>,
    crop: Option<Crop>,
    cropping: Option<Pending<Prepared>>,
    gallery_open: bool,
    came_from_tiles: bool,
}

/// Above and below the options, and the Start button.
fn padding(ui: &Ui) -> f32 {
    if ui.is_short() { GAP } else { MARGIN }
}

impl Setup {
    pub fn new(picture: Picture) -> Self {
        Self {
            original: picture.clone(),
            part: Rect::UNIT,
            picture,
            options: Options::default(),
            cutting: None,
            lines: preview::Lines::default(),
            sampling: None,
            colours: None,
            warning: None,
            crop: None,
            cropping: None,
            gallery_open: false,
            came_from_tiles: false,
        }
    }

    pub fn for_tiles(picture: Picture) -> Self {
        let mut setup = Self { came_from_tiles: true, ..Self::new(picture) };
        setup.options.game = Game::TileSwap;
        setup
    }

    fn change_picture(&mut self, picture: Picture) {
        let Self { options, came_from_tiles, .. } = *self;
        *self = Self { options, came_from_tiles, ..Self::new(picture) };
    }

    fn apply_crop(&mut self, part: Rect, cx: &mut Context) {
        if part == Rect::UNIT {
            return self.change_picture(self.original.clone());
        }
        // The picture is really cut, so that an exported puzzle holds nothing of what was left out.
        let bytes = self.original.data.bytes.clone();
        let mime = Format::of(&bytes).map_or("", Format::mime);
        self.cropping = Some(cx.ask(|reply| Effect::PreparePicture {
            bytes,
            mime,
            orientation: 1,
            part,
            reply,
        }));
        (self.part, self.crop) = (part, None);
    }

    /// Takes the cut, made anew if the picture or the options have changed.
    fn take_cutting(&mut self, cx: &mut Context) -> Cutting {
        let asked @ (style, pieces) = (self.options.style(), self.options.pieces);
        self.cutting.take().filter(|cutting| cutting.asked == asked).unwrap_or_else(|| {
            let size = self.picture.data.size;
            let cut = Cut::new(table_size(size.x, size.y), style, pieces, &mut cx.random);
            self.warning = self.judge(&cut);
            Cutting { asked, field: FieldBuilder::new(&cut), cut: Rc::new(cut) }
        })
    }

    fn judge(&self, cut: &Cut) -> Option<String> {
        let colours = self.colours.as_ref().filter(|_| self.options.shapes_are_alike());
        warning::about(cut, self.picture.data.size, colours)
    }

    fn start(&mut self, cx: &mut Context) {
        let picture = self.picture.clone();
        if self.options.game == Game::TileSwap {
            let (rows, columns) = (self.options.rows, self.options.columns);
            return cx.go(Route::SwapOwnPicture { picture, rows, columns });
        }
        let Cutting { cut, field, .. } = self.take_cutting(cx);
        let table = super::deal::deal(cut, self.options.rotation, cx);
        let Picture { name, data, thumbnail, image } = picture;
        // A drawing's preview is small; its puzzle needs a raster of full size, and of its own.
        let image = if matches!(image.source(), Source::Svg(_)) { data.image() } else { image };
        let entry = Entry {
            name,
            difficulty: self.options.difficulty,
            played: cx.date,
            ..Entry::default()
        };
        let (mut puzzle, id) = (Puzzle { entry, picture: data, thumbnail, table }, cx.new_id());
        puzzle.sync_entry();
        puzzle.save_all(&id, &mut cx.store);
        cx.show(Opening::new(id, puzzle, image, field));
    }

    fn picture_side(&mut self, ui: &mut Ui, cx: &mut Context, mut area: Rect) {
        let roomy = area.width() >= 700.0 && area.height() >= 420.0;
        let mut row = area.cut_bottom(if roomy { 64.0 } else { TARGET });
        area.cut_bottom(if roomy { MARGIN } else { GAP });
        let cut = self.cutting.as_ref().map(|cutting| &cutting.cut);
        self.lines.show(ui, area, &self.picture.image, cut, &self.options, cx.pixel_ratio);

        let choose =
            Button::new("Your photo").icon(icons::FOLDER).tooltip("Or drop or paste one anywhere");
        let choose = choose.named("Choose your photo");
        let gallery = Button::new("Gallery").icon(icons::PICTURE);
        let crop = Button::new("Crop").icon(crop::ICON);
        let others = choose.width(ui) + gallery.width(ui) + 2.0 * GAP;
        let crop = crop.clone().compact(others + crop.width(ui) > row.width());
        if !roomy {
            row = row.narrowed(others + crop.width(ui));
        }
        if choose.show_left(ui, &mut row) {
            cx.choose_file();
        }
        self.gallery_open |= gallery.show_left(ui, &mut row);
        if crop.show_left(ui, &mut row) {
            self.crop = Some(Crop::new(self.part));
        }
        if let Some(picture) = roomy.then(|| gallery::strip(ui, row, &self.original)).flatten() {
            self.change_picture(picture);
        }
    }

    fn options_side(&mut self, ui: &mut Ui, cx: &mut Context, area: Rect) {
        let padding = padding(ui);
        let height = self.options.height(ui, area.width() - 2.0 * MARGIN) + padding;
        ui.scroll("Options", area, [height, 0.0], |ui, mut content| {
            content.cut_top(padding);
            self.options.view(ui, cx, content.inset(MARGIN, 0.0));
        });
    }

    fn start_row(&mut self, ui: &mut Ui, cx: &mut Context, mut foot: Rect) {
        ui.fill(foot.cut_top(1.0), 0.0, theme::HAIRLINE);
        let mut foot = foot.inset(MARGIN, padding(ui) - 0.5);
        let start =
            Button::new("Start").icon(icons::PLAY).primary().disabled(self.cropping.is_some());
        let start_rect = foot.cut_right(foot.width() * 0.48);
        let (count, detail) = match (self.options.game, &self.cutting) {
            (Game::Jigsaw, Some(Cutting { cut, .. })) => {
                let grid = cut.grid();
                (
                    format!("{} pieces", thousands(cut.count())),
                    format!("{} across, {} down", grid.columns, grid.rows),
                )
            }
            _ => (
                format!("{} tiles", self.options.rows * self.options.columns),
                "Swap them into place".into(),
            ),
        };

        ui.label(foot.cut_top(28.0), &count, Font::TITLE, theme::TEXT, Align::Left);
        ui.label(foot, &detail, Font::SMALL, theme::MUTED, Align::Left);
        if start.show(ui, start_rect) && !self.options.was_just_refused(cx.clock.now) {
            self.start(cx);
        }
    }
}

impl Screen for Setup {
    fn name(&self) -> &'static str {
        "jigsaw-setup"
    }

    fn input(&mut self, input: Input, _cx: &mut Context) {
        if let Some(crop) = &mut self.crop {
            crop.input(input);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(prepared) = self.cropping.as_ref().and_then(Pending::take) {
            (self.cropping, self.cutting, self.sampling, self.colours) = (None, None, None, None);
            match prepared {
                Ok(prepared) => self.picture = Picture::new(&self.original.name, prepared),
                Err(cause) => cx.problem(format!("The picture could not be cropped: {cause}.")),
            }
        }
        let mut cutting = self.take_cutting(cx);
        let is_outlined = opening::draw_some_outlines(&mut cutting.field, &cutting.cut);
        if self.options.shapes_are_alike() && self.colours.is_none() {
            let sampling =
                self.sampling.get_or_insert_with(|| Sampling::start(&self.picture.image, cx));
            if let Some(colours) = sampling.take() {
                (self.sampling, self.colours) = (None, colours.ok());
                self.warning = self.judge(&cutting.cut);
            }
        }
        self.cutting = Some(cutting);
        let is_sampling = self.options.shapes_are_alike() && self.colours.is_none();
        if !is_outlined || is_sampling || self.cropping.is_some() {
            cx.clock.busy();
        }
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut bar = cx.top_bar(ui);
        if let Some(crop) = &mut self.crop {
            let keys = if cx.touch { "" } else { ", or use the arrow keys and Shift" };
            ui.bar_title(bar.row, "Crop", &format!("Drag the frame or its sides{keys}"));
            return match crop.view(ui, bar.body, &self.original.image) {
                Some(Cropped::To(part)) => self.apply_crop(part, cx),
                Some(Cropped::Cancelled) => self.crop = None,
                None => {}
            };
        }
        let library = Button::new("My puzzles").icon(icons::PIECE).quiet().compact(ui.is_narrow());
        if super::has_puzzles(cx) && library.show_right(ui, &mut bar.row) {
            cx.go(Route::JigsawLibrary);
        }
        ui.bar_title(bar.row, "New puzzle", &self.picture.name);

        let mut stage = bar.body;
        let mut panel = if stage.width() > stage.height() {
            stage.cut_right((stage.width() / 2.0).min(360.0))
        } else {
            stage.cut_bottom((stage.height() * 0.6).round())
        };
        ui.fill(panel, 0.0, theme::SURFACE);
        let foot = panel.cut_bottom(START_HEIGHT + 2.0 * padding(ui));
        if let Some(warning) = self.warning.as_ref().filter(|_| self.options.game == Game::Jigsaw) {
            // On a low screen it would hide the very choices that it asks to change.
            warning::show(ui, if ui.is_short() { &mut stage } else { &mut panel }, warning);
        }
        let margin = if ui.is_narrow() || ui.is_short() { 12.0 } else { 24.0 };
        self.picture_side(ui, cx, stage.inset(margin, margin));
        self.options_side(ui, cx, panel);
        self.start_row(ui, cx, foot);
        if self.cropping.is_some() {
            ui.waiting(stage, "Cropping", None);
        }
        if self.gallery_open {
            let (chosen, dismissed) = gallery::dialog(ui, &self.original);
            self.gallery_open = !dismissed;
            if let Some(picture) = chosen {
                self.change_picture(picture);
            }
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if self.crop.take().is_none() {
            cx.go(if self.came_from_tiles { Route::SwapLevels } else { Route::Home });
        }
    }

    fn offer_picture(&mut self, picture: Picture) -> Option<Picture> {
        self.change_picture(picture);
        None
    }

    fn settings_page(&self) -> settings::Page {
        settings::Page::Jigsaw
    }
}
