//! Looks back on a won game: the best win, and the move that first put par out of reach.

use super::solver::{Line, Solver, Verdict, WORK_PER_MILLISECOND};
use super::{Board, Game, Move};

/// For each position that is looked into.
const BUDGET: u64 = 2000 * WORK_PER_MILLISECOND;

/// The first move of a game after which no win makes par. That is proved both ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// How many moves came before it.
    pub after: usize,
    pub step: Move,
    /// The game up to there, and on to a win at par.
    pub better: Vec<Move>,
}

pub struct Hindsight {
    start: Board,
    played: Vec<Move>,
    par: usize,
    best: Vec<Move>,
    /// A win at par that shares this many first moves with the game, once one is known.
    kept: Option<(usize, Vec<Move>)>,
    /// After this many moves of the game, par is out of reach.
    lost: usize,
    /// A search from the position after so many moves.
    probe: Option<(usize, Solver)>,
}

impl Hindsight {
    /// `known` is a win of the level, if there is one at hand.
    pub fn new(game: &Game, known: Option<Vec<Move>>) -> Hindsight {
        let (start, played) = (Board::new(game.level()).0, game.history().collect::<Vec<_>>());
        let par = game.level().thresholds.par() as usize;
        let best = known.filter(|it| it.len() < played.len()).unwrap_or_else(|| played.clone());
        let lost = played.len();
        let mut hindsight = Hindsight { start, played, par, best, kept: None, lost, probe: None };
        if hindsight.best.len() > par {
            hindsight.look_into(0);
        } else if lost > par {
            hindsight.keep(hindsight.best.clone());
            hindsight.narrow();
        }
        hindsight
    }

    /// The shortest win known, which may be the player's own. `None` while one is being sought.
    pub fn best(&self) -> Option<&[Move]> {
        (self.kept.is_some() || self.is_finished()).then_some(&self.best)
    }

    pub fn made_par(&self) -> bool {
        self.played.len() <= self.par
    }

    pub fn is_finished(&self) -> bool {
        self.probe.is_none()
    }

    pub fn slip(&self) -> Option<Slip> {
        let (after, better) = self.kept.clone().filter(|(after, _)| after + 1 == self.lost)?;
        Some(Slip { after, step: self.played[after], better })
    }

    pub fn advance(&mut self, work: u64) {
        let Some((made, mut solver)) = self.probe.take() else { return };
        let is_spent = solver.advance(work);
        let found = solver.solution();
        let win = found.par().map(|_| [&self.played[..made], &found.moves].concat());
        if let Some(shorter) = win.as_ref().filter(|win| win.len() < self.best.len()) {
            self.best.clone_from(shorter);
        }
        if let Some(win) = win.filter(|win| win.len() <= self.par) {
            self.keep(win);
            self.narrow();
        } else if made > 0
            && (made + found.lower_bound as usize > self.par
                || found.verdict == Verdict::Unsolvable)
        {
            self.lost = made;
            self.narrow();
        } else if !is_spent {
            self.probe = Some((made, solver));
        }
    }

    /// Notes how far the game can be followed and still end as `win` does.
    fn keep(&mut self, win: Vec<Move>) {
        let (line, mut board) = (Line::new(&self.start, &win), self.start.clone());
        let shared = self.played.iter().zip(&win).take_while(|(a, b)| a == b).count();
        self.kept = Some((shared, win));
        for made in 1..self.lost {
            board.play(self.played[made - 1]).expect("these moves were legal when made");
            if let Some(rest) =
                line.rest_from(&board).filter(|it| made > shared && made + it.len() <= self.par)
            {
                self.kept = Some((made, [&self.played[..made], &rest].concat()));
            }
        }
    }

    /// Par stays lost once it is, so the slip is found by halving.
    fn narrow(&mut self) {
        if let Some((kept, _)) = self.kept.as_ref().filter(|(kept, _)| kept + 1 < self.lost) {
            self.look_into(kept.midpoint(self.lost));
        }
    }

    fn look_into(&mut self, made: usize) {
        let mut board = self.start.clone();
        for &step in &self.played[..made] {
            board.play(step).expect("these moves were legal when made");
        }
        self.probe = Some((made, Solver::new(&board, BUDGET)));
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::rules::random::seeded;
    use crate::rules::shelf::solver::{DEFAULT_BUDGET, solve};
    use crate::rules::shelf::{World, campaign};

    #[test]
    fn the_slip_is_the_first_move_after_which_the_best_win_is_over_par() {
        let (mut random, mut slips) = (seeded(3), 0);
        for round in 0..24 {
            let number = 4 + round % 8;
            let (mut game, _) = Game::new(campaign::level(World::Resort, number).unwrap());
            let (par, mut expected) = (game.level().thresholds.par(), None);
            game.set_relaxed(true);
            while !game.board().is_won() {
                let stray = game.board().useful_moves().choose(&mut random);
                let stray = stray.filter(|_| [round / 4, 7].contains(&(game.moves() as usize)));
                game.play(stray.unwrap_or_else(|| solve(game.board(), DEFAULT_BUDGET).moves[0]))
                    .unwrap();
                let least = game.moves() + solve(game.board(), DEFAULT_BUDGET).lower_bound;
                expected = expected.or((least > par).then_some(game.moves() as usize - 1));
            }
            let known = campaign::best_win(World::Resort, number).filter(|_| round % 2 == 0);
            let mut hindsight = Hindsight::new(&game, known);
            while !hindsight.is_finished() {
                hindsight.advance(10_000);
            }
            assert_eq!(hindsight.best().map(<[Move]>::len), Some(par as usize));
            assert_eq!(hindsight.slip().map(|slip| slip.after), expected);
            if let Some(Slip { better, .. }) = hindsight.slip() {
                assert!(better.len() == par as usize && hindsight.start.is_won_by(&better));
                slips += 1;
            }
        }
        assert!(slips > 15);
    }
}
