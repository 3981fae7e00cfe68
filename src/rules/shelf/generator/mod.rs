//! Makes levels from a recipe and a seed: winnable by construction, with the solver's par.

mod layout;
mod plan;
mod recipe;
mod stock;
#[cfg(test)]
mod tests;
mod ties;

use super::solver::{
    Solution, Solver, Verdict, WORK_PER_MILLISECOND, items_to_move, wins_greedily,
};
use super::{Board, Level, Thresholds};
use crate::rules::random::{Random, seeded};
pub use recipe::Recipe;

/// What one attempt at building a level counts as, and how many attempts a recipe gets.
const WORK_PER_DRAFT: u64 = 4 * WORK_PER_MILLISECOND;
const MOST_DRAFTS: u32 = 2000;
/// How many drafts may use up the solver's whole budget without a win.
const MOST_UNCONFIRMED: u32 = 8;
/// For this many drafts it holds out for a level that can be won without deep foresight.
const DRAFTS_DEMANDING_FAIRNESS: u32 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Generated {
    pub level: Level,
    /// A win at par.
    pub solution: Solution,
}

pub struct Generator {
    recipe: Recipe,
    budget: u64,
    random: Random,
    drafts: u32,
    unconfirmed: u32,
    being_solved: Option<(Level, Solver)>,
}

impl Generator {
    /// `budget` is the solver's, for each draft. The error says what is wrong with the recipe.
    pub fn new(recipe: Recipe, budget: u64) -> Result<Generator, String> {
        recipe.check()?;
        let random = seeded(recipe.seed);
        Ok(Generator { recipe, budget, random, drafts: 0, unconfirmed: 0, being_solved: None })
    }

    /// Does about `work` more, and returns the result once there is one.
    pub fn advance(&mut self, work: u64) -> Option<Result<Generated, String>> {
        for _ in 0..work.div_ceil(WORK_PER_DRAFT) {
            if self.being_solved.is_some() {
                break;
            }
            if self.drafts == MOST_DRAFTS || self.unconfirmed == MOST_UNCONFIRMED {
                return Some(Err(
                    "no level was found: allow more shelves, free slots or moves, or fewer locks"
                        .into(),
                ));
            }
            self.drafts += 1;
            self.being_solved = draft(&self.recipe, &mut self.random).and_then(|level| {
                let (board, _) = Board::new(&level);
                // Par is at least the bound, so a win this short earns a star.
                let one_star = Thresholds::from_par(items_to_move(&board)).stars[2];
                let fair =
                    self.drafts > DRAFTS_DEMANDING_FAIRNESS || wins_greedily(&board, one_star);
                fair.then(|| (level, Solver::new(&board, self.budget)))
            });
        }
        let (_, solver) = self.being_solved.as_mut()?;
        let pars = self.recipe.least_moves..=self.recipe.most_moves.unwrap_or(u32::MAX);
        let known = solver.solution();
        let may_suit =
            known.lower_bound <= *pars.end() && known.par().is_none_or(|par| par >= *pars.start());
        if may_suit && !solver.advance(work) {
            return None;
        }
        let (mut level, solver) = self.being_solved.take()?;
        let solution = solver.solution().clone();
        self.unconfirmed += u32::from(solver.is_finished() && solution.par().is_none());
        let is_sure = !self.recipe.proved || solution.verdict == Verdict::Optimal;
        let par = solution.par().filter(|par| pars.contains(par) && is_sure)?;
        level.thresholds = Thresholds::from_par(par);
        level.time_limit_seconds = Some(time_limit(&level, par));
        Some(Ok(Generated { level, solution }))
    }
}

fn draft(recipe: &Recipe, random: &mut Random) -> Option<Level> {
    let mut level = Level::new(1, recipe.world);
    level.shelves = layout::arrange(recipe, random)?;
    stock::stock(&mut level.shelves, recipe, random)?;
    let win = plan::name_items(&mut level, recipe, random)?;
    ties::tie(&mut level, recipe.ties, &win, random)?;
    let (board, opening_events) = Board::new(&level);
    (board.is_won_by(&win) && opening_events.is_empty()).then_some(level)
}

/// Moving shelves have to be waited for.
fn time_limit(level: &Level, par: u32) -> f32 {
    let moving = level.shelves.iter().any(|shelf| shelf.movement.is_some());
    (20 + par * if moving { 5 } else { 4 }).next_multiple_of(10) as f32
}
