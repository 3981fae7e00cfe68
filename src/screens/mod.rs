//! The screens, with a folder for each game.

mod board_autosave;
mod calendar;
mod context;
pub mod home;
mod inspection;
pub mod jigsaw;
mod language_choice;
pub mod records;
mod route;
pub mod settings;
mod settings_page;
pub mod setup;
pub mod shelf;
mod surface_choice;
pub mod swap;
mod thumbnails;

pub use context::{Context, Haptic, Request, Screen};
pub use inspection::Inspection;
pub use route::Route;

use crate::ui::Button;

/// A button, and what it does to its screen.
type Choice<S> = (Button<'static>, fn(&mut S, &mut Context));

/// What the home screen shows of a game.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub text: String,
    /// How much of it is done, from 0 to 1.
    pub share: f32,
}
