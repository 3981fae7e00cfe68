//! What a jigsaw remembers of having been played together.

use serde::{Deserialize, Serialize};

use crate::rules::jigsaw::PlayerId;

/// In characters.
const LONGEST_PLAYER_NAME: usize = 24;
/// Beyond this, a newcomer takes the seat of someone who has gone.
pub const MOST_SEATS: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shared {
    /// The same in every player's copy.
    pub id: u64,
    /// By `PlayerId`: everyone who has played.
    pub seats: Vec<Seat>,
    pub me: PlayerId,
    pub room: Option<Room>,
    /// It is a guest's copy, with no move that the host lacks.
    pub is_mirror: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// Empty for a player who gave none.
    pub name: String,
    pub colour: u8,
}

/// Where players meet on a broker, and the key to all that they say there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub topic: [u8; 8],
    pub key: [u8; 32],
}

impl Shared {
    pub fn is_sound(&self) -> bool {
        (self.me.index() + 1..=MOST_SEATS).contains(&self.seats.len())
            && self.seats.iter().all(|seat| player_name(&seat.name) == seat.name)
    }
}

/// The name that a player gets for what they typed: one short line.
pub fn player_name(typed: &str) -> String {
    let letters = typed.chars().filter(|letter| !letter.is_control());
    letters.take(LONGEST_PLAYER_NAME).collect::<String>().trim().to_owned()
}
