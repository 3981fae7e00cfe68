//! The counting bound, and the moves of a position with what each wastes against it.
//!
//! A group is the copies of one kind in one row, and a row where a match is made is its host. An
//! item can be matched without moving only if its own row is the host. So of a kind with `n`
//! triples, only its `n` largest groups can stay put, and every other copy needs a move. A move
//! lowers that count by one at best; what it falls short is its waste.

use super::position::{Kind, Layer, Position, Puzzle, ShelfRules, Step};

/// How the copies of one kind lie.
#[derive(Clone, Copy, Default)]
pub struct Spread {
    pub copies: u16,
    /// The groups that could be hosts but need not be, counted by size. Index 0 means nothing.
    groups: [u16; 4],
    /// The groups with a tied item, which must be hosts, and the copies in them.
    tied_groups: u16,
    copies_in_tied_groups: u16,
}

impl Spread {
    /// The matches whose host is still a matter of choice.
    fn free_hosts(self) -> u16 {
        (self.copies / 3).saturating_sub(self.tied_groups)
    }

    pub fn moves_needed(self) -> u16 {
        let [_, singles, pairs, triples] = self.groups;
        let hosts = self.free_hosts();
        // Each host keeps a first item if it is a group at all, a second if a pair, and so on.
        let staying =
            hosts.min(triples) + hosts.min(triples + pairs) + hosts.min(triples + pairs + singles);
        self.copies - staying - self.copies_in_tied_groups
    }

    /// Too few rows hold it for its matches, so that any free slot might do it good.
    fn lacks_host(self) -> bool {
        self.groups[1..].iter().sum::<u16>() < self.free_hosts()
    }

    /// Notes that the kind's group in `layer` changes in size.
    fn resize(&mut self, rules: ShelfRules, layer: Layer, kind: Kind, from: usize, to: usize) {
        if layer.tied_kind == kind {
            self.tied_groups += u16::from(from == 0);
            self.copies_in_tied_groups = self.copies_in_tied_groups + to as u16 - from as u16;
        } else if rules.can_host(layer, kind) {
            self.groups[from] = self.groups[from].wrapping_sub(1);
            self.groups[to] = self.groups[to].wrapping_add(1);
        }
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
pub struct LowerBound {
    spreads: Vec<Spread>,
    targets: Vec<usize>,
}

impl LowerBound {
    /// Counts a position's items, and returns the fewest moves that could win it.
    pub fn count(&mut self, puzzle: &Puzzle, position: &Position) -> u32 {
        self.spreads.clear();
        self.spreads.resize(puzzle.kinds, Spread::default());
        for (&front, &rules) in position.fronts.iter().zip(&puzzle.shelves) {
            for layer in puzzle.layers_from(front) {
                for (kind, size) in layer.groups() {
                    let spread = &mut self.spreads[usize::from(kind)];
                    spread.copies += size as u16;
                    spread.resize(rules, layer, kind, 0, size);
                }
            }
        }
        self.spreads.iter().map(|spread| u32::from(spread.moves_needed())).sum()
    }

    /// In the position last counted.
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
        for from in (0..position.fronts.len()).filter(|&shelf| puzzle.is_open(position, shelf)) {
            let source = position.fronts[from];
            for (kind, size) in source.groups().filter(|&(kind, size)| source.can_give(kind, size))
            {
                let spread = self.spreads[usize::from(kind)];
                let mut lifted = spread;
                lifted.resize(puzzle.shelves[from], source, kind, size, size - 1);
                let needs_company = slack == 0 && !spread.lacks_host();
                for &to in &self.targets {
                    let (rules, target) = (puzzle.shelves[to], position.fronts[to]);
                    let company = target.count(kind);
                    if to == from || (needs_company && company == 0) || !rules.accepts(kind) {
                        continue;
                    }
                    let completes_triple = company == 2;
                    // Such a match would leave a tied copy without its mates.
                    if completes_triple && target.tied_kind != kind && spread.free_hosts() == 0 {
                        continue;
                    }
                    let mut placed = lifted;
                    placed.resize(rules, target, kind, company, company + 1);
                    let waste = (placed.moves_needed() + 1 - spread.moves_needed()) as u8;
                    if u32::from(waste) <= slack {
                        let step = Step { kind, from: from as u8, to: to as u8 };
                        out.push(Choice { step, waste, completes_triple });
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
        let is_last = |kind: Kind| self.spreads[usize::from(kind)].copies == 3;
        let ends_kind = |it: &&Choice| it.completes_triple && is_last(it.step.kind);
        let forced = choices.iter().find(ends_kind).filter(|_| slack == 0)?;
        (!self.spreads.iter().any(|spread| spread.lacks_host())).then_some(*forced)
    }

    /// The open shelves with a free slot. Empty shelves with the same rules count once.
    fn find_targets(&mut self, puzzle: &Puzzle, position: &Position) {
        self.targets.clear();
        let mut empty_sorts = 0_u8;
        for (shelf, (front, rules)) in position.fronts.iter().zip(&puzzle.shelves).enumerate() {
            if !puzzle.is_open(position, shelf) || front.len() >= usize::from(rules.slots) {
                continue;
            }
            let is_bare = front.len() == 0 && rules.sign == 0;
            let sort = u8::from(is_bare) << (rules.slots + u8::from(rules.despawns));
            if empty_sorts & sort == 0 {
                self.targets.push(shelf);
            }
            empty_sorts |= sort;
        }
    }
}
