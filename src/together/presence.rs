//! What a player holds and where they point, which others see but no table keeps.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::net::Net;
use crate::rules::jigsaw::{PieceId, Table, Turn};

/// Ten fingers and a keyboard.
const MOST_HANDS: usize = 11;
const POINTING_SECONDS: f64 = 0.05;
/// A hand that holds still says so this often.
const REMINDER_SECONDS: f64 = 1.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Carry {
    /// One piece of each group, the one taken hold of first.
    pub groups: Vec<PieceId>,
    pub detaches: bool,
    /// The point of the picture that is held.
    pub grip: Vec2,
}

/// All that changes as a player moves, in points of the table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pointing {
    pub pointer: Option<Vec2>,
    /// The hands that are off the table, each by its first piece, with its turn and its held point.
    pub lifted: Vec<(PieceId, Turn, Vec2)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Presence {
    pub carries: Vec<Carry>,
    pub pointing: Pointing,
}

fn is_near(point: Vec2) -> bool {
    point.abs().cmplt(Vec2::splat(1e7)).all()
}

pub fn are_sound(carries: &[Carry], table: &Table) -> bool {
    let pieces = || carries.iter().flat_map(|carry| &carry.groups);
    let is_sound = |it: &Carry| {
        is_near(it.grip) && (it.groups.len() == 1 || !it.detaches && !it.groups.is_empty())
    };
    carries.len() <= MOST_HANDS
        && carries.iter().all(is_sound)
        && pieces().count() <= table.cut().count()
        && pieces().all(|&piece| table.check_piece(piece).is_ok())
}

impl Pointing {
    pub fn is_sound(&self, table: &Table) -> bool {
        self.lifted.len() <= MOST_HANDS
            && self.pointer.is_none_or(is_near)
            && self.lifted.iter().all(|&(_, turn, at)| table.cut().allows(turn) && is_near(at))
    }
}

/// What the others were last told of this player.
#[derive(Default)]
pub struct Told {
    presence: Presence,
    pointed_at: f64,
}

impl Told {
    pub fn new_carries(&mut self, carries: &[Carry]) -> Option<Vec<Carry>> {
        (self.presence.carries != carries).then(|| {
            self.presence = Presence { carries: carries.to_vec(), pointing: Pointing::default() };
            carries.to_vec()
        })
    }

    pub fn new_pointing(&mut self, pointing: &Pointing, net: &Net) -> Option<Pointing> {
        let pause = if self.presence.pointing != *pointing {
            POINTING_SECONDS
        } else if self.presence.carries.is_empty() {
            return None;
        } else {
            REMINDER_SECONDS
        };
        net.has_come(self.pointed_at + pause).then(|| {
            (self.presence.pointing, self.pointed_at) = (pointing.clone(), net.clock.now);
            net.clock.wake_at(self.pointed_at + REMINDER_SECONDS);
            pointing.clone()
        })
    }
}
