//! What a host and a guest say to each other.

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use super::news::Trouble;
use super::presence::{Carry, Pointing};
use crate::rules::jigsaw::{Change, PlayerId, Refusal, Request};
use crate::save::jigsaw::{Room, Seat, Standing};

/// Raise it with any change to these types, to what they hold, or to a puzzle's records.
pub const PROTOCOL: u8 = 1;

#[derive(Serialize, Deserialize)]
pub enum ToHost {
    Hello {
        name: String,
        /// The guest's seat in an earlier copy of this puzzle.
        seat: Option<PlayerId>,
        /// From the last welcome, if the guest still has that table open.
        pass: Option<u64>,
    },
    Ask(u32, Request),
    Holds(Vec<Carry>),
    Points(Pointing),
    Rename(String),
}

#[derive(Serialize, Deserialize)]
pub enum ToGuest {
    /// Stays first and as it is, so that any version can read it.
    Greeting {
        protocol: u8,
        puzzle: u64,
    },
    /// `file` is left out for a guest with a pass, who gets a `Standing` next.
    Welcome {
        seat: PlayerId,
        pass: u64,
        file: Option<Bytes>,
    },
    Standing(Box<Standing>),
    Roster {
        seats: Vec<Seat>,
        present: Vec<PlayerId>,
        room: Option<Room>,
    },
    Change {
        change: Change,
        answers: Option<u32>,
    },
    Unchanged {
        answers: u32,
        refusal: Option<Refusal>,
    },
    Holds(PlayerId, Vec<Carry>),
    Points(PlayerId, Pointing),
    Farewell(Trouble),
}
