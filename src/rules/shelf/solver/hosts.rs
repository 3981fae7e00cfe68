//! The matching bound: which row hosts which kind's match.
//!
//! Every item needs a move, but for those that stay in the row where their match is made. A match
//! clears its row, so a row is the host of one kind at most. The best assignment of rows to kinds
//! saves the most moves, and no win can save more.

use super::position::{Kind, Position, Puzzle};

const NONE: u16 = u16::MAX;

/// The copies of one kind in one row.
#[derive(Clone, Copy)]
struct Group {
    kind: Kind,
    row: u16,
    shelf: u8,
    size: u8,
    can_host: bool,
    is_tied: bool,
    /// The moves that a match here saves, against moving all three items once.
    saving: i8,
    /// The kind's group that was found before this one.
    previous: u16,
}

#[derive(Clone, Copy)]
struct Tally {
    copies: u16,
    last_group: u16,
    /// The hosts that it has yet to find, among its groups with this saving.
    hosts_wanted: u16,
    saving_wanted: i8,
}

#[derive(Clone, Copy)]
struct Row {
    /// The kind whose match it hosts, or 0.
    guest: Kind,
    /// The last search that came by, or `u16::MAX` where no search may change the guest.
    visited: u16,
}

/// Reused from one position to the next, to spare allocations.
#[derive(Default)]
pub struct Hosts {
    groups: Vec<Group>,
    tallies: Vec<Tally>,
    rows: Vec<Row>,
}

impl Hosts {
    /// The fewest moves that could win the position.
    pub fn moves_needed(&mut self, puzzle: &Puzzle, position: &Position) -> u32 {
        self.find_groups(puzzle, position);
        let mut needed = 0;
        for kind in 1..puzzle.kinds {
            needed += i32::from(self.tallies[kind].copies) - self.take_sure_hosts(kind);
        }
        let mut search = 0;
        // Pairs go first: a later search may move their kind to another pair, but never unseats it.
        for saving in [2, 1] {
            for kind in 1..puzzle.kinds {
                let tally = self.tallies[kind];
                for _ in 0..if tally.saving_wanted == saving { tally.hosts_wanted } else { 0 } {
                    search += 1;
                    needed -= i32::from(saving) * i32::from(self.find_host(kind as Kind, search));
                }
            }
        }
        needed as u32
    }

    fn find_groups(&mut self, puzzle: &Puzzle, position: &Position) {
        let none = Tally { copies: 0, last_group: NONE, hosts_wanted: 0, saving_wanted: 0 };
        self.tallies.clear();
        self.tallies.resize(puzzle.kinds, none);
        self.groups.clear();
        self.rows.clear();
        for (shelf, (&front, &rules)) in position.fronts.iter().zip(&puzzle.shelves).enumerate() {
            for layer in puzzle.layers_from(front) {
                for (kind, size) in layer.groups() {
                    let tally = &mut self.tallies[usize::from(kind)];
                    self.groups.push(Group {
                        kind,
                        row: self.rows.len() as u16,
                        shelf: shelf as u8,
                        size: size as u8,
                        can_host: rules.can_host(layer, kind),
                        is_tied: layer.tied_kind == kind,
                        saving: size as i8,
                        previous: tally.last_group,
                    });
                    tally.copies += size as u16;
                    tally.last_group = self.groups.len() as u16 - 1;
                }
                self.rows.push(Row { guest: 0, visited: 0 });
            }
        }
        for index in 0..self.groups.len() {
            self.discount_shelf_mates(index);
        }
    }

    /// Copies behind a group come too late for its match, and those before it must wait elsewhere.
    fn discount_shelf_mates(&mut self, index: usize) {
        let group = self.groups[index];
        if self.groups.get(usize::from(group.previous)).is_none_or(|it| it.shelf != group.shelf) {
            return;
        }
        let Tally { copies, last_group, .. } = self.tallies[usize::from(group.kind)];
        let mates = self.groups_of(group.kind).map(|at| self.groups[at]);
        let here: u8 = mates.filter(|it| it.shelf == group.shelf).map(|it| it.size).sum();
        let (mut not_behind, mut next) = (i32::from(copies), last_group);
        let elsewhere = not_behind - i32::from(here);
        while let Some(mate) = self.groups.get_mut(usize::from(next)) {
            next = mate.previous;
            if mate.shelf == group.shelf {
                let size = i32::from(mate.size);
                mate.can_host &= not_behind >= 3;
                mate.saving = (size - (3 - size - elsewhere).max(0)) as i8;
                not_behind -= size;
            }
        }
    }

    /// From the last shelf to the first, and from back to front.
    fn groups_of(&self, kind: Kind) -> impl Iterator<Item = usize> {
        let mut next = self.tallies[usize::from(kind)].last_group;
        std::iter::from_fn(move || {
            let at = usize::from(next);
            next = self.groups.get(at)?.previous;
            Some(at)
        })
    }

    /// Tied groups must be hosts. Triples and pairs may as well be, since any other group in their
    /// row saves less. Returns what they save.
    fn take_sure_hosts(&mut self, kind: usize) -> i32 {
        let mut by_saving = [0; 4];
        let (mut wanted, mut saved) = (self.tallies[kind].copies / 3, 0);
        for at in self.groups_of(kind as Kind) {
            let group = self.groups[at];
            if group.is_tied {
                wanted = wanted.saturating_sub(1);
                saved += i32::from(group.saving);
            } else if group.can_host {
                by_saving[group.saving.max(0) as usize] += 1;
            }
        }
        let triples = by_saving[3].min(wanted);
        wanted -= triples;
        saved += 3 * i32::from(triples);
        let pairs = by_saving[2];
        if pairs > wanted {
            self.tallies[kind].saving_wanted = 2;
        } else {
            self.tallies[kind].saving_wanted = 1;
            wanted -= pairs;
            saved += 2 * i32::from(pairs);
            let mut next = self.tallies[kind].last_group;
            while let Some(group) = self.groups.get(usize::from(next)).filter(|_| pairs > 0) {
                if group.can_host && group.saving == 2 {
                    self.rows[usize::from(group.row)] =
                        Row { guest: group.kind, visited: u16::MAX };
                }
                next = group.previous;
            }
        }
        self.tallies[kind].hosts_wanted = wanted;
        saved
    }

    /// Finds the kind one more host, moving other kinds to other hosts if need be.
    fn find_host(&mut self, kind: Kind, search: u16) -> bool {
        let tally = self.tallies[usize::from(kind)];
        for evicts in [false, true] {
            let mut next = tally.last_group;
            while let Some(&group) = self.groups.get(usize::from(next)) {
                next = group.previous;
                let row = self.rows[usize::from(group.row)];
                let suits = group.can_host && !group.is_tied && group.saving == tally.saving_wanted;
                if !suits
                    || row.visited >= search
                    || row.guest == kind
                    || evicts != (row.guest != 0)
                {
                    continue;
                }
                self.rows[usize::from(group.row)].visited = search;
                if !evicts || self.find_host(row.guest, search) {
                    self.rows[usize::from(group.row)].guest = kind;
                    return true;
                }
            }
        }
        false
    }
}
