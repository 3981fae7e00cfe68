//! Raises the lower bound: an exhaustive depth-first search for a win of exactly that length.

use std::cmp::Reverse;

use super::forecast::Forecast;
use super::hosts::Hosts;
use super::lower_bound::{Choice, LowerBound};
use super::outcome::Outcome;
use super::position::{ByFingerprint, Position, Puzzle, Step};
use super::savings::Set;

/// Holds the table to 72 MB. Once it is full the search goes on, only slower.
const MOST_REMEMBERED: usize = 3_600_000;

#[derive(Default)]
struct Node {
    position: Position,
    /// The savings that the moves so far have given up.
    lost: Set,
    /// The moves not yet tried, the likeliest last.
    choices: Vec<Choice>,
    taken: Step,
}

pub struct ExactSearch {
    /// The line being explored is `path[..depth]`. The rest is kept for its allocations.
    path: Vec<Node>,
    depth: usize,
    /// The position at `depth` is made, and waits for the forecast.
    is_waiting: bool,
    /// The most moves with which each position has been searched.
    searched: ByFingerprint<u16>,
    bound: LowerBound,
    hosts: Hosts,
    forecast: Forecast,
}

impl ExactSearch {
    pub fn new(puzzle: &Puzzle) -> ExactSearch {
        ExactSearch {
            path: Vec::new(),
            depth: 0,
            is_waiting: false,
            searched: ByFingerprint::default(),
            bound: LowerBound::default(),
            hosts: Hosts::default(),
            forecast: Forecast::new(puzzle),
        }
    }

    /// Does a little work. `moves` must stay the same until an outcome is returned.
    pub fn step(&mut self, puzzle: &Puzzle, moves: u32, work: &mut u64) -> Option<Outcome> {
        if self.is_waiting {
            self.branch(puzzle, moves - self.depth as u32, work);
        } else if self.go_on(puzzle, moves, work) {
            if puzzle.is_won(&self.path[self.depth].position) {
                let line = self.path[..self.depth].iter().map(|node| node.taken);
                return Some(Outcome::Won(line.collect()));
            }
            self.is_waiting = self.is_new(puzzle, moves - self.depth as u32);
        }
        (self.depth == 0 && !self.is_waiting).then_some(Outcome::Exhausted)
    }

    /// Makes the next position, or else backs out of one that has no move left to try.
    fn go_on(&mut self, puzzle: &Puzzle, moves: u32, work: &mut u64) -> bool {
        if self.path.len() == self.depth {
            self.path.push(Node::default());
        }
        let (line, rest) = self.path.split_at_mut(self.depth);
        let node = &mut rest[0];
        let Some(parent) = line.last_mut() else {
            node.position.clone_from(&puzzle.start);
            self.forecast.allow_waste(moves - self.bound.count(puzzle, &puzzle.start));
            return true;
        };
        while let Some(Choice { step, .. }) = parent.choices.pop() {
            node.lost = parent.lost | self.forecast.lost_by(step, &parent.position);
            if node.lost == parent.lost || !self.forecast.is_known_hopeless(node.lost, work) {
                parent.taken = step;
                node.position.clone_from(&parent.position);
                puzzle.apply(&mut node.position, step);
                *work += puzzle.step_work();
                return true;
            }
        }
        self.depth -= 1;
        false
    }

    fn is_new(&mut self, puzzle: &Puzzle, moves_left: u32) -> bool {
        let fingerprint = puzzle.fingerprint(&self.path[self.depth].position);
        if self.searched.get(&fingerprint).is_some_and(|&most| u32::from(most) >= moves_left) {
            return false;
        }
        if self.searched.len() < MOST_REMEMBERED {
            self.searched.insert(fingerprint, moves_left as u16);
        }
        true
    }

    /// Lists the waiting position's moves, unless it proves hopeless.
    fn branch(&mut self, puzzle: &Puzzle, moves_left: u32, work: &mut u64) {
        let node = &mut self.path[self.depth];
        let Some(has_hope) = self.forecast.has_hope(puzzle, node.lost, work) else { return };
        self.is_waiting = false;
        if !has_hope {
            return;
        }
        *work += 3 * puzzle.scan_work();
        if self.hosts.moves_needed(puzzle, &node.position) <= moves_left {
            let slack = moves_left - self.bound.count(puzzle, &node.position);
            *work += self.bound.choices(puzzle, &node.position, slack, &mut node.choices);
            node.choices.sort_by_key(|choice| (Reverse(choice.waste), choice.completes_triple));
            self.depth += 1;
        }
    }
}
