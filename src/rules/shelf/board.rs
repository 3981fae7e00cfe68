//! The rules of play: a move goes in, events or a refusal come out.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Level, Shelf};

/// A type of item, numbered from 0 within its level. `Board::item_id` names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Item(pub u16);

/// One row of a shelf, left to right. A single-slot shelf uses the first place only.
pub type Row = [Option<Item>; 3];

const EMPTY_ROW: Row = [None; 3];

/// A place in a front row. Shelves are counted in file order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Slot {
    pub shelf: usize,
    pub slot: usize,
}

/// In JSON, `[from shelf, from slot, to shelf, to slot]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[usize; 4]", into = "[usize; 4]")]
pub struct Move {
    pub from: Slot,
    pub to: Slot,
}

impl From<[usize; 4]> for Move {
    fn from([from_shelf, from_slot, to_shelf, to_slot]: [usize; 4]) -> Move {
        Move {
            from: Slot { shelf: from_shelf, slot: from_slot },
            to: Slot { shelf: to_shelf, slot: to_slot },
        }
    }
}

impl From<Move> for [usize; 4] {
    fn from(Move { from, to }: Move) -> [usize; 4] {
        [from.shelf, from.slot, to.shelf, to.slot]
    }
}

/// What a move caused, in order, for the screen to animate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved {
        item: Item,
        from: Slot,
        to: Slot,
    },
    /// `cascade` marks a free match, made by an advance, an unlocking or the level itself.
    Matched {
        shelf: usize,
        item: Item,
        cascade: bool,
    },
    /// The next row slid forward and is now `front`.
    Advanced {
        shelf: usize,
        front: Row,
    },
    /// A lock counted a match and is still shut.
    LockCounted {
        shelf: usize,
        remaining: u32,
    },
    Unlocked {
        shelf: usize,
    },
    Vanished {
        shelf: usize,
    },
}

/// Why a move was not made. None costs a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The item went back where it came from.
    PutBack,
    /// The slot does not exist, or its shelf has vanished.
    NoSuchSlot,
    Locked {
        shelf: usize,
    },
    NothingToTake,
    Occupied,
    /// The game is won or failed.
    GameOver,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ShelfState {
    slots: usize,
    front: Row,
    behind: Vec<Row>,
    matches_to_open: u32,
    despawns: bool,
    vanished: bool,
}

impl ShelfState {
    fn new(shelf: &Shelf, items: &BTreeMap<&str, Item>) -> ShelfState {
        let mut front = EMPTY_ROW;
        let mut behind = Vec::new();
        let mut depths = [0; 3];
        let slots = shelf.slots.min(3);
        let mut placements: Vec<_> = shelf.items.iter().filter(|at| at.slot < slots).collect();
        placements.sort_by_key(|placement| placement.row);
        for placement in placements {
            let item = items.get(placement.id.as_str()).copied();
            if placement.row == 0 {
                front[placement.slot] = item;
                continue;
            }
            let depth = &mut depths[placement.slot];
            if *depth == behind.len() {
                behind.push(EMPTY_ROW);
            }
            behind[*depth][placement.slot] = item;
            *depth += 1;
        }
        let matches_to_open = shelf.matches_to_open();
        let despawns = shelf.despawns;
        ShelfState { slots, front, behind, matches_to_open, despawns, vanished: false }
    }

    /// One entry a slot, and none once the shelf has vanished.
    pub fn front(&self) -> &[Option<Item>] {
        &self.front[..if self.vanished { 0 } else { self.slots }]
    }

    /// The rows still to come, nearest first, each just as it will arrive: gaps are closed.
    pub fn behind(&self) -> &[Row] {
        &self.behind
    }

    /// Matches still needed, or 0 when it is not locked.
    pub fn matches_to_open(&self) -> u32 {
        self.matches_to_open
    }

    pub fn is_open(&self) -> bool {
        self.matches_to_open == 0 && !self.vanished
    }

    pub fn despawns(&self) -> bool {
        self.despawns
    }

    pub fn has_vanished(&self) -> bool {
        self.vanished
    }

    /// Every item on it, front and back.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.front.iter().chain(self.behind.iter().flatten()).flatten().copied()
    }

    fn triple(&self) -> Option<Item> {
        let [first, second, third] = self.front;
        first.filter(|_| self.is_open() && first == second && first == third)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shelves: Vec<ShelfState>,
    item_ids: Rc<[String]>,
}

impl Board {
    /// The board ready for the first move, and the advances and free matches that led to it.
    pub fn new(level: &Level) -> (Board, Vec<Event>) {
        let mut items = BTreeMap::new();
        let mut item_ids = Vec::new();
        for placement in level.shelves.iter().flat_map(|shelf| &shelf.items) {
            items.entry(placement.id.as_str()).or_insert_with(|| {
                item_ids.push(placement.id.clone());
                Item(item_ids.len() as u16 - 1)
            });
        }
        let shelves = level.shelves.iter().map(|shelf| ShelfState::new(shelf, &items)).collect();
        let mut board = Board { shelves, item_ids: item_ids.into() };
        let mut events = Vec::new();
        board.settle(&mut events);
        (board, events)
    }

    pub fn shelves(&self) -> &[ShelfState] {
        &self.shelves
    }

    /// The id of every type of item in the level, indexed by `Item`.
    pub fn item_ids(&self) -> &[String] {
        &self.item_ids
    }

    pub fn item_id(&self, item: Item) -> &str {
        &self.item_ids[usize::from(item.0)]
    }

    pub fn item_at(&self, at: Slot) -> Option<Item> {
        *self.shelves.get(at.shelf)?.front().get(at.slot)?
    }

    pub fn items_left(&self) -> usize {
        self.shelves.iter().map(|shelf| shelf.items().count()).sum()
    }

    pub fn is_won(&self) -> bool {
        self.items_left() == 0
    }

    /// Every move to another shelf. Moves within a shelf are legal too, but change nothing.
    pub fn useful_moves(&self) -> impl Iterator<Item = Move> {
        self.open_slots(true).flat_map(move |from| {
            let elsewhere = self.open_slots(false).filter(move |to| to.shelf != from.shelf);
            elsewhere.map(move |to| Move { from, to })
        })
    }

    /// Items are left, and none can leave its shelf.
    pub fn is_stuck(&self) -> bool {
        !self.is_won() && self.useful_moves().next().is_none()
    }

    /// The item that `step` would carry, without making the move.
    pub fn allows(&self, step: Move) -> Result<Item, Refusal> {
        let item = self.open_slot(step.from)?.ok_or(Refusal::NothingToTake)?;
        if step.from == step.to {
            return Err(Refusal::PutBack);
        }
        self.open_slot(step.to)?.map_or(Ok(item), |_| Err(Refusal::Occupied))
    }

    pub fn play(&mut self, step: Move) -> Result<Vec<Event>, Refusal> {
        let item = self.allows(step)?;
        let Move { from, to } = step;
        self.shelves[from.shelf].front[from.slot] = None;
        self.shelves[to.shelf].front[to.slot] = Some(item);
        let mut events = vec![Event::Moved { item, from, to }];
        self.clear_triple(to.shelf, false, &mut events);
        self.settle(&mut events);
        Ok(events)
    }

    /// Changes a front item's type. The generator decides types only as it matches them.
    pub(super) fn repaint(&mut self, at: Slot, item: Item) {
        self.shelves[at.shelf].front[at.slot] = Some(item);
    }

    fn open_slot(&self, at: Slot) -> Result<Option<Item>, Refusal> {
        let shelf = self.shelves.get(at.shelf).ok_or(Refusal::NoSuchSlot)?;
        let content = shelf.front().get(at.slot).ok_or(Refusal::NoSuchSlot)?;
        if shelf.is_open() { Ok(*content) } else { Err(Refusal::Locked { shelf: at.shelf }) }
    }

    /// The filled, or else the empty, front slots of open shelves.
    pub(super) fn open_slots(&self, filled: bool) -> impl Iterator<Item = Slot> {
        let open = self.shelves.iter().enumerate().filter(|(_, state)| state.is_open());
        open.flat_map(move |(shelf, state)| {
            let front = state.front();
            let slots = (0..front.len()).filter(move |&slot| front[slot].is_some() == filled);
            slots.map(move |slot| Slot { shelf, slot })
        })
    }

    /// Advances and matches until nothing more happens.
    fn settle(&mut self, events: &mut Vec<Event>) {
        loop {
            let before = events.len();
            for shelf in 0..self.shelves.len() {
                self.advance(shelf, events);
                self.clear_triple(shelf, true, events);
            }
            if events.len() == before {
                return;
            }
        }
    }

    fn advance(&mut self, shelf: usize, events: &mut Vec<Event>) {
        let state = &mut self.shelves[shelf];
        if state.front == EMPTY_ROW && !state.behind.is_empty() {
            state.front = state.behind.remove(0);
            events.push(Event::Advanced { shelf, front: state.front });
        }
    }

    fn clear_triple(&mut self, shelf: usize, cascade: bool, events: &mut Vec<Event>) {
        let state = &mut self.shelves[shelf];
        let Some(item) = state.triple() else { return };
        state.front = EMPTY_ROW;
        events.push(Event::Matched { shelf, item, cascade });
        if state.despawns && state.behind.is_empty() {
            state.vanished = true;
            events.push(Event::Vanished { shelf });
        }
        for (shelf, state) in self.shelves.iter_mut().enumerate() {
            if state.matches_to_open > 0 {
                state.matches_to_open -= 1;
                events.push(match state.matches_to_open {
                    0 => Event::Unlocked { shelf },
                    remaining => Event::LockCounted { shelf, remaining },
                });
            }
        }
    }
}

#[cfg(test)]
mod tests;
