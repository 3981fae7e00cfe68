//! The rules of the three games. Nothing here knows a clock, a screen or storage.

pub mod day;
pub mod history;
pub mod jigsaw;
pub mod random;
#[cfg_attr(
    target_arch = "wasm32",
    allow(dead_code, unused_imports, reason = "some of it serves only the native level tool")
)]
pub mod shelf;
pub mod swap;

/// The longest side of a picture, in pixels: the most that is kept of one, and the size at which a
/// jigsaw's table treats every one.
pub const PICTURE_SIDE: u32 = 3000;
