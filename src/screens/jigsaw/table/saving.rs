//! The timer, the autosave, and what happens when another tab plays the same puzzle.

use super::TableScreen;
use crate::save::jigsaw::{self, Entry};
use crate::screens::Context;
use crate::ui::motion::tick_timer;

/// While help solves, the table changes in every frame; it is saved this often.
const SOLVING_SAVE_SECONDS: f64 = 0.8;

impl TableScreen {
    pub(super) fn keep_time(&mut self, cx: &Context) {
        if self.finale.is_none() && !cx.paused {
            self.puzzle.entry.seconds += f64::from(cx.clock.delta);
            tick_timer(&cx.clock, self.puzzle.entry.seconds);
        }
    }

    pub(super) fn autosave(&mut self, cx: &mut Context) {
        if cx.store.take_outdated(&jigsaw::table_key(&self.id)) {
            return self.go_on_as_copy(cx);
        }
        if self.hand.is_some() {
            return;
        }
        if !self.unsaved {
            self.keep_up_with_store(cx);
        } else if self.solving.is_none() || cx.clock.now >= self.saved_at + SOLVING_SAVE_SECONDS {
            self.save(cx);
        }
    }

    /// Takes up another tab's moves, or else saves the time: each second, so that a browser that
    /// is killed takes no more of it along.
    fn keep_up_with_store(&mut self, cx: &mut Context) {
        let seconds = self.puzzle.entry.seconds;
        let moment = |cx: &Context| Some((cx.store.generation(), seconds as u64));
        if self.compared_at == moment(cx) {
            return;
        }
        let key = Entry::key(&self.id);
        match cx.store.get::<Entry>(&key) {
            Some(stored) if self.is_behind(&stored) => crate::screens::jigsaw::resume(&self.id, cx),
            Some(stored) if stored.seconds < seconds.floor() => {
                let view = self.camera.saved();
                cx.store.put_unawaited(&key, &Entry { seconds, view, ..stored });
            }
            _ => {}
        }
        self.compared_at = moment(cx);
    }

    /// Another tab has saved moves that this one has not seen.
    fn is_behind(&self, stored: &Entry) -> bool {
        stored.revision > self.puzzle.entry.revision
    }

    pub(super) fn save(&mut self, cx: &mut Context) {
        let key = Entry::key(&self.id);
        (self.puzzle.entry.view, self.saved_at) = (self.camera.saved(), cx.clock.now);
        let stored = cx.store.get::<Entry>(&key);
        let is_current = stored.as_ref().is_some_and(|stored| !self.is_behind(stored));
        // Only the library renames, so a difference comes from another tab.
        if let Some(stored) = stored {
            self.puzzle.entry.name = stored.name;
        }
        match (std::mem::take(&mut self.unsaved), is_current) {
            (true, true) => {
                self.puzzle.entry.played = cx.date;
                self.puzzle.save_table(&self.id, &mut cx.store);
            }
            (true, false) => self.go_on_as_copy(cx),
            (false, true) => cx.store.put(&key, &self.puzzle.entry),
            (false, false) => {}
        }
    }

    fn go_on_as_copy(&mut self, cx: &mut Context) {
        (self.id, self.unsaved) = (cx.new_id(), false);
        self.puzzle.save_as_copy(&self.id, cx.date, &mut cx.store);
        cx.problem(
            "Another tab has changed this puzzle. Both are kept: you are now playing a copy.",
        );
    }
}
