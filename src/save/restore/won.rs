//! Finds the boards in a backup that the player has won since it was made.

use std::collections::BTreeSet;

use bytes::Bytes;

use crate::rules::shelf::World;
use crate::save::record::{Record, Records, decode};
use crate::save::store::Store;
use crate::save::wins::Wins;
use crate::save::{shelf, swap};

/// The records of wins, in a backup or here. The campaigns' progress reaches back to the wins
/// from before [`Wins`] was kept.
struct Results {
    wins: Wins,
    tiles: crate::rules::swap::Progress,
    shelves: shelf::Progress,
}

impl Results {
    fn among(records: &Records) -> Self {
        Self { wins: only(records), tiles: only(records), shelves: only(records) }
    }

    fn has_campaign_win(&self, key: &str, bytes: &Bytes) -> bool {
        if swap::SavedBoard::owns(key) {
            let stage = decode::<swap::SavedBoard>(bytes).ok().and_then(|it| it.subject.stage());
            return stage.is_some_and(|stage| self.tiles.best(stage).is_some());
        }
        shelf_level(key).is_some_and(|(world, number)| self.shelves.best(world, number).is_some())
    }
}

/// The record of a kind that has only one key.
fn only<T: Record + Default>(records: &Records) -> T {
    let found = records.iter().find(|(key, _)| T::owns(key));
    found.and_then(|(_, bytes)| decode(bytes).ok()).unwrap_or_default()
}

fn shelf_level(key: &str) -> Option<(World, usize)> {
    let (world, number) = key.strip_prefix(shelf::Attempt::PREFIX)?.split_once('-')?;
    Some((World::from_id(world)?, number.parse().ok()?))
}

/// The keys of their small records.
pub fn boards_won_since(backup: &Records, store: &Store) -> BTreeSet<String> {
    let then = Results::among(backup);
    let now = Results::among(store.small_records());
    let won = backup.iter().filter(|(key, bytes)| {
        now.wins.of(key) > then.wins.of(key)
            || now.has_campaign_win(key, bytes) && !then.has_campaign_win(key, bytes)
    });
    won.map(|(key, _)| key.clone()).collect()
}
