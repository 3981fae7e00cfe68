//! The screens, and what the app asks of each.

mod board_autosave;
mod context;
pub mod home;
mod inspection;
pub mod jigsaw;
pub mod settings;
mod settings_page;
pub mod setup;
pub mod shelf;
pub mod swap;
mod wording;

use bytes::Bytes;
pub use context::{Context, Haptic, Request};
pub use inspection::Inspection;

use crate::picture::Picture;
use crate::rules::swap::Stage;
use crate::save::ResumePoint;
use crate::sound::Tune;
use crate::ui::{Button, Color, Input, Ui, theme};

/// A frame runs `input` for each gesture and key, then `update` once, then `view`. `view` also
/// runs once for each control that was activated, so it must only draw and answer controls.
pub trait Screen {
    /// As `inspect()` reports it.
    fn name(&self) -> &'static str;

    /// Gestures outside any control, and keys that are no control's shortcut. Not called while a
    /// dialog or menu is open.
    fn input(&mut self, _input: Input, _cx: &mut Context) {}

    fn update(&mut self, _cx: &mut Context) {}

    fn view(&mut self, ui: &mut Ui, cx: &mut Context);

    /// The Back button, here or in the browser.
    fn back(&mut self, cx: &mut Context);

    /// False for the screen that all others lead back to, where no game is under way.
    fn can_go_back(&self) -> bool {
        true
    }

    fn escape(&mut self, cx: &mut Context) {
        self.back(cx);
    }

    /// The page is being hidden or the screen left: the last chance to save.
    fn suspend(&mut self, _cx: &mut Context) {}

    /// A picture has been opened. A screen that has no use for it hands it back.
    fn offer_picture(&mut self, picture: Picture, _cx: &mut Context) -> Option<Picture> {
        Some(picture)
    }

    /// What a reload should come back to.
    fn place(&self) -> ResumePoint {
        ResumePoint::Menu
    }

    /// The state of the game, for `inspect()`.
    fn inspect(&self, _cx: &Context) -> Option<Inspection> {
        None
    }

    fn music(&self) -> Option<Tune> {
        None
    }

    /// A screen that only passes on to another has no need to.
    fn fades_in(&self) -> bool {
        true
    }

    /// The colour behind everything that the screen draws.
    fn ground(&self, _cx: &Context) -> Color {
        theme::BACKGROUND
    }

    /// The page of the settings that belongs to this screen.
    fn settings_page(&self) -> settings::Page {
        settings::Page::General
    }
}

/// A button, and what it does to its screen.
type Choice<S> = (Button<'static>, fn(&mut S, &mut Context));

/// The ways into a game from outside it. Within a game, screens make each other.
#[derive(Debug)]
pub enum Route {
    Home,
    Resume(ResumePoint),
    /// With the picture to start from, or else the first built-in one.
    JigsawSetup(Option<Picture>),
    JigsawLibrary,
    /// With the level to bring into view.
    SwapLevels(Option<u8>),
    SwapStage(Stage),
    /// The setup screen, with Tile swap chosen.
    SwapSetup,
    ShelfLevels,
    Shelf(shelf::route::ShelfRoute),
    ShelfFile {
        name: String,
        bytes: Bytes,
    },
}

/// What the home screen shows of a game.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub text: String,
    /// How much of it is done, from 0 to 1.
    pub share: f32,
}
