//! The functions that the page calls between frames, and the app that they need to reach.

#![allow(unsafe_code)]

use std::cell::RefCell;

use piecebox::App;
use piecebox::host::Sound;
use piecebox::host::messages::Command;

use super::{clips, page};

thread_local!(static APP: RefCell<Option<App>> = const { RefCell::new(None) });

pub fn start(app: App) {
    APP.set(Some(app));
}

pub fn with_app<T>(act: impl FnOnce(&mut App) -> T) -> T {
    APP.with_borrow_mut(|app| act(app.as_mut().expect("the page calls in only after start")))
}

#[unsafe(no_mangle)]
extern "C" fn piecebox_inspect() {
    page::tell(&Command::Inspection { snapshot: with_app(|app| app.inspect()) });
}

#[unsafe(no_mangle)]
extern "C" fn piecebox_effect_count() -> usize {
    Sound::ALL.len()
}

#[unsafe(no_mangle)]
extern "C" fn piecebox_render_sound(clip: usize, start: usize) {
    clips::send_slice(clip, start);
}
