//! The table: the screen on which a jigsaw is played.
//!
//! `input` and `chrome` turn what the player does into `tools`, which submit moves to the puzzle.
//! The player's `view` follows each outcome, `paint` draws it, and `screen` wires them together.

mod autosave;
mod chrome;
mod company;
mod device_check;
mod input;
mod inspect;
mod paint;
mod replay;
mod screen;
mod tools;
mod view;

pub use device_check::check_device;
pub use screen::TableScreen;
