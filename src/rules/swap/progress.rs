//! The campaign: stars, locks, best results and the streak.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Attempt, Challenge, Difficulty};

pub const LEVELS: u8 = 20;
pub const ALL_STARS: u8 = 3 * LEVELS;

/// One of the campaign's sixty boards. Levels count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub level: u8,
    pub difficulty: Difficulty,
}

impl Stage {
    pub fn easy(level: u8) -> Self {
        Self { level, difficulty: Difficulty::Easy }
    }

    /// Where Continue leads after a win here, unless that is the list of levels.
    pub fn next(self) -> Option<Self> {
        let goes_on = self.difficulty == Difficulty::Easy && self.level < LEVELS;
        goes_on.then(|| Self::easy(self.level + 1))
    }

    pub fn check(self) -> Result<(), String> {
        let known = (1..=LEVELS).contains(&self.level);
        known.then_some(()).ok_or_else(|| t!("there-no-level-level", level = self.level))
    }
}

/// The best of all wins on one stage, each figure by itself. Wins with hints count only until
/// there is one without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub seconds: u32,
    pub moves: u32,
    /// The fewest possible on the board that took `moves`.
    pub fewest: u32,
    pub no_hints: bool,
    /// Whether each challenge has been met.
    pub timed: bool,
    pub move_limit: bool,
}

impl Best {
    fn of(attempt: &Attempt) -> Self {
        Self {
            seconds: attempt.seconds() as u32,
            moves: attempt.moves(),
            fewest: attempt.fewest(),
            no_hints: attempt.hints_used() == 0,
            timed: attempt.challenge_met() == Challenge::Timed,
            move_limit: attempt.challenge_met() == Challenge::MoveLimit,
        }
    }

    /// Shuffles differ, so moves are judged by how many were more than needed.
    fn spare_moves(self) -> u32 {
        self.moves.saturating_sub(self.fewest)
    }

    fn merged(self, other: Self) -> Self {
        let figures = if self.no_hints == other.no_hints {
            let neater = std::cmp::min_by_key(self, other, |it| (it.spare_moves(), it.moves));
            Self { seconds: self.seconds.min(other.seconds), ..neater }
        } else {
            std::cmp::max_by_key(self, other, |it| it.no_hints)
        };
        Self {
            timed: self.timed || other.timed,
            move_limit: self.move_limit || other.move_limit,
            ..figures
        }
    }
}

/// What a win changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gains {
    pub first_win: bool,
    pub best_time: bool,
    pub best_moves: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    won: BTreeMap<u8, BTreeMap<Difficulty, Best>>,
    streak: u32,
    longest_streak: u32,
    /// Boards won or given up. Of two copies, the one with more has the current streak.
    boards_ended: u32,
}

impl Progress {
    pub fn best(&self, stage: Stage) -> Option<Best> {
        self.won.get(&stage.level)?.get(&stage.difficulty).copied()
    }

    /// Those of the hardest difficulty beaten.
    pub fn stars(&self, level: u8) -> u8 {
        self.won.get(&level).and_then(|won| won.keys().last()).map_or(0, |it| it.stars())
    }

    pub fn total_stars(&self) -> u8 {
        (1..=LEVELS).map(|level| self.stars(level)).sum()
    }

    pub fn is_open(&self, Stage { level, difficulty }: Stage) -> bool {
        match difficulty {
            Difficulty::Easy => level == 1 || self.stars(level - 1) > 0,
            _ => self.stars(level) >= difficulty.stars() - 1,
        }
    }

    /// Boards won since the last one that was given up.
    pub fn streak(&self) -> u32 {
        self.streak
    }

    pub fn longest_streak(&self) -> u32 {
        self.longest_streak
    }

    pub fn win(&mut self, stage: Stage, attempt: &Attempt) -> Gains {
        let before = self.best(stage);
        let result = Best::of(attempt);
        self.keep(stage, result);
        self.end_board(self.streak.saturating_add(1));
        // A win with hints sets no record, and any win without them beats one.
        let beats = |figure: fn(Best) -> u32| {
            result.no_hints
                && before.is_some_and(|best| !best.no_hints || figure(result) < figure(best))
        };
        Gains {
            first_win: before.is_none(),
            best_time: beats(|best| best.seconds),
            best_moves: beats(Best::spare_moves),
        }
    }

    pub fn give_up(&mut self) {
        self.end_board(0);
    }

    fn end_board(&mut self, streak: u32) {
        self.streak = streak;
        self.longest_streak = self.longest_streak.max(streak);
        self.boards_ended = self.boards_ended.saturating_add(1);
    }

    fn keep(&mut self, stage: Stage, result: Best) {
        let best = self.won.entry(stage.level).or_default().entry(stage.difficulty);
        best.and_modify(|best| *best = best.merged(result)).or_insert(result);
    }

    /// All that either has achieved.
    pub fn merged(mut self, other: Self) -> Self {
        for (level, won) in other.won {
            for (difficulty, best) in won {
                self.keep(Stage { level, difficulty }, best);
            }
        }
        self.longest_streak = self.longest_streak.max(other.longest_streak);
        (self.boards_ended, self.streak) =
            (self.boards_ended, self.streak).max((other.boards_ended, other.streak));
        self
    }

    pub fn check(&self) -> Result<(), String> {
        self.won.keys().try_for_each(|level| Stage::easy(*level).check())
    }
}
