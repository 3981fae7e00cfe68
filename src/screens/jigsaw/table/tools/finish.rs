//! The end: the picture turns upright into the frame, and the time is recorded.

use super::submit::submit;
use crate::rules::jigsaw::{Move, PieceId, Request};
use crate::save::dailies::{Dailies, Daily};
use crate::save::jigsaw::Puzzle;
use crate::screens::jigsaw::table::view::{Finale, PlayerView, Rise};
use crate::screens::{Context, Haptic};
use crate::sound::Sound;

/// Begins the finale once the last piece is in, and ends it if that is undone.
pub fn watch(puzzle: &mut Puzzle, view: &mut PlayerView, cx: &mut Context) {
    if !puzzle.table().is_solved() {
        view.finale = None;
    } else if view.finale.is_none() && view.hands.is_empty() && !puzzle.session().is_guessing() {
        begin(puzzle, view, cx);
    }
}

fn begin(puzzle: &mut Puzzle, view: &mut PlayerView, cx: &mut Context) {
    let rise = Rise {
        pose: puzzle.table().pose_of(PieceId::FIRST),
        projection: view.camera.projection(),
        since: cx.clock.now,
    };
    submit(puzzle, view, Request::Continue(vec![Move::Upright]), None, cx);
    view.finale = Some(Finale { rise: Some(rise), beat_earlier_time: puzzle.record_finish() });
    if let Some(day) = puzzle.entry.daily {
        Dailies::note_finish(Daily::Jigsaw, day, cx.today(), &mut cx.store);
    }
    view.animations.end_all();
    view.selection.clear();
    view.show_tray(puzzle.table(), None);
    view.reference.close();
    view.shown_mate = None;
    view.camera.jump_to_fit(view.visibility.content());
    cx.play_sound(Sound::Finish);
    cx.vibrate(Haptic::Success);
    cx.announce(format!("{}. {}", Finale::title(&puzzle.entry), puzzle.table().score()));
}
