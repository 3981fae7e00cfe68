//! Writing to storage, and what follows when a write fails or meets another tab's.

use super::{Changes, RETRY_SECONDS, Store};
use crate::host::{Effect, Stored, Write, pending};
use crate::save::record::{VERSION_MARK, stamp};
use crate::save::{ASIDE, BULK, jigsaw, kind_of};

impl Store {
    pub(super) fn start_write(&mut self) {
        let changes = self.next_batch();
        let (reply, write) = pending();
        self.requests.push(Effect::Write(self.guarded(&changes), reply));
        self.writing = Some((changes, write));
    }

    /// Sends what waits behind a write in flight, since there will be no later chance.
    pub fn hurry(&mut self) {
        if self.writing.is_some() && !self.dirty.is_empty() {
            self.requests.push(Effect::Write(self.guarded(&self.dirty), pending().0));
        }
    }

    /// Each change with what it expects to replace, once any write in flight has landed.
    fn guarded(&self, changes: &Changes) -> Vec<Write> {
        let expected =
            |key: &String| match self.writing.as_ref().and_then(|(ahead, _)| ahead.get(key)) {
                Some(ahead) => ahead.as_deref().map(stamp).unwrap_or_default(),
                None => self.stamps.get(key).cloned().unwrap_or_default(),
            };
        let writes = changes.iter().map(|(key, bytes)| {
            let is_guarded = bytes.is_some() && !key.starts_with(ASIDE);
            Write {
                key: key.clone(),
                bytes: bytes.clone(),
                expected: is_guarded.then(|| expected(key)),
            }
        });
        writes.collect()
    }

    /// A full storage refuses a batch even if its removals would make the room, so those of a
    /// large save then go first. Everything else waits, in order to stay all or nothing.
    fn next_batch(&mut self) -> Changes {
        let all = std::mem::take(&mut self.dirty);
        let is_set_aside = |key| all.keys().any(|it| it.starts_with(ASIDE) && it.ends_with(key));
        let makes_room = |key: &str| key.starts_with(BULK) || jigsaw::id_in(key).is_some();
        let removals: Changes = (all.iter().filter(|_| self.write_failure.is_some()))
            .filter(|(key, bytes)| bytes.is_none() && makes_room(key) && !is_set_aside(*key))
            .map(|(key, _)| (key.clone(), None))
            .collect();
        if removals.is_empty() {
            return all;
        }
        self.dirty = all.into_iter().filter(|(key, _)| !removals.contains_key(key)).collect();
        removals
    }

    pub(super) fn receive_write(&mut self, now: f64) {
        let Some(result) = self.writing.as_ref().and_then(|(_, write)| write.take()) else {
            return;
        };
        let (changes, _) = self.writing.take().expect("its result was just read");
        if result.as_ref().is_ok_and(Vec::is_empty) {
            for (key, bytes) in &changes {
                self.note_stored(key, bytes.as_ref());
            }
            // Removals alone do not show that there is room now.
            if changes.values().any(Option::is_some) || self.dirty.is_empty() {
                self.write_failure = None;
            }
            return;
        }
        for (key, bytes) in changes {
            self.dirty.entry(key).or_insert(bytes);
        }
        match result {
            Ok(mut clashes) => {
                // The bulk decides whether the small record beside it may be merged at all.
                clashes.sort_by_key(|stored| !stored.key.starts_with(BULK));
                for stored in clashes {
                    self.reconcile(stored);
                }
                self.write_failure.take_if(|_| self.dirty.is_empty());
            }
            Err(cause) => (self.write_failure, self.retry_at) = (Some(cause), now + RETRY_SECONDS),
        }
    }

    /// Settles a write that found something else in storage than this tab last saw there.
    fn reconcile(&mut self, Stored { key, bytes: stored }: Stored) {
        let (Some(Some(ours)), Some(kind)) = (self.dirty.get(&key).cloned(), kind_of(&key)) else {
            return;
        };
        let puzzle = jigsaw::id_in(&key);
        let resolved = match &stored {
            // One part of a jigsaw that another tab has deleted would be no use on its own.
            None if puzzle
                .is_some_and(|id| !self.are_all_unwritten(&jigsaw::required_keys(id))) =>
            {
                None
            }
            None => Some(ours),
            Some(stored) if *stored == ours || !self.vet(&key, stored) => Some(ours),
            Some(stored) => (kind.merge)(&ours, stored),
        };
        if let Some(bytes) = resolved {
            self.note_stored(&key, stored.as_ref());
            // The table's guard covers its entry too, which another tab's timer changes each second.
            let progress = puzzle.map(jigsaw::progress_keys).unwrap_or_default();
            if !key.starts_with(BULK) && progress.iter().any(|it| self.dirty.contains_key(it)) {
                self.stamps.entry(key.clone()).and_modify(|stamp| stamp.truncate(VERSION_MARK));
            }
            return self.put_bytes(&key, bytes);
        }
        // The stamps stay stale, so that no later write from this tab can get through either.
        let family = puzzle.map_or(vec![key.clone()], |id| jigsaw::keys(id).into());
        let dropped = family.into_iter().filter_map(|key| {
            let bytes = self.dirty.remove(&key)??;
            Some((key, bytes))
        });
        self.outdated.push(dropped.collect());
        self.refresh();
    }

    fn are_all_unwritten(&self, keys: &[String]) -> bool {
        keys.iter().all(|key| matches!(self.dirty.get(key), Some(Some(_))))
    }
}
