//! The board being played, kept in step with its save and with the campaign's progress.

use crate::rules::swap::{Attempt, Board, Challenge, Gains, Move, Progress};
use crate::save::swap::{SavedBoard, update_progress};
use crate::screens::Context;
use crate::screens::board_autosave::{BoardAutosave, OutsideChange};

/// What happened to a board without the player moving in this tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interruption {
    OutOfTime,
    /// A restore or another tab has moved its tiles.
    Replaced,
    /// Another tab has won or deleted it.
    Removed,
}

pub struct Played {
    /// The two cells whose tiles changed places. A hint's tile lands in the second.
    pub cells: [usize; 2],
    /// What the move has gained, if it won.
    pub win: Option<Gains>,
}

pub struct Game {
    saved: SavedBoard,
    autosave: BoardAutosave,
}

impl Game {
    pub fn new(saved: SavedBoard, cx: &mut Context) -> Self {
        let mut game = Self { autosave: BoardAutosave::new(saved.key()), saved };
        game.save(cx);
        game
    }

    pub fn saved(&self) -> &SavedBoard {
        &self.saved
    }

    pub fn attempt(&self) -> &Attempt {
        &self.saved.attempt
    }

    pub fn board(&self) -> &Board {
        self.saved.attempt.board()
    }

    /// Takes up any change from outside, and counts the time. Call it before every move.
    pub fn catch_up(&mut self, cx: &mut Context) -> Option<Interruption> {
        match self.autosave.take_outside_change(|it: &SavedBoard| it.attempt.seconds(), cx) {
            Some(OutsideChange::Replaced(saved)) => {
                let has_moved = saved.attempt.board() != self.board();
                self.saved = saved;
                has_moved.then_some(Interruption::Replaced)
            }
            Some(OutsideChange::Removed) => Some(Interruption::Removed),
            None => self.pass_time(cx).then_some(Interruption::OutOfTime),
        }
    }

    /// Whether the time has just run out.
    fn pass_time(&mut self, cx: &mut Context) -> bool {
        let was_lost = self.attempt().is_lost();
        self.saved.attempt.pass_time(self.autosave.elapsed(cx));
        let ran_out = self.attempt().is_lost() && !was_lost;
        if ran_out {
            self.end_streak(cx);
            self.save(cx);
        }
        ran_out
    }

    /// `None` if the rules refuse the move.
    pub fn play(&mut self, chosen: Move, cx: &mut Context) -> Option<Played> {
        let cells = self.saved.attempt.play(chosen, &mut cx.random).ok()?;
        if self.board().is_solved() {
            return Some(Played { cells, win: Some(self.record_win(cx)) });
        }
        if self.attempt().is_lost() {
            self.end_streak(cx);
        }
        self.save(cx);
        Some(Played { cells, win: None })
    }

    fn record_win(&mut self, cx: &mut Context) -> Gains {
        self.autosave.remove(cx);
        self.saved.remove_as_won(&mut cx.store);
        let SavedBoard { subject, attempt } = &self.saved;
        subject.stage().map_or(Gains::default(), |stage| {
            update_progress(&mut cx.store, |progress| progress.win(stage, attempt))
        })
    }

    pub fn drop_challenge(&mut self, cx: &mut Context) {
        self.saved.attempt.drop_challenge();
        self.save(cx);
    }

    /// Gives this board up for a new shuffle of the same tiles.
    pub fn shuffle_again(&mut self, challenge: Challenge, cx: &mut Context) {
        let looks = self.board().looks().clone();
        let Some(board) = Board::shuffled(self.board().grid(), looks, &mut cx.random) else {
            return;
        };
        if self.attempt().moves() > 0 {
            self.end_streak(cx);
        }
        self.saved.attempt = Attempt::new(board, challenge);
        self.save(cx);
    }

    fn end_streak(&self, cx: &mut Context) {
        if self.saved.subject.stage().is_some() {
            update_progress(&mut cx.store, Progress::give_up);
        }
    }

    fn save(&mut self, cx: &mut Context) {
        self.autosave.save(self.saved.attempt.seconds(), &self.saved, cx);
    }

    pub fn save_clock(&mut self, cx: &mut Context) {
        self.autosave.save_clock(self.saved.attempt.seconds(), || self.saved.clone(), cx);
    }

    pub fn suspend(&mut self, cx: &mut Context) {
        self.pass_time(cx);
        self.autosave.suspend(self.saved.attempt.seconds(), &self.saved, cx);
    }
}
