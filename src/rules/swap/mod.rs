//! Christmas tiles: a picture cut into rectangles, shuffled, and mended by swapping two at a time.

mod attempt;
mod board;
mod grid;
mod looks;
mod progress;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Challenge, Move};
pub use board::Board;
pub use grid::{Difficulty, Grid};
pub use looks::Looks;
pub use progress::{ALL_STARS, Best, Gains, LEVELS, Progress, Stage};
