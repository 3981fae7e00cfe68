//! The ways into this game.

use super::{Context, Summary};

pub fn resume(_id: &str, _cx: &mut Context) {}

pub fn describe(_id: &str, _cx: &Context) -> Option<String> {
    None
}

pub fn summary(_cx: &Context) -> Summary {
    Summary::default()
}
pub fn show_levels(_cx: &mut Context) {}
pub fn play_own_picture(
    _picture: crate::picture::Picture,
    _rows: u8,
    _columns: u8,
    _cx: &mut Context,
) {
}
