//! Decides where a backup's jigsaw goes. Two tables cannot be merged, so one that differs from
//! the table here becomes a copy beside it.

use super::incoming::{Incoming, is_damaged};
use crate::save::jigsaw::{self, Entry};
use crate::save::record::{Records, decode, encode};
use crate::save::store::Store;

/// The puzzle under the keys that it should be merged under, or `None` if it has nothing to add.
/// `here` is the bulk stored under its own keys, and `backup` all the backup's small records.
pub fn place(
    id: &str,
    puzzle: Incoming,
    here: &Records,
    backup: &Records,
    store: &mut Store,
) -> Option<Incoming> {
    let progress: Vec<String> = jigsaw::progress_keys(id).into_iter().collect();
    let mut unchanging = puzzle.bulk.clone();
    unchanging.retain(|key, _| !progress.contains(key));
    let is_another_puzzle = unchanging.iter().any(|(key, theirs)| {
        here.get(key).is_some_and(|ours| ours != theirs && !is_damaged(key, ours, store))
            && !is_damaged(key, theirs, store)
    });
    if is_another_puzzle {
        return as_copy(id, puzzle, &progress, backup, store);
    }
    let is_new = !progress.iter().any(|key| here.contains_key(key));
    if is_new || progress.iter().all(|key| here.get(key) == puzzle.bulk.get(key)) {
        return Some(puzzle);
    }

    // The backup's picture and cut may still mend the puzzle here.
    Incoming { key: puzzle.key.clone(), head: None, bulk: unchanging }.merge(here, store);
    let is_sound = |key: &String| here.get(key).is_none_or(|it| store.schema().can_read(key, it));
    let ours = store.get::<Entry>(&puzzle.key).filter(|_| progress.iter().all(is_sound));
    let theirs = puzzle.head.as_ref().and_then(|bytes| decode::<Entry>(bytes).ok());
    if let (Some(mut ours), Some(theirs)) = (ours, theirs)
        && was_finished_since(&ours, &theirs)
    {
        if let Some(best) = theirs.best {
            ours.record(best);
            store.put(&puzzle.key, &ours);
        }
        return None;
    }
    as_copy(id, puzzle, &progress, backup, store)
}

fn was_finished_since(ours: &Entry, theirs: &Entry) -> bool {
    ours.is_solved() && !theirs.is_solved() && theirs.played <= ours.played
}

/// The copy is named after its progress, so that restoring twice makes one.
fn as_copy(
    id: &str,
    puzzle: Incoming,
    progress: &[String],
    backup: &Records,
    store: &Store,
) -> Option<Incoming> {
    let mut sum = crc32fast::Hasher::new();
    for bytes in progress.iter().filter_map(|key| puzzle.bulk.get(key)) {
        sum.update(bytes);
    }
    let key = Entry::key(&format!("{id}-{:08x}", sum.finalize()));
    if store.contains(&key) || backup.contains_key(&key) {
        return None;
    }
    let head = puzzle.head.map(|bytes| match decode::<Entry>(&bytes) {
        Ok(entry) => encode(&Entry {
            name: jigsaw::marked(&entry.name, |name| english!("name-restored", name)),
            ..entry
        }),
        Err(_) => bytes,
    });
    let moved = |(old, bytes): (String, _)| (old.replacen(&puzzle.key, &key, 1), bytes);
    let bulk = puzzle.bulk.into_iter().map(moved).collect();
    Some(Incoming { key, head, bulk })
}
