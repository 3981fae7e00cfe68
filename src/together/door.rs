//! The host's side of letting a guest in: by an invitation and its reply, or by a knock at the broker.

use super::broker::{Broker, Signal};
use super::code::Code;
use super::net::{Net, secret};
use super::news::Trouble;
use super::wire::Wire;
use crate::save::jigsaw::Room;

/// From when both ends know each other.
pub const CONNECT_SECONDS: f64 = 20.0;
/// Sorting 10,000 pieces by colour is the longest request, at a third of this.
const LONGEST_FROM_GUEST: usize = 256_000;
const MOST_AWAITED: usize = 8;
const RETRY_SECONDS: f64 = 3.0;

/// A guest who is not connected yet.
struct Awaited {
    id: u32,
    wire: Wire,
    /// `None` while an invitation waits for its reply, however long that takes.
    deadline: Option<f64>,
    has_knocked: bool,
    is_answered: bool,
}

struct Lobby {
    room: Room,
    /// Or else when to try again.
    broker: Result<Broker, f64>,
    has_worked: bool,
}

#[derive(Default)]
pub struct Door {
    awaited: Vec<Awaited>,
    /// The invitations and knocks that have been taken up.
    used: Vec<u32>,
    lobby: Option<Lobby>,
}

impl Door {
    pub fn invite(&mut self, net: &mut Net) {
        if self.awaited.len() >= MOST_AWAITED {
            self.awaited.remove(0);
        }
        let (id, wire) = (u32::from_le_bytes(secret()), Wire::open(None, LONGEST_FROM_GUEST, net));
        self.awaited.push(Awaited {
            id,
            wire,
            deadline: None,
            has_knocked: false,
            is_answered: false,
        });
    }

    pub fn open_room(&mut self, room: Room, net: &mut Net) {
        let has_worked = self.lobby.as_ref().is_some_and(|lobby| lobby.has_worked);
        self.lobby = Some(Lobby { room, broker: Ok(Broker::connect(room, net)), has_worked });
    }

    pub fn room(&self) -> Option<Room> {
        self.lobby.as_ref().map(|lobby| lobby.room)
    }

    fn latest(&self) -> Option<&Awaited> {
        self.awaited.last().filter(|awaited| awaited.deadline.is_none())
    }

    /// What to send to the next guest.
    pub fn invitation(&self) -> Option<Code> {
        match (&self.lobby, self.latest()) {
            (Some(lobby), _) => lobby.has_worked.then_some(Code::Link(lobby.room)),
            (None, latest) => Some(Code::Invitation {
                id: latest?.id,
                offer: latest?.wire.description()?.clone(),
            }),
        }
    }

    pub fn is_preparing(&self) -> bool {
        (self.lobby.is_some() || self.latest().is_some()) && self.invitation().is_none()
    }

    pub fn is_connecting(&self) -> bool {
        self.awaited.iter().any(|awaited| awaited.deadline.is_some())
    }

    pub fn take_reply(&mut self, text: &str, now: f64) -> Result<(), Trouble> {
        let Code::Reply { id, answer } = Code::for_host(text)? else {
            return Err(Trouble::NotAReply);
        };
        if self.used.contains(&id) {
            return Err(Trouble::Used);
        }
        let awaited = self.awaited.iter_mut().find(|it| it.id == id).ok_or(Trouble::NotOurs)?;
        awaited.wire.accept(&answer);
        awaited.deadline = Some(now + CONNECT_SECONDS);
        self.used.push(id);
        Ok(())
    }

    /// The guests who have just connected, and what went wrong for others.
    pub fn update(&mut self, net: &mut Net) -> Vec<Result<Wire, Trouble>> {
        let mut events = Vec::new();
        if self.hear_knocks(net).is_err() {
            self.lobby = None;
            self.invite(net);
            events.push(Err(Trouble::BrokerGivenUp));
        }
        let broker = self.lobby.as_ref().and_then(|lobby| lobby.broker.as_ref().ok());
        for mut awaited in std::mem::take(&mut self.awaited) {
            let is_late = awaited.deadline.is_some_and(|deadline| net.has_come(deadline));
            match awaited.wire.listen() {
                Ok(()) if awaited.wire.is_open() => events.push(Ok(awaited.wire)),
                Ok(()) if !is_late => {
                    let answer = awaited
                        .wire
                        .description()
                        .filter(|_| awaited.has_knocked && !awaited.is_answered);
                    if let Some((broker, answer)) = broker.zip(answer.cloned()) {
                        broker.say(&Signal::Answer { id: awaited.id, answer });
                        awaited.is_answered = true;
                    }
                    self.awaited.push(awaited);
                }
                // One who knocks is told on their own screen, and knocks again.
                _ if awaited.has_knocked => {}
                result => events.push(Err(result.err().unwrap_or(Trouble::CannotConnect))),
            }
        }
        events
    }

    /// Fails only for a broker that has never worked.
    fn hear_knocks(&mut self, net: &mut Net) -> Result<(), Trouble> {
        let Some(lobby) = &mut self.lobby else { return Ok(()) };
        if lobby.broker.as_ref().is_err_and(|&retry_at| net.has_come(retry_at)) {
            lobby.broker = Ok(Broker::connect(lobby.room, net));
        }
        let Ok(broker) = &mut lobby.broker else { return Ok(()) };
        let heard = broker.listen(net);
        lobby.has_worked |= broker.is_ready();
        if heard.is_err() && lobby.has_worked {
            lobby.broker = Err(net.clock.now + RETRY_SECONDS);
            net.clock.wake_at(net.clock.now + RETRY_SECONDS);
            return Ok(());
        }
        for signal in heard? {
            if let Signal::Knock { id, offer } = signal
                && !self.used.contains(&id)
                && self.awaited.len() < MOST_AWAITED
            {
                let wire = Wire::open(Some(&offer), LONGEST_FROM_GUEST, net);
                let deadline = Some(net.clock.now + CONNECT_SECONDS);
                self.awaited.push(Awaited {
                    id,
                    wire,
                    deadline,
                    has_knocked: true,
                    is_answered: false,
                });
                self.used.push(id);
            }
        }
        Ok(())
    }
}
