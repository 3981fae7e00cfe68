//! The player's jigsaws as a collection.

use super::Store;
use super::jigsaw::{self, Entry};

/// Every puzzle with its id, the last played first.
pub fn puzzles(store: &Store) -> Vec<(String, Entry)> {
    let with_id = |(key, entry)| Some((jigsaw::id_in(key)?.to_owned(), entry));
    let mut all: Vec<(String, Entry)> = store.all().filter_map(with_id).collect();
    all.sort_by_key(|(_, entry)| std::cmp::Reverse(entry.played));
    all
}

/// A puzzle stays finished while it is played again.
pub fn is_finished(entry: &Entry) -> bool {
    entry.is_solved() || entry.best.is_some()
}

pub fn delete(id: &str, store: &mut Store) {
    for key in jigsaw::keys(id) {
        store.remove(&key);
    }
}
