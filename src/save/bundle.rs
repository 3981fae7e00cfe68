//! Sorts records into the bundles that a backup takes or leaves as a whole: a jigsaw's entry with
//! its bulk, or a tile board with its picture.

use std::collections::{BTreeMap, BTreeSet};

use bytes::Bytes;

use super::jigsaw::{self, Entry};
use super::photos;
use super::record::{Record, decode};
use super::schema::is_bulk;
use super::swap::{self, SavedBoard, Subject};

pub struct Bundle {
    /// The key of the small record that the bulk belongs to. That record may be absent.
    pub head: String,
    pub bulk: BTreeSet<String>,
}

/// Every key ends up in one bundle. Most small records are a bundle with no bulk.
pub fn sort_into_bundles(keys: impl IntoIterator<Item = String>) -> Vec<Bundle> {
    let mut bundles = BTreeMap::<String, BTreeSet<String>>::new();
    for key in keys {
        if is_bulk(&key) {
            let head = (jigsaw::id_in(&key).map(Entry::key))
                .or_else(|| swap::board_key_of(&key))
                .or_else(|| photos::entry_key_of(&key));
            bundles.entry(head.unwrap_or_else(|| key.clone())).or_default().insert(key);
        } else {
            bundles.entry(key).or_default();
        }
    }
    bundles.into_iter().map(|(head, bulk)| Bundle { head, bulk }).collect()
}

/// A game that cannot be played without its bulk.
pub struct BulkyGame {
    pub name: String,
    pub is_jigsaw: bool,
    /// Every bulk record that it may have.
    pub bulk: Vec<String>,
    required: Vec<String>,
    /// It needs one of these, if there are any.
    progress: Vec<String>,
}

impl BulkyGame {
    /// The game that a small record stands for, if it is of this sort and can be read.
    pub fn of(key: &str, bytes: &Bytes) -> Option<Self> {
        if let Some(id) = jigsaw::id_in(key).filter(|_| Entry::owns(key)) {
            return Some(Self {
                name: decode::<Entry>(bytes).ok()?.name,
                is_jigsaw: true,
                bulk: jigsaw::keys(id).into_iter().filter(|key| is_bulk(key)).collect(),
                required: jigsaw::required_keys(id).into_iter().filter(|it| is_bulk(it)).collect(),
                progress: jigsaw::progress_keys(id).into_iter().collect(),
            });
        }
        let subject = SavedBoard::owns(key).then(|| decode::<SavedBoard>(bytes).ok())??.subject;
        let picture = vec![subject.picture_key()];
        let Subject::Own { name, .. } = subject else { return None };
        let bulk = picture.clone();
        Some(Self { name, is_jigsaw: false, bulk, required: picture, progress: Vec::new() })
    }

    pub fn is_whole(&self, has: impl Fn(&String) -> bool) -> bool {
        self.required.iter().all(&has)
            && (self.progress.is_empty() || self.progress.iter().any(has))
    }
}
