//! A guest's moves that show on the table while the host has yet to answer them.

use super::change::PlayerId;
use super::request::Request;
use crate::rules::jigsaw::edits::Edit;

#[derive(Clone, Debug)]
pub struct Guess {
    pub number: u32,
    pub player: PlayerId,
    pub request: Request,
    /// Applied from last to first, these take it off the table again.
    pub inverses: Vec<Edit>,
}

#[derive(Clone, Debug, Default)]
pub struct Guesses {
    /// Oldest first.
    pub open: Vec<Guess>,
    made: u32,
    sent: u32,
}

impl Guesses {
    pub fn add(&mut self, player: PlayerId, request: Request, inverses: Vec<Edit>) {
        self.made += 1;
        self.open.push(Guess { number: self.made, player, request, inverses });
    }

    /// Each request once, with its number.
    pub fn take_unsent(&mut self) -> Vec<(u32, Request)> {
        let sent = std::mem::replace(&mut self.sent, self.made);
        let unsent = self.open.iter().filter(|guess| guess.number > sent);
        unsent.map(|guess| (guess.number, guess.request.clone())).collect()
    }

    /// Applied from last to first, these leave the host's table.
    pub fn inverses(&self) -> Vec<Edit> {
        self.open.iter().flat_map(|guess| guess.inverses.clone()).collect()
    }
}
