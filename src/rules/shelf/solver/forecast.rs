//! Whether enough savings can still be had together for a win of a given length.
//!
//! A SAT solver chooses savings, and is told of each clash that playing them out shows. What it has
//! learnt serves every later question, so most are answered from memory.

use std::cell::Cell;
use std::collections::VecDeque;

use batsat::{Callbacks, Lit, SolverInterface, SolverOpts, lbool};

use super::position::{Position, Puzzle, Step};
use super::savings::{Offer, Savings, Set, members};

/// Keeps one call to the SAT solver to about a millisecond.
const DECISIONS_AT_A_TIME: u32 = 1500;
/// More waste than this is always taken to be enough.
const MOST_WASTE: usize = 12;

/// Counts decisions.
struct Pause(Cell<u32>);

impl Callbacks for Pause {
    fn stop(&self) -> bool {
        self.0.set(self.0.get() + 1);
        self.0.get() > DECISIONS_AT_A_TIME
    }
}

type Sat = batsat::Solver<Pause>;
/// A number in unary: at index `n`, whether it is more than `n`.
type Tally = Vec<Lit>;

fn fresh(sat: &mut Sat, count: usize) -> Vec<Lit> {
    (0..count).map(|_| Lit::new(sat.new_var_default(), true)).collect()
}

fn require_any(sat: &mut Sat, literals: impl IntoIterator<Item = Lit>) {
    sat.add_clause_reuse(&mut literals.into_iter().collect());
}

/// What one kind wastes, with at most one of its savings chosen.
fn waste_of(offer: &Offer, savings: &Savings, chosen: &[Lit], sat: &mut Sat) -> Tally {
    let tally = fresh(sat, offer.waste_without as usize);
    for (waste, &over) in (0..).zip(&tally) {
        let cheap = members(offer.savings).filter(|&at| savings.all[at].waste <= waste);
        require_any(sat, cheap.map(|at| chosen[at]).chain([over]));
    }
    for a in members(offer.savings) {
        for b in members(offer.savings).filter(|&b| b < a) {
            require_any(sat, [!chosen[a], !chosen[b]]);
        }
    }
    tally
}

fn sum(left: &[Lit], right: &[Lit], sat: &mut Sat) -> Tally {
    let sum = fresh(sat, (left.len() + right.len()).min(MOST_WASTE));
    for a in 0..=left.len() {
        for b in (0..=right.len()).filter(|b| (1..=sum.len()).contains(&(a + b))) {
            let reached = left[..a].last().into_iter().chain(right[..b].last());
            require_any(sat, reached.map(|&lit| !lit).chain([sum[a + b - 1]]));
        }
    }
    sum
}

pub struct Forecast {
    savings: Savings,
    sat: Sat,
    /// For each saving, whether it is chosen.
    chosen: Vec<Lit>,
    wasted: Tally,
    /// The waste that `needed` is about. It never falls.
    allowed: usize,
    /// Choices that work, the most useful last.
    workable: Vec<Set>,
    /// Sets of which every such choice needs a member, the most useful first.
    needed: Vec<Set>,
}

impl Forecast {
    pub fn new(puzzle: &Puzzle) -> Forecast {
        let savings = Savings::new(puzzle);
        let mut sat = Sat::new(SolverOpts::default(), Pause(Cell::new(0)));
        let chosen = fresh(&mut sat, savings.all.len());
        let offers = savings.offers.iter().filter(|offer| offer.waste_without > 0);
        let mut tallies: VecDeque<Tally> =
            offers.map(|offer| waste_of(offer, &savings, &chosen, &mut sat)).collect();
        let wasted = loop {
            match (tallies.pop_front(), tallies.pop_front()) {
                (Some(left), Some(right)) => tallies.push_back(sum(&left, &right, &mut sat)),
                (last, _) => break last.unwrap_or_default(),
            }
        };
        let (workable, needed) = (Vec::new(), Vec::new());
        Forecast { savings, sat, chosen, wasted, allowed: 0, workable, needed }
    }

    /// Sets the most that a win may waste against the counting bound at the start.
    pub fn allow_waste(&mut self, waste: u32) {
        self.allowed = waste as usize;
        self.needed.clear();
    }

    /// The savings that a step from `position` gives up.
    pub fn lost_by(&self, step: Step, position: &Position) -> Set {
        self.savings.lost_by(step, &position.fronts)
    }

    pub fn is_known_hopeless(&mut self, lost: Set, work: &mut u64) -> bool {
        let found = self.needed.iter().position(|needed| needed & !lost == 0);
        *work += 10 + found.unwrap_or(self.needed.len()) as u64;
        found.inspect(|&at| self.needed.swap(at, at / 2)).is_some()
    }

    /// Whether a win may still be possible without the `lost` savings. `None` means ask again.
    pub fn has_hope(&mut self, puzzle: &Puzzle, lost: Set, work: &mut u64) -> Option<bool> {
        let Some(&too_much) = self.wasted.get(self.allowed) else { return Some(true) };
        if let Some(at) = self.workable.iter().rposition(|workable| workable & lost == 0) {
            let last = self.workable.len() - 1;
            *work += (last - at) as u64;
            self.workable.swap(at, (at + last).div_ceil(2));
            return Some(true);
        }
        let not_chosen = members(lost).map(|at| !self.chosen[at]);
        let assumed: Vec<Lit> = [!too_much].into_iter().chain(not_chosen).collect();
        let before = self.sat.num_propagations();
        self.sat.cb().0.set(0);
        let answer = self.sat.solve_limited(&assumed);
        *work += 100 + self.workable.len() as u64 + 25 * (self.sat.num_propagations() - before);
        if answer == lbool::FALSE {
            let blamed = self.those(|lit| self.sat.unsat_core_contains_var(lit.var()));
            self.needed.push(blamed & lost);
            return Some(false);
        }
        if answer == lbool::TRUE {
            let choice = self.those(|lit| self.sat.value_lit(lit) == lbool::TRUE);
            match self.savings.find_clash(puzzle, choice, work) {
                Some(clash) => {
                    require_any(&mut self.sat, members(clash).map(|at| !self.chosen[at]));
                }
                None => self.workable.push(choice),
            }
        }
        None
    }

    fn those(&self, test: impl Fn(Lit) -> bool) -> Set {
        (0..).zip(&self.chosen).filter(|(_, lit)| test(**lit)).map(|(at, _)| 1 << at).sum()
    }
}
