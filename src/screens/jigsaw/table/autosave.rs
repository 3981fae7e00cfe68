//! Saves the puzzle as it is played, and decides what happens when another tab plays it too.

use super::view::PlayerView;
use crate::save::ResumePoint;
use crate::save::jigsaw::{self, Entry, Puzzle};
use crate::screens::{Context, Route};

/// While help solves, the table changes in every frame; it is saved this often.
const SOLVING_SAVE_SECONDS: f64 = 0.8;

pub struct Autosave {
    id: String,
    saved_at: f64,
    /// The store's generation and the second of play when the stored entry was last read.
    compared_at: Option<(u32, u64)>,
}

impl Autosave {
    pub fn new(id: String, now: f64) -> Self {
        Self { id, saved_at: now, compared_at: None }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn update(
        &mut self,
        puzzle: &mut Puzzle,
        view: &PlayerView,
        is_solving: bool,
        cx: &mut Context,
    ) {
        if cx.store.take_outdated(&jigsaw::log_key(&self.id)) {
            return self.go_on_as_copy(puzzle, cx);
        }
        let sorting_aids = |entry: &Entry| (entry.edges_only, entry.open_tray);
        let before = sorting_aids(&puzzle.entry);
        view.save_into(&mut puzzle.entry);
        let must_wait = is_solving && cx.clock.now < self.saved_at + SOLVING_SAVE_SECONDS;
        if sorting_aids(&puzzle.entry) != before || puzzle.has_unsaved_progress() && !must_wait {
            self.save(puzzle, view, cx);
        } else if !puzzle.has_unsaved_progress() && view.hands.is_empty() {
            self.keep_up_with_store(&puzzle.entry, cx);
        }
    }

    pub fn save(&mut self, puzzle: &mut Puzzle, view: &PlayerView, cx: &mut Context) {
        view.save_into(&mut puzzle.entry);
        self.saved_at = cx.clock.now;
        let key = Entry::key(&self.id);
        let stored = cx.store.get::<Entry>(&key);
        let is_current = stored.as_ref().is_some_and(|it| it.revision <= puzzle.entry.revision);
        if let Some(stored) = stored {
            // The library renames, and a restore may bring a better time.
            puzzle.entry.name = stored.name;
            if let Some(best) = stored.best {
                puzzle.entry.record(best);
            }
        }
        match (puzzle.has_unsaved_progress(), is_current) {
            (true, true) => {
                puzzle.entry.played = cx.date;
                puzzle.save_progress(&self.id, &mut cx.store);
            }
            (true, false) => self.go_on_as_copy(puzzle, cx),
            (false, true) => cx.store.put(&key, &puzzle.entry),
            (false, false) => {}
        }
    }

    /// Takes up another tab's moves, or else saves the time: each second, so that a browser that
    /// is killed takes no more of it along.
    fn keep_up_with_store(&mut self, entry: &Entry, cx: &mut Context) {
        let moment = |cx: &Context| Some((cx.store.generation(), entry.seconds as u64));
        if self.compared_at == moment(cx) {
            return;
        }
        let key = Entry::key(&self.id);
        match cx.store.get::<Entry>(&key) {
            Some(stored) if stored.revision > entry.revision => {
                cx.go(Route::Resume(ResumePoint::Jigsaw(self.id.clone())));
            }
            Some(stored) if stored.seconds < entry.seconds.floor() => {
                let timed = Entry { seconds: entry.seconds, view: entry.view, ..stored };
                cx.store.put_unawaited(&key, &timed);
            }
            _ => {}
        }
        self.compared_at = moment(cx);
    }

    fn go_on_as_copy(&mut self, puzzle: &mut Puzzle, cx: &mut Context) {
        self.id = cx.new_id();
        puzzle.save_as_copy(&self.id, cx.date, &mut cx.store);
        cx.problem(t!("another-tab-changed-puzzle-has"));
    }
}
