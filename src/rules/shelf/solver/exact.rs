//! Raises the lower bound: an exhaustive depth-first search for a win of exactly that length.

use super::errands::{Errand, Errands, Planner, order};
use super::forecast::Forecast;
use super::savings::Set;
use super::hosts::Hosts;
use super::lower_bound::LowerBound;
use super::outcome::Outcome;
use super::position::{ByFingerprint, Position, Puzzle, Step};

/// Holds the table to 36 MB. Once it is full the search goes on, only slower.
const MOST_REMEMBERED: usize = 14_000_000;

#[derive(Default)]
struct Node {
    position: Position,
    moves_left: u32,
    lost: Set,
    /// Those not yet tried, the likeliest last.
    errands: Errands,
    taken: Option<Errand>,
}

#[derive(Default)]
pub struct ExactSearch {
    /// The line being explored is `path[..depth]`. The rest is kept for its allocations.
    path: Vec<Node>,
    depth: usize,
    /// The most moves with which each position has been searched.
    searched: ByFingerprint<u16>,
    bound: LowerBound,
    hosts: Hosts,
    forecast: Option<Forecast>,
    asking: bool,
    mode: u8,
    choices: Vec<super::lower_bound::Choice>,
    pub stats: [u64; 12],
}

impl ExactSearch {
    /// Visits one position. `moves` must stay the same until an outcome is returned.
    pub fn show(&self) { eprintln!("  at end {:?} {:?}", self.stats, self.forecast.as_ref().map(|it| it.stats)); }
 pub fn step(&mut self, puzzle: &Puzzle, moves: u32, work: &mut u64) -> Option<Outcome> {
        if self.path.len() == self.depth {
            self.path.push(Node::default());
        }
        if self.forecast.is_none() { self.mode = std::env::var("M").unwrap().parse().unwrap(); }
        let forecast = self.forecast.get_or_insert_with(|| Forecast::new(puzzle));
        let (line, rest) = self.path.split_at_mut(self.depth);
        let node = &mut rest[0];
        if !self.asking {
        if let Some(parent) = line.last_mut() {
            let Some(errand) = parent.errands.list.pop() else {
                self.depth -= 1;
                if self.depth == 0 && std::env::var("V").is_ok() { eprintln!("  exhausted {moves} {:?} {:?} {}ms", self.stats, forecast.stats, *work/150000); }
                return (self.depth == 0).then_some(Outcome::Exhausted);
            };
            let steps = &parent.errands.steps[errand.steps.clone()];
            node.lost = steps.iter().fold(parent.lost, |lost, &step| lost | forecast.savings.lost_by(step, &parent.position.fronts));
            node.position.clone_from(&parent.position);
            puzzle.apply_all(&mut node.position, steps);
            node.moves_left = parent.moves_left - errand.moves;
            parent.taken = Some(errand);
        } else {
            node.position.clone_from(&puzzle.start);
            node.moves_left = moves;
            forecast.allow_waste(moves - self.bound.count(puzzle, &puzzle.start));
        }
        *work += puzzle.step_work();
        self.stats[0] += 1;
        if puzzle.is_won(&node.position) {
            return Some(self.line(puzzle).map_or(Outcome::GaveUp, Outcome::Won));
        }
        let fingerprint = puzzle.fingerprint(&node.position);
        if self.searched.get(&fingerprint).is_some_and(|&most| u32::from(most) >= node.moves_left) {
            return None;
        }
        if self.searched.len() < MOST_REMEMBERED {
            self.searched.insert(fingerprint, node.moves_left as u16);
        }
        self.stats[1] += 1;
        }
        let hope = if self.mode & 2 != 0 { forecast.has_hope(puzzle, node.lost, work) } else { Some(true) };
        self.asking = hope.is_none();
        if !hope? {
            return (self.depth == 0).then_some(Outcome::Exhausted);
        }
        self.stats[11] += 1;
        *work += 3 * puzzle.scan_work();
        if self.mode & 4 != 0 && self.hosts.moves_needed(puzzle, &node.position) > node.moves_left {
            return None;
        }
        let slack = node.moves_left - self.bound.count(puzzle, &node.position);
        self.stats[2 + slack.min(8) as usize] += 1;
        node.errands.steps.clear();
        if slack == 0 && !self.bound.any_lacks_host() && self.mode & 1 != 0 {
        let mut planner = Planner::new(puzzle, &node.position, &mut self.bound, slack, &mut node.errands);
        planner.plan_all();
        *work += planner.work;
        } else {
            *work += self.bound.choices(puzzle, &node.position, slack, &mut self.choices);
            self.choices.sort_by_key(|it| !it.completes_triple);
            for (at, choice) in self.choices.iter().enumerate() {
                node.errands.steps.push(choice.step);
                node.errands.list.push(Errand { steps: at..at + 1, moves: 1, waste: choice.waste.into() });
            }
        }
        node.errands.list.reverse();
        node.errands.list.sort_by_key(|errand| std::cmp::Reverse(errand.waste));
        self.depth += 1;
        None
    }

    fn line(&self, puzzle: &Puzzle) -> Option<Vec<Step>> {
        let mut line = Vec::new();
        for pair in self.path[..=self.depth].windows(2) {
            let errand = pair[0].taken.as_ref()?;
            let steps = &pair[0].errands.steps[errand.steps.clone()];
            let (spare, end) = (errand.moves - steps.len() as u32, puzzle.fingerprint(&pair[1].position));
            line.extend(order(puzzle, &pair[0].position, steps, spare, end)?);
        }
        Some(line)
    }
}
