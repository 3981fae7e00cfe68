//! A shelf as `inspect()` tells of it, in a game and in the editor.

use glam::Vec2;
use serde::Serialize;

#[derive(Serialize)]
pub struct ShelfSnapshot<'a> {
    /// The row on show. A shelf that has vanished has no slots.
    pub slots: Vec<SlotSnapshot<'a>>,
}

#[derive(Serialize)]
pub struct SlotSnapshot<'a> {
    pub at: Vec2,
    pub item: Option<&'a str>,
}
