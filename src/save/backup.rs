//! Backing up everything as one file, and merging such a file into what is here.

use super::archive::{Archive, Holds};
use super::jigsaw::{self, Entry};
use super::own_level::OwnLevel;
use super::wins::Wins;
use super::{ASIDE, BULK, Record, Records, Settings, Store, decode, encode, kind_of};
use crate::host::Keys;

const SETTINGS: &str = "settings";

/// The backup, and the number of jigsaws left out of it because storage did not give them whole.
pub fn gather(mut records: Records, settings: &Settings) -> (Archive, usize) {
    let left_out = drop_incomplete(&mut records);
    records.retain(|key, _| kind_of(key).is_none_or(|kind| kind.backed_up));
    records.insert(SETTINGS.to_owned(), settings.to_text().into());
    (Archive { holds: Holds::Backup, records }, left_out)
}

/// What [`restore`] must be shown of storage.
pub fn keys_to_compare(records: &Records) -> Keys {
    Keys::Only(records.keys().filter(|key| key.starts_with(BULK)).cloned().collect())
}

/// Adds a backup to the store, taking nothing away. Returns how many of its records could not be
/// read; those are kept aside.
pub fn restore(
    mut records: Records,
    stored: &Records,
    store: &mut Store,
    settings: &mut Settings,
) -> usize {
    let text = records.get(SETTINGS).and_then(|bytes| str::from_utf8(bytes).ok());
    if let Some(mut restored) = text.and_then(|text| Settings::parse(text).ok()) {
        restored.learned.append(&mut settings.learned);
        *settings = restored;
        records.remove(SETTINGS);
    }
    let wins_here: Wins = store.get(Wins::KEY).unwrap_or_default();
    let wins_then: Wins = records.get(Wins::KEY).and_then(|it| decode(it).ok()).unwrap_or_default();
    records.retain(|key, _| wins_here.of(key) <= wins_then.of(key));
    separate(&mut records, stored, store);
    records.retain(|key, bytes| stored.get(key) != Some(bytes));
    let mut unreadable = 0;
    for (key, bytes) in records {
        if key.starts_with(ASIDE) || kind_of(&key).is_some_and(|kind| (kind.check)(&bytes).is_ok())
        {
            if !store.absorb(&key, bytes.clone()) {
                OwnLevel::keep_beside(&key, &bytes, store);
            }
        } else {
            store.set_aside(&key, bytes);
            unreadable += 1;
        }
    }
    unreadable
}

fn ids_in(records: &Records) -> Vec<String> {
    let entries = records.keys().filter(|key| Entry::owns(key));
    entries.filter_map(|key| jigsaw::id_in(key)).map(str::to_owned).collect()
}

/// Takes out the puzzles that lack a part, and counts them.
fn drop_incomplete(records: &mut Records) -> usize {
    let mut incomplete = ids_in(records);
    incomplete.retain(|id| {
        !jigsaw::required_keys(id).iter().all(|key| records.contains_key(key))
            || !jigsaw::progress_keys(id).iter().any(|key| records.contains_key(key))
    });
    for key in incomplete.iter().flat_map(|id| jigsaw::keys(id)) {
        records.remove(&key);
    }
    incomplete.len()
}

/// Readies a backup's puzzles for merging, given what is `stored` under the same keys. One that
/// differs from the puzzle here, which may have been played on or damaged, becomes a copy.
fn separate(records: &mut Records, stored: &Records, store: &Store) {
    let bulk_of = |id: &str| -> Vec<String> {
        jigsaw::keys(id).into_iter().filter(|key| key.starts_with(BULK)).collect()
    };
    for id in ids_in(records) {
        let (entry_key, bulk) = (Entry::key(&id), bulk_of(&id));
        let Ok(mut entry) = decode::<Entry>(&records[&entry_key]) else { continue };
        let is_here = store.contains(&entry_key) || bulk.iter().any(|it| stored.contains_key(it));
        if !is_here || bulk.iter().all(|key| records.get(key) == stored.get(key)) {
            continue;
        }
        // Named after its progress, so that restoring twice makes one copy.
        let mut sum = crc32fast::Hasher::new();
        for bytes in jigsaw::progress_keys(&id).iter().filter_map(|key| records.get(key)) {
            sum.update(bytes);
        }
        let copy_id = format!("{id}-{:08x}", sum.finalize());
        let copy_key = Entry::key(&copy_id);
        records.remove(&entry_key);
        let parts: Vec<_> = bulk.iter().map(|key| records.remove(key)).collect();
        if !store.contains(&copy_key) && !records.contains_key(&copy_key) {
            let moved = bulk_of(&copy_id).into_iter().zip(parts);
            records.extend(moved.filter_map(|(key, bytes)| Some((key, bytes?))));
            entry.name = jigsaw::marked(&entry.name, "restored");
            records.insert(copy_key, encode(&entry));
        }
    }
}
