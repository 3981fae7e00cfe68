//! Adds a backup to what is here, a batch at a time. Nothing here is removed or set back.

mod incoming;
mod puzzle;
mod won;

use std::collections::VecDeque;

use bytes::Bytes;

use self::incoming::Incoming;
use super::archive::Contents;
use super::backup::SETTINGS;
use super::bundle::{BulkyGame, Bundle, sort_into_bundles};
use super::jigsaw;
use super::record::Records;
use super::schema::ASIDE;
use super::settings::Settings;
use super::store::Store;

/// A batch ends at the bundle that passes either limit.
const BATCH_BYTES: u64 = 6_000_000;
const BATCH_BUNDLES: usize = 16;

pub struct Restore {
    small: Records,
    batches: VecDeque<Vec<Bundle>>,
    batch_count: usize,
    faults: Faults,
}

/// What was wrong with a backup that was sound as a file.
#[derive(Default)]
pub struct Faults {
    /// The names of the games that lack a record, and were left out.
    pub incomplete: Vec<String>,
    /// How many saves are damaged or newer. They are kept.
    pub unreadable: usize,
}

impl Restore {
    /// Takes in the settings, and plans the rest.
    pub fn begin(contents: &Contents, store: &Store, settings: &mut Settings) -> Self {
        let mut small = contents.small.clone();
        let text = small.get(SETTINGS).and_then(|bytes| str::from_utf8(bytes).ok());
        if let Some(theirs) = text.and_then(|text| Settings::parse(text).ok()) {
            settings.adopt_unchanged(&theirs);
            small.remove(SETTINGS);
        }

        let mut faults = Faults::default();
        let won = won::boards_won_since(&small, store);
        let mut bundles = sort_into_bundles(small.keys().chain(contents.bulk.keys()).cloned());
        bundles.retain(|bundle| !won.contains(&bundle.head));
        bundles.retain(|Bundle { head, bulk }| {
            let game = small.get(head).and_then(|bytes| BulkyGame::of(head, bytes));
            let incomplete = game.filter(|game| !game.is_whole(|key| bulk.contains(key)));
            incomplete.map(|game| faults.incomplete.push(game.name)).is_none()
        });
        let batches = into_batches(bundles, contents);
        Self { small, batch_count: batches.len(), batches, faults }
    }

    /// The bulk records that the next batch takes from the file; `None` at the end.
    pub fn next_keys_in_file(&self) -> Option<Vec<String>> {
        Some(self.batches.front()?.iter().flat_map(|bundle| &bundle.bulk).cloned().collect())
    }

    /// The bulk records here that the next batch is compared with.
    pub fn next_keys_here(&self) -> Vec<String> {
        let mut keys = self.next_keys_in_file().unwrap_or_default();
        let heads = self.batches.front().into_iter().flatten().map(|bundle| &bundle.head);
        keys.extend(heads.filter_map(|head| jigsaw::id_in(head)).flat_map(jigsaw::progress_keys));
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// Merges the next batch, given the records under [`Self::next_keys_in_file`] and
    /// [`Self::next_keys_here`]. Returns the keys of the games with bulk that are new here.
    pub fn merge_next(
        &mut self,
        mut from_file: Records,
        here: &Records,
        store: &mut Store,
    ) -> Vec<String> {
        let mut added = Vec::new();
        for Bundle { head: key, bulk } in self.batches.pop_front().unwrap_or_default() {
            let head = self.small.get(&key).cloned();
            let bulk: Records = bulk.iter().filter_map(|key| from_file.remove_entry(key)).collect();
            let is_readable = |(key, bytes): (&String, &Bytes)| {
                key.starts_with(ASIDE) || store.schema().can_read(key, bytes)
            };
            if !head.iter().map(|bytes| (&key, bytes)).chain(&bulk).all(is_readable) {
                self.faults.unreadable += 1;
            }
            let mut save = Incoming { key, head, bulk };
            if let Some(id) = jigsaw::id_in(&save.key).map(str::to_owned) {
                let Some(placed) = puzzle::place(&id, save, here, &self.small, store) else {
                    continue;
                };
                save = placed;
            }
            added.extend(save.merge(here, store));
        }
        added
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        1.0 - self.batches.len() as f32 / self.batch_count.max(1) as f32
    }

    pub fn faults(&self) -> &Faults {
        &self.faults
    }
}

/// The records with no bulk go first and together, since they refer to each other.
fn into_batches(bundles: Vec<Bundle>, contents: &Contents) -> VecDeque<Vec<Bundle>> {
    let (small, large): (Vec<_>, Vec<_>) = bundles.into_iter().partition(|it| it.bulk.is_empty());
    let mut batches = VecDeque::from([small]);
    let mut batch = Vec::new();
    let mut bytes = 0;
    for bundle in large {
        let places = bundle.bulk.iter().map(|key| &contents.bulk[key]);
        bytes += places.map(|place| place.end - place.start).sum::<u64>();
        batch.push(bundle);
        if bytes >= BATCH_BYTES || batch.len() >= BATCH_BUNDLES {
            batches.push_back(std::mem::take(&mut batch));
            bytes = 0;
        }
    }
    batches.extend((!batch.is_empty()).then_some(batch));
    batches
}
