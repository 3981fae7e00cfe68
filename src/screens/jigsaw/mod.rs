//! The ways into this game.

use super::{Context, Summary};

pub fn resume(_id: &str, _cx: &mut Context) {}

pub fn describe(_id: &str, _cx: &Context) -> Option<String> {
    None
}

pub fn summary(_cx: &Context) -> Summary {
    Summary::default()
}
pub fn set_up(_picture: Option<crate::picture::Picture>, _cx: &mut Context) {}
pub fn show_library(_cx: &mut Context) {}
pub fn has_puzzles(_cx: &Context) -> bool {
    false
}
