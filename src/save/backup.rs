//! Backing up everything as one file, and merging such a file into what is here.

use super::archive::{Archive, Holds};
use super::{ASIDE, Place, Record, Records, Settings, Store, kind_of};

const SETTINGS: &str = "settings";

pub fn gather(mut records: Records, settings: &Settings) -> Archive {
    records.retain(|key, _| !Place::owns(key));
    records.insert(SETTINGS.to_owned(), settings.to_text().into());
    Archive { holds: Holds::Backup, records }
}

/// Adds a backup to the store, taking nothing away. Returns how many of its records could not be
/// read; those are kept aside.
pub fn restore(mut records: Records, store: &mut Store, settings: &mut Settings) -> usize {
    let text = records.remove(SETTINGS).and_then(|bytes| String::from_utf8(bytes.into()).ok());
    if let Some(mut restored) = text.and_then(|text| Settings::parse(&text).ok()) {
        restored.learned.append(&mut settings.learned);
        *settings = restored;
    }
    super::jigsaw::separate(&mut records, store);
    let mut unreadable = 0;
    for (key, bytes) in records {
        if key.starts_with(ASIDE) || kind_of(&key).is_some_and(|kind| (kind.check)(&bytes).is_ok())
        {
            store.absorb(&key, bytes);
        } else {
            store.set_aside(&key, bytes);
            unreadable += 1;
        }
    }
    unreadable
}
