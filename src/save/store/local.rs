//! This tab's records as the game sees them: changed in memory at once, and queued for storage.

use bytes::Bytes;

use super::cache::Cache;
use super::outbox::{Change, Outbox};
use crate::save::record::Records;
use crate::save::schema::{ASIDE, Schema, is_bulk};

/// What the store and the code that takes in storage's answers both work on.
pub struct Local {
    pub schema: &'static Schema,
    pub cache: Cache,
    pub outbox: Outbox,
    /// Sentences about records that were set aside.
    pub reports: Vec<String>,
}

impl Local {
    pub fn new(schema: &'static Schema) -> Self {
        Self { schema, cache: Cache::default(), outbox: Outbox::default(), reports: Vec::new() }
    }

    pub fn put(&mut self, key: &str, bytes: Bytes, awaited: bool) {
        if self.cache.small().get(key) != Some(&bytes) {
            self.cache.set(key, Some(bytes.clone()));
            self.outbox.push(key, Change { bytes: Some(bytes), awaited });
        }
    }

    pub fn remove(&mut self, key: &str) {
        if self.cache.small().contains_key(key) || is_bulk(key) {
            self.cache.set(key, None);
            self.outbox.push(key, Change { bytes: None, awaited: true });
        }
    }

    /// Takes in a record from elsewhere, merged with what is here. Whether it could be.
    pub fn merge(&mut self, key: &str, bytes: Bytes) -> bool {
        let merged = match self.cache.small().get(key) {
            Some(ours) if *ours != bytes => {
                self.schema.kind_of(key).and_then(|kind| (kind.merge)(ours, &bytes))
            }
            _ => Some(bytes),
        };
        merged.map(|merged| self.put(key, merged, true)).is_some()
    }

    /// Keeps a copy of what cannot be read, under a key of its own.
    pub fn set_aside(&mut self, key: &str, bytes: Bytes) {
        self.put(&format!("{ASIDE}{:08x}/{key}", crc32fast::hash(&bytes)), bytes, true);
    }

    /// Sets aside and reports a stored record that cannot be read. Whether it was one.
    pub fn set_aside_if_unreadable(&mut self, key: &str, bytes: &Bytes) -> bool {
        let Some(kind) = self.schema.kind_of(key) else { return false };
        let Err(why) = (kind.check)(bytes) else { return false };
        self.reports.push(t!("save-cannot-read", what = kind.what.text(), why));
        self.set_aside(key, bytes.clone());
        true
    }

    /// Those of the records that can be had without storage.
    pub fn in_memory(&self, keys: &[String]) -> Records {
        let find = |key: &String| match self.outbox.unwritten(key) {
            Some(change) => change.bytes.clone(),
            None => self.cache.get(key).cloned(),
        };
        keys.iter().filter_map(|key| Some((key.clone(), find(key)?))).collect()
    }
}
