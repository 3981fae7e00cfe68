//! The records that this tab holds in memory.

use std::collections::{BTreeSet, VecDeque};

use bytes::Bytes;

use crate::save::record::Records;
use crate::save::schema::is_bulk;

/// Enough for the jigsaw in progress and the one before it.
const RECENT_BULK: usize = 12;

#[derive(Default)]
pub struct Cache {
    small: Records,
    /// The bulk last used, newest first, so that the game in progress outlives a failing storage.
    recent_bulk: VecDeque<(String, Bytes)>,
    /// The bulk records that storage held when it was last listed.
    listed_bulk: BTreeSet<String>,
    generation: u32,
}

impl Cache {
    /// Every record but the bulk.
    pub fn small(&self) -> &Records {
        &self.small
    }

    pub fn get(&self, key: &str) -> Option<&Bytes> {
        let recent = || self.recent_bulk.iter().find(|(other, _)| other == key);
        self.small.get(key).or_else(|| recent().map(|(_, bytes)| bytes))
    }

    /// The keys of all records, whether or not they are in memory.
    pub fn keys(&self) -> impl Iterator<Item = &String> {
        let recent = self.recent_bulk.iter().map(|(key, _)| key);
        self.small.keys().chain(&self.listed_bulk).chain(recent)
    }

    pub fn generation(&self) -> u32 {
        self.generation
    }

    pub fn touch(&mut self) {
        self.generation += 1;
    }

    /// `None` forgets the record.
    pub fn set(&mut self, key: &str, bytes: Option<Bytes>) {
        self.generation += 1;
        if is_bulk(key) {
            self.recent_bulk.retain(|(other, _)| other != key);
            if let Some(bytes) = bytes {
                self.recent_bulk.push_front((key.to_owned(), bytes));
            }
        } else if let Some(bytes) = bytes {
            self.small.insert(key.to_owned(), bytes);
        } else {
            self.small.remove(key);
        }
    }

    pub fn set_listed_bulk(&mut self, keys: BTreeSet<String>) {
        self.listed_bulk = keys;
    }

    pub fn forget_old_bulk(&mut self) {
        self.recent_bulk.truncate(RECENT_BULK);
    }
}
