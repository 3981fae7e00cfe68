//! The ways to save moves on a kind with one triple, and which of them block each other.
//!
//! Given all the room in the world, such a kind takes three moves. It takes fewer only where a row
//! that holds it is the host, and then that row and the other copies have to wait for each other.
//! Savings that wait in a circle cannot all be had, here or in the real game.

use super::lower_bound::LowerBound;
use super::position::{Kind, Layer, Puzzle, Step};

/// A set of savings, by their places in `Savings::all`.
pub type Set = u128;

pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

#[derive(Clone, Copy)]
pub struct Saving {
    kind: Kind,
    /// The host, by its shelf and by the row behind it.
    shelf: u8,
    next: u16,
    /// The one copy that is not in the host waits elsewhere, for one more move.
    waits_aside: bool,
    /// The moves that it takes beyond the counting bound.
    pub waste: u32,
}

/// A kind's savings, and what it wastes without any.
pub struct Offer {
    pub savings: Set,
    pub waste_without: u32,
}

pub struct Savings {
    pub all: Vec<Saving>,
    /// Indexed by kind. A kind with no savings here is taken to leave freely at no waste.
    pub offers: Vec<Offer>,
    /// For playing out a set of savings.
    fronts: Vec<Layer>,
    progress: Vec<Progress>,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    saving: Option<Saving>,
    /// The copies that have left their rows.
    gone: u16,
}

impl Savings {
    pub fn new(puzzle: &Puzzle) -> Savings {
        let mut bound = LowerBound::default();
        bound.count(puzzle, &puzzle.start);
        let mut rows = vec![Vec::new(); puzzle.kinds];
        for (shelf, &front) in puzzle.start.fronts.iter().enumerate() {
            for layer in puzzle.layers_from(front) {
                layer.groups().for_each(|(kind, _)| rows[usize::from(kind)].push((shelf, layer)));
            }
        }
        let (mut all, mut offers) = (Vec::new(), Vec::new());
        for (kind, rows) in (0..).zip(rows) {
            let (spread, first) = (bound.spread(kind), all.len());
            let least = u32::from(spread.moves_needed());
            let is_tied = rows.iter().any(|(_, layer)| layer.tied_kind == kind);
            if spread.copies != 3 || rows.len() == 1 || first + 3 > Set::BITS as usize {
                offers.push(Offer { savings: 0, waste_without: 0 });
                continue;
            }
            for (shelf, layer) in rows {
                if puzzle.shelves[shelf].can_host(layer, kind)
                    && is_tied == (layer.tied_kind == kind)
                {
                    let moves = 3 - layer.count(kind) as u32;
                    let direct = Saving {
                        kind,
                        shelf: shelf as u8,
                        next: layer.next,
                        waits_aside: false,
                        waste: moves - least,
                    };
                    all.push(direct);
                    all.extend((moves == 1).then_some(Saving {
                        waits_aside: true,
                        waste: 1,
                        ..direct
                    }));
                }
            }
            let savings = (first..all.len()).map(|index| 1 << index).sum();
            offers.push(Offer { savings, waste_without: 3 - least });
        }
        Savings { all, offers, fronts: Vec::new(), progress: Vec::new() }
    }

    /// The savings that a step gives up. `fronts` are those before it.
    pub fn lost_by(&self, step: Step, fronts: &[Layer]) -> Set {
        let is_lost = |&index: &usize| {
            let saving = self.all[index];
            let is_host =
                |shelf: u8| saving.shelf == shelf && fronts[usize::from(shelf)].next == saving.next;
            if saving.waits_aside { is_host(step.from) } else { !is_host(step.to) }
        };
        let offered = members(self.offers[usize::from(step.kind)].savings);
        offered.filter(is_lost).map(|index| 1 << index).sum()
    }

    /// Some of the savings that cannot be had together, with none to spare. `None` if all can.
    pub fn find_clash(&mut self, puzzle: &Puzzle, chosen: Set, work: &mut u64) -> Option<Set> {
        let mut clash = self.left_waiting(puzzle, chosen, work)?;
        for index in members(clash).collect::<Vec<_>>() {
            if clash & 1 << index != 0 {
                clash = self.left_waiting(puzzle, clash & !(1 << index), work).unwrap_or(clash);
            }
        }
        Some(clash)
    }

    /// Plays as far as the savings allow. If that is not to the end, returns those that stop it.
    fn left_waiting(&mut self, puzzle: &Puzzle, chosen: Set, work: &mut u64) -> Option<Set> {
        self.progress.clear();
        self.progress.resize(puzzle.kinds, Progress::default());
        for saving in members(chosen).map(|index| self.all[index]) {
            self.progress[usize::from(saving.kind)].saving = Some(saving);
        }
        self.fronts.clone_from(&puzzle.start.fronts);
        let (mut matches, mut goes_on) = (0, true);
        while std::mem::take(&mut goes_on) {
            *work += 8 * self.fronts.len() as u64;
            for shelf in 0..self.fronts.len() {
                while self.play_on(puzzle, shelf, &mut matches) {
                    *work += 20;
                    goes_on = true;
                }
            }
        }
        let in_front = self.fronts.iter().flat_map(|front| front.items);
        let waiting = in_front.fold(0, |set, kind| set | self.offers[usize::from(kind)].savings);
        let is_locked = puzzle.shelves.iter().any(|rules| matches < rules.opens_at);
        let stopped = usize::from(matches) * 3 < puzzle.items;
        // A lock may be waiting for any match at all.
        stopped.then_some(if is_locked { chosen } else { chosen & waiting })
    }

    /// Does one thing that the shelf can do, if there is any.
    fn play_on(&mut self, puzzle: &Puzzle, shelf: usize, matches: &mut u16) -> bool {
        let front = self.fronts[shelf];
        if *matches < puzzle.shelves[shelf].opens_at {
            return false;
        }
        if front.items[0] == 0 {
            let next = puzzle.layers_from(front).nth(1);
            self.fronts[shelf] = next.unwrap_or(front);
            return next.is_some();
        }
        for kind in front.items.into_iter().filter(|&kind| kind != 0) {
            let progress = &mut self.progress[usize::from(kind)];
            let Some(saving) = progress.saving else {
                progress.gone += 1;
                *matches += u16::from(progress.gone.is_multiple_of(3));
                self.fronts[shelf].remove(kind);
                return true;
            };
            let host = usize::from(saving.shelf);
            let is_shown =
                self.fronts[host].next == saving.next && *matches >= puzzle.shelves[host].opens_at;
            // Either copy could be the one to take a single free slot, so both are let go.
            let has_room = is_shown && self.fronts[host].len() < 3;
            if is_shown && host == shelf {
                if front.count(kind) < front.len() || front.len() + usize::from(progress.gone) < 3 {
                    continue;
                }
                self.fronts[shelf].items = [0; 3];
                *matches += 1;
            } else if has_room || saving.waits_aside {
                progress.gone += 1;
                self.fronts[shelf].remove(kind);
            } else {
                continue;
            }
            return true;
        }
        false
    }
}
