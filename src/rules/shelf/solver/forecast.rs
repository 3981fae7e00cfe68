//! Whether enough savings can still be had together for a win of a given length.
//!
//! A SAT solver chooses savings, and is told of each clash that playing them out shows. What it has
//! learnt serves every later question, so most are answered from memory.

use std::cell::Cell;

use batsat::{Callbacks, Lit, SolverInterface, lbool};

use super::position::Puzzle;
use super::savings::{Savings, Set, members};

/// Keeps one call to the SAT solver to about a millisecond.
const DECISIONS_AT_A_TIME: u32 = 1500;
/// More waste than this is always taken to be enough.
const MOST_WASTE: usize = 12;

struct Pause(Cell<u32>);

impl Callbacks for Pause {
    fn stop(&self) -> bool {
        self.0.set(self.0.get() + 1);
        self.0.get() > DECISIONS_AT_A_TIME
    }
}

pub struct Forecast {
    pub savings: Savings,
    sat: batsat::Solver<Pause>,
    /// For each saving, whether it is chosen.
    chosen: Vec<Lit>,
    /// At index `n`, whether more than `n` moves are wasted.
    wastes_over: Vec<Lit>,
    /// The waste that the two lists below are about.
    waste: usize,
    /// Choices that work.
    workable: Vec<Set>,
    /// Sets of which every such choice needs one.
    needed: Vec<Set>,
    pub stats: [u64; 3],
}

impl Forecast {
    pub fn new(puzzle: &Puzzle) -> Forecast {
        let savings = Savings::new(puzzle);
        let mut sat = batsat::Solver::new(Default::default(), Pause(Cell::new(0)));
        let fresh = |sat: &mut batsat::Solver<Pause>| Lit::new(sat.new_var_default(), true);
        let chosen: Vec<Lit> = savings.all.iter().map(|_| fresh(&mut sat)).collect();
        let mut tallies: Vec<Vec<Lit>> = Vec::new();
        for offer in savings.offers.iter().filter(|offer| offer.waste_without > 0) {
            let mut wastes_over = Vec::new();
            for waste in 0..offer.waste_without {
                let cheap = members(offer.savings).filter(|&at| savings.all[at].waste <= waste);
                let over = fresh(&mut sat);
                sat.add_clause_reuse(&mut cheap.map(|at| chosen[at]).chain([over]).collect());
                wastes_over.push(over);
            }
            tallies.push(wastes_over);
            for a in members(offer.savings) {
                for b in members(offer.savings).filter(|&b| b < a) {
                    sat.add_clause_reuse(&mut vec![!chosen[a], !chosen[b]]);
                }
            }
        }
        // Adds the tallies up in pairs, each in unary.
        while tallies.len() > 1 {
            let (left, right) = (tallies.remove(0), tallies.remove(0));
            let sum: Vec<Lit> = (0..(left.len() + right.len()).min(MOST_WASTE)).map(|_| fresh(&mut sat)).collect();
            for a in 0..=left.len() {
                for b in (0..=right.len()).filter(|b| (1..=sum.len()).contains(&(a + b))) {
                    let reached = left[..a].last().into_iter().chain(right[..b].last());
                    sat.add_clause_reuse(&mut reached.map(|&lit| !lit).chain([sum[a + b - 1]]).collect());
                }
            }
            tallies.push(sum);
        }
        let wastes_over = tallies.pop().unwrap_or_default();
        Forecast { savings, sat, chosen, wastes_over, waste: 0, workable: Vec::new(), needed: Vec::new(), stats: [0; 3] }
    }

    /// Sets the most that a win may waste against the counting bound at the start.
    pub fn allow_waste(&mut self, waste: u32) {
        if self.waste != waste as usize {
            self.waste = waste as usize;
            self.needed.clear();
        }
    }

    pub fn is_known_hopeless(&self, lost: Set) -> bool {
        self.needed.iter().any(|needed| needed & !lost == 0)
    }

    /// Whether a win may still be possible without the `lost` savings. `None` means ask again.
    pub fn has_hope(&mut self, puzzle: &Puzzle, lost: Set, work: &mut u64) -> Option<bool> {
        let Some(&too_much) = self.wastes_over.get(self.waste) else { return Some(true) };
        if let Some(at) = self.needed.iter().position(|needed| needed & !lost == 0) {
            *work += at as u64;
            self.needed.swap(at, at / 2);
            return Some(false);
        }
        *work += self.needed.len() as u64;
        if let Some(at) = self.workable.iter().rposition(|workable| workable & lost == 0) {
            let last = self.workable.len() - 1;
            *work += (last - at) as u64;
            self.workable.swap(at, (at + last).div_ceil(2));
            return Some(true);
        }
        let assumed: Vec<Lit> = [!too_much].into_iter().chain(members(lost).map(|at| !self.chosen[at])).collect();
        let before = self.sat.num_propagations();
        self.sat.cb().0.set(0);
        let answer = self.sat.solve_limited(&assumed);
        *work += self.workable.len() as u64 + 25 * (self.sat.num_propagations() - before);
        let such = |test: &dyn Fn(Lit) -> bool| -> Set {
            (0..).zip(&self.chosen).filter(|(_, lit)| test(**lit)).map(|(at, _)| 1 << at).sum()
        };
        if answer == lbool::FALSE {
            self.stats[0] += 1;
            self.needed.push(such(&|lit| self.sat.unsat_core_contains_var(lit.var())) & lost);
            return Some(false);
        }
        if answer == lbool::TRUE {
            let choice = such(&|lit| self.sat.value_lit(lit) == lbool::TRUE);
            match self.savings.find_clash(puzzle, choice, work) {
                Some(clash) => {
                    self.stats[1] += 1;
                    self.sat.add_clause_reuse(&mut members(clash).map(|at| !self.chosen[at]).collect());
                }
                None => { self.stats[2] += 1; self.workable.push(choice) },
            }
        }
        None
    }
}
