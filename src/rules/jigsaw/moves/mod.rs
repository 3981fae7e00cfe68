//! Moves: what a player can ask for. Each is a function that works out its edits on a draft.

mod arrange;
mod help;
mod hidden;
mod joining;
mod play;
mod scatter;
mod sliding;
mod space;
mod trays;

pub use arrange::Order;
pub use help::{Scope, mate_for, next_to_place};
pub use play::{Move, play, table_after};
pub use scatter::scatter;
