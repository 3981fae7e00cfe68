//! The controls around and over the table. Each part draws itself and returns what was chosen.

pub mod gift_notes;
pub mod guide;
pub mod popups;
pub mod reference;
pub mod result;
mod tool_button;
pub mod toolbar;
pub mod tray;

pub use tool_button::Chosen;
