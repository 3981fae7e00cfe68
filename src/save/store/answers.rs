//! Takes in what storage answers: a listing, the records that were asked for, or a write that
//! met another tab's.

use std::collections::{BTreeMap, BTreeSet};

use bytes::Bytes;

use super::local::Local;
use super::outbox::Change;
use super::reads::{Answer, Fetch};
use crate::host::Stored;
use crate::save::record::Records;
use crate::save::schema::{ASIDE, Family, is_bulk};

/// Makes the small records those of storage, except where this tab's are newer.
pub fn adopt_listing(local: &mut Local, listing: Vec<Stored>, written_since: &BTreeSet<String>) {
    let (bulk, small): (Vec<_>, Vec<_>) = listing.into_iter().partition(|it| is_bulk(&it.key));
    local.cache.set_listed_bulk(bulk.into_iter().map(|stored| stored.key).collect());

    let mut changes: BTreeMap<String, Option<Bytes>> =
        local.cache.small().keys().map(|key| (key.clone(), None)).collect();
    changes.extend(small.into_iter().map(|Stored { key, bytes }| (key, bytes)));
    changes.retain(|key, bytes| {
        let ours_is_newer = written_since.contains(key) || local.outbox.unwritten(key).is_some();
        !ours_is_newer && local.cache.small().get(key) != bytes.as_ref()
    });
    for (key, bytes) in changes {
        local.outbox.note_stored(&key, bytes.as_ref());
        local.cache.set(&key, bytes.clone());
        if bytes.is_some_and(|bytes| local.set_aside_if_unreadable(&key, &bytes)) {
            local.remove(&key);
        }
    }
}

/// Brings back what an older version had to set aside and this one can read.
pub fn recover_aside(local: &mut Local) {
    let readable = local.cache.small().iter().filter_map(|(aside_key, bytes)| {
        let (_checksum, key) = aside_key.strip_prefix(ASIDE)?.split_once('/')?;
        let can_return = !is_bulk(key) && local.schema.can_read(key, bytes);
        can_return.then(|| (aside_key.clone(), key.to_owned(), bytes.clone()))
    });
    for (aside_key, key, bytes) in readable.collect::<Vec<_>>() {
        if local.merge(&key, bytes) {
            local.remove(&aside_key);
        }
    }
}

pub fn answer_fetch(local: &mut Local, fetch: Fetch, Answer { result, written_since }: Answer) {
    let stored = match result {
        Ok(stored) => stored,
        Err(cause) => return fetch.reply.send(without_storage(local, &fetch.keys).ok_or(cause)),
    };
    let mut found = BTreeMap::new();
    for Stored { key, bytes } in stored {
        let ours_is_newer = fetch.unwritten.contains_key(&key)
            || written_since.contains(&key)
            || local.outbox.unwritten(&key).is_some();
        if fetch.for_writing && is_bulk(&key) && !ours_is_newer {
            local.outbox.note_stored(&key, bytes.as_ref());
            local.cache.set(&key, bytes.clone());
        }
        found.insert(key, bytes);
    }
    found.extend(fetch.unwritten);
    fetch.reply.send(Ok(found.into_iter().filter_map(|(key, it)| Some((key, it?))).collect()));
}

/// The records from memory, unless one that should exist is not there.
fn without_storage(local: &Local, keys: &[String]) -> Option<Records> {
    let found = local.in_memory(keys);
    let should_exist = |key: &String| {
        let is_optional =
            (local.schema.family_of)(key).is_some_and(|it| !it.required.contains(key));
        local.outbox.unwritten(key).is_none() && (!is_optional || local.outbox.was_stored(key))
    };
    keys.iter().all(|key| found.contains_key(key) || !should_exist(key)).then_some(found)
}

/// Settles a write that found something else in storage than this tab last saw there. Where the
/// two cannot be merged the stored one stays, and this returns the records that gave way.
pub fn settle_clash(local: &mut Local, Stored { key, bytes: stored }: Stored) -> Option<Records> {
    let Change { bytes: Some(ours), awaited } = local.outbox.waiting(&key)?.clone() else {
        return None;
    };
    let kind = local.schema.kind_of(&key)?;
    let family = (local.schema.family_of)(&key);
    let merged = match &stored {
        // Another tab removed it. A timer is no reason to bring it back, and one record of a
        // family would be no use on its own.
        None => {
            let is_whole = |family: &Family| family.required.iter().all(|it| is_waiting(local, it));
            (awaited && family.as_ref().is_none_or(is_whole)).then_some(ours)
        }
        Some(stored) if *stored == ours || local.set_aside_if_unreadable(&key, stored) => {
            Some(ours)
        }
        Some(stored) => (kind.merge)(&ours, stored),
    };
    let has_moves = family.iter().flat_map(|it| &it.progress).any(|it| is_waiting(local, it));
    let Some(merged) = merged else {
        let keys = family.map_or(vec![key], |family| family.keys);
        return Some(give_way(local, &keys, has_moves));
    };
    local.outbox.note_stored(&key, stored.as_ref());
    // The guard on the moves covers the small record too, which another tab's timer keeps changing.
    if has_moves && !is_bulk(&key) {
        local.outbox.expect_only_version(&key);
    }
    local.put(&key, merged, awaited);
    None
}

fn is_waiting(local: &Local, key: &str) -> bool {
    local.outbox.waiting(key).is_some_and(|change| change.bytes.is_some())
}

/// Withdraws this tab's changes. What it expects of storage stays out of date, so that no later
/// write can get through either.
fn give_way(local: &mut Local, keys: &[String], has_moves: bool) -> Records {
    // Moves make sense only beside the records that they were made on.
    let mut ours = if has_moves { local.in_memory(keys) } else { Records::new() };
    for key in keys {
        if let Some(Change { bytes: Some(bytes), awaited: true }) = local.outbox.withdraw(key) {
            ours.insert(key.clone(), bytes);
        }
    }
    ours
}
