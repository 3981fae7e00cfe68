//! Finds short wins: a breadth-first search that keeps only the most promising positions.

use super::heuristic::{Heuristic, Weights};
use super::lower_bound::{Choice, LowerBound};
use super::outcome::Outcome;
use super::position::{ByFingerprint, Position, Puzzle, Step};

/// Added to a candidate's score for each better one that has uncovered the same rows (its family).
/// Without it the beam fills up with rearrangements of one idea, which all fail together.
const CROWDING: i32 = 80;
/// A position with this many more wasteless moves than the beam is wide needs no others tried.
const ENOUGH_SPARE_MOVES: usize = 16;

/// What a move does besides moving its item, and on which shelves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    Matches(u8, u8),
    Advances(u8),
    Quiet,
}

/// A move not yet made. Its estimate leaves out the effect.
#[derive(Clone, Copy)]
struct RatedMove {
    effect: Effect,
    estimate: i32,
    choice: Choice,
}

/// A position that may be kept for the next depth.
#[derive(Clone, Copy)]
struct Candidate {
    score: i32,
    /// The score with crowding added. The lowest are kept.
    rank: i32,
    fingerprint: u64,
    family: u64,
    parent: u32,
    step: Step,
}

pub struct Beam {
    width: usize,
    /// The positions at the present depth, and how many of them are expanded.
    positions: Vec<Position>,
    expanded: usize,
    /// For each depth, the parent of each position kept there and the step from it.
    trail: Vec<Vec<(u32, Step)>>,
    candidates: Vec<Candidate>,
    /// No candidate with this score or worse can make the cut any more.
    cutoff: i32,
    offered: ByFingerprint<()>,
    kept: ByFingerprint<()>,
    /// A beam that never drops a position is an exhaustive search.
    dropped_any: bool,
    bound: LowerBound,
    heuristic: Heuristic,
    choices: Vec<Choice>,
    rated: Vec<RatedMove>,
    child: Position,
}

impl Beam {
    pub fn new(puzzle: &Puzzle, width: usize, weights: Weights) -> Beam {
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
            bound: LowerBound::default(),
            heuristic: Heuristic::new(weights),
            choices: Vec::new(),
            rated: Vec::new(),
            child: Position::default(),
        }
    }

    /// Expands one position in search of a win of at most `most_moves`.
    pub fn step(&mut self, puzzle: &Puzzle, most_moves: u32, work: &mut u64) -> Option<Outcome> {
        if self.expanded == self.positions.len() {
            *work += self.candidates.len() as u64 * puzzle.step_work();
            self.descend(puzzle);
        }
        // With no win to beat, nothing else would end a search that makes no headway.
        let too_deep = self.trail.len() > 2 * puzzle.items + 40;
        if self.positions.is_empty() || too_deep {
            let complete = self.positions.is_empty() && !self.dropped_any;
            return Some(if complete { Outcome::Exhausted } else { Outcome::GaveUp });
        }
        let parent = self.expanded;
        self.expanded += 1;
        let position = &self.positions[parent];
        let needed = self.bound.count(puzzle, position);
        *work += 2 * puzzle.scan_work();
        let slack = most_moves.checked_sub(self.trail.len() as u32 + needed)?;
        *work += self.bound.choices(puzzle, position, 0, &mut self.choices);
        if slack > 0 && self.choices.len() < self.width + ENOUGH_SPARE_MOVES {
            *work += self.bound.choices(puzzle, position, slack, &mut self.choices);
        } else {
            self.dropped_any |= slack > 0;
        }
        self.offer_children(puzzle, parent, needed, work).map(Outcome::Won)
    }

    /// Returns the whole line if one of the choices wins.
    fn offer_children(
        &mut self,
        puzzle: &Puzzle,
        parent: usize,
        needed: u32,
        work: &mut u64,
    ) -> Option<Vec<Step>> {
        let mut rated = std::mem::take(&mut self.rated);
        self.rate_moves(puzzle, parent, needed, &mut rated);
        *work += 8 * rated.len() as u64;
        for family in rated.chunk_by(|a, b| a.effect == b.effect) {
            let (mut crowding, mut correction) = (0, None);
            for &RatedMove { effect, estimate, choice } in family {
                let known = correction.or((effect == Effect::Quiet).then_some(0));
                if known.is_some_and(|correction| estimate + correction + crowding >= self.cutoff) {
                    break;
                }
                self.child.clone_from(&self.positions[parent]);
                puzzle.apply(&mut self.child, choice.step);
                *work += puzzle.step_work();
                if puzzle.is_won(&self.child) {
                    return Some(self.line(parent, choice.step));
                }
                let fingerprint = puzzle.fingerprint(&self.child);
                if self.kept.contains_key(&fingerprint) {
                    continue;
                }
                crowding += CROWDING;
                if self.offered.insert(fingerprint, ()).is_some() {
                    continue;
                }
                let mut score = estimate;
                if effect != Effect::Quiet {
                    *work += puzzle.scan_work();
                    score = self.heuristic.score(
                        puzzle,
                        &self.child,
                        needed + u32::from(choice.waste) - 1,
                    );
                    correction = Some(score - estimate);
                }
                let (family, parent, step) = (self.child.family(), parent as u32, choice.step);
                self.offer(Candidate { score, rank: score, fingerprint, family, parent, step });
            }
        }
        self.rated = rated;
        None
    }

    /// Sorts the choices into families, the best of each first, so that most need not be made.
    fn rate_moves(
        &mut self,
        puzzle: &Puzzle,
        parent: usize,
        needed: u32,
        out: &mut Vec<RatedMove>,
    ) {
        let position = &self.positions[parent];
        let score = self.heuristic.score(puzzle, position, needed);
        self.heuristic.prepare_changes(puzzle, position);
        out.clear();
        for &choice in &self.choices {
            let source = position.fronts[usize::from(choice.step.from)];
            let effect = match choice.step {
                Step { from, to, .. } if choice.completes_triple => Effect::Matches(from, to),
                Step { from, .. } if source.len() == 1 && !source.is_last() => {
                    Effect::Advances(from)
                }
                _ => Effect::Quiet,
            };
            let estimate =
                score + self.heuristic.change(puzzle, position, choice.step, choice.waste);
            if effect != Effect::Quiet || estimate < self.cutoff {
                out.push(RatedMove { effect, estimate, choice });
            }
        }
        out.sort_by_key(|prospect| (prospect.effect, prospect.estimate));
    }

    fn offer(&mut self, candidate: Candidate) {
        if candidate.score < self.cutoff {
            self.candidates.push(candidate);
        }
        if self.candidates.len() >= 2 * self.width {
            self.trim();
        }
    }

    /// Fingerprints break every tie, so that no sorting algorithm can change the result.
    fn trim(&mut self) {
        if self.candidates.len() <= self.width {
            return;
        }
        self.candidates.sort_unstable_by_key(|it| (it.family, it.score, it.fingerprint));
        for family in self.candidates.chunk_by_mut(|a, b| a.family == b.family) {
            for (betters, candidate) in (0..).zip(family) {
                candidate.rank = candidate.score + CROWDING * betters;
            }
        }
        self.candidates.select_nth_unstable_by_key(self.width, |it| (it.rank, it.fingerprint));
        self.cutoff = self.candidates[self.width].rank;
        self.candidates.truncate(self.width);
        self.dropped_any = true;
    }

    fn descend(&mut self, puzzle: &Puzzle) {
        self.trim();
        // The best go first, to bring the next cutoff down early.
        self.candidates.sort_unstable_by_key(|it| (it.rank, it.fingerprint));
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
