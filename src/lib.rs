//! Piecebox: three puzzle games that run headless, for the page's loop to drive.
//!
//! The stable interface is the page and the `levels` tool. What is public here is so only that
//! this package's own binaries, tests and benchmarks can reach it.

#[macro_use]
mod language;

mod app;
#[doc(hidden)]
pub mod host;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod level_tool;
mod picture;
mod rules;
mod save;
mod screens;
mod sound;
mod together;
mod ui;

#[doc(hidden)]
pub use app::App;

/// What the native benchmarks measure.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench {
    pub use crate::picture::PictureData;
    pub use crate::rules::random::seeded;
    pub use crate::rules::{jigsaw, shelf};
    pub use crate::save::jigsaw::{Entry, Puzzle, keys};
    pub use crate::save::{SCHEMA, Store, encode};
}
