//! The rules of the three games. Nothing here knows a clock, a screen or storage.

pub mod jigsaw;
pub mod random;
pub mod shelf;
pub mod swap;
