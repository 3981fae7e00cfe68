//! This tab's view of storage. Changes take effect here at once and are written behind, in
//! all-or-nothing batches that go ahead only if storage still holds what this tab last saw.

use std::collections::{BTreeMap, BTreeSet};

use bytes::Bytes;

use super::record::HEADER;
use super::{ASIDE, BULK, Record, decode, encode, kind_of};
use crate::host::{Effect, Keys, Pending, Reply, Stored, Write, pending};
use crate::ui::Clock;

const RETRY_SECONDS: f64 = 2.0;

pub type Records = BTreeMap<String, Bytes>;
type Changes = BTreeMap<String, Option<Bytes>>;

struct Fetch {
    keys: Keys,
    read: Pending<Vec<Stored>>,
    /// What storage did not hold yet when it was asked.
    unwritten: Changes,
    /// Whether later writes build on what this read finds.
    for_writing: bool,
    reply: Reply<Records>,
}

#[derive(Default)]
pub struct Store {
    /// All but the bulk.
    records: Records,
    /// The header of each record as storage last showed it.
    stamps: BTreeMap<String, Vec<u8>>,
    dirty: Changes,
    writing: Option<(Changes, Pending<Vec<Stored>>)>,
    listing: Option<Pending<Vec<Stored>>>,
    fetches: Vec<Fetch>,
    requests: Vec<Effect>,
    loaded: bool,
    failure: Option<String>,
    retry_at: f64,
    outdated: BTreeSet<String>,
    reports: Vec<String>,
    generation: u32,
}

fn stamp(bytes: &[u8]) -> Vec<u8> {
    bytes[..bytes.len().min(HEADER)].to_vec()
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

    pub fn put<T: Record>(&mut self, key: &str, record: &T) {
        debug_assert!(T::owns(key) && kind_of(key).is_some(), "{key} is not a known key");
        self.put_bytes(key, encode(record));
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
        if !key.starts_with(BULK) {
            self.records.insert(key.to_owned(), bytes.clone());
        }
        self.dirty.insert(key.to_owned(), Some(bytes));
        self.generation += 1;
    }

    /// Takes in a record from elsewhere, merged with what is here.
    pub(super) fn absorb(&mut self, key: &str, bytes: Bytes) {
        let merged = match (self.records.get(key), kind_of(key)) {
            (None, _) => Some(bytes),
            (Some(ours), kind) => kind.and_then(|kind| (kind.merge)(ours, &bytes)),
        };
        merged.into_iter().for_each(|merged| self.put_bytes(key, merged));
    }

    pub fn remove(&mut self, key: &str) {
        if self.records.remove(key).is_some() || key.starts_with(BULK) {
            self.dirty.insert(key.to_owned(), None);
            self.generation += 1;
        }
    }

    /// Keeps a copy of what cannot be read, under a key of its own.
    pub(super) fn set_aside(&mut self, key: &str, bytes: Bytes) {
        self.put_bytes(&format!("{ASIDE}{:08x}/{key}", crc32fast::hash(&bytes)), bytes);
    }

    /// Goes up with every change, so that a screen can tell when what it read is stale.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// Reads bulk records in order to go on from them.
    pub fn open(&mut self, keys: Vec<String>) -> Pending<Records> {
        self.fetch(Keys::Only(keys), true)
    }

    /// Reads records for a look or an export.
    pub fn copy(&mut self, keys: Keys) -> Pending<Records> {
        self.fetch(keys, false)
    }

    fn fetch(&mut self, keys: Keys, for_writing: bool) -> Pending<Records> {
        let in_flight = self.writing.iter().flat_map(|(changes, _)| changes);
        let unwritten = (in_flight.chain(&self.dirty))
            .filter(|(key, _)| !matches!(&keys, Keys::Only(keys) if !keys.contains(key)))
            .map(|(key, bytes)| (key.clone(), bytes.clone()))
            .collect();
        let ((read_reply, read), (reply, result)) = (pending(), pending());
        self.requests.push(Effect::Read(keys.clone(), read_reply));
        self.fetches.push(Fetch { keys, read, unwritten, for_writing, reply });
        result
    }

    /// Looks for what other tabs have stored.
    pub fn refresh(&mut self) {
        let (reply, listing) = pending();
        self.requests.push(Effect::Read(Keys::Without(BULK), reply));
        self.listing = Some(listing);
    }

    pub fn is_loaded(&self) -> bool {
        self.loaded
    }

    /// Why saving does not work, for as long as it does not.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// Whether a write was dropped because another tab had changed the record. True once.
    pub fn take_outdated(&mut self, key: &str) -> bool {
        self.outdated.remove(key)
    }

    /// Sentences about records that were set aside.
    pub fn take_reports(&mut self) -> Vec<String> {
        std::mem::take(&mut self.reports)
    }

    pub fn is_busy(&self) -> bool {
        let saving = self.failure.is_none() && (self.writing.is_some() || !self.dirty.is_empty());
        saving || self.listing.is_some() || !self.fetches.is_empty()
    }

    /// Takes in what storage has answered.
    pub fn receive(&mut self, now: f64) {
        if let Some(result) = self.listing.as_ref().and_then(Pending::take) {
            self.listing = None;
            match result {
                Ok(stored) => self.adopt_listing(stored),
                Err(cause) => self.failure = Some(cause),
            }
            self.loaded = true;
        }
        for fetch in std::mem::take(&mut self.fetches) {
            match fetch.read.take() {
                Some(result) => self.finish_fetch(fetch, result),
                None => self.fetches.push(fetch),
            }
        }
        if let Some(result) = self.writing.as_ref().and_then(|(_, write)| write.take()) {
            let (changes, _) = self.writing.take().expect("its result was just read");
            self.finish_write(changes, result, now);
        }
    }

    /// The requests that storage should get now.
    pub fn send(&mut self, clock: &Clock) -> Vec<Effect> {
        if self.writing.is_none() && !self.dirty.is_empty() {
            match clock.now >= self.retry_at {
                true => self.start_write(),
                false => clock.wake_at(self.retry_at),
            }
        }
        std::mem::take(&mut self.requests)
    }

    fn start_write(&mut self) {
        let changes = std::mem::take(&mut self.dirty);
        let writes = changes.iter().map(|(key, bytes)| {
            let guarded = bytes.is_some() && !key.starts_with(ASIDE);
            let expected = guarded.then(|| self.stamps.get(key).cloned().unwrap_or_default());
            Write { key: key.clone(), bytes: bytes.clone(), expected }
        });
        let (reply, write) = pending();
        self.requests.push(Effect::Write(writes.collect(), reply));
        self.writing = Some((changes, write));
    }

    fn note_stored(&mut self, key: &str, bytes: Option<&Bytes>) {
        match bytes {
            Some(bytes) => self.stamps.insert(key.to_owned(), stamp(bytes)),
            None => self.stamps.remove(key),
        };
    }

    fn finish_write(&mut self, changes: Changes, result: Result<Vec<Stored>, String>, now: f64) {
        if result.as_ref().is_ok_and(Vec::is_empty) {
            self.failure = None;
            return changes.iter().for_each(|(key, bytes)| self.note_stored(key, bytes.as_ref()));
        }
        for (key, bytes) in changes {
            self.dirty.entry(key).or_insert(bytes);
        }
        match result {
            Ok(clashes) => clashes.into_iter().for_each(|stored| self.reconcile(stored)),
            Err(cause) => (self.failure, self.retry_at) = (Some(cause), now + RETRY_SECONDS),
        }
    }

    /// Settles a write that found something else in storage than this tab last saw there.
    fn reconcile(&mut self, Stored { key, bytes: stored }: Stored) {
        let (Some(Some(ours)), Some(kind)) = (self.dirty.get(&key).cloned(), kind_of(&key)) else {
            return self.note_stored(&key, stored.as_ref());
        };
        let resolved = match &stored {
            None => (!key.starts_with(BULK)).then_some(ours),
            Some(stored) if *stored == ours || !self.vet(&key, stored) => Some(ours),
            Some(stored) => (kind.merge)(&ours, stored),
        };
        if let Some(bytes) = resolved {
            self.note_stored(&key, stored.as_ref());
            self.put_bytes(&key, bytes);
        } else {
            // The stamp stays stale, so that no later write from this tab can get through either.
            self.dirty.remove(&key);
            self.outdated.insert(key);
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

    fn is_unwritten(&self, key: &str) -> bool {
        let in_flight = self.writing.as_ref().is_some_and(|(changes, _)| changes.contains_key(key));
        in_flight || self.dirty.contains_key(key)
    }

    fn adopt_listing(&mut self, stored: Vec<Stored>) {
        let mut listed: Changes = self.records.keys().map(|key| (key.clone(), None)).collect();
        listed.extend(stored.into_iter().map(|Stored { key, bytes }| (key, bytes)));
        listed.retain(|key, bytes| {
            !self.is_unwritten(key) && self.records.get(key) != bytes.as_ref()
        });
        for (key, bytes) in listed {
            self.generation += 1;
            self.note_stored(&key, bytes.as_ref());
            let Some(bytes) = bytes else {
                self.records.remove(&key);
                continue;
            };
            self.records.insert(key.clone(), bytes.clone());
            if !self.vet(&key, &bytes) {
                self.remove(&key);
            }
        }
        if !self.loaded {
            self.recover();
        }
    }

    /// Brings back what an older version had to set aside and this one can read.
    fn recover(&mut self) {
        let aside = self.records.iter().filter_map(|(aside_key, bytes)| {
            let (_, key) = aside_key.strip_prefix(ASIDE)?.split_once('/')?;
            let readable = !key.starts_with(BULK) && (kind_of(key)?.check)(bytes).is_ok();
            readable.then(|| (aside_key.clone(), key.to_owned(), bytes.clone()))
        });
        for (aside_key, key, bytes) in aside.collect::<Vec<_>>() {
            self.absorb(&key, bytes);
            self.remove(&aside_key);
        }
    }

    fn finish_fetch(&mut self, fetch: Fetch, result: Result<Vec<Stored>, String>) {
        let stored = match (result, &fetch.keys) {
            (Ok(stored), _) => stored,
            (Err(cause), Keys::Only(keys)) if keys.len() > fetch.unwritten.len() => {
                return fetch.reply.send(Err(cause));
            }
            // Without storage, all there is to find is what waits to be written.
            (Err(_), _) => Vec::new(),
        };
        let mut found = Changes::new();
        for Stored { key, bytes } in stored {
            if fetch.for_writing && !fetch.unwritten.contains_key(&key) {
                self.note_stored(&key, bytes.as_ref());
            }
            found.insert(key, bytes);
        }
        found.extend(fetch.unwritten);
        let present = found.into_iter().filter_map(|(key, bytes)| Some((key, bytes?)));
        fetch.reply.send(Ok(present.collect()));
    }
}
