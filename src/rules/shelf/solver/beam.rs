//! Finds short wins: a breadth-first search that keeps only the most promising positions.

use super::Outcome;
use super::outlook::Outlook;
use super::position::{ByFingerprint, Position, Puzzle, Step};
use super::tally::{Choice, Tally};

#[derive(Clone, Copy)]
struct Candidate {
    /// Lower is better.
    score: i32,
    fingerprint: u64,
    parent: u32,
    step: Step,
}

pub struct Beam {
    width: usize,
    /// The positions at the present depth, and how many of them are expanded.
    positions: Vec<Position>,
    expanded: usize,
    /// For each depth, how each position kept there was reached.
    trail: Vec<Vec<(u32, Step)>>,
    candidates: Vec<Candidate>,
    /// No candidate with this score or worse can make the cut any more.
    cutoff: i32,
    offered: ByFingerprint<()>,
    kept: ByFingerprint<()>,
    dropped_any: bool,
    tally: Tally,
    outlook: Outlook,
    choices: Vec<Choice>,
    child: Position,
}

impl Beam {
    pub fn new(puzzle: &Puzzle, width: usize) -> Beam {
        Beam {
            width,
            positions: vec![puzzle.start.clone()],
            expanded: 0,
            trail: Vec::new(),
            candidates: Vec::new(),
            cutoff: i32::MAX,
            offered: ByFingerprint::default(),
            kept: [(puzzle.fingerprint(&puzzle.start), ())].into_iter().collect(),
            dropped_any: false,
            tally: Tally::default(),
            outlook: Outlook::default(),
            choices: Vec::new(),
            child: Position::default(),
        }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// Expands one position in search of a win of at most `most_moves`.
    pub fn step(&mut self, puzzle: &Puzzle, most_moves: u32, work: &mut u64) -> Option<Outcome> {
        if self.expanded == self.positions.len() {
            *work += (self.candidates.len() * puzzle.frames.len()) as u64;
            self.descend(puzzle);
        }
        if self.positions.is_empty() || self.trail.len() > 4 * puzzle.items + 40 {
            let complete = self.positions.is_empty() && !self.dropped_any;
            return Some(if complete { Outcome::Exhausted } else { Outcome::GaveUp });
        }
        let parent = self.expanded;
        self.expanded += 1;
        let position = &self.positions[parent];
        let needed = self.tally.count(puzzle, position);
        *work += 4 * (puzzle.frames.len() + puzzle.layers.len()) as u64;
        let slack = most_moves.checked_sub(self.trail.len() as u32 + needed)?;
        self.choices.clear();
        self.tally.choices(puzzle, position, slack, &mut self.choices);
        for index in 0..self.choices.len() {
            let Choice { step, waste, .. } = self.choices[index];
            self.child.clone_from(&self.positions[parent]);
            puzzle.apply(&mut self.child, step);
            *work += 2 * (puzzle.frames.len() + puzzle.layers.len()) as u64;
            if puzzle.is_won(&self.child) {
                return Some(Outcome::Won(self.line(parent, step)));
            }
            let score = self.outlook.score(puzzle, &self.child, needed + u32::from(waste) - 1);
            self.offer(puzzle, score, parent, step);
        }
        None
    }

    fn offer(&mut self, puzzle: &Puzzle, score: i32, parent: usize, step: Step) {
        if score >= self.cutoff {
            return;
        }
        let fingerprint = puzzle.fingerprint(&self.child);
        if self.kept.contains_key(&fingerprint) || self.offered.insert(fingerprint, ()).is_some() {
            return;
        }
        self.candidates.push(Candidate { score, fingerprint, parent: parent as u32, step });
        if self.candidates.len() >= 2 * self.width {
            self.trim();
        }
    }

    fn trim(&mut self) {
        self.candidates.sort_unstable_by_key(|candidate| (candidate.score, candidate.fingerprint));
        if let Some(first_dropped) = self.candidates.get(self.width) {
            self.cutoff = first_dropped.score;
            self.dropped_any = true;
            self.candidates.truncate(self.width);
        }
    }

    fn descend(&mut self, puzzle: &Puzzle) {
        self.trim();
        let children = self.candidates.iter().map(|candidate| {
            let mut child = self.positions[candidate.parent as usize].clone();
            puzzle.apply(&mut child, candidate.step);
            child
        });
        self.positions = children.collect();
        self.kept.extend(self.candidates.iter().map(|candidate| (candidate.fingerprint, ())));
        self.trail.push(self.candidates.drain(..).map(|it| (it.parent, it.step)).collect());
        self.offered.clear();
        (self.expanded, self.cutoff) = (0, i32::MAX);
    }

    fn line(&self, mut index: usize, last: Step) -> Vec<Step> {
        let mut steps = vec![last];
        for depth in self.trail.iter().rev() {
            let (parent, step) = depth[index];
            steps.push(step);
            index = parent as usize;
        }
        steps.reverse();
        steps
    }
}
