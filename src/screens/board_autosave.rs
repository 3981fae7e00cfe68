//! Counts the play time of a board whose save is a single record, keeps it saved, and notices
//! when a restore or another tab has changed that record.

use super::Context;
use crate::save::Record;

/// What a restore or another tab has done to the board's record.
pub enum OutsideChange<T> {
    /// Play goes on from this board. It may differ from the one on screen in its time alone.
    Replaced(T),
    /// The board was won or deleted.
    Removed,
}

/// The record as this screen last saved it or took it up.
struct KnownRecord {
    stamp: Vec<u8>,
    seconds: f64,
}

pub struct BoardAutosave {
    key: String,
    /// The moment up to which play time has been counted.
    counted_to: Option<f64>,
    known: Option<KnownRecord>,
    /// Time is not saved until the next move, because the player may be playing in another tab.
    suspended: bool,
}

impl BoardAutosave {
    pub fn new(key: String) -> Self {
        Self { key, counted_to: None, known: None, suspended: false }
    }

    pub fn has_begun(&self) -> bool {
        self.counted_to.is_some()
    }

    /// The play time since the last call. Idle frames are not drawn, so call it before a move too.
    pub fn elapsed(&mut self, cx: &Context) -> f64 {
        let since = self.counted_to.replace(cx.clock.now).filter(|_| !cx.paused);
        since.map_or(0.0, |since| cx.clock.now - since)
    }

    /// Reports each change once. Call it in every frame and before every move: nothing is saved
    /// while a replaced board waits here. `seconds_in` gives a board's play time.
    pub fn take_outside_change<T: Record>(
        &mut self,
        seconds_in: impl FnOnce(&T) -> f64,
        cx: &Context,
    ) -> Option<OutsideChange<T>> {
        if !self.is_outdated(cx) {
            return None;
        }
        let board = cx.store.get(&self.key);
        self.note_stored(board.as_ref().map_or(0.0, seconds_in), cx);
        self.suspended = true;
        // The time since the last frame was spent on the board that has just gone.
        self.counted_to = Some(cx.clock.now);
        Some(board.map_or(OutsideChange::Removed, OutsideChange::Replaced))
    }

    /// `seconds` is the play time in `board`.
    pub fn save(&mut self, seconds: f64, board: &impl Record, cx: &mut Context) {
        if self.is_outdated(cx) && cx.store.contains(&self.key) {
            return;
        }
        cx.store.put(&self.key, board);
        self.note_stored(seconds, cx);
        self.suspended = false;
    }

    /// Removes the record, as after a win, without that counting as an outside change.
    pub fn remove(&mut self, cx: &mut Context) {
        cx.store.remove(&self.key);
        self.known = None;
    }

    /// Saves once for each whole second of play, and asks for no frame to do it in.
    pub fn save_clock<T: Record>(&mut self, seconds: f64, board: impl Fn() -> T, cx: &mut Context) {
        // A busy store may be about to learn what another tab did.
        if !self.suspended && !cx.store.is_busy() && self.has_unsaved_time(seconds.floor(), cx) {
            cx.store.put_unawaited(&self.key, &board());
            self.note_stored(seconds, cx);
        }
    }

    /// Saves the time once more, as the player leaves the screen or the tab.
    pub fn suspend(&mut self, seconds: f64, board: &impl Record, cx: &mut Context) {
        if self.has_unsaved_time(seconds, cx) {
            self.save(seconds, board, cx);
        }
        self.suspended = true;
    }

    fn is_outdated(&self, cx: &Context) -> bool {
        let stored = cx.store.stamp(&self.key);
        self.known.as_ref().is_some_and(|known| stored.as_ref() != Some(&known.stamp))
    }

    /// Time alone is no reason to overwrite another tab's moves, or to bring back a won board.
    fn has_unsaved_time(&self, seconds: f64, cx: &Context) -> bool {
        self.known.as_ref().is_some_and(|known| seconds > known.seconds) && !self.is_outdated(cx)
    }

    fn note_stored(&mut self, seconds: f64, cx: &Context) {
        self.known = cx.store.stamp(&self.key).map(|stamp| KnownRecord { stamp, seconds });
    }
}
