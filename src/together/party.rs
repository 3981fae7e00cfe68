//! A player's part in a puzzle that is played together.

use super::guest::Guest;
use super::host::Host;
use super::net::Net;
use super::news::News;
use super::presence::Presence;
use crate::rules::jigsaw::PlayerId;
use crate::save::jigsaw::Puzzle;

pub enum Party {
    Host(Host),
    Guest(Guest),
}

impl Party {
    /// Call it until there is none. The table stands just as each piece of news has left it.
    pub fn next_news(&mut self, puzzle: &mut Puzzle, net: &mut Net) -> Option<News> {
        match self {
            Self::Host(host) => host.next_news(puzzle, net),
            Self::Guest(guest) => guest.next_news(puzzle, net),
        }
    }

    /// Passes on this player's moves, and where their hands are.
    pub fn tell(&mut self, puzzle: &mut Puzzle, mine: &Presence, net: &Net) {
        match self {
            Self::Host(host) => host.tell(puzzle, mine, net),
            Self::Guest(guest) => guest.tell(puzzle, mine, net),
        }
    }

    /// The other players.
    pub fn present(&self) -> Vec<PlayerId> {
        match self {
            Self::Host(host) => host.present(),
            Self::Guest(guest) => guest.present().to_vec(),
        }
    }

    pub fn rename(&mut self, name: &str, puzzle: &mut Puzzle) {
        match self {
            Self::Host(host) => host.rename(puzzle.entry.me(), name, puzzle),
            Self::Guest(guest) => guest.rename(name.to_owned()),
        }
    }
}
