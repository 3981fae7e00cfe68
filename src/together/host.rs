//! The host of a table: seats the guests, plays their requests, and tells everyone the result.

use std::collections::VecDeque;

use super::allowance::Allowance;
use super::broker::new_room;
use super::code::Code;
use super::door::{CONNECT_SECONDS, Door};
use super::messages::{PROTOCOL, ToGuest, ToHost};
use super::net::{Net, secret_number};
use super::news::{News, Trouble};
use super::presence::{Carry, Presence, Told, are_sound};
use super::wire::{Wire, pack};
use crate::rules::jigsaw::{PlayerId, Refusal, Request, Role};
use crate::save::jigsaw::{MOST_SEATS, Puzzle, Seat, Shared, player_name};
use crate::save::puzzle_file;

pub const MOST_PLAYERS: usize = 8;
/// A guest who is silent for this long lets go of what they hold.
const SILENCE_SECONDS: f64 = 4.0;

struct Visitor {
    wire: Wire,
    /// `None` until they have said hello.
    seat: Option<PlayerId>,
    pass: u64,
    allowance: Allowance,
    heard_at: f64,
}

pub struct Host {
    door: Door,
    visitors: Vec<Visitor>,
    /// What each player holds, the host included.
    carries: Vec<(PlayerId, Vec<Carry>)>,
    told: Told,
    news: VecDeque<News>,
}

fn shared_of(puzzle: &mut Puzzle) -> &mut Shared {
    let first =
        || Shared { id: secret_number(), seats: vec![Seat::default()], ..Shared::default() };
    puzzle.entry.shared.get_or_insert_with(first)
}

impl Host {
    pub fn begin(puzzle: &mut Puzzle, name: &str) -> Self {
        puzzle.session_mut().set_role(Role::Host);
        let shared = shared_of(puzzle);
        // A guest's room is still the earlier host's.
        if std::mem::take(&mut shared.is_mirror) {
            shared.room = None;
        }
        let mut host = Self {
            door: Door::default(),
            visitors: Vec::new(),
            carries: Vec::new(),
            told: Told::default(),
            news: VecDeque::new(),
        };
        host.rename(puzzle.entry.me(), name, puzzle);
        host
    }

    /// A link stays the same for a puzzle, so that guests find their way back after a reload.
    pub fn invite(&mut self, puzzle: &mut Puzzle, net: &mut Net) {
        if net.link_address.is_some() {
            self.door.open_room(*shared_of(puzzle).room.get_or_insert_with(new_room), net);
            self.call_roll(puzzle);
        } else {
            self.door.invite(net);
        }
    }

    pub fn invitation(&self, link_address: Option<&str>) -> Option<String> {
        self.door.invitation().map(|code| match (&code, link_address) {
            (Code::Link(_), Some(address)) => format!("{address}#{}", code.text()),
            _ => code.text(),
        })
    }

    pub fn door(&self) -> &Door {
        &self.door
    }

    pub fn take_reply(&mut self, text: &str, now: f64) -> Result<(), Trouble> {
        self.door.take_reply(text, now)
    }

    /// The guests.
    pub fn present(&self) -> Vec<PlayerId> {
        self.visitors.iter().filter_map(|visitor| visitor.seat).collect()
    }

    pub fn rename(&mut self, player: PlayerId, name: &str, puzzle: &mut Puzzle) {
        shared_of(puzzle).seats[player.index()].name = player_name(name);
        self.call_roll(puzzle);
    }

    /// The link changes too, or they could come straight back.
    pub fn remove(&mut self, player: PlayerId, puzzle: &mut Puzzle, net: &mut Net) {
        let Some(index) = self.visitors.iter().position(|it| it.seat == Some(player)) else {
            return;
        };
        self.visitors[index].wire.send(&ToGuest::Farewell(Trouble::Removed));
        if self.door.room().is_some() {
            self.door.open_room(*shared_of(puzzle).room.insert(new_room()), net);
        }
        self.see_off(index, puzzle);
    }

    /// For a puzzle that has been laid out anew.
    pub fn begin_again(&mut self, puzzle: &mut Puzzle) {
        puzzle.session_mut().set_role(Role::Host);
        self.carries.clear();
        self.tell_all(&ToGuest::Standing(Box::new(puzzle.standing())), None);
    }

    pub fn tell(&mut self, puzzle: &mut Puzzle, mine: &Presence, net: &Net) {
        let me = puzzle.entry.me();
        self.tell_changes(puzzle, None);
        if let Some(carries) = self.told.new_carries(&mine.carries) {
            self.grant(me, carries, puzzle);
        }
        if let Some(pointing) = self.told.new_pointing(&mine.pointing, net) {
            self.tell_all(&ToGuest::Points(me, pointing), None);
        }
    }

    pub fn next_news(&mut self, puzzle: &mut Puzzle, net: &mut Net) -> Option<News> {
        self.tell_changes(puzzle, None);
        for event in self.door.update(net) {
            match event {
                Ok(wire) => {
                    wire.send(&ToGuest::Greeting {
                        protocol: PROTOCOL,
                        puzzle: shared_of(puzzle).id,
                    });
                    let (pass, heard_at) = (secret_number(), net.clock.now);
                    let allowance = Allowance::new(heard_at);
                    self.visitors.push(Visitor { wire, seat: None, pass, allowance, heard_at });
                }
                Err(trouble) => self.news.push_back(News::Trouble(trouble)),
            }
        }
        let mut index = 0;
        while self.news.is_empty() && index < self.visitors.len() {
            match self.hear(index, puzzle, net) {
                Ok(true) => {}
                Ok(false) => index += 1,
                Err(trouble) => {
                    self.visitors[index].wire.send(&ToGuest::Farewell(trouble));
                    self.see_off(index, puzzle);
                }
            }
        }
        self.news.pop_front()
    }

    /// Deals with a visitor's next message. Whether there was one.
    fn hear(&mut self, index: usize, puzzle: &mut Puzzle, net: &Net) -> Result<bool, Trouble> {
        let visitor = &mut self.visitors[index];
        visitor.wire.listen()?;
        let length = visitor.wire.next_length().unwrap_or(0);
        let Some(message) = visitor.wire.receive()? else {
            return self.mind_silence(index, puzzle, net).map(|()| false);
        };
        visitor.heard_at = net.clock.now;
        let is_allowed = visitor.allowance.has_any(net.clock.now);
        if is_allowed {
            visitor.allowance.spend(0.2 + length as f64 / 2000.0);
        }
        match (visitor.seat, message) {
            (None, ToHost::Hello { name, seat, pass }) => {
                self.welcome(index, &name, (seat, pass), puzzle)?;
            }
            (Some(_), ToHost::Ask(answers, _)) if !is_allowed => {
                visitor.wire.send(&ToGuest::Unchanged { answers, refusal: Some(Refusal::TooFast) });
            }
            (Some(player), ToHost::Ask(number, request)) => {
                self.play(index, player, (number, request), puzzle);
            }
            (Some(player), ToHost::Holds(carries)) if are_sound(&carries, puzzle.table()) => {
                let carries = if is_allowed { carries } else { Vec::new() };
                self.grant(player, carries, puzzle);
            }
            (Some(_), ToHost::Points(_) | ToHost::Rename(_)) if !is_allowed => {}
            (Some(player), ToHost::Points(pointing)) if pointing.is_sound(puzzle.table()) => {
                self.tell_all(&ToGuest::Points(player, pointing.clone()), Some(player));
                self.news.push_back(News::Points(player, pointing));
            }
            (Some(player), ToHost::Rename(name)) => {
                visitor.allowance.spend(20.0);
                self.rename(player, &name, puzzle);
            }
            _ => return Err(Trouble::Garbled),
        }
        Ok(true)
    }

    fn mind_silence(
        &mut self,
        index: usize,
        puzzle: &mut Puzzle,
        net: &Net,
    ) -> Result<(), Trouble> {
        let Visitor { seat, heard_at, .. } = self.visitors[index];
        match seat {
            None if net.has_come(heard_at + CONNECT_SECONDS) => return Err(Trouble::Lost),
            Some(player) if self.holds_any(player) && net.has_come(heard_at + SILENCE_SECONDS) => {
                self.grant(player, Vec::new(), puzzle);
            }
            _ => {}
        }
        Ok(())
    }

    fn holds_any(&self, player: PlayerId) -> bool {
        self.carries.iter().any(|(holder, _)| *holder == player)
    }

    fn welcome(
        &mut self,
        index: usize,
        name: &str,
        (claimed, pass): (Option<PlayerId>, Option<u64>),
        puzzle: &mut Puzzle,
    ) -> Result<(), Trouble> {
        // A guest may be back before the old line is known to be dead.
        let is_old = |it: &&mut Visitor| it.seat.is_some() && Some(it.pass) == pass;
        if let Some(player) = self.visitors.iter_mut().find(is_old).and_then(|old| old.seat.take())
        {
            self.grant(player, Vec::new(), puzzle);
        }
        let present = [self.present(), vec![puzzle.entry.me()]].concat();
        if present.len() >= MOST_PLAYERS {
            return Err(Trouble::Full);
        }
        let seat = seat_for(claimed, &present, &mut shared_of(puzzle).seats);
        shared_of(puzzle).seats[seat.index()].name = player_name(name);
        let file = pass.is_none().then(|| puzzle_file::write(&puzzle.to_hand_on()));
        let visitor = &mut self.visitors[index];
        visitor.seat = Some(seat);
        visitor.wire.send(&ToGuest::Welcome { seat, pass: visitor.pass, file });
        if pass.is_some() {
            visitor.wire.send(&ToGuest::Standing(Box::new(puzzle.standing())));
        }
        self.call_roll(puzzle);
        for (player, carries) in &self.carries {
            self.visitors[index].wire.send(&ToGuest::Holds(*player, carries.clone()));
        }
        self.news.push_back(News::Came(seat));
        Ok(())
    }

    fn see_off(&mut self, index: usize, puzzle: &mut Puzzle) {
        if let Some(player) = self.visitors.remove(index).seat {
            self.grant(player, Vec::new(), puzzle);
            self.call_roll(puzzle);
            self.news.push_back(News::Went(player));
        }
    }

    fn play(
        &mut self,
        index: usize,
        player: PlayerId,
        (number, request): (u32, Request),
        puzzle: &mut Puzzle,
    ) {
        let played = if request.is_open_to_guests() {
            puzzle.submit(player, request)
        } else {
            Err(Refusal::HostOnly)
        };
        let visitor = &mut self.visitors[index];
        visitor.allowance.spend(1.0);
        match played {
            Ok(Some(outcome)) => {
                let edits = puzzle.session().log().last().map_or(0, |change| change.size());
                visitor.allowance.spend(edits as f64 / 50.0);
                self.tell_changes(puzzle, Some((player, number)));
                self.news.push_back(News::Changed(Some(player), outcome));
            }
            other => {
                visitor.wire.send(&ToGuest::Unchanged { answers: number, refusal: other.err() });
            }
        }
    }

    /// A piece is held by the first to take it.
    fn grant(&mut self, player: PlayerId, mut carries: Vec<Carry>, puzzle: &mut Puzzle) {
        let is_held = puzzle.session().held_by_others(player);
        carries.retain(|carry| !carry.groups.iter().any(|&piece| is_held(piece)));
        drop(is_held);
        if carries.is_empty() && !self.holds_any(player) {
            return;
        }
        puzzle
            .session_mut()
            .set_holds(player, carries.iter().flat_map(|carry| carry.groups.clone()));
        self.tell_all(&ToGuest::Holds(player, carries.clone()), Some(player));
        self.carries.retain(|(holder, _)| *holder != player);
        self.carries.extend((!carries.is_empty()).then(|| (player, carries.clone())));
        self.news.extend((player != puzzle.entry.me()).then_some(News::Holds(player, carries)));
    }

    fn call_roll(&mut self, puzzle: &mut Puzzle) {
        let present = [self.present(), vec![puzzle.entry.me()]].concat();
        let (seats, room) = (shared_of(puzzle).seats.clone(), self.door.room());
        self.tell_all(&ToGuest::Roster { seats, present, room }, None);
        puzzle.note_progress();
    }

    /// `asked` is the player whose request they answer, with its number.
    fn tell_changes(&self, puzzle: &mut Puzzle, asked: Option<(PlayerId, u32)>) {
        let (asker, answers) = asked.unzip();
        for change in puzzle.session_mut().take_untold() {
            if let Some(visitor) =
                self.visitors.iter().find(|it| asker.is_some() && it.seat == asker)
            {
                visitor.wire.send(&ToGuest::Change { change: change.clone(), answers });
            }
            self.tell_all(&ToGuest::Change { change, answers: None }, asker);
        }
    }

    fn tell_all(&self, message: &ToGuest, but: Option<PlayerId>) {
        let bytes = pack(message);
        for visitor in self.visitors.iter().filter(|it| it.seat.is_some() && it.seat != but) {
            visitor.wire.send_packed(&bytes);
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.tell_all(&ToGuest::Farewell(Trouble::HostLeft), None);
    }
}

/// The one that is claimed if it is free, and else a new one, in a colour that nobody here has.
fn seat_for(claimed: Option<PlayerId>, present: &[PlayerId], seats: &mut Vec<Seat>) -> PlayerId {
    let is_free = |seat: &PlayerId| seat.index() < seats.len() && !present.contains(seat);
    let new = PlayerId(seats.len() as u8);
    let vacated = (0..new.0).map(PlayerId).rfind(is_free).filter(|_| seats.len() >= MOST_SEATS);
    let seat = claimed.filter(is_free).or(vacated).unwrap_or(new);
    if seat == new {
        seats.push(Seat { name: String::new(), colour: new.0 % MOST_PLAYERS as u8 });
    }
    let taken: Vec<u8> = present.iter().map(|player| seats[player.index()].colour).collect();
    let colour = &mut seats[seat.index()].colour;
    *colour = [*colour].into_iter().chain(0..).find(|it| !taken.contains(it)).unwrap_or(0);
    seat
}
