//! The board in the compact form that the searches use.
//!
//! Back rows never change, and the order of a row never matters, so a position is one sorted
//! front a shelf and a note of which row comes next.

use crate::rules::shelf::{Board, Item};

/// An item's number plus one, so that 0 is an empty slot.
pub type Kind = u16;

fn kind_of(item: Item) -> Kind {
    item.0 + 1
}

/// Marks a shelf with no further row.
pub const LAST: u16 = u16::MAX;
/// Marks a shelf that has vanished.
const GONE: u16 = u16::MAX - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layer {
    /// In descending order, so that empty slots come last.
    pub items: [Kind; 3],
    /// The layer behind it, as an index into `Puzzle::layers`.
    pub next: u16,
    /// The kind that is tied down here, or 0, and how many of its copies are.
    pub tied_kind: Kind,
    pub tied_copies: u8,
}

impl Layer {
    fn new(row: &[Option<Item>], tied: [bool; 3], next: u16) -> Layer {
        let mut layer = Layer { items: [0; 3], next, tied_kind: 0, tied_copies: 0 };
        for (item, tied) in row.iter().zip(tied) {
            let Some(item) = *item else { continue };
            layer.add(kind_of(item));
            if tied {
                layer.tied_kind = kind_of(item);
                layer.tied_copies += 1;
            }
        }
        layer
    }

    pub fn len(self) -> usize {
        self.items.iter().filter(|&&kind| kind != 0).count()
    }

    pub fn count(self, kind: Kind) -> usize {
        self.items.iter().filter(|&&held| held == kind).count()
    }

    /// Each kind in it, with its number of copies.
    pub fn groups(self) -> impl Iterator<Item = (Kind, usize)> {
        let items = self.items;
        let firsts =
            (0..3).filter(move |&at| items[at] != 0 && (at == 0 || items[at] != items[at - 1]));
        firsts.map(move |at| (items[at], self.count(items[at])))
    }

    /// Whether one of the `size` copies of a kind is free to move.
    pub fn can_give(self, kind: Kind, size: usize) -> bool {
        kind != self.tied_kind || size > usize::from(self.tied_copies)
    }

    pub fn is_last(self) -> bool {
        self.next >= GONE
    }

    pub fn add(&mut self, kind: Kind) {
        let [a, b, _] = self.items;
        self.items = [a.max(kind), a.min(kind).max(b), b.min(kind)];
    }

    pub fn remove(&mut self, kind: Kind) {
        let [a, b, c] = self.items;
        self.items = match kind {
            _ if kind == a => [b, c, 0],
            _ if kind == b => [a, c, 0],
            _ => [a, b, 0],
        };
    }

    fn is_triple(self) -> bool {
        self.items[0] != 0 && self.items[0] == self.items[2]
    }
}

/// What never changes about a shelf.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShelfRules {
    pub slots: u8,
    pub despawns: bool,
    /// The number of matches from which it is open.
    pub opens_at: u16,
    /// The only kind that it takes, or 0.
    pub sign: Kind,
}

impl ShelfRules {
    pub fn accepts(self, kind: Kind) -> bool {
        self.sign == 0 || self.sign == kind
    }

    /// Whether a kind could ever be matched in this layer of the shelf.
    pub fn can_host(self, layer: Layer, kind: Kind) -> bool {
        let unreserved = layer.tied_kind == 0 || layer.tied_kind == kind;
        self.slots == 3 && unreserved && (self.accepts(kind) || layer.is_triple())
    }
}

/// A move that names an item by its kind, and leaves the slots open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub kind: Kind,
    pub from: u8,
    pub to: u8,
}

#[derive(Debug, Default)]
pub struct Position {
    pub fronts: Vec<Layer>,
    pub matches: u16,
}

impl Position {
    /// Equal for positions that have uncovered the same rows and made as many matches.
    pub fn family(&self) -> u64 {
        let rows = self.fronts.iter().map(|front| u64::from(front.next));
        rows.fold(self.matches.into(), |hash, row| hash.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ row)
    }
}

impl Clone for Position {
    fn clone(&self) -> Position {
        Position { fronts: self.fronts.clone(), matches: self.matches }
    }

    /// Keeps its allocation, which a derived `Clone` would not.
    fn clone_from(&mut self, source: &Position) {
        self.fronts.clone_from(&source.fronts);
        self.matches = source.matches;
    }
}

/// All that the positions of one search share.
#[derive(Debug)]
pub struct Puzzle {
    pub shelves: Vec<ShelfRules>,
    pub layers: Vec<Layer>,
    /// One more than the highest `Kind`.
    pub kinds: usize,
    pub items: usize,
    pub start: Position,
    /// Two kinds are tied down in one row, which can therefore never be cleared.
    pub has_clashing_ties: bool,
}

impl Puzzle {
    pub fn new(board: &Board) -> Puzzle {
        let (mut shelves, mut layers, mut fronts) = (Vec::new(), Vec::new(), Vec::new());
        let mut has_clashing_ties = false;
        for shelf in board.shelves() {
            let mut layer = |row: &[Option<Item>], depth: usize, next: u16| {
                let layer = Layer::new(row, shelf.tied_in(depth), next);
                let tied = row.iter().zip(shelf.tied_in(depth)).filter(|(_, tied)| *tied);
                has_clashing_ties |=
                    tied.filter_map(|(item, _)| *item).any(|it| kind_of(it) != layer.tied_kind);
                layer
            };
            let end = if shelf.has_vanished() { GONE } else { LAST };
            let next = shelf.behind().iter().enumerate().rev().fold(end, |next, (index, row)| {
                layers.push(layer(row, index + 1, next));
                layers.len() as u16 - 1
            });
            fronts.push(layer(shelf.front(), 0, next));
            shelves.push(ShelfRules {
                slots: shelf.front().len() as u8,
                despawns: shelf.despawns(),
                opens_at: shelf.matches_to_open().try_into().unwrap_or(u16::MAX),
                sign: shelf.accepts_only().map_or(0, kind_of),
            });
        }
        let (kinds, items) = (board.item_ids().len() + 1, board.items_left());
        Puzzle {
            shelves,
            layers,
            kinds,
            items,
            start: Position { fronts, matches: 0 },
            has_clashing_ties,
        }
    }

    pub fn is_won(&self, position: &Position) -> bool {
        usize::from(position.matches) * 3 == self.items
    }

    pub fn is_open(&self, position: &Position, shelf: usize) -> bool {
        position.matches >= self.shelves[shelf].opens_at && position.fronts[shelf].next != GONE
    }

    /// A front and every layer behind it.
    pub fn layers_from(&self, front: Layer) -> impl Iterator<Item = Layer> {
        std::iter::successors(Some(front), |layer| {
            self.layers.get(usize::from(layer.next)).copied()
        })
    }

    /// The same rules as `Board::play`, for a step known to be legal.
    pub fn apply(&self, position: &mut Position, step: Step) {
        let (from, to) = (usize::from(step.from), usize::from(step.to));
        position.fronts[from].remove(step.kind);
        position.fronts[to].add(step.kind);
        let mut counted = position.matches;
        self.settle(position, from);
        self.settle(position, to);
        while counted < position.matches {
            counted += 1;
            for shelf in 0..self.shelves.len() {
                if self.shelves[shelf].opens_at == counted {
                    self.settle(position, shelf);
                }
            }
        }
    }

    fn settle(&self, position: &mut Position, shelf: usize) {
        let (front, rules) = (&mut position.fronts[shelf], self.shelves[shelf]);
        loop {
            if front.is_triple() && position.matches >= rules.opens_at {
                position.matches += 1;
                *front = Layer::new(&[], [false; 3], front.next);
                if rules.despawns && front.next == LAST {
                    front.next = GONE;
                }
            }
            if front.items[0] != 0 || front.is_last() {
                return;
            }
            *front = self.layers[usize::from(front.next)];
        }
    }

    /// The work of making one position from another and looking it up.
    pub fn step_work(&self) -> u64 {
        40 + 4 * self.shelves.len() as u64
    }

    /// The work of looking at every item of a position.
    pub fn scan_work(&self) -> u64 {
        20 + 3 * (self.shelves.len() + self.layers.len()) as u64 + self.kinds as u64
    }

    /// Equal for positions that differ only in which of two like shelves holds what.
    pub fn fingerprint(&self, position: &Position) -> u64 {
        let shelves = position.fronts.iter().zip(&self.shelves);
        shelves.fold(0, |sum, (front, rules)| {
            let [a, b, c] = front.items.map(u64::from);
            let lock = u64::from(rules.opens_at.saturating_sub(position.matches).min(0xFFF));
            let sort = u64::from(rules.slots) | u64::from(rules.despawns) << 2;
            // Within the limits on a level, no field outgrows its bits.
            let packed =
                a | b << 11 | c << 22 | u64::from(front.next) << 33 | sort << 49 | lock << 52;
            let limits = u64::from(rules.sign)
                | u64::from(front.tied_kind) << 16
                | u64::from(front.tied_copies) << 32;
            sum.wrapping_add(mix(packed ^ limits.wrapping_mul(0x9E37_79B9_7F4A_7C15)))
        })
    }
}

/// The finaliser of SplitMix64.
fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}

/// A table keyed by fingerprints, which are already well mixed.
pub type ByFingerprint<T> =
    std::collections::HashMap<u64, T, std::hash::BuildHasherDefault<Unmixed>>;

#[derive(Default)]
pub struct Unmixed(u64);

impl std::hash::Hasher for Unmixed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, value: u64) {
        self.0 = value;
    }
}
