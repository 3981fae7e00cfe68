//! Puts everything that is saved into one file, a few games at a time.

use super::archive::{Holds, Writer};
use super::bundle::{BulkyGame, Bundle, sort_into_bundles};
use super::record::Records;
use super::settings::Settings;
use super::store::Store;

/// The key under which a backup holds the settings.
pub(super) const SETTINGS: &str = "settings";
/// Their sizes are not known before they are read, and a picture can take twenty megabytes.
const BUNDLES_AT_ONCE: usize = 2;

pub struct Backup {
    /// The bundles with bulk, and how many of them are done.
    bundles: Vec<Bundle>,
    done: usize,
    left_out: Vec<BulkyGame>,
}

impl Backup {
    /// Starts the file with the settings and the records that have no bulk.
    pub fn begin(store: &Store, settings: &Settings) -> (Self, Writer) {
        let is_wanted = |key: &String| store.schema().kind_of(key).is_none_or(|it| it.backed_up);
        let mut writer = Writer::new(Holds::Backup);
        writer.add(&Records::from([(SETTINGS.to_owned(), settings.to_text().into())]));
        let mut bundles = Vec::new();
        for mut bundle in sort_into_bundles(store.keys().into_iter().filter(is_wanted)) {
            let head = store.in_memory(std::slice::from_ref(&bundle.head));
            // Another tab may add a record between the listing and the read.
            bundle.bulk.extend(game_in(&bundle, &head).into_iter().flat_map(|game| game.bulk));
            if bundle.bulk.is_empty() {
                writer.add(&head);
            } else {
                bundles.push(bundle);
            }
        }
        (Self { bundles, done: 0, left_out: Vec::new() }, writer)
    }

    fn next_bundles(&self) -> &[Bundle] {
        &self.bundles[self.done..self.bundles.len().min(self.done + BUNDLES_AT_ONCE)]
    }

    /// What to read next; nothing at the end. A head is read again with its bulk, so that the two
    /// are of the same moment.
    pub fn next_keys(&self) -> Vec<String> {
        let keys =
            |bundle: &Bundle| [&bundle.head].into_iter().chain(&bundle.bulk).cloned().collect();
        self.next_bundles().iter().flat_map::<Vec<_>, _>(keys).collect()
    }

    /// Takes what was found under [`Self::next_keys`], but for games that lack a record.
    pub fn add(&mut self, mut records: Records, writer: &mut Writer) {
        let mut left_out = Vec::new();
        for bundle in self.next_bundles() {
            let game = game_in(bundle, &records);
            if let Some(game) = game.filter(|it| !it.is_whole(|key| records.contains_key(key))) {
                records.retain(|key, _| *key != bundle.head && !bundle.bulk.contains(key));
                left_out.push(game);
            }
        }
        writer.add(&records);
        self.left_out.append(&mut left_out);
        self.done += self.next_bundles().len();
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        self.done as f32 / self.bundles.len().max(1) as f32
    }

    /// The games that storage did not give back whole.
    pub fn left_out(&self) -> &[BulkyGame] {
        &self.left_out
    }
}

fn game_in(bundle: &Bundle, records: &Records) -> Option<BulkyGame> {
    BulkyGame::of(&bundle.head, records.get(&bundle.head)?)
}
