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
pub fn open_file(_name: &str, _bytes: &[u8], _cx: &mut Context) {}
pub fn is_level(_head: &[u8]) -> bool {
    false
}
