//! Setting up a puzzle on a picture: choosing, cropping and previewing it. Each game adds its own
//! options through [`GameSetup`], so nothing here knows a game.

mod chosen_picture;
mod crop;
pub mod form;
mod gallery;
mod game_setup;
mod options_panel;
mod picture_panel;
mod screen;

pub use self::game_setup::{GameSetup, Outcome};
pub use self::screen::Setup;
