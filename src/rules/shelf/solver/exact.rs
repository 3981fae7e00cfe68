//! Raises the lower bound: an exhaustive depth-first search for a win of exactly that length.

use super::lower_bound::{Choice, LowerBound};
use super::outcome::Outcome;
use super::position::{ByFingerprint, Position, Puzzle, Step};

/// Holds the table to 36 MB. Once it is full the search goes on, only slower.
const MOST_REMEMBERED: usize = 1_800_000;

#[derive(Default)]
struct Node {
    position: Position,
    /// The moves not yet tried, the likeliest last.
    choices: Vec<Choice>,
    taken: Step,
}

#[derive(Default)]
pub struct ExactSearch {
    /// The line being explored is `path[..depth]`. The rest is kept for its allocations.
    path: Vec<Node>,
    depth: usize,
    /// The most moves with which each position has been searched.
    searched: ByFingerprint<u16>,
    bound: LowerBound,
}

impl ExactSearch {
    /// Visits one position. `moves` must stay the same until an outcome is returned.
    pub fn step(&mut self, puzzle: &Puzzle, moves: u32, work: &mut u64) -> Option<Outcome> {
        if self.path.len() == self.depth {
            self.path.push(Node::default());
        }
        let (line, rest) = self.path.split_at_mut(self.depth);
        let node = &mut rest[0];
        if let Some(parent) = line.last_mut() {
            let Some(choice) = parent.choices.pop() else {
                self.depth -= 1;
                return (self.depth == 0).then_some(Outcome::Exhausted);
            };
            parent.taken = choice.step;
            node.position.clone_from(&parent.position);
            puzzle.apply(&mut node.position, choice.step);
        } else {
            node.position.clone_from(&puzzle.start);
        }
        *work += puzzle.step_work();
        if puzzle.is_won(&node.position) {
            return Some(Outcome::Won(line.iter().map(|node| node.taken).collect()));
        }
        let moves_left = moves - self.depth as u32;
        let fingerprint = puzzle.fingerprint(&node.position);
        if self.searched.get(&fingerprint).is_some_and(|&most| u32::from(most) >= moves_left) {
            return None;
        }
        if self.searched.len() < MOST_REMEMBERED {
            self.searched.insert(fingerprint, moves_left as u16);
        }
        *work += puzzle.scan_work();
        let slack = moves_left - self.bound.count(puzzle, &node.position);
        *work += self.bound.choices(puzzle, &node.position, slack, &mut node.choices);
        node.choices
            .sort_by_key(|choice| (std::cmp::Reverse(choice.waste), choice.completes_triple));
        self.depth += 1;
        None
    }
}
