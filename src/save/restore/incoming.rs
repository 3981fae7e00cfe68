//! One save from a backup, and how it joins the records here.

use bytes::Bytes;

use crate::save::record::{Records, Unreadable};
use crate::save::schema::ASIDE;
use crate::save::store::Store;

pub struct Incoming {
    /// The key of its small record, and that record if the backup has it.
    pub key: String,
    pub head: Option<Bytes>,
    pub bulk: Records,
}

impl Incoming {
    /// Adds the bulk that is absent or damaged `here`, and merges the small record. Returns the
    /// keys of the bulk that is new, and of a new small record that goes with it.
    pub fn merge(self, here: &Records, store: &mut Store) -> Vec<String> {
        let mut added = Vec::new();
        for (key, bytes) in self.bulk {
            match here.get(&key) {
                None => {
                    store.restore_bulk(&key, bytes, None);
                    added.push(key);
                }
                Some(ours)
                    if is_damaged(&key, ours, store) && store.schema().can_read(&key, &bytes) =>
                {
                    store.set_aside(&key, ours.clone());
                    store.restore_bulk(&key, bytes, Some(ours));
                }
                Some(_) => {}
            }
        }
        let (key, Some(head)) = (self.key, self.head) else { return added };
        if !key.starts_with(ASIDE) && !store.schema().can_read(&key, &head) {
            store.set_aside(&key, head);
            return added;
        }
        if !added.is_empty() && !store.contains(&key) {
            added.push(key.clone());
        }
        if !store.merge(&key, head.clone()) {
            store.keep_copy(&key, head);
        }
        added
    }
}

/// A record from a newer version is not damaged, and must stay.
pub fn is_damaged(key: &str, bytes: &[u8], store: &Store) -> bool {
    let check = store.schema().kind_of(key).map(|kind| (kind.check)(bytes));
    matches!(check, Some(Err(Unreadable::Damaged(_))))
}
