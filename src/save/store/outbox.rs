//! Changes on their way to storage, one all-or-nothing batch at a time.

use std::collections::BTreeMap;

use bytes::Bytes;

use crate::host::{Effect, Pending, Stored, Write, pending};
use crate::save::record::{VERSION_MARK, stamp};
use crate::save::schema::ASIDE;
use crate::ui::Clock;

const RETRY_SECONDS: f64 = 2.0;

#[derive(Clone)]
pub struct Change {
    /// `None` removes the record.
    pub bytes: Option<Bytes>,
    /// The player did it, and not a running timer.
    pub awaited: bool,
}

type Changes = BTreeMap<String, Change>;

/// What storage said to a batch that it could take.
pub enum Receipt {
    Written(Vec<String>),
    /// Nothing was written, because another tab had changed these. The batch waits again.
    Clashed(Vec<Stored>),
}

#[derive(Default)]
pub struct Outbox {
    waiting: Changes,
    in_flight: Changes,
    answer: Option<Pending<Vec<Stored>>>,
    /// The header of each record as storage last showed it. A write expects to find it still.
    stamps: BTreeMap<String, Vec<u8>>,
    failure: Option<String>,
    retry_at: f64,
}

impl Outbox {
    pub fn push(&mut self, key: &str, mut change: Change) {
        change.awaited |= self.waiting.get(key).is_some_and(|earlier| earlier.awaited);
        self.waiting.insert(key.to_owned(), change);
    }

    pub fn waiting(&self, key: &str) -> Option<&Change> {
        self.waiting.get(key)
    }

    pub fn withdraw(&mut self, key: &str) -> Option<Change> {
        let change = self.waiting.remove(key);
        if self.is_empty() {
            self.failure = None;
        }
        change
    }

    /// The latest change to a record that storage is not known to hold.
    pub fn unwritten(&self, key: &str) -> Option<&Change> {
        self.waiting.get(key).or_else(|| self.in_flight.get(key))
    }

    pub fn keys(&self) -> impl Iterator<Item = &String> {
        self.waiting.keys().chain(self.in_flight.keys())
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty() && self.in_flight.is_empty()
    }

    pub fn is_awaited(&self) -> bool {
        self.waiting.values().chain(self.in_flight.values()).any(|change| change.awaited)
    }

    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn note_stored(&mut self, key: &str, bytes: Option<&Bytes>) {
        match bytes {
            Some(bytes) => self.stamps.insert(key.to_owned(), stamp(bytes)),
            None => self.stamps.remove(key),
        };
    }

    pub fn was_stored(&self, key: &str) -> bool {
        self.stamps.contains_key(key)
    }

    /// Lets the next write replace any record of the same version.
    pub fn expect_only_version(&mut self, key: &str) {
        if let Some(stamp) = self.stamps.get_mut(key) {
            stamp.truncate(VERSION_MARK);
        }
    }

    /// The next batch, if it is time for one. `is_large_save` tells which keys are worth
    /// removing to make room.
    pub fn send(&mut self, clock: &Clock, is_large_save: impl Fn(&str) -> bool) -> Option<Effect> {
        if self.answer.is_some() || self.waiting.is_empty() {
            return None;
        }
        if clock.now < self.retry_at {
            clock.wake_at(self.retry_at);
            return None;
        }
        let batch = self.take_batch(is_large_save);
        let (reply, answer) = pending();
        let effect = Effect::Write(self.guarded(&batch), reply);
        self.in_flight = batch;
        self.answer = Some(answer);
        Some(effect)
    }

    /// What waits behind the batch in flight, for when there will be no later chance.
    pub fn send_last(&self) -> Option<Effect> {
        let is_held_up = self.answer.is_some() && !self.waiting.is_empty();
        is_held_up.then(|| Effect::Write(self.guarded(&self.waiting), pending().0))
    }

    /// A full storage refuses a batch even if its removals would make the room, so after a
    /// failure those of large saves go first. The rest waits, in order to stay all or nothing.
    fn take_batch(&mut self, is_large_save: impl Fn(&str) -> bool) -> Changes {
        let all = std::mem::take(&mut self.waiting);
        if self.failure.is_none() {
            return all;
        }
        let aside: Vec<_> = all.keys().filter(|key| key.starts_with(ASIDE)).cloned().collect();
        let is_moving_aside = |key: &str| aside.iter().any(|other| other.ends_with(key));
        let (removals, rest): (Changes, Changes) = all.into_iter().partition(|(key, change)| {
            change.bytes.is_none() && is_large_save(key) && !is_moving_aside(key)
        });
        if removals.is_empty() {
            return rest;
        }
        self.waiting = rest;
        removals
    }

    /// Each change with what it expects to replace, once the batch in flight has landed.
    fn guarded(&self, changes: &Changes) -> Vec<Write> {
        let expected = |key: &String| match self.in_flight.get(key) {
            Some(ahead) => ahead.bytes.as_deref().map(stamp).unwrap_or_default(),
            None => self.stamps.get(key).cloned().unwrap_or_default(),
        };
        let write = |(key, Change { bytes, .. }): (&String, &Change)| {
            let is_guarded = bytes.is_some() && !key.starts_with(ASIDE);
            let expected = is_guarded.then(|| expected(key));
            Write { key: key.clone(), bytes: bytes.clone(), expected }
        };
        changes.iter().map(write).collect()
    }

    /// Takes in storage's answer, if there is one. A batch that fails is tried again later.
    pub fn receive(&mut self, now: f64) -> Option<Receipt> {
        let result = self.answer.as_ref()?.take()?;
        self.answer = None;
        let batch = std::mem::take(&mut self.in_flight);
        match result {
            Ok(clashes) if clashes.is_empty() => {
                for (key, change) in &batch {
                    self.note_stored(key, change.bytes.as_ref());
                }
                // Removals alone do not show that there is room now.
                if batch.values().any(|change| change.bytes.is_some()) || self.is_empty() {
                    self.failure = None;
                }
                Some(Receipt::Written(batch.into_keys().collect()))
            }
            Ok(clashes) => {
                self.put_back(batch);
                Some(Receipt::Clashed(clashes))
            }
            Err(cause) => {
                self.put_back(batch);
                self.failure = Some(cause);
                self.retry_at = now + RETRY_SECONDS;
                None
            }
        }
    }

    fn put_back(&mut self, batch: Changes) {
        for (key, newer) in std::mem::replace(&mut self.waiting, batch) {
            self.push(&key, newer);
        }
    }
}
