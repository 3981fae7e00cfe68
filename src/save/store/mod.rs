//! This tab's view of storage. Changes take effect here at once and are written behind, in
//! all-or-nothing batches that go ahead only if storage still holds what this tab last saw.

mod answers;
mod cache;
mod local;
mod outbox;
mod reads;

use std::collections::BTreeSet;

use bytes::Bytes;

use self::local::Local;
use self::outbox::{Change, Receipt};
use self::reads::{Fetch, Reads};
use super::record::{Record, Records, decode, encode, stamp};
use super::schema::{Schema, is_bulk};
use crate::host::{Effect, Keys, Pending, pending};
use crate::ui::Clock;

pub struct Store {
    local: Local,
    reads: Reads,
    loaded: bool,
    /// This tab's records of each save that another tab changed first.
    outdated: Vec<Records>,
    last_writes: Option<Effect>,
}

/// Small records, which are always in memory.
impl Store {
    pub fn new(schema: &'static Schema) -> Self {
        let local = Local::new(schema);
        Self { local, reads: Reads::default(), loaded: false, outdated: vec![], last_writes: None }
    }

    pub fn get<T: Record>(&self, key: &str) -> Option<T> {
        decode(self.local.cache.small().get(key)?).ok()
    }

    /// Every record of one type, with its key.
    pub fn all<T: Record>(&self) -> impl Iterator<Item = (&str, T)> {
        let owned = self.local.cache.small().iter().filter(|(key, _)| T::owns(key));
        owned.filter_map(|(key, bytes)| Some((key.as_str(), decode(bytes).ok()?)))
    }

    pub fn contains(&self, key: &str) -> bool {
        self.local.cache.small().contains_key(key)
    }

    /// Changes whenever the record does.
    pub fn stamp(&self, key: &str) -> Option<Vec<u8>> {
        self.local.cache.small().get(key).map(|bytes| stamp(bytes))
    }

    pub(super) fn small_records(&self) -> &Records {
        self.local.cache.small()
    }

    /// Makes all that was read count as stale.
    pub fn touch(&mut self) {
        self.local.cache.touch();
    }

    /// Goes up with every change, so that a screen can tell when what it read is stale.
    pub fn generation(&self) -> u32 {
        self.local.cache.generation()
    }
}

/// Changing records, small or bulk.
impl Store {
    pub fn put<T: Record>(&mut self, key: &str, record: &T) {
        debug_assert!(T::owns(key) && self.schema().kind_of(key).is_some(), "{key} is unknown");
        self.put_bytes(key, encode(record));
    }

    /// For a running timer. It leaves the game settled, and does not bring back a record that
    /// another tab has removed.
    pub fn put_unawaited<T: Record>(&mut self, key: &str, record: &T) {
        self.local.put(key, encode(record), false);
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

    pub fn remove(&mut self, key: &str) {
        self.local.remove(key);
    }

    /// Keeps a small record that could not be merged, under a key beside its own. The key comes
    /// from its content, so doing this twice makes one copy. Whether such a record has copies.
    pub fn keep_copy(&mut self, key: &str, bytes: Bytes) -> bool {
        let copy_key = format!("{key}-{:08x}", crc32fast::hash(&bytes));
        let stands_alone = !is_bulk(key) && (self.schema().family_of)(key).is_none();
        let has_copies = stands_alone && self.schema().can_read(&copy_key, &bytes);
        if has_copies {
            self.merge(&copy_key, bytes);
        }
        has_copies
    }

    pub(super) fn put_bytes(&mut self, key: &str, bytes: Bytes) {
        self.local.put(key, bytes, true);
    }

    /// Writes a bulk record in place of what storage was just seen to hold, without keeping it in
    /// memory afterwards.
    pub(super) fn restore_bulk(&mut self, key: &str, bytes: Bytes, replacing: Option<&Bytes>) {
        self.local.cache.set(key, None);
        self.local.outbox.note_stored(key, replacing);
        self.local.outbox.push(key, Change { bytes: Some(bytes), awaited: true });
    }

    /// Takes in a small record from elsewhere, merged with what is here. Whether it could be.
    pub(super) fn merge(&mut self, key: &str, bytes: Bytes) -> bool {
        self.local.merge(key, bytes)
    }

    pub(super) fn set_aside(&mut self, key: &str, bytes: Bytes) {
        self.local.set_aside(key, bytes);
    }
}

/// Reading from storage.
impl Store {
    /// Reads bulk records in order to go on from them.
    pub fn open(&mut self, keys: Vec<String>) -> Pending<Records> {
        self.fetch(keys, true)
    }

    /// Reads records for a look or an export.
    pub fn copy(&mut self, keys: Keys) -> Pending<Records> {
        let keys = match keys {
            Keys::Only(keys) => keys,
            Keys::All => self.keys().into_iter().collect(),
            Keys::Without(prefix) => {
                self.keys().into_iter().filter(|key| !key.starts_with(prefix)).collect()
            }
        };
        self.fetch(keys, false)
    }

    fn fetch(&mut self, keys: Vec<String>, for_writing: bool) -> Pending<Records> {
        let unwritten = (keys.iter())
            .filter_map(|key| Some((key.clone(), self.local.outbox.unwritten(key)?.bytes.clone())))
            .collect();
        let (reply, result) = pending();
        self.reads.fetch(Fetch { keys, unwritten, for_writing, reply });
        result
    }

    /// Looks for what other tabs have stored.
    pub fn refresh(&mut self) {
        self.reads.list();
    }

    /// Those of the records that can be had without storage.
    pub fn in_memory(&self, keys: &[String]) -> Records {
        self.local.in_memory(keys)
    }

    /// Every key as of the last refresh. Some may have been removed since.
    pub(super) fn keys(&self) -> BTreeSet<String> {
        self.local.cache.keys().chain(self.local.outbox.keys()).cloned().collect()
    }

    pub(super) fn schema(&self) -> &'static Schema {
        self.local.schema
    }
}

/// How the exchange with storage stands, and the app's part in it.
impl Store {
    pub fn is_loaded(&self) -> bool {
        self.loaded
    }

    pub fn is_refreshing(&self) -> bool {
        self.reads.is_listing()
    }

    /// Whether something that the player did has yet to land in storage.
    pub fn has_unsaved_changes(&self) -> bool {
        self.local.outbox.is_awaited()
    }

    pub fn is_busy(&self) -> bool {
        let is_syncing = self.reads.is_listing() || self.local.outbox.is_awaited();
        is_syncing && self.failure().is_none() || self.reads.is_fetching()
    }

    /// Why saving does not work, for as long as it does not.
    pub fn failure(&self) -> Option<&str> {
        self.local.outbox.failure().or(self.reads.failure())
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
        std::mem::take(&mut self.local.reports)
    }

    /// Takes in what storage has answered.
    pub fn receive(&mut self, now: f64) {
        if let Some(listing) = self.reads.take_listing(now) {
            if let Ok(stored) = listing.result {
                answers::adopt_listing(&mut self.local, stored, &listing.written_since);
                if !self.loaded {
                    answers::recover_aside(&mut self.local);
                }
            }
            self.loaded = true;
        }
        for (fetch, answer) in self.reads.take_fetched() {
            answers::answer_fetch(&mut self.local, fetch, answer);
        }
        match self.local.outbox.receive(now) {
            Some(Receipt::Written(keys)) => self.reads.note_written(&keys),
            Some(Receipt::Clashed(mut clashes)) => {
                // The bulk decides whether the small record beside it may be merged at all.
                clashes.sort_by_key(|stored| !is_bulk(&stored.key));
                for stored in clashes {
                    if let Some(dropped) = answers::settle_clash(&mut self.local, stored) {
                        self.outdated.push(dropped);
                        self.refresh();
                    }
                }
            }
            None => {}
        }
        // Unwritten moves may yet have to be kept as a copy, which takes the bulk beside them.
        if self.local.outbox.is_empty() {
            self.local.cache.forget_old_bulk();
        }
    }

    /// The requests that storage should get now.
    pub fn send(&mut self, clock: &Clock) -> Vec<Effect> {
        let family_of = self.schema().family_of;
        let mut requests = self.reads.send(clock);
        let is_large_save = |key: &str| is_bulk(key) || family_of(key).is_some();
        requests.extend(self.local.outbox.send(clock, is_large_save));
        requests.extend(self.last_writes.take());
        requests
    }

    /// Sends what waits behind a write in flight, since there will be no later chance.
    pub fn hurry(&mut self) {
        self.last_writes = self.local.outbox.send_last();
    }
}
