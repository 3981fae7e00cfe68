//! The counting bound, and the moves of a position with what each wastes against it.
//!
//! An item can be matched without moving only in the row where it lies, and a row hosts one such
//! match. So of a kind with `n` triples, only its `n` largest groups can stay put, and every other
//! copy needs a move. A move lowers that count by one at best; what it falls short is its waste.

use super::position::{Kind, Position, Puzzle, Step};

/// How the copies of one kind lie.
#[derive(Clone, Copy, Default)]
pub struct Spread {
    pub copies: u16,
    /// Groups on three-slot shelves, counted by size. Index 0 is scratch.
    groups: [u16; 4],
}

impl Spread {
    fn moves_needed(self) -> u16 {
        let [_, singles, pairs, triples] = self.groups;
        let hosts = self.copies / 3;
        // Each host keeps a first item if it is a group at all, a second if a pair, and so on.
        let staying = triples + hosts.min(triples + pairs) + hosts.min(triples + pairs + singles);
        self.copies - staying
    }

    /// Too few rows hold it for its matches, so that any free slot might do it good.
    pub fn lacks_host(self) -> bool {
        self.groups[1..].iter().sum::<u16>() < self.copies / 3
    }

    fn resized(mut self, from: usize, to: usize) -> Spread {
        self.groups[from] = self.groups[from].wrapping_sub(1);
        self.groups[to] = self.groups[to].wrapping_add(1);
        self
    }
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub step: Step,
    /// 0, 1 or 2.
    pub waste: u8,
    pub completes_triple: bool,
}

/// Reused from one position to the next, to spare allocations.
#[derive(Default)]
pub struct Tally {
    pub spreads: Vec<Spread>,
    targets: Vec<usize>,
}

impl Tally {
    /// Counts a position's items, and returns the fewest moves that could win it.
    pub fn count(&mut self, puzzle: &Puzzle, position: &Position) -> u32 {
        self.spreads.clear();
        self.spreads.resize(puzzle.kinds, Spread::default());
        for (&front, frame) in position.fronts.iter().zip(&puzzle.frames) {
            for layer in puzzle.layers_from(front) {
                for (kind, size) in layer.groups() {
                    let spread = &mut self.spreads[usize::from(kind)];
                    spread.copies += size as u16;
                    spread.groups[size] += u16::from(frame.slots == 3);
                }
            }
        }
        self.spreads.iter().map(|spread| u32::from(spread.moves_needed())).sum()
    }

    pub fn spread(&self, kind: Kind) -> Spread {
        self.spreads[usize::from(kind)]
    }

    /// Lists the distinct moves of the position last counted that waste at most `slack`.
    /// Returns the work that they cost.
    pub fn choices(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
        slack: u32,
        out: &mut Vec<Choice>,
    ) -> u64 {
        out.clear();
        self.find_targets(puzzle, position);
        let hosts = |shelf: usize| puzzle.frames[shelf].slots == 3;
        for from in (0..position.fronts.len()).filter(|&shelf| puzzle.is_open(position, shelf)) {
            for (kind, size) in position.fronts[from].groups() {
                let spread = self.spread(kind);
                let lifted = if hosts(from) { spread.resized(size, size - 1) } else { spread };
                let needs_company = slack == 0 && !spread.lacks_host();
                for &to in &self.targets {
                    let company = position.fronts[to].count(kind);
                    if to == from || (needs_company && company == 0) {
                        continue;
                    }
                    let placed =
                        if hosts(to) { lifted.resized(company, company + 1) } else { lifted };
                    let waste = (placed.moves_needed() + 1 - spread.moves_needed()) as u8;
                    if u32::from(waste) <= slack {
                        let step = Step { kind, from: from as u8, to: to as u8 };
                        out.push(Choice { step, waste, completes_triple: company == 2 });
                    }
                }
            }
        }
        if let Some(forced) = self.forced(slack, out) {
            out.clear();
            out.push(forced);
        }
        (position.fronts.len() * (4 + self.targets.len()) + 10 * out.len()) as u64
    }

    /// With no move to spare, items only ever join their own kind. Completing a kind's last
    /// triple then takes a slot that nothing else could use, so it may as well be done at once.
    fn forced(&self, slack: u32, choices: &[Choice]) -> Option<Choice> {
        let ends_kind = |it: &&Choice| it.completes_triple && self.spread(it.step.kind).copies == 3;
        let forced = choices.iter().find(ends_kind).filter(|_| slack == 0)?;
        (!self.spreads.iter().any(|spread| spread.lacks_host())).then_some(*forced)
    }

    /// The open shelves with a free slot, keeping one of each sort of empty shelf.
    fn find_targets(&mut self, puzzle: &Puzzle, position: &Position) {
        self.targets.clear();
        let mut empty_sorts = 0_u8;
        for (shelf, (front, frame)) in position.fronts.iter().zip(&puzzle.frames).enumerate() {
            if !puzzle.is_open(position, shelf) || front.len() >= usize::from(frame.slots) {
                continue;
            }
            let sort = u8::from(front.len() == 0) << (frame.slots + u8::from(frame.despawns));
            if empty_sorts & sort == 0 {
                self.targets.push(shelf);
            }
            empty_sorts |= sort;
        }
    }
}
