//! The ways from a position to its next event, which is a match or a row coming forward.
//!
//! A move that does nothing for the next event can wait until after it. So the exact search need
//! not try moves one by one, in every order, but only errands: an event with the moves that it
//! needs. An errand is a set of moves, which `order` then puts in a line.

use std::ops::Range;

use super::lower_bound::{LowerBound, Spread};
use super::position::{Kind, Layer, Position, Puzzle, Step};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Goal {
    pub shelf: usize,
    /// The kind to match there, or 0 to empty the row.
    pub kind: Kind,
}

#[derive(Clone)]
pub struct Errand {
    pub steps: Range<usize>,
    /// One more than its steps where they go round among full shelves: one item must wait aside.
    pub moves: u32,
    pub waste: u32,
}

/// The errands found, and the steps that they point into.
#[derive(Default)]
pub struct Errands {
    pub list: Vec<Errand>,
    pub steps: Vec<Step>,
}

/// A front as the steps so far leave it. It may hold too much until more are added.
#[derive(Clone, Copy)]
struct Front {
    unmoved: Layer,
    arrived: Layer,
    /// 0 for a shelf that is not open.
    slots: usize,
}

impl Front {
    fn len(self) -> usize {
        self.unmoved.len() + self.arrived.len()
    }

    fn count(self, kind: Kind) -> usize {
        self.unmoved.count(kind) + self.arrived.count(kind)
    }

    fn movable_kinds(self) -> impl Iterator<Item = Kind> {
        let groups = self.unmoved.groups();
        groups.filter(move |&(kind, size)| self.unmoved.can_give(kind, size)).map(|(kind, _)| kind)
    }
}

/// What the steps so far have decided.
#[derive(Clone, Copy, Default)]
struct Draft {
    waste: u32,
    /// The one other shelf that a match may empty with its last move.
    emptied: Option<usize>,
    /// The steps being added are a round that must come back to this shelf.
    round_from: Option<usize>,
}

pub struct Planner<'a> {
    puzzle: &'a Puzzle,
    position: &'a Position,
    bound: &'a mut LowerBound,
    found: &'a mut Errands,
    slack: u32,
    goal: Goal,
    fronts: Vec<Front>,
    steps: Vec<Step>,
    pub work: u64,
}

impl<'a> Planner<'a> {
    /// `bound` has counted the position. No errand will waste more than `slack`.
    pub fn new(
        puzzle: &'a Puzzle,
        position: &'a Position,
        bound: &'a mut LowerBound,
        slack: u32,
        found: &'a mut Errands,
    ) -> Planner<'a> {
        let fronts = position.fronts.iter().enumerate().map(|(shelf, &unmoved)| Front {
            unmoved,
            arrived: Layer { items: [0; 3], ..unmoved },
            slots: if puzzle.is_open(position, shelf) { puzzle.shelves[shelf].slots.into() } else { 0 },
        });
        let (goal, fronts) = (Goal { shelf: 0, kind: 0 }, fronts.collect());
        Planner { puzzle, position, bound, found, slack, goal, fronts, steps: Vec::new(), work: 0 }
    }

    pub fn plan_all(&mut self) {
        if self.fronts.iter().all(|front| front.len() >= front.slots) {
            return;
        }
        let mut in_reach = vec![0_u8; self.puzzle.kinds];
        for front in self.fronts.iter().filter(|front| front.slots > 0) {
            for kind in front.unmoved.items {
                in_reach[usize::from(kind)] = in_reach[usize::from(kind)].saturating_add(1);
            }
        }
        let can_force = self.slack == 0 && !self.bound.any_lacks_host();
        let mut bare = 0;
        for kind in (1..self.puzzle.kinds as Kind).filter(|&kind| in_reach[usize::from(kind)] >= 3) {
            bare = 0;
            for shelf in 0..self.fronts.len() {
                if self.is_twin(shelf, &mut bare) { continue; }
                let (rules, front) = (self.puzzle.shelves[shelf], self.fronts[shelf]);
                let spread = self.bound.spread(kind);
                let leaves_tied_copy = front.unmoved.tied_kind != kind && spread.free_hosts() == 0;
                if front.slots == 3 && rules.can_host(front.unmoved, kind) && !leaves_tied_copy {
                    let before = self.found.list.len();
                    self.plan(Goal { shelf, kind });
                    if can_force && spread.copies == 3 && front.count(kind) == front.len() {
                        let plain = |it: &&Errand| it.steps.len() == 3 - front.len();
                        if let Some(forced) = self.found.list[before..].iter().find(plain).cloned() {
                            self.found.list = vec![forced];
                            return;
                        }
                    }
                }
            }
        }
        for shelf in 0..self.fronts.len() {
            let front = self.fronts[shelf];
            if front.slots > 0 && !front.unmoved.is_last() && front.unmoved.tied_kind == 0 {
                self.plan(Goal { shelf, kind: 0 });
            }
        }
    }

    fn plan(&mut self, goal: Goal) {
        self.goal = goal;
        self.extend(Draft::default());
    }

    /// Adds steps for the first thing that is amiss, in every way that could mend it.
    fn extend(&mut self, draft: Draft) {
        let Goal { shelf: host, kind: wanted } = self.goal;
        let at_host = self.fronts[host];
        if wanted != 0 && at_host.count(wanted) < 3 {
            let first = self.steps.last().map_or(0, |step| usize::from(step.from));
            for from in first..self.fronts.len() {
                if self.fronts[from].slots > 0 && self.fronts[from].movable_kinds().any(|kind| kind == wanted) {
                    self.try_step(wanted, from, host, draft);
                }
            }
        } else if let Some(kind) = at_host.movable_kinds().find(|&kind| kind != wanted) {
            self.send_away(kind, host, draft);
        } else if let Some(shelf) = self.find_touched(|at| self.fronts[at].len() > self.fronts[at].slots) {
            self.make_room(shelf, draft);
        } else if let Some(shelf) = self.find_touched(|at| self.comes_forward(at) && at != host && Some(at) != draft.emptied) {
            if wanted != 0 && draft.emptied.is_none() {
                self.extend(Draft { emptied: Some(shelf), ..draft });
            }
            self.hold_back(shelf, draft);
        } else {
            self.finish(draft);
        }
    }

    fn touched(&self) -> impl Iterator<Item = usize> + use<'_, 'a> {
        self.steps.iter().flat_map(|step| [step.from, step.to]).map(usize::from)
    }

    fn find_touched(&self, wanted: impl Fn(usize) -> bool) -> Option<usize> {
        self.touched().find(|&at| wanted(at))
    }

    fn comes_forward(&self, shelf: usize) -> bool {
        self.fronts[shelf].len() == 0 && !self.fronts[shelf].unmoved.is_last()
    }

    fn make_room(&mut self, shelf: usize, draft: Draft) {
        for kind in self.fronts[shelf].movable_kinds() {
            self.send_away(kind, shelf, draft);
        }
    }

    /// Whether it is an empty shelf just like one that was seen before, as `seen` records.
    fn is_twin(&self, shelf: usize, seen: &mut u8) -> bool {
        let rules = self.puzzle.shelves[shelf];
        let front = self.fronts[shelf];
        let is_bare = front.slots > 0 && self.position.fronts[shelf].len() == 0 && front.len() == 0 && rules.sign == 0;
        let sort = u8::from(is_bare) << (rules.slots + u8::from(rules.despawns));
        let is_twin = *seen & sort != 0;
        *seen |= sort;
        is_twin
    }

    fn send_away(&mut self, kind: Kind, from: usize, draft: Draft) {
        let needs_company = draft.waste == self.slack && !self.bound.spread(kind).lacks_host();
        let mut bare = 0;
        self.work += 2 * self.fronts.len() as u64;
        for to in 0..self.fronts.len() {
            let front = self.fronts[to];
            if (needs_company && front.count(kind) == 0) || to == self.goal.shelf || Some(to) == draft.emptied {
                continue;
            }
            let leaves_round = draft.round_from.is_some_and(|start| to != start && front.len() < front.slots);
            if !leaves_round && front.count(kind) < 2 && !self.is_twin(to, &mut bare) {
                self.try_step(kind, from, to, draft);
            }
        }
    }

    /// Keeps the row behind from coming forward, by putting any item on the shelf.
    fn hold_back(&mut self, shelf: usize, draft: Draft) {
        if draft.waste == self.slack && !self.bound.any_lacks_host() {
            return;
        }
        for from in 0..self.fronts.len() {
            if self.fronts[from].slots > 0 && from != self.goal.shelf {
                for kind in self.fronts[from].movable_kinds() {
                    self.try_step(kind, from, shelf, draft);
                }
            }
        }
    }

    fn try_step(&mut self, kind: Kind, from: usize, to: usize, draft: Draft) {
        let (source, target) = (self.fronts[from], self.fronts[to]);
        let rules = self.puzzle.shelves[to];
        // A shelf that both gives and takes a kind is a detour.
        let is_detour = from == to
            || source.arrived.count(kind) > 0
            || target.unmoved.count(kind) < self.position.fronts[to].count(kind);
        let never_free = target.slots == 1 && !target.unmoved.is_last();
        if is_detour || never_free || target.arrived.len() >= target.slots || !rules.accepts(kind) {
            return;
        }
        self.work += 20;
        let before = self.bound.spread(kind);
        let mut after: Spread = before;
        let (had, company) = (source.count(kind), target.count(kind));
        after.resize(self.puzzle.shelves[from], source.unmoved, kind, had, had - 1);
        after.resize(rules, target.unmoved, kind, company, company + 1);
        let waste = draft.waste + u32::from(after.moves_needed() + 1 - before.moves_needed());
        if waste > self.slack {
            return;
        }
        self.bound.set_spread(kind, after);
        self.fronts[from].unmoved.remove(kind);
        self.fronts[to].arrived.add(kind);
        self.steps.push(Step { kind, from: from as u8, to: to as u8 });
        self.extend(Draft { waste, ..draft });
        self.steps.pop();
        (self.fronts[from], self.fronts[to]) = (source, target);
        self.bound.set_spread(kind, before);
    }

    fn finish(&mut self, draft: Draft) {
        let had_room = |at: usize| self.position.fronts[at].len() < self.fronts[at].slots;
        let aside = u32::from(!self.touched().any(had_room));
        if draft.waste + aside <= self.slack {
            let start = self.found.steps.len();
            self.found.steps.extend_from_slice(&self.steps);
            self.found.list.push(Errand {
                steps: start..self.found.steps.len(),
                moves: self.steps.len() as u32 + aside,
                waste: draft.waste + aside,
            });
        }
        // A round among full shelves cannot wait: only now does a free slot pass through them.
        for shelf in 0..self.fronts.len() {
            let front = self.fronts[shelf];
            if shelf != self.goal.shelf && front.len() == front.slots && self.touched().any(|at| at == shelf) {
                self.make_room(shelf, Draft { round_from: (aside == 0).then_some(shelf), ..draft });
            }
        }
    }
}

/// Puts an errand's steps in an order that the rules allow, with `spare` more for waiting aside.
pub fn order(puzzle: &Puzzle, from: &Position, steps: &[Step], spare: u32, end: u64) -> Option<Vec<Step>> {
    if steps.is_empty() {
        return (puzzle.fingerprint(from) == end).then(Vec::new);
    }
    for (index, &step) in steps.iter().enumerate() {
        let waits = (0..puzzle.shelves.len() as u8).filter(|&to| spare > 0 && to != step.to);
        for to in [step.to].into_iter().chain(waits) {
            let first = Step { to, ..step };
            if !puzzle.allows(from, first) {
                continue;
            }
            let (mut next, mut rest) = (from.clone(), steps.to_vec());
            puzzle.apply(&mut next, first);
            rest.remove(index);
            rest.extend((to != step.to).then_some(Step { from: to, ..step }));
            if let Some(line) = order(puzzle, &next, &rest, spare - u32::from(to != step.to), end) {
                return Some([vec![first], line].concat());
            }
        }
    }
    None
}
