//! The solver at the player's side, a slice each frame: hints, and proof that a game is lost.

use crate::rules::shelf::solver::{HINT_BUDGET, Solver, Verdict, WORK_PER_MILLISECOND};
use crate::rules::shelf::{Board, Game, Move};

/// A frame's share of the work when nobody waits for it, and when the player does.
const QUIET_SLICE: u64 = 8 * WORK_PER_MILLISECOND;
const EAGER_SLICE: u64 = 25 * WORK_PER_MILLISECOND;
/// On a slow device, the search for a shorter win is cut off after this long.
const PATIENCE_SECONDS: f64 = 0.5;

/// Each is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    NoMove,
    NoWin,
    TooFewMoves,
}

impl Loss {
    pub fn text(self, game: &Game) -> &'static str {
        match (self, game.moves()) {
            (Self::NoMove, 0) => "No move is possible in this level.",
            (Self::NoWin, 0) => "This level cannot be won.",
            (Self::TooFewMoves, 0) => {
                "This level needs more moves than its limit. Try Relaxed, in Settings."
            }
            (Self::NoMove, _) => "No move is left. Undo, or restart.",
            (Self::NoWin, _) => "This position cannot be won. Undo, or restart.",
            (Self::TooFewMoves, _) => "Too few moves are left to win. Undo, or restart.",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub step: Move,
    /// The length of the win that it begins, if one was found.
    pub win_in: Option<usize>,
}

pub struct Advice {
    solver: Solver,
    /// The rest of the last hint's win, for as long as the player follows it. Only a shorter
    /// win replaces it, so that following hints can never go round in circles.
    plan: Vec<Move>,
    /// When the player asked for a hint that is still to come.
    pub asked_at: Option<f64>,
}

impl Advice {
    pub fn new(board: &Board) -> Self {
        Self { solver: Solver::new(board, HINT_BUDGET), plan: Vec::new(), asked_at: None }
    }

    /// Starts again from the board that `step` led to.
    pub fn follow(&mut self, step: Move, board: &Board) {
        let rest = self.plan.strip_prefix(&[step]).unwrap_or_default().to_vec();
        *self = Self { plan: rest, ..Self::new(board) };
    }

    /// Whether more thought is wanted. Any win will do, unless a hint was asked for just now.
    pub fn is_thinking(&self, now: f64) -> bool {
        let solution = self.solver.solution();
        let enough = if self.asked_at.is_some_and(|asked| now < asked + PATIENCE_SECONDS) {
            !self.plan.is_empty() && self.plan.len() <= solution.lower_bound as usize
        } else {
            !self.plan.is_empty() || solution.par().is_some()
        };
        !enough && !self.solver.is_finished()
    }

    pub fn think(&mut self) {
        self.solver.advance(if self.asked_at.is_some() { EAGER_SLICE } else { QUIET_SLICE });
    }

    pub fn loss(&self, game: &Game) -> Option<Loss> {
        let solution = self.solver.solution();
        if game.board().is_stuck() {
            Some(Loss::NoMove)
        } else if solution.verdict == Verdict::Unsolvable {
            Some(Loss::NoWin)
        } else {
            let over = |limit| game.moves().saturating_add(solution.lower_bound) > limit;
            game.limit().is_some_and(over).then_some(Loss::TooFewMoves)
        }
    }

    /// The best move known so far; `None` where no move can help.
    pub fn hint(&mut self, board: &Board) -> Option<Hint> {
        let solution = self.solver.solution();
        if solution
            .par()
            .is_some_and(|par| self.plan.is_empty() || (par as usize) < self.plan.len())
        {
            self.plan.clone_from(&solution.moves);
        }
        match self.plan.first() {
            Some(&step) => Some(Hint { step, win_in: Some(self.plan.len()) }),
            None if solution.verdict == Verdict::Unsolvable => None,
            None => likeliest(board).map(|step| Hint { step, win_in: None }),
        }
    }
}

/// The move that brings the most items alike together, and parts the fewest.
fn likeliest(board: &Board) -> Option<Move> {
    board.useful_moves().max_by_key(|step| {
        let alike = |shelf: usize| {
            let front = board.shelves()[shelf].front();
            front.iter().filter(|item| **item == board.item_at(step.from)).count() as i32
        };
        2 * alike(step.to.shelf) - alike(step.from.shelf)
    })
}
