//! This tab's view of storage. Changes take effect here at once and are written behind, in
//! all-or-nothing batches that go ahead only if storage still holds what this tab last saw.

mod reading;
mod writing;

use std::collections::{BTreeMap, VecDeque};

use bytes::Bytes;

use self::reading::Fetch;
use super::record::stamp;
use super::{ASIDE, BULK, Record, decode, encode, kind_of};
use crate::host::{Effect, Pending, Stored};
use crate::ui::Clock;

const RETRY_SECONDS: f64 = 2.0;
/// Enough for the game in progress and the one before it.
const RECENT_BULK: usize = 8;

pub type Records = BTreeMap<String, Bytes>;
type Changes = BTreeMap<String, Option<Bytes>>;

#[derive(Default)]
pub struct Store {
    /// All but the bulk.
    records: Records,
    /// The bulk last used, so that the game in progress can be exported after storage has gone.
    recent: VecDeque<(String, Bytes)>,
    /// The header of each record as storage last showed it.
    stamps: BTreeMap<String, Vec<u8>>,
    dirty: Changes,
    /// Something unwritten is the player's doing, so the game is not settled until it is stored.
    awaited: bool,
    writing: Option<(Changes, Pending<Vec<Stored>>)>,
    listing: Option<Pending<Vec<Stored>>>,
    fetches: Vec<Fetch>,
    requests: Vec<Effect>,
    loaded: bool,
    listing_failure: Option<String>,
    write_failure: Option<String>,
    retry_at: f64,
    /// The unwritten records of each save that another tab changed first.
    outdated: Vec<Records>,
    reports: Vec<String>,
    generation: u32,
}

impl Store {
    pub fn get<T: Record>(&self, key: &str) -> Option<T> {
        decode(self.records.get(key)?).ok()
    }

    /// Every record of one type, with its key.
    pub fn all<T: Record>(&self) -> impl Iterator<Item = (&str, T)> {
        let owned = self.records.iter().filter(|(key, _)| T::owns(key));
        owned.filter_map(|(key, bytes)| Some((key.as_str(), decode(bytes).ok()?)))
    }

    pub fn contains(&self, key: &str) -> bool {
        self.records.contains_key(key)
    }

    /// Changes whenever the record does.
    pub fn stamp(&self, key: &str) -> Option<Vec<u8>> {
        self.records.get(key).map(|bytes| stamp(bytes))
    }

    pub fn put<T: Record>(&mut self, key: &str, record: &T) {
        debug_assert!(T::owns(key) && kind_of(key).is_some(), "{key} is not a known key");
        self.put_bytes(key, encode(record));
    }

    /// For a running timer, which would otherwise unsettle the game every second.
    pub fn put_unawaited<T: Record>(&mut self, key: &str, record: &T) {
        let awaited = self.awaited;
        self.put(key, record);
        self.awaited = awaited;
    }

    /// Changes a record, starting from its default where there is none.
    pub fn update<T: Record + Default, R>(
        &mut self,
        key: &str,
        change: impl FnOnce(&mut T) -> R,
    ) -> R {
        let mut record = self.get(key).unwrap_or_default();
        let result = change(&mut record);
        self.put(key, &record);
        result
    }

    pub(super) fn put_bytes(&mut self, key: &str, bytes: Bytes) {
        if self.records.get(key) == Some(&bytes) {
            return;
        }
        if key.starts_with(BULK) {
            self.note_recent(key, Some(&bytes));
        } else {
            self.records.insert(key.to_owned(), bytes.clone());
        }
        self.mark_dirty(key, Some(bytes));
    }

    /// Takes in a record from elsewhere, merged with what is here. Whether it could be.
    pub(super) fn absorb(&mut self, key: &str, bytes: Bytes) -> bool {
        let merged = match (self.records.get(key), kind_of(key)) {
            (None, _) => Some(bytes),
            (Some(ours), kind) => kind.and_then(|kind| (kind.merge)(ours, &bytes)),
        };
        merged.map(|merged| self.put_bytes(key, merged)).is_some()
    }

    pub fn remove(&mut self, key: &str) {
        if self.records.remove(key).is_some() || key.starts_with(BULK) {
            self.note_recent(key, None);
            self.mark_dirty(key, None);
        }
    }

    fn mark_dirty(&mut self, key: &str, bytes: Option<Bytes>) {
        self.dirty.insert(key.to_owned(), bytes);
        self.awaited = true;
        self.generation += 1;
    }

    /// Keeps a copy of what cannot be read, under a key of its own.
    pub(super) fn set_aside(&mut self, key: &str, bytes: Bytes) {
        self.put_bytes(&format!("{ASIDE}{:08x}/{key}", crc32fast::hash(&bytes)), bytes);
    }

    /// Goes up with every change, so that a screen can tell when what it read is stale.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    pub fn is_loaded(&self) -> bool {
        self.loaded
    }

    /// Why saving does not work, for as long as it does not.
    pub fn failure(&self) -> Option<&str> {
        self.write_failure.as_deref().or(self.listing_failure.as_deref())
    }

    /// Whether a write was dropped because another tab had changed the record. True once.
    pub fn take_outdated(&mut self, key: &str) -> bool {
        self.outdated.extract_if(.., |dropped| dropped.contains_key(key)).count() > 0
    }

    /// The dropped writes that no screen has answered for.
    pub fn take_all_outdated(&mut self) -> Vec<Records> {
        std::mem::take(&mut self.outdated)
    }

    /// Sentences about records that were set aside.
    pub fn take_reports(&mut self) -> Vec<String> {
        std::mem::take(&mut self.reports)
    }

    pub fn is_busy(&self) -> bool {
        let syncing = self.listing.is_some() || self.awaited;
        syncing && self.failure().is_none() || !self.fetches.is_empty()
    }

    /// Takes in what storage has answered.
    pub fn receive(&mut self, now: f64) {
        self.receive_listing(now);
        self.receive_fetches();
        self.receive_write(now);
        self.awaited &= self.writing.is_some() || !self.dirty.is_empty();
    }

    /// The requests that storage should get now.
    pub fn send(&mut self, clock: &Clock) -> Vec<Effect> {
        let must_list = self.listing.is_none() && self.listing_failure.is_some();
        let must_write = self.writing.is_none() && !self.dirty.is_empty();
        let is_due = clock.now >= self.retry_at;
        if must_list && is_due {
            self.refresh();
        }
        if must_write && is_due {
            self.start_write();
        }
        if (must_list || must_write) && !is_due {
            clock.wake_at(self.retry_at);
        }
        std::mem::take(&mut self.requests)
    }

    fn note_stored(&mut self, key: &str, bytes: Option<&Bytes>) {
        match bytes {
            Some(bytes) => self.stamps.insert(key.into(), stamp(bytes)),
            None => self.stamps.remove(key),
        };
    }

    fn note_recent(&mut self, key: &str, bytes: Option<&Bytes>) {
        self.recent.retain(|(other, _)| other != key);
        if let Some(bytes) = bytes {
            self.recent.push_front((key.to_owned(), bytes.clone()));
            self.recent.truncate(RECENT_BULK);
        }
    }

    /// Whether a stored record can be read. One that cannot is set aside and reported.
    fn vet(&mut self, key: &str, bytes: &Bytes) -> bool {
        let Some(kind) = kind_of(key) else { return true };
        let Err(why) = (kind.check)(bytes) else { return true };
        self.reports.push(format!("A saved {} {why}. It has been kept aside.", kind.what));
        self.set_aside(key, bytes.clone());
        false
    }
}
