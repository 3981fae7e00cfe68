//! The setup screen, which wires the picture's panel to the chosen game's.

use super::chosen_picture::ChosenPicture;
use super::crop::{Crop, Cropped};
use super::gallery::Gallery;
use super::game_setup::GameSetup;
use super::picture_panel::{self, Action};
use super::{gallery, options_panel};
use crate::host::{Keys, Pending};
use crate::language;
use crate::picture::{Origin, Picture};
use crate::save::{Records, ResumePoint, photos};
use crate::screens::{Context, Screen, settings};
use crate::ui::{Button, Input, Rect, Ui, icons, theme};

/// A photo of the gallery that is being read, and the crop to give it.
struct Fetch {
    id: String,
    part: Rect,
    records: Pending<Records>,
}

pub struct Setup {
    picture: ChosenPicture,
    fetch: Option<Fetch>,
    /// All are kept, so that a look at another game loses no options.
    games: Vec<Box<dyn GameSetup>>,
    chosen_game: usize,
    /// The game to whose menu Back leads.
    opened_for: usize,
    crop: Option<Crop>,
    gallery: Option<Gallery>,
}

impl Setup {
    /// Opens on the game called `game`, and the gallery's first picture.
    pub fn new(games: Vec<Box<dyn GameSetup>>, game: &str) -> Self {
        let chosen_game = games.iter().position(|it| it.name() == game).unwrap_or(0);
        Self {
            picture: ChosenPicture::suggested(gallery::first_picture()),
            games,
            chosen_game,
            opened_for: chosen_game,
            crop: None,
            fetch: None,
            gallery: None,
        }
    }

    /// `part` is the crop, in shares of the picture.
    pub fn choose(&mut self, picture: Picture, part: Rect, cx: &mut Context) {
        self.picture = ChosenPicture::new(picture, part, cx);
        self.crop = None;
        self.fetch = None;
        self.gallery = None;
        self.games[self.chosen_game].cancel_start();
    }

    /// Chooses a picture of the gallery, as soon as it has been read.
    pub fn fetch(&mut self, origin: &Origin, part: Rect, cx: &mut Context) {
        self.gallery = None;
        if let Origin::Own(id) = origin {
            let records = cx.store.copy(Keys::Only(photos::keys(id).into()));
            self.fetch = Some(Fetch { id: id.clone(), part, records });
        } else if let Some(picture) = Picture::at(origin) {
            self.choose(picture, part, cx);
        }
    }

    fn finish_fetch(&mut self, cx: &mut Context) {
        let Some(Fetch { id, part, records }) = &self.fetch else { return };
        let Some(records) = records.take() else { return cx.clock.busy() };
        let records = records.map_err(|cause| t!("could-not-read-cause", cause));
        match records.and_then(|it| photos::read(id, &it).map_err(|why| why.to_string())) {
            Ok(picture) => self.choose(picture, *part, cx),
            Err(why) => cx.problem(t!("picture-chose-cannot-shown", why)),
        }
        self.fetch = None;
    }

    fn game(&self) -> &dyn GameSetup {
        self.games[self.chosen_game].as_ref()
    }

    fn show_panels(&mut self, ui: &mut Ui, cx: &mut Context, body: Rect) {
        let mut picture_area = body;
        let mut panel = if body.width() > body.height() {
            picture_area.cut_end((body.width() / 2.0).min(360.0))
        } else {
            picture_area.cut_bottom((body.height() * 0.6).round())
        };
        ui.fill(panel, 0.0, theme::SURFACE);
        let start_row = panel.cut_bottom(options_panel::start_row_height(ui));
        if let Some(warning) = self.game().warning() {
            // On a low screen the panel has no room for both a warning and the options it names.
            let area = if ui.is_short() { &mut picture_area } else { &mut panel };
            options_panel::show_warning(ui, area, warning);
        }

        let game = self.games[self.chosen_game].as_mut();
        match picture_panel::show(ui, cx, picture_area, &self.picture, game) {
            Some(Action::ChooseFile) => cx.choose_file(),
            Some(Action::OpenGallery) => self.gallery = Some(Gallery::new(cx)),
            Some(Action::Crop) => self.crop = Some(Crop::new(self.picture.part())),
            Some(Action::Choose(origin)) => self.fetch(&origin, Rect::UNIT, cx),
            None => {}
        }
        let before = self.chosen_game;
        options_panel::show_options(ui, cx, panel, &mut self.games, &mut self.chosen_game);
        if self.chosen_game != before {
            self.games[before].cancel_start();
        }
        let cropping = self.picture.is_cropping().then_some(t!("cropping"));
        let work = cropping.or(self.game().work());
        if options_panel::show_start(ui, start_row, &self.game().outcome(), work.is_none()) {
            self.games[self.chosen_game].start(self.picture.cropped(), cx);
        }
        if let Some(work) = work {
            ui.waiting(picture_area, work, None);
        }
    }

    fn show_gallery(&mut self, ui: &mut Ui, cx: &mut Context) {
        let current = &self.picture.original().origin;
        match self.gallery.as_mut().and_then(|gallery| gallery.show(ui, current, cx)) {
            Some(gallery::Answer::Chosen(origin)) => self.fetch(&origin, Rect::UNIT, cx),
            Some(gallery::Answer::Dismissed) => self.gallery = None,
            None => {}
        }
    }
}

impl Screen for Setup {
    /// The stable interface has one name for it, whichever game is chosen.
    fn name(&self) -> &'static str {
        "jigsaw-setup"
    }

    fn input(&mut self, input: Input, _cx: &mut Context) {
        if let Some(crop) = &mut self.crop {
            crop.input(input);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.finish_fetch(cx);
        self.picture.update(cx);
        self.games[self.chosen_game].update(self.picture.cropped(), cx);
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut bar = cx.top_bar(ui);
        if self.fetch.is_some() {
            return ui.waiting(bar.body, t!("opening-your-picture"), None);
        }
        if let Some(crop) = &mut self.crop {
            let help =
                if cx.touch { t!("drag-frame-or-sides") } else { t!("drag-frame-or-sides-the") };
            ui.bar_title(bar.row, t!("crop"), help);
            match crop.view(ui, bar.body, &self.picture.original().image) {
                Some(Cropped::To(part)) => self.picture.crop(part, cx),
                Some(Cropped::Cancelled) => {}
                None => return,
            }
            self.crop = None;
            return;
        }
        let library =
            Button::new(t!("my-puzzles")).icon(icons::PIECE).quiet().compact(ui.is_narrow());
        if let Some(route) = self.games.iter().find_map(|game| game.library(cx))
            && library.show_end(ui, &mut bar.row)
        {
            cx.go(route);
        }
        ui.bar_title(bar.row, t!("new-puzzle"), &language::name(&self.picture.cropped().name));
        self.show_panels(ui, cx, bar.body);
        self.show_gallery(ui, cx);
        self.games[self.chosen_game].show_dialog(ui, cx, self.picture.cropped());
    }

    fn back(&mut self, cx: &mut Context) {
        if self.crop.take().is_none() {
            cx.go(self.games[self.opened_for].menu());
        }
    }

    fn offer_picture(&mut self, picture: Picture, cx: &mut Context) -> Option<Picture> {
        self.choose(picture, Rect::UNIT, cx);
        None
    }

    fn place(&self) -> ResumePoint {
        if self.picture.is_saved() || self.fetch.is_some() {
            ResumePoint::Setup(self.game().name().into())
        } else {
            ResumePoint::Menu
        }
    }

    fn settings_page(&self) -> settings::Page {
        self.game().settings_page()
    }
}
