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
        if !self.unsaved && self.is_behind(cx) {
            return crate::screens::jigsaw::resume(&self.id, cx);
        }
        let is_due = self.solving.is_none() || cx.clock.now >= self.saved_at + SOLVING_SAVE_SECONDS;
        if !self.unsaved {
            self.save_time(cx);
        } else if is_due {
            self.save(cx);
        }
    }

    /// Each second, so that a browser that is killed takes no more of the time with it.
    fn save_time(&self, cx: &mut Context) {
        let (key, seconds) = (Entry::key(&self.id), self.puzzle.entry.seconds);
        if let Some(stored) = cx.store.get::<Entry>(&key).filter(|it| it.seconds < seconds.floor())
        {
            cx.store.put_unawaited(&key, &Entry { seconds, view: self.camera.saved(), ..stored });
        }
    }

    /// Another tab has saved moves that this one has not seen.
    fn is_behind(&self, cx: &Context) -> bool {
        let stored = cx.store.get::<Entry>(&Entry::key(&self.id));
        stored.is_some_and(|stored| stored.revision > self.puzzle.entry.revision)
    }

    pub(super) fn save(&mut self, cx: &mut Context) {
        let key = Entry::key(&self.id);
        (self.puzzle.entry.view, self.saved_at) = (self.camera.saved(), cx.clock.now);
        let stored = cx.store.get::<Entry>(&key);
        let is_current = stored.is_some() && !self.is_behind(cx);
        // Only the library renames, so a difference comes from another tab.
        stored.into_iter().for_each(|stored| self.puzzle.entry.name = stored.name);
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
