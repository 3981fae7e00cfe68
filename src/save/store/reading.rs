//! Reading from storage: the listing of all small records, and bulk records on demand.

use super::{Changes, RETRY_SECONDS, Records, Store};
use crate::host::{Effect, Keys, Pending, Reply, Stored, pending};
use crate::save::{ASIDE, BULK, jigsaw, kind_of};

pub(super) struct Fetch {
    keys: Keys,
    read: Pending<Vec<Stored>>,
    /// What storage did not hold yet when it was asked.
    unwritten: Changes,
    /// Whether later writes build on what this read finds.
    for_writing: bool,
    reply: Reply<Records>,
}

fn is_among(keys: &Keys, key: &String) -> bool {
    !matches!(keys, Keys::Only(keys) if !keys.contains(key))
}

impl Store {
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
            .filter(|(key, _)| is_among(&keys, key))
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

    pub(super) fn receive_listing(&mut self, now: f64) {
        let Some(result) = self.listing.as_ref().and_then(Pending::take) else { return };
        (self.listing, self.listing_failure) = (None, None);
        match result {
            Ok(stored) => self.adopt_listing(stored),
            Err(cause) => {
                (self.listing_failure, self.retry_at) = (Some(cause), now + RETRY_SECONDS);
            }
        }
        self.loaded = true;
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
            if self.absorb(&key, bytes) {
                self.remove(&aside_key);
            }
        }
    }

    pub(super) fn receive_fetches(&mut self) {
        for fetch in std::mem::take(&mut self.fetches) {
            let found = match fetch.read.take() {
                Some(Ok(stored)) => Ok(self.found_in(stored, &fetch)),
                Some(Err(cause)) => self.found_in_memory(&fetch).ok_or(cause),
                None => {
                    self.fetches.push(fetch);
                    continue;
                }
            };
            fetch.reply.send(found.map(|mut found| {
                found.extend(fetch.unwritten);
                found.into_iter().filter_map(|(key, bytes)| Some((key, bytes?))).collect()
            }));
        }
    }

    fn found_in(&mut self, stored: Vec<Stored>, fetch: &Fetch) -> Changes {
        for Stored { key, bytes } in &stored {
            if fetch.for_writing && key.starts_with(BULK) && !fetch.unwritten.contains_key(key) {
                self.note_stored(key, bytes.as_ref());
                self.note_recent(key, bytes.as_ref());
            }
        }
        stored.into_iter().map(|Stored { key, bytes }| (key, bytes)).collect()
    }

    /// What there is without storage, unless a record that was asked for by name is not here.
    fn found_in_memory(&self, fetch: &Fetch) -> Option<Changes> {
        let held = self.records.iter().chain(self.recent.iter().map(|(key, bytes)| (key, bytes)));
        let found: Changes = (held.filter(|(key, _)| is_among(&fetch.keys, key)))
            .map(|(key, bytes)| (key.clone(), Some(bytes.clone())))
            .collect();
        let is_needed = |key: &String| {
            self.stamps.contains_key(key)
                || jigsaw::id_in(key).is_none_or(|id| jigsaw::required_keys(id).contains(key))
        };
        let is_lacking =
            |key| !found.contains_key(key) && !fetch.unwritten.contains_key(key) && is_needed(key);
        (!matches!(&fetch.keys, Keys::Only(keys) if keys.iter().any(is_lacking))).then_some(found)
    }
}
