//! Counts the play time of a board whose save is a single record, and keeps it saved.

use super::Context;
use crate::save::Record;

pub struct BoardAutosave {
    key: String,
    /// The moment up to which play time has been counted.
    counted_to: Option<f64>,
    /// The stamp of the record last saved from here, and the play time in it.
    saved: Option<(Vec<u8>, f64)>,
    /// Until the next move. The player may be in another tab, whose moves a clock must not race.
    suspended: bool,
}

impl BoardAutosave {
    pub fn new(key: String) -> Self {
        Self { key, counted_to: None, saved: None, suspended: false }
    }

    pub fn has_begun(&self) -> bool {
        self.counted_to.is_some()
    }

    /// The play time since the last call. Idle frames are not drawn, so call it before a move too.
    pub fn elapsed(&mut self, cx: &Context) -> f64 {
        let since = self.counted_to.replace(cx.clock.now).filter(|_| !cx.paused);
        since.map_or(0.0, |since| cx.clock.now - since)
    }

    /// `seconds` is the play time in `board`.
    pub fn save(&mut self, seconds: f64, board: &impl Record, cx: &mut Context) {
        cx.store.put(&self.key, board);
        self.note_saved(seconds, cx);
        self.suspended = false;
    }

    /// Saves once for each whole second of play, and asks for no frame to do it in.
    pub fn save_clock<T: Record>(&mut self, seconds: f64, board: impl Fn() -> T, cx: &mut Context) {
        // A busy store may be about to learn what another tab did.
        if !self.suspended && !cx.store.is_busy() && self.is_ahead(seconds.floor(), cx) {
            cx.store.put_unawaited(&self.key, &board());
            self.note_saved(seconds, cx);
        }
    }

    pub fn suspend(&mut self, seconds: f64, board: &impl Record, cx: &mut Context) {
        if self.is_ahead(seconds, cx) {
            self.save(seconds, board, cx);
        }
        self.suspended = true;
    }

    /// Time alone is no reason to overwrite another tab's moves, or to bring back a won board.
    fn is_ahead(&self, seconds: f64, cx: &Context) -> bool {
        self.saved.as_ref().is_some_and(|(stamp, saved)| {
            seconds > *saved && cx.store.stamp(&self.key).as_ref() == Some(stamp)
        })
    }

    fn note_saved(&mut self, seconds: f64, cx: &Context) {
        self.saved = cx.store.stamp(&self.key).map(|stamp| (stamp, seconds));
    }
}
