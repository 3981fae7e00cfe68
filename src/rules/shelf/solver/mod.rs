//! The solver: short wins from any position, a lower bound, and proofs.
//!
//! Ever wider beam searches shorten the best win, while an exhaustive search raises the bound,
//! until the two meet or the budget is spent. Work is counted, never timed, so a result is the
//! same on every machine and however the work is sliced.

mod beam;
mod exact;
mod forecast;
mod heuristic;
mod hosts;
mod line;
mod lower_bound;
mod outcome;
mod position;
mod savings;
#[cfg(test)]
mod tests;

use serde::Serialize;

use super::{Board, Move};
use beam::Beam;
use exact::ExactSearch;
use heuristic::Weights;
use hosts::Hosts;
pub use line::Line;
use lower_bound::LowerBound;
use outcome::Outcome;
use position::{Puzzle, Step};

/// About a millisecond of work in wasm.
pub const WORK_PER_MILLISECOND: u64 = 150_000;
/// The budget behind thresholds and the level tool.
pub const DEFAULT_BUDGET: u64 = 24_000 * WORK_PER_MILLISECOND;
/// Enough for a good hint, and little enough to spend within a second in slices.
pub const HINT_BUDGET: u64 = 300 * WORK_PER_MILLISECOND;

const NEAR_BOUND: u32 = 8;
const FIRST_WIDTH: usize = 3;
/// Bounds the memory of a beam: the most shelves that all its positions may hold.
const MOST_SHELVES_IN_BEAM: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// No shorter win exists.
    Optimal,
    BestKnown,
    /// No win exists, whatever the move limit.
    Unsolvable,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub verdict: Verdict,
    /// No win has fewer moves.
    pub lower_bound: u32,
    /// The shortest win found, replayed through the real rules. Empty if there is none.
    pub moves: Vec<Move>,
}

impl Solution {
    /// The length of the win, if one was found.
    pub fn par(&self) -> Option<u32> {
        matches!(self.verdict, Verdict::Optimal | Verdict::BestKnown)
            .then_some(self.moves.len() as u32)
    }
}

pub struct Solver {
    board: Board,
    puzzle: Puzzle,
    budget: u64,
    beam: Beam,
    beams_run: u32,
    beam_work: u64,
    /// Begun once a win is near the bound.
    proof: Option<Box<ExactSearch>>,
    proof_work: u64,
    solution: Solution,
}

/// The plainest bound: the items that cannot be matched where they lie.
pub fn items_to_move(board: &Board) -> u32 {
    let puzzle = Puzzle::new(board);
    LowerBound::default().count(&puzzle, &puzzle.start)
}

/// Whether always taking the move that looks best wins within `most_moves`.
pub fn wins_greedily(board: &Board, most_moves: u32) -> bool {
    let puzzle = Puzzle::new(board);
    let mut beam = Beam::new(&puzzle, 1, Weights::KEEP_ROOM);
    loop {
        if let Some(outcome) = beam.step(&puzzle, most_moves, &mut 0) {
            return matches!(outcome, Outcome::Won(_));
        }
    }
}

/// Spends the whole budget, or as much as a proof takes, in one go.
#[cfg(test)]
pub fn solve(board: &Board, budget: u64) -> Solution {
    let mut solver = Solver::new(board, budget);
    solver.advance(budget);
    solver.solution
}

impl Solver {
    pub fn new(board: &Board, budget: u64) -> Solver {
        let puzzle = Puzzle::new(board);
        let lower_bound = Hosts::default().moves_needed(&puzzle, &puzzle.start);
        let verdict = if board.is_won() {
            Verdict::Optimal
        } else if puzzle.has_clashing_ties {
            Verdict::Unsolvable
        } else {
            Verdict::Unknown
        };
        Solver {
            board: board.clone(),
            budget,
            beam: Beam::new(&puzzle, FIRST_WIDTH, Weights::KEEP_ROOM),
            beams_run: 0,
            beam_work: 0,
            proof: None,
            proof_work: 0,
            puzzle,
            solution: Solution { verdict, lower_bound, moves: Vec::new() },
        }
    }

    /// Does about `work` more, and returns whether the solver has finished.
    pub fn advance(&mut self, work: u64) -> bool {
        let pause_at = self.work_done().saturating_add(work);
        while !self.is_finished() && self.work_done() < pause_at {
            if self.is_near_bound() && self.proof_work < self.beam_work {
                self.step_proof();
            } else {
                self.step_beam();
            }
        }
        self.is_finished()
    }

    /// Either the answer is proved or the budget is spent.
    pub fn is_finished(&self) -> bool {
        matches!(self.solution.verdict, Verdict::Optimal | Verdict::Unsolvable)
            || self.work_done() >= self.budget
    }

    /// The share of the budget spent, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.is_finished() { 1.0 } else { self.work_done() as f32 / self.budget as f32 }
    }

    /// The best that is known so far.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    fn work_done(&self) -> u64 {
        self.beam_work + self.proof_work
    }

    /// Until then a proof is out of reach, and the work is better spent on a shorter win.
    fn is_near_bound(&self) -> bool {
        self.solution.par().is_some_and(|par| par <= self.solution.lower_bound + NEAR_BOUND)
    }

    fn step_beam(&mut self) {
        let par = self.solution.par();
        let most_moves = par.map_or(u32::MAX, |par| par - 1);
        let Some(outcome) = self.beam.step(&self.puzzle, most_moves, &mut self.beam_work) else {
            return;
        };
        match (outcome, par) {
            (Outcome::Won(steps), _) => self.accept(&steps),
            (Outcome::Exhausted, Some(par)) => self.raise_bound(par),
            (Outcome::Exhausted, None) => self.solution.verdict = Verdict::Unsolvable,
            (Outcome::GaveUp, _) => {}
        }
        self.start_next_beam();
    }

    fn start_next_beam(&mut self) {
        self.beams_run += 1;
        let weights = match (self.beams_run % 2, self.solution.par()) {
            (0, _) => Weights::KEEP_ROOM,
            _ if self.is_near_bound() => Weights::UNCOVER_ROWS,
            (_, Some(_)) => Weights::SHORTEN_ANY_WIN,
            (_, None) => Weights::ANY_WIN,
        };
        let widest = MOST_SHELVES_IN_BEAM / (self.puzzle.shelves.len() + 20);
        let width = (FIRST_WIDTH << self.beams_run.min(20)).min(widest);
        self.beam = Beam::new(&self.puzzle, width, weights);
    }

    fn step_proof(&mut self) {
        let bound = self.solution.lower_bound;
        let proof = self.proof.get_or_insert_with(|| Box::new(ExactSearch::new(&self.puzzle)));
        match proof.step(&self.puzzle, bound, &mut self.proof_work) {
            Some(Outcome::Won(steps)) => self.accept(&steps),
            Some(Outcome::Exhausted) => self.raise_bound(bound + 1),
            Some(Outcome::GaveUp) | None => {}
        }
    }

    fn accept(&mut self, steps: &[Step]) {
        self.solution.moves =
            line::replay(&self.board, steps).expect("the compact rules match the real ones");
        self.raise_bound(self.solution.lower_bound);
    }

    fn raise_bound(&mut self, bound: u32) {
        self.solution.lower_bound = bound;
        let met = bound as usize == self.solution.moves.len();
        self.solution.verdict = if met { Verdict::Optimal } else { Verdict::BestKnown };
    }
}
