//! The solver at the player's side, a slice each frame: hints, and proof that a game is lost.

use crate::rules::shelf::solver::{HINT_BUDGET, Line, Solver, Verdict, WORK_PER_MILLISECOND};
use crate::rules::shelf::{Board, Game, Move};
use crate::screens::Context;
use crate::sound::Sound;

/// A frame's share of the work, which leaves half of it for drawing.
const SLICE: u64 = 8 * WORK_PER_MILLISECOND;
/// The search for a shorter win is cut off after this long.
const PATIENCE_SECONDS: f64 = 0.25;

/// Why a game can no longer be won. Each is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    NoMove,
    NoWin,
    TooFewMoves,
}

impl Loss {
    pub fn text(self, game: &Game) -> &'static str {
        match (self, game.moves()) {
            (Self::NoMove, 0) => t!("no-move-possible-level"),
            (Self::NoWin, 0) => t!("level-cannot-won"),
            (Self::TooFewMoves, 0) => {
                t!("level-needs-more-moves")
            }
            (Self::NoMove, _) => t!("no-move-is-left"),
            (Self::NoWin, _) => t!("position-cannot-won"),
            (Self::TooFewMoves, _) => t!("too-few-moves-left"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub step: Move,
    /// The length of the win that it begins, if one was found.
    pub win_in: Option<usize>,
    pub given_at: f64,
}

pub struct Advice {
    solver: Solver,
    /// The level's best win, if it comes with one, and the win that the last hint began.
    lines: [Line; 2],
    /// The shorter of their endings from here. Only a shorter win replaces it, so that following
    /// hints can never go round in circles.
    plan: Vec<Move>,
    /// When the player asked for a hint that is still to come.
    asked_at: Option<f64>,
    hint: Option<Hint>,
    loss: Option<Loss>,
}

impl Advice {
    /// `best` is a win from the level's start.
    pub fn new(game: &Game, best: &[Move]) -> Self {
        Self::knowing(game, [Line::new(&Board::new(game.level()).0, best), Line::default()])
    }

    fn knowing(game: &Game, lines: [Line; 2]) -> Self {
        let solver = Solver::new(game.board(), HINT_BUDGET);
        let endings = lines.iter().filter_map(|line| line.rest_from(game.board()));
        let plan = endings.min_by_key(Vec::len).unwrap_or_default();
        Self { solver, lines, plan, asked_at: None, hint: None, loss: None }
    }

    /// Starts again after a move or an undo.
    pub fn follow(&mut self, game: &Game) {
        *self = Self::knowing(game, std::mem::take(&mut self.lines));
    }

    /// The hint on show.
    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub fn loss(&self) -> Option<Loss> {
        self.loss
    }

    pub fn ask(&mut self, now: f64) {
        self.asked_at.get_or_insert(now);
    }

    /// Gives the solver its slice, unless that would make an animation stutter for nothing.
    /// Returns the move of a hint that the player asked for, as it is given.
    pub fn update(&mut self, game: &Game, is_animating: bool, cx: &mut Context) -> Option<Move> {
        let now = cx.clock.now;
        if self.is_thinking(game, now) && (self.asked_at.is_some() || !is_animating) {
            self.solver.advance(SLICE);
        }
        let loss = self.find_loss(game);
        if let Some(loss) = loss.filter(|_| self.loss != loss) {
            cx.announce(loss.text(game));
        }
        self.loss = loss;
        if self.is_thinking(game, now) {
            cx.clock.busy();
            return None;
        }
        self.asked_at.take()?;
        self.hint = self.best_move(game.board(), now);
        cx.play_sound(if self.hint.is_some() { Sound::Hint } else { Sound::Refuse });
        if let Some(loss) = loss.filter(|_| self.hint.is_none()) {
            cx.announce(loss.text(game));
        }
        self.hint.map(|hint| hint.step)
    }

    /// Shows a hint unasked, as soon as there is one.
    pub fn volunteer(&mut self, game: &Game, now: f64) {
        if self.hint.is_none() && !self.is_thinking(game, now) {
            self.hint = self.best_move(game.board(), now);
        }
    }

    /// Whether more thought is wanted. Any win will do, unless a hint was asked for just now.
    fn is_thinking(&self, game: &Game, now: f64) -> bool {
        let solution = self.solver.solution();
        let enough = if self.asked_at.is_some_and(|asked| now < asked + PATIENCE_SECONDS) {
            let for_par = game.level().thresholds.par().saturating_sub(game.moves());
            (1..=solution.lower_bound.max(for_par)).contains(&(self.plan.len() as u32))
        } else {
            !self.plan.is_empty() || solution.par().is_some()
        };
        !enough && !self.solver.is_finished()
    }

    fn find_loss(&self, game: &Game) -> Option<Loss> {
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
    fn best_move(&mut self, board: &Board, given_at: f64) -> Option<Hint> {
        let solution = self.solver.solution();
        if solution
            .par()
            .is_some_and(|par| self.plan.is_empty() || (par as usize) < self.plan.len())
        {
            self.plan.clone_from(&solution.moves);
            self.lines[1] = Line::new(board, &self.plan);
        }
        match self.plan.first() {
            Some(&step) => Some(Hint { step, win_in: Some(self.plan.len()), given_at }),
            None if solution.verdict == Verdict::Unsolvable => None,
            None => likeliest(board).map(|step| Hint { step, win_in: None, given_at }),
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
