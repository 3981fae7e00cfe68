//! A guest at the table: follows the host, asks for moves, and comes back after a break.

use std::collections::VecDeque;

use super::joining::{Joining, Welcome};
use super::messages::{ToGuest, ToHost};
use super::net::Net;
use super::news::{News, Trouble};
use super::presence::{Presence, Told, are_sound};
use super::wire::Wire;
use crate::rules::jigsaw::{PlayerId, Role};
use crate::save::jigsaw::{Puzzle, Seat, Shared};
use crate::save::puzzle_file;

/// How long a guest tries to come back, and how long it pauses between tries.
const RETURN_SECONDS: f64 = 120.0;
const RETRY_SECONDS: f64 = 2.0;

enum Line {
    Open(Wire),
    /// With the try that is under way, or else the time for the next.
    Broken {
        attempt: Result<Box<Joining>, f64>,
        gives_up_at: f64,
    },
}

pub struct Guest {
    line: Line,
    pass: u64,
    present: Vec<PlayerId>,
    told: Told,
    news: VecDeque<News>,
}

impl Guest {
    /// The guest's own copy of the puzzle, checked as a save is.
    pub fn arrive(joining: Joining, welcome: Welcome) -> Result<(Self, Puzzle), Trouble> {
        let file = welcome.file.ok_or(Trouble::Garbled)?;
        let mut puzzle = puzzle_file::read_whole(&file).map_err(|_| Trouble::Garbled)?;
        puzzle.entry = puzzle.entry.to_hand_on();
        take_seat(&mut puzzle, welcome.seat)?;
        Ok((Self::on(Line::Open(joining.wire), welcome.pass), puzzle))
    }

    /// For a copy that came by a link, and has been opened again.
    pub fn come_back(puzzle: &mut Puzzle, net: &Net) -> Option<Self> {
        let shared = puzzle.entry.shared.as_ref().filter(|shared| shared.is_mirror);
        shared?.room.and(net.link_address)?;
        puzzle.session_mut().set_role(Role::CutOff);
        Some(Self::on(
            Line::Broken { attempt: Err(0.0), gives_up_at: net.clock.now + RETURN_SECONDS },
            0,
        ))
    }

    fn on(line: Line, pass: u64) -> Self {
        Self { line, pass, present: Vec::new(), told: Told::default(), news: VecDeque::new() }
    }

    /// The other players.
    pub fn present(&self) -> &[PlayerId] {
        &self.present
    }

    pub fn rename(&self, name: String) {
        if let Line::Open(wire) = &self.line {
            wire.send(&ToHost::Rename(name));
        }
    }

    pub fn tell(&mut self, puzzle: &mut Puzzle, mine: &Presence, net: &Net) {
        let Line::Open(wire) = &self.line else { return };
        for (number, request) in puzzle.session_mut().take_unsent() {
            wire.send(&ToHost::Ask(number, request));
        }
        if let Some(carries) = self.told.new_carries(&mine.carries) {
            wire.send(&ToHost::Holds(carries));
        }
        if let Some(pointing) = self.told.new_pointing(&mine.pointing, net) {
            wire.send(&ToHost::Points(pointing));
        }
    }

    pub fn next_news(&mut self, puzzle: &mut Puzzle, net: &mut Net) -> Option<News> {
        while self.news.is_empty() {
            let heard = match &mut self.line {
                Line::Open(wire) => {
                    wire.receive().and_then(|it| it.map(|it| self.hear(it, puzzle)).transpose())
                }
                Line::Broken { .. } => self.try_to_return(puzzle, net),
            };
            match heard {
                Ok(heard) => heard?,
                Err(trouble) => self.lose_host(trouble, puzzle, net),
            }
        }
        self.news.pop_front()
    }

    fn hear(&mut self, message: ToGuest, puzzle: &mut Puzzle) -> Result<(), Trouble> {
        let is_here = |player| self.present.contains(&player);
        let news = match message {
            ToGuest::Change { change, answers } => {
                let by = answers.is_none().then_some(change.player);
                News::Changed(
                    by,
                    puzzle.follow_host(Some(change), answers).map_err(|_| Trouble::Garbled)?,
                )
            }
            ToGuest::Unchanged { answers, refusal } => {
                let outcome =
                    puzzle.follow_host(None, Some(answers)).map_err(|_| Trouble::Garbled)?;
                self.news.push_back(News::Changed(None, outcome));
                self.news.extend(refusal.map(News::Refused));
                return Ok(());
            }
            ToGuest::Standing(standing) => {
                puzzle.go_on_from(*standing).map_err(|_| Trouble::Garbled)?;
                puzzle.session_mut().set_role(Role::Guest);
                News::NewTable
            }
            ToGuest::Roster { seats, present, room } => {
                let shared = puzzle.entry.shared.clone().map(|it| Shared { seats, room, ..it });
                let shared = shared.filter(Shared::is_sound).ok_or(Trouble::Garbled)?;
                let others =
                    (0..shared.seats.len() as u8).map(PlayerId).filter(|it| *it != shared.me);
                self.set_present(others.filter(|it| present.contains(it)).collect(), puzzle);
                puzzle.entry.shared = Some(shared);
                puzzle.note_progress();
                return Ok(());
            }
            ToGuest::Holds(player, carries)
                if is_here(player) && are_sound(&carries, puzzle.table()) =>
            {
                puzzle
                    .session_mut()
                    .set_holds(player, carries.iter().flat_map(|it| it.groups.clone()));
                News::Holds(player, carries)
            }
            ToGuest::Points(player, pointing)
                if is_here(player) && pointing.is_sound(puzzle.table()) =>
            {
                News::Points(player, pointing)
            }
            ToGuest::Farewell(Trouble::Removed) => return Err(Trouble::Removed),
            ToGuest::Farewell(_) => return Err(Trouble::HostLeft),
            _ => return Err(Trouble::Garbled),
        };
        self.news.push_back(news);
        Ok(())
    }

    fn set_present(&mut self, present: Vec<PlayerId>, puzzle: &mut Puzzle) {
        for &player in self.present.iter().filter(|it| !present.contains(it)) {
            puzzle.session_mut().set_holds(player, std::iter::empty());
            self.news.push_back(News::Went(player));
        }
        self.news.extend(
            present.iter().filter(|it| !self.present.contains(it)).map(|&it| News::Came(it)),
        );
        self.present = present;
    }

    fn lose_host(&mut self, trouble: Trouble, puzzle: &mut Puzzle, net: &Net) {
        self.present.clear();
        self.news.push_back(News::NewTable);
        let was_open = matches!(self.line, Line::Open(_));
        match (trouble == Trouble::Lost && was_open).then(|| Self::come_back(puzzle, net)).flatten()
        {
            Some(returning) => (self.line, self.told) = (returning.line, Told::default()),
            None => {
                Self::leave(puzzle);
                self.news.push_back(News::Ended(trouble));
            }
        }
    }

    /// The copy is the player's own from now on.
    pub fn leave(puzzle: &mut Puzzle) {
        puzzle.session_mut().set_role(Role::Alone);
        puzzle.entry.shared.iter_mut().for_each(|shared| shared.room = None);
        puzzle.note_progress();
    }

    /// `None` while there is nothing new.
    fn try_to_return(&mut self, puzzle: &mut Puzzle, net: &mut Net) -> Result<Option<()>, Trouble> {
        let Line::Broken { attempt, gives_up_at } = &mut self.line else { return Ok(None) };
        let shared = puzzle
            .entry
            .shared
            .as_ref()
            .filter(|_| !net.has_come(*gives_up_at))
            .ok_or(Trouble::Lost)?;
        if attempt.as_ref().is_err_and(|&retry_at| net.has_come(retry_at)) {
            let Seat { name, .. } = shared.seats[shared.me.index()].clone();
            let room = shared.room.ok_or(Trouble::Lost)?;
            *attempt = Ok(Box::new(Joining::knock(
                room,
                name,
                vec![shared.clone()],
                Some(self.pass),
                net,
            )));
        }
        let Ok(joining) = attempt else { return Ok(None) };
        match joining.update(net) {
            Ok(None) => {}
            Ok(Some(Welcome { seat, pass, .. })) => {
                take_seat(puzzle, seat)?;
                puzzle.session_mut().set_role(Role::CutOff);
                if let Ok(joining) = std::mem::replace(attempt, Err(0.0)) {
                    (self.line, self.pass) = (Line::Open(joining.wire), pass);
                }
                return Ok(Some(()));
            }
            Err(trouble @ (Trouble::OtherVersion | Trouble::Full | Trouble::Garbled)) => {
                return Err(trouble);
            }
            Err(_) => {
                *attempt = Err(net.clock.now + RETRY_SECONDS);
                net.clock.wake_at(net.clock.now + RETRY_SECONDS);
            }
        }
        Ok(None)
    }
}

fn take_seat(puzzle: &mut Puzzle, me: PlayerId) -> Result<(), Trouble> {
    let mut shared =
        Shared { me, is_mirror: true, ..puzzle.entry.shared.clone().ok_or(Trouble::Garbled)? };
    // A new seat is named by the roster, which comes next.
    shared.seats.resize(shared.seats.len().max(me.index() + 1), Seat::default());
    puzzle.entry.shared = Some(Some(shared).filter(Shared::is_sound).ok_or(Trouble::Garbled)?);
    puzzle.session_mut().set_role(Role::Guest);
    Ok(())
}
