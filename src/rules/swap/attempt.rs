//! One attempt at a board: its moves, hints, time and challenge.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::Board;
use crate::rules::random::Random;

const HINTS: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Challenge {
    #[default]
    None,
    Timed,
    MoveLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Swap(usize, usize),
    /// Sends a random misplaced tile home.
    Hint {
        unlimited: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Solved,
    /// The challenge is lost, and must be dropped before play goes on.
    ChallengeLost,
    NotTwoCells,
    NoHintsLeft,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    board: Board,
    /// The swaps that the board needed when it was dealt.
    fewest: u32,
    moves: u32,
    hints: u32,
    seconds: f64,
    challenge: Challenge,
}

impl Attempt {
    pub fn new(board: Board, challenge: Challenge) -> Self {
        Self { fewest: board.swaps_needed(), board, moves: 0, hints: 0, seconds: 0.0, challenge }
    }

    /// Returns the two cells whose tiles changed places; a hint's tile lands in the second.
    pub fn play(&mut self, chosen: Move, random: &mut Random) -> Result<[usize; 2], Refusal> {
        let cells = self.board.grid().cells();
        let [from, to] = match chosen {
            _ if self.board.is_solved() => return Err(Refusal::Solved),
            _ if self.is_lost() => return Err(Refusal::ChallengeLost),
            Move::Swap(a, b) if a == b || a.max(b) >= cells => return Err(Refusal::NotTwoCells),
            Move::Swap(a, b) => [a, b],
            Move::Hint { unlimited: false } if self.hints_left() == 0 => {
                return Err(Refusal::NoHintsLeft);
            }
            Move::Hint { .. } => {
                let wrong: Vec<_> = (0..cells).filter(|it| !self.board.is_placed(*it)).collect();
                let cell = wrong[random.random_range(0..wrong.len() as u32) as usize];
                self.hints = self.hints.saturating_add(1);
                [cell, self.board.tile_in(cell)]
            }
        };
        self.board.swap(from, to);
        self.moves = self.moves.saturating_add(1);
        Ok([from, to])
    }

    /// Counts play time, which stops at a win and at the time limit.
    pub fn pass_time(&mut self, seconds: f64) {
        if !self.board.is_solved() && !self.is_lost() {
            let limit = self.time_limit().unwrap_or(u32::MAX);
            self.seconds = (self.seconds + seconds).min(limit.into());
        }
    }

    pub fn time_limit(&self) -> Option<u32> {
        (self.challenge == Challenge::Timed).then(|| self.board.grid().time_limit())
    }

    /// The fewest swaps and 30% more, rounded up.
    pub fn move_limit(&self) -> Option<u32> {
        (self.challenge == Challenge::MoveLimit).then(|| (self.fewest * 13).div_ceil(10))
    }

    /// In whole seconds, as a countdown shows them.
    pub fn seconds_left(&self) -> Option<u32> {
        Some(self.time_limit()?.saturating_sub(self.seconds as u32))
    }

    pub fn moves_left(&self) -> Option<u32> {
        Some(self.move_limit()?.saturating_sub(self.moves))
    }

    /// The challenge that a win now would meet. With hints it meets none.
    pub fn challenge_met(&self) -> Challenge {
        if self.hints == 0 { self.challenge } else { Challenge::None }
    }

    /// Whether the time or the moves have run out.
    pub fn is_lost(&self) -> bool {
        self.seconds_left().or(self.moves_left()) == Some(0) && !self.board.is_solved()
    }

    pub fn drop_challenge(&mut self) {
        self.challenge = Challenge::None;
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn fewest(&self) -> u32 {
        self.fewest
    }

    /// Hints count as moves.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn hints_used(&self) -> u32 {
        self.hints
    }

    pub fn hints_left(&self) -> u32 {
        HINTS.saturating_sub(self.hints)
    }

    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    pub fn challenge(&self) -> Challenge {
        self.challenge
    }

    /// Refuses a stored attempt that could not be played on.
    pub fn check(&self) -> Result<(), String> {
        self.board.check()?;
        if self.board.is_solved() {
            return Err(t!("it-is-already-solved").into());
        }
        let is_possible = (1..self.board.grid().cells() as u32).contains(&self.fewest)
            && (0.0..=u32::MAX.into()).contains(&self.seconds);
        is_possible.then_some(()).ok_or(t!("moves-or-time-impossible").into())
    }
}
