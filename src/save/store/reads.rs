//! Reads that storage has yet to answer: the listing of all small records, and bulk on demand.

use std::collections::{BTreeMap, BTreeSet};

use bytes::Bytes;

use crate::host::{Effect, Keys, Pending, Reply, Stored, pending};
use crate::save::record::Records;
use crate::save::schema::BULK;
use crate::ui::Clock;

const RETRY_SECONDS: f64 = 2.0;

/// Who asked for records by name.
pub struct Fetch {
    pub keys: Vec<String>,
    /// This tab's changes to them that storage did not hold when it was asked.
    pub unwritten: BTreeMap<String, Option<Bytes>>,
    /// Whether later writes build on what is found.
    pub for_writing: bool,
    pub reply: Reply<Records>,
}

pub struct Answer {
    pub result: Result<Vec<Stored>, String>,
    /// The keys that this tab has written since it asked. Answers may come in any order, so what
    /// this one says of them may be out of date.
    pub written_since: BTreeSet<String>,
}

struct Read {
    result: Pending<Vec<Stored>>,
    written_since: BTreeSet<String>,
}

impl Read {
    fn begin(keys: Keys) -> (Self, Effect) {
        let (reply, result) = pending();
        (Self { result, written_since: BTreeSet::new() }, Effect::Read(keys, reply))
    }

    fn take_answer(&mut self) -> Option<Answer> {
        let result = self.result.take()?;
        Some(Answer { result, written_since: std::mem::take(&mut self.written_since) })
    }
}

#[derive(Default)]
pub struct Reads {
    listing: Option<Read>,
    fetches: Vec<(Fetch, Read)>,
    unsent: Vec<Effect>,
    listing_failure: Option<String>,
    retry_at: f64,
}

impl Reads {
    /// Replaces a listing that is under way.
    pub fn list(&mut self) {
        let (read, effect) = Read::begin(Keys::Without(BULK));
        self.listing = Some(read);
        self.unsent.push(effect);
    }

    pub fn fetch(&mut self, fetch: Fetch) {
        let (read, effect) = Read::begin(Keys::Only(fetch.keys.clone()));
        self.fetches.push((fetch, read));
        self.unsent.push(effect);
    }

    pub fn is_listing(&self) -> bool {
        self.listing.is_some()
    }

    pub fn is_fetching(&self) -> bool {
        !self.fetches.is_empty()
    }

    pub fn failure(&self) -> Option<&str> {
        self.listing_failure.as_deref()
    }

    pub fn note_written(&mut self, keys: &[String]) {
        for read in self.fetches.iter_mut().map(|(_, read)| read).chain(&mut self.listing) {
            read.written_since.extend(keys.iter().cloned());
        }
    }

    /// A listing that failed is tried again from time to time.
    pub fn send(&mut self, clock: &Clock) -> Vec<Effect> {
        if self.listing.is_none() && self.listing_failure.is_some() {
            if clock.now >= self.retry_at {
                self.list();
            } else {
                clock.wake_at(self.retry_at);
            }
        }
        std::mem::take(&mut self.unsent)
    }

    pub fn take_listing(&mut self, now: f64) -> Option<Answer> {
        let answer = self.listing.as_mut()?.take_answer()?;
        self.listing = None;
        self.listing_failure = answer.result.as_ref().err().cloned();
        self.retry_at = now + RETRY_SECONDS;
        Some(answer)
    }

    pub fn take_fetched(&mut self) -> Vec<(Fetch, Answer)> {
        let mut answered = Vec::new();
        for (fetch, mut read) in std::mem::take(&mut self.fetches) {
            match read.take_answer() {
                Some(answer) => answered.push((fetch, answer)),
                None => self.fetches.push((fetch, read)),
            }
        }
        answered
    }
}
