//! Backing up everything as one file, and merging such a file into what is here.

use super::archive::{Archive, Holds};
use super::own_level::OwnLevel;
use super::{ASIDE, BULK, Record, Records, ResumePoint, Settings, Store, jigsaw, kind_of};
use crate::host::Keys;

const SETTINGS: &str = "settings";

/// The backup, and the number of jigsaws left out of it because storage did not give them whole.
pub fn gather(mut records: Records, settings: &Settings) -> (Archive, usize) {
    let left_out = jigsaw::drop_incomplete(&mut records);
    records.retain(|key, _| !ResumePoint::owns(key));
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
    jigsaw::separate(&mut records, stored, store);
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
