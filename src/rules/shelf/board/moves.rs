//! The words of play: items, slots, moves, and what a move causes or why it is refused.

use serde::{Deserialize, Serialize};

/// A type of item, numbered from 0 within its level. `Board::item_id` names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Item(pub u16);

/// One row of a shelf, left to right. A single-slot shelf uses the first place only.
pub type Row = [Option<Item>; 3];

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
    /// The next row slid forward and is now `front`. `tied` marks its items that are tied down.
    Advanced {
        shelf: usize,
        front: Row,
        tied: [bool; 3],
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
    /// The item is tied down.
    Tied,
    /// The shelf's sign names another item.
    NotAccepted {
        shelf: usize,
    },
    /// The game is won or failed.
    GameOver,
}
