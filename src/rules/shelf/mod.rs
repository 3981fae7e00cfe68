//! Shelf sort: levels, play, the solver and the generator.

mod board;
pub mod campaign;
pub mod catalogue;
pub mod daily;
pub mod format;
mod game;
pub mod generator;
mod hindsight;
mod level;
pub mod solver;
mod stage;
#[cfg(test)]
mod testing;
mod thresholds;

pub use board::{Board, Event, Item, Move, Refusal, Row, Slot};
pub use catalogue::World;
pub use game::{Concessions, Game, GameLog, Status};
pub use hindsight::Hindsight;
pub use level::{
    Direction, Extras, Level, Lock, Movement, MovementKind, Placement, Shelf, UnlockAnimation,
};
pub use stage::{Area, SLOT_WIDTH, Stage, shelf_size, slot_offset};
pub use thresholds::Thresholds;
