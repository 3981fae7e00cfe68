//! What a pick, a swap, a new shuffle and the end of a board each set off.

use super::hand::{Deed, Hand};
use super::{LESSON, Play};
use crate::rules::swap::{Gains, Move, Progress};
use crate::save::swap::{SavedBoard, progress, update_progress};
use crate::screens::swap::complete::Complete;
use crate::screens::swap::{deal, how_far};
use crate::screens::wording::counted;
use crate::screens::{Context, Haptic};
use crate::sound::Sound;

impl Play {
    pub(super) fn play(&mut self, chosen: Move, cx: &mut Context) {
        self.tick(cx);
        let Ok(cells) = self.saved.attempt.play(chosen, &mut cx.random) else { return };
        self.hand.let_go();
        self.peeking = None;
        let attempt = &self.saved.attempt;
        self.tiles.swapped(cells, attempt.board(), &cx.clock);
        if let Move::Hint { .. } = chosen {
            self.tiles.hinted = Some((cells[1], cx.clock.now));
            cx.play_sound(Sound::Hint);
        } else {
            cx.play_sound(Sound::Swap);
            cx.learn(LESSON);
        }
        if attempt.board().is_solved() {
            return self.win(cx);
        }
        cx.vibrate(Haptic::Medium);
        let [from, to] = cells.map(|cell| self.cell_name(cell));
        let hint = match chosen {
            Move::Hint { unlimited: true } => "Hint. ".into(),
            Move::Hint { .. } => format!("Hint, {} left. ", attempt.hints_left()),
            Move::Swap(..) => String::new(),
        };
        cx.announce(format!("{hint}Swapped {from} with {to}. {}.", how_far(attempt)));
        self.save(cx);
        if self.saved.attempt.is_lost() {
            self.lose(cx);
        }
    }

    fn win(&mut self, cx: &mut Context) {
        let SavedBoard { subject, attempt } = &self.saved;
        let gains = subject.stage().map_or(Gains::default(), |stage| {
            update_progress(&mut cx.store, |progress| progress.win(stage, attempt))
        });
        self.autosave.remove(cx);
        self.saved.remove(&mut cx.store);
        crate::save::wins::note(&self.saved.key(), &mut cx.store);
        cx.play_sound(Sound::Victory);
        cx.vibrate(Haptic::Success);
        cx.announce(format!("Picture complete in {}.", counted(attempt.moves(), "move")));
        self.hand = Hand::default();
        let (board, image) = (self.saved.clone(), self.tiles.image.clone());
        let (progress, won_at) = (progress(&cx.store), cx.clock.now);
        self.won = Some(Complete { board, image, gains, progress, won_at });
    }

    pub(super) fn lose(&mut self, cx: &mut Context) {
        cx.play_sound(Sound::Fail);
        self.end_streak(cx);
        self.save(cx);
    }

    fn end_streak(&self, cx: &mut Context) {
        if self.saved.subject.stage().is_some() {
            update_progress(&mut cx.store, Progress::give_up);
        }
    }

    pub(super) fn shuffle_again(&mut self, cx: &mut Context) {
        let SavedBoard { subject, attempt } = &self.saved;
        let looks = attempt.board().looks().clone();
        let Some(fresh) = deal(subject.clone(), self.grid(), looks, cx) else { return };
        if attempt.moves() > 0 {
            self.end_streak(cx);
        }
        *self = Self::new(fresh, self.tiles.image.clone(), cx);
        self.tiles.scatter(self.saved.attempt.board(), &cx.clock);
        cx.play_sound(Sound::Swap);
        cx.announce("Shuffled.");
    }

    fn cell_name(&self, cell: usize) -> String {
        let place = self.grid().place(cell) + 1;
        format!("row {}, column {}", place.y, place.x)
    }

    pub(super) fn answer(&mut self, deed: Deed, cx: &mut Context) {
        match deed {
            Deed::Swap(a, b) => self.play(Move::Swap(a, b), cx),
            Deed::Selected(cell) => {
                self.tiles.lifted_at = cx.clock.now;
                cx.play_sound(Sound::Select);
                cx.vibrate(Haptic::Light);
                cx.announce(format!("Selected {}.", self.cell_name(cell)));
            }
            Deed::Lifted => {
                self.tiles.lifted_at = cx.clock.now;
                cx.play_sound(Sound::PickUp);
            }
            Deed::Deselected => {
                cx.play_sound(Sound::PutDown);
                cx.announce("Nothing selected.");
            }
            Deed::Pointed(cell) => {
                let placed = self.saved.attempt.board().is_placed(cell);
                let state = if placed { "in place" } else { "out of place" };
                cx.announce(format!("Tile at {}, {state}.", self.cell_name(cell)));
            }
        }
    }
}
