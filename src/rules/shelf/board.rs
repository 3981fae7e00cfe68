//! The rules of play: a move goes in, events or a refusal come out.

mod moves;
mod shelf_state;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Level;
pub use moves::{Event, Item, Move, Refusal, Row, Slot};
use shelf_state::ShelfState;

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
        let placed = level.shelves.iter().flat_map(|shelf| &shelf.items).map(|it| &it.id);
        let on_signs = level.shelves.iter().filter_map(|shelf| shelf.accepts_only.as_ref());
        for id in placed.chain(on_signs) {
            items.entry(id.as_str()).or_insert_with(|| {
                item_ids.push(id.clone());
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

    /// The id of every type of item in the level or on its signs, indexed by `Item`.
    pub fn item_ids(&self) -> &[String] {
        &self.item_ids
    }

    pub fn item_id(&self, item: Item) -> &str {
        &self.item_ids[usize::from(item.0)]
    }

    pub fn item_at(&self, at: Slot) -> Option<Item> {
        *self.shelves.get(at.shelf)?.front().get(at.slot)?
    }

    /// Whether the slot holds an item that is tied down.
    pub fn is_tied(&self, at: Slot) -> bool {
        self.shelves.get(at.shelf).is_some_and(|shelf| shelf.tied_in(0).get(at.slot) == Some(&true))
    }

    pub fn items_left(&self) -> usize {
        self.shelves.iter().map(|shelf| shelf.items().count()).sum()
    }

    pub fn is_won(&self) -> bool {
        self.items_left() == 0
    }

    /// Whether the moves can all be made, and leave no item.
    pub fn is_won_by(&self, moves: &[Move]) -> bool {
        let mut board = self.clone();
        moves.iter().all(|&step| board.play(step).is_ok()) && board.is_won()
    }

    /// Every move to another shelf. Moves within a shelf are legal too, but change nothing.
    pub fn useful_moves(&self) -> impl Iterator<Item = Move> {
        self.open_slots(true).flat_map(move |from| {
            let elsewhere = self.open_slots(false).filter(move |to| to.shelf != from.shelf);
            elsewhere.map(move |to| Move { from, to }).filter(|&step| self.allows(step).is_ok())
        })
    }

    /// Items are left, and none can leave its shelf.
    pub fn is_stuck(&self) -> bool {
        !self.is_won() && self.useful_moves().next().is_none()
    }

    /// The item that `step` would carry, without making the move.
    pub fn allows(&self, step: Move) -> Result<Item, Refusal> {
        let item = self.open_slot(step.from)?.ok_or(Refusal::NothingToTake)?;
        if self.is_tied(step.from) {
            return Err(Refusal::Tied);
        }
        if step.from == step.to {
            return Err(Refusal::PutBack);
        }
        let occupant = self.open_slot(step.to)?;
        if !self.shelves[step.to.shelf].accepts(item) {
            return Err(Refusal::NotAccepted { shelf: step.to.shelf });
        }
        occupant.map_or(Ok(item), |_| Err(Refusal::Occupied))
    }

    pub fn play(&mut self, step: Move) -> Result<Vec<Event>, Refusal> {
        let item = self.allows(step)?;
        let Move { from, to } = step;
        self.shelves[from.shelf].set_front(from.slot, None);
        self.shelves[to.shelf].set_front(to.slot, Some(item));
        let mut events = vec![Event::Moved { item, from, to }];
        self.clear_triple(to.shelf, false, &mut events);
        self.settle(&mut events);
        Ok(events)
    }

    /// Changes a front item's type. The generator decides types only as it matches them.
    pub(super) fn repaint(&mut self, at: Slot, item: Item) {
        self.shelves[at.shelf].set_front(at.slot, Some(item));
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
        if let Some(front) = state.advance() {
            events.push(Event::Advanced { shelf, front, tied: state.tied_in(0) });
        }
    }

    fn clear_triple(&mut self, shelf: usize, cascade: bool, events: &mut Vec<Event>) {
        let Some(item) = self.shelves[shelf].take_triple() else { return };
        events.push(Event::Matched { shelf, item, cascade });
        if self.shelves[shelf].has_vanished() {
            events.push(Event::Vanished { shelf });
        }
        for (shelf, state) in self.shelves.iter_mut().enumerate() {
            match state.count_match() {
                Some(0) => events.push(Event::Unlocked { shelf }),
                Some(remaining) => events.push(Event::LockCounted { shelf, remaining }),
                None => {}
            }
        }
    }
}
