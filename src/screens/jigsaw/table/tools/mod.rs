//! What a player can do at the table, by whatever input. Each tool is a function that submits
//! moves to the puzzle, or changes the view, and tells the player by sound and speech.

mod availability;
pub mod carrying;
mod command;
pub mod finish;
mod help;
mod looking;
mod pieces;
mod run;
mod solving;
mod sorting;
mod submit;
mod tray_sorting;
pub mod trays;

pub use availability::{is_all_locked, is_on, why_unavailable};
pub use command::{Command, Menu, Popup};
pub use looking::steering_help;
pub use pieces::turn;
pub use run::Tools;
pub use submit::JOIN_LESSON;
pub use tray_sorting::Trait;
