//! Piecebox: three puzzle games that run headless, for the page's loop to drive.
//!
//! The stable interface is the page and the `levels` tool. [`App`] and [`host`] are public only
//! so that this package's own binary and tests can reach them.

#![allow(dead_code, unused_imports)] // UNTIL-SCREENS

mod app;
#[doc(hidden)]
pub mod host;
mod picture;
mod save;
mod screens;
mod ui;

#[cfg(not(target_arch = "wasm32"))]
pub mod level_tool;
#[cfg(feature = "bench")]
pub use rules::shelf as shelf_bench;
#[cfg(feature = "bench")]
pub mod jigsaw_bench {
    pub use crate::rules::jigsaw::*;
    pub use crate::rules::random::seeded;
    pub use crate::save::encode;
}

pub mod rules;

mod sound;

#[doc(hidden)]
pub use app::App;
