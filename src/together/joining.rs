//! A guest's way to the table: connecting, saying who they are, and taking in the puzzle.

use bytes::Bytes;

use super::broker::{Broker, Signal};
use super::code::Code;
use super::door::CONNECT_SECONDS;
use super::messages::{PROTOCOL, ToGuest, ToHost};
use super::net::{Net, secret};
use super::news::Trouble;
use super::wire::Wire;
use crate::rules::jigsaw::PlayerId;
use crate::save::jigsaw::{Room, Shared};

/// The largest photo with all its detail is well under this.
const LONGEST_FROM_HOST: usize = 200_000_000;
const KNOCK_SECONDS: f64 = 2.0;
/// How long a link waits for the host to answer.
const ANSWER_SECONDS: f64 = 20.0;

enum Way {
    /// The guest carries a reply to the invitation with this id.
    Reply(u32),
    Link {
        id: u32,
        broker: Broker,
        knock_due: f64,
        deadline: f64,
        is_answered: bool,
    },
}

pub enum Stage {
    Preparing,
    /// The reply that the host has yet to enter.
    Waiting(String),
    Connecting,
    Receiving(f32),
}

pub struct Welcome {
    pub seat: PlayerId,
    pub pass: u64,
    pub file: Option<Bytes>,
}

pub struct Joining {
    way: Way,
    pub(super) wire: Wire,
    pub name: String,
    /// The guest's copies of puzzles that were played together.
    copies: Vec<Shared>,
    pass: Option<u64>,
}

impl Joining {
    pub fn begin(
        text: &str,
        name: String,
        copies: Vec<Shared>,
        net: &mut Net,
    ) -> Result<Self, Trouble> {
        match Code::for_guest(text)? {
            Code::Invitation { id, offer } => {
                let wire = Wire::open(Some(&offer), LONGEST_FROM_HOST, net);
                Ok(Self { way: Way::Reply(id), wire, name, copies, pass: None })
            }
            Code::Link(room) if net.link_address.is_some() => {
                Ok(Self::knock(room, name, copies, None, net))
            }
            _ => Err(Trouble::NeedsItsPage),
        }
    }

    pub(super) fn knock(
        room: Room,
        name: String,
        copies: Vec<Shared>,
        pass: Option<u64>,
        net: &mut Net,
    ) -> Self {
        let way = Way::Link {
            id: u32::from_le_bytes(secret()),
            broker: Broker::connect(room, net),
            knock_due: 0.0,
            deadline: net.clock.now + ANSWER_SECONDS,
            is_answered: false,
        };
        Self { way, wire: Wire::open(None, LONGEST_FROM_HOST, net), name, copies, pass }
    }

    pub fn stage(&self) -> Stage {
        match (&self.way, self.wire.description().cloned()) {
            _ if self.wire.is_open() => {
                Stage::Receiving(self.wire.progress().unwrap_or(0.0).min(1.0) as f32)
            }
            (Way::Link { .. }, _) => Stage::Connecting,
            (Way::Reply(_), None) => Stage::Preparing,
            (&Way::Reply(id), Some(answer)) => Stage::Waiting(Code::Reply { id, answer }.text()),
        }
    }

    pub fn update(&mut self, net: &Net) -> Result<Option<Welcome>, Trouble> {
        while let Some(message) = self.wire.receive()? {
            match message {
                ToGuest::Greeting { protocol: PROTOCOL, puzzle } => {
                    let seat =
                        self.copies.iter().find(|copy| copy.id == puzzle).map(|copy| copy.me);
                    let pass = self.pass.filter(|_| seat.is_some());
                    self.wire.send(&ToHost::Hello { name: self.name.clone(), seat, pass });
                }
                ToGuest::Greeting { .. } => return Err(Trouble::OtherVersion),
                ToGuest::Welcome { seat, pass, file } => {
                    return Ok(Some(Welcome { seat, pass, file }));
                }
                ToGuest::Farewell(Trouble::Full) => return Err(Trouble::Full),
                ToGuest::Farewell(_) => return Err(Trouble::NoHost),
                _ => return Err(Trouble::Garbled),
            }
        }
        if !self.wire.is_open() {
            self.keep_knocking(net)?;
        }
        Ok(None)
    }

    fn keep_knocking(&mut self, net: &Net) -> Result<(), Trouble> {
        let Way::Link { id, broker, knock_due, deadline, is_answered } = &mut self.way else {
            return Ok(());
        };
        for signal in broker.listen(net)? {
            if let Signal::Answer { id: answered, answer } = signal
                && answered == *id
                && !std::mem::replace(is_answered, true)
            {
                self.wire.accept(&answer);
                *deadline = net.clock.now + CONNECT_SECONDS;
            }
        }
        let offer = self.wire.description().filter(|_| broker.is_ready() && !*is_answered);
        if let Some(offer) = offer.filter(|_| net.has_come(*knock_due)).cloned() {
            broker.say(&Signal::Knock { id: *id, offer });
            *knock_due = net.clock.now + KNOCK_SECONDS;
            net.clock.wake_at(*knock_due);
        }
        let trouble = if *is_answered { Trouble::CannotConnect } else { Trouble::NoHost };
        if net.has_come(*deadline) { Err(trouble) } else { Ok(()) }
    }
}
