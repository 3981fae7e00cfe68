//! The player's jigsaws as a collection.

use super::Store;
use super::jigsaw::{self, Entry};
use super::tallies::{DeletedPuzzles, Tally};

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

/// Of every puzzle, the deleted ones too.
pub fn tallies(store: &Store) -> Vec<Tally> {
    let DeletedPuzzles(mut tallies) = store.get(DeletedPuzzles::KEY).unwrap_or_default();
    tallies.extend(puzzles(store).into_iter().map(|(id, entry)| (id, Tally::of(&entry))));
    tallies.into_values().collect()
}

pub fn delete(id: &str, store: &mut Store) {
    if let Some(entry) = store.get::<Entry>(&Entry::key(id)).filter(|it| Tally::of(it).placed > 0) {
        DeletedPuzzles::note(id, &entry, store);
    }
    for key in jigsaw::keys(id) {
        store.remove(&key);
    }
}
