//! A saved jigsaw: a small entry for the library, and four bulk records beside it.

use std::rc::Rc;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::archive::{Archive, Holds};
use super::{BULK, Record, Records, Store, Unreadable, decode, encode};
use crate::picture::PictureData;
use crate::rules::jigsaw::{Cut, CutData, Difficulty, MAX_PIECES, Table, TableData};
use crate::ui::LONGEST_NAME;

const PREFIX: &str = "jigsaw/";
/// The id of the one puzzle in a puzzle file.
const SHARED: &str = "shared";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub difficulty: Difficulty,
    pub points: usize,
    pub total: usize,
    pub seconds: f64,
    pub assisted: bool,
    pub best: Option<Finish>,
    /// When it was last played, in seconds since 1970.
    pub played: u64,
    /// Counts the saves of the table, so that tabs can tell who is behind.
    pub revision: u64,
    /// The middle of the view and its zoom; `None` shows everything.
    pub view: Option<(DVec2, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finish {
    pub seconds: f64,
    pub assisted: bool,
}

impl Entry {
    pub fn key(id: &str) -> String {
        format!("{PREFIX}{id}")
    }

    /// Every puzzle with its id, the last played first.
    pub fn all(store: &Store) -> Vec<(String, Self)> {
        let mut all: Vec<(String, Self)> =
            store.all().map(|(key, entry)| (key[PREFIX.len()..].to_owned(), entry)).collect();
        all.sort_by_key(|(_, entry)| std::cmp::Reverse(entry.played));
        all
    }

    pub fn is_solved(&self) -> bool {
        self.points == self.total
    }

    /// Keeps the better finish: one without help beats any with it. Whether this one is better.
    pub fn record(&mut self, finish: Finish) -> bool {
        let rank = |finish: Finish| (finish.assisted, finish.seconds);
        let is_better = self.best.is_none_or(|best| rank(finish) < rank(best));
        if is_better {
            self.best = Some(finish);
        }
        is_better
    }
}

impl Record for Entry {
    const WHAT: &str = "jigsaw";

    fn owns(key: &str) -> bool {
        key.strip_prefix(PREFIX).is_some_and(|id| !id.contains('/'))
    }

    fn check(&self) -> Result<(), String> {
        let mut times =
            [Some(self.seconds), self.best.map(|best| best.seconds)].into_iter().flatten();
        let sound = (1..=MAX_PIECES).contains(&self.total)
            && self.points <= self.total
            && self.name.chars().count() <= LONGEST_NAME
            && times.all(|seconds| (0.0..1e10).contains(&seconds))
            && self.view.is_none_or(|(middle, zoom)| middle.length() < 1e9 && zoom > 1e-6);
        sound.then_some(()).ok_or("its figures are impossible".into())
    }

    fn merge(self, stored: Self) -> Option<Self> {
        let same_table = (self.revision, self.points) == (stored.revision, stored.points);
        let (mut kept, other) = if same_table || self.revision > stored.revision {
            (self, stored)
        } else {
            (stored, self)
        };
        kept.seconds = kept.seconds.max(if same_table { other.seconds } else { 0.0 });
        other.best.map(|best| kept.record(best));
        Some(kept)
    }
}

fn part_key(id: &str, part: &str) -> String {
    format!("{BULK}{PREFIX}{id}/{part}")
}

fn is_part(key: &str, part: &str) -> bool {
    let rest = key.strip_prefix(BULK).and_then(|key| key.strip_prefix(PREFIX));
    rest.and_then(|rest| rest.split_once('/')).is_some_and(|(_, name)| name == part)
}

pub fn table_key(id: &str) -> String {
    part_key(id, "table")
}

pub fn thumbnail_key(id: &str) -> String {
    part_key(id, "thumbnail")
}

/// The entry, the picture, its thumbnail, the cut and the table.
pub fn keys(id: &str) -> [String; 5] {
    [Entry::key(id), part_key(id, "picture"), thumbnail_key(id), part_key(id, "cut"), table_key(id)]
}

/// The id of the puzzle that a key belongs to.
pub fn id_in(key: &str) -> Option<&str> {
    key.strip_prefix(BULK).unwrap_or(key).strip_prefix(PREFIX)?.split('/').next()
}

/// All keys of the puzzle that this one belongs to.
pub(super) fn keys_beside(key: &str) -> Option<[String; 5]> {
    id_in(key).map(keys)
}

#[derive(Serialize, Deserialize)]
pub struct JigsawPicture(pub PictureData);

impl Record for JigsawPicture {
    const WHAT: &str = "jigsaw's picture";
    const PACKED: bool = true;

    fn owns(key: &str) -> bool {
        is_part(key, "picture") || is_part(key, "thumbnail")
    }

    fn check(&self) -> Result<(), String> {
        self.0.check()
    }
}

impl Record for CutData {
    const WHAT: &str = "jigsaw's cut";
    const PACKED: bool = true;

    fn owns(key: &str) -> bool {
        is_part(key, "cut")
    }
}

impl Record for TableData {
    const WHAT: &str = "jigsaw's table";
    const PACKED: bool = true;

    fn owns(key: &str) -> bool {
        is_part(key, "table")
    }
}

/// All of one puzzle.
#[derive(Clone)]
pub struct Puzzle {
    pub entry: Entry,
    pub picture: PictureData,
    pub thumbnail: PictureData,
    pub table: Table,
}

fn read<T: Record>(records: &Records, key: &str) -> Result<T, Unreadable> {
    decode(records.get(key).ok_or(Unreadable::damaged("a part of it is missing"))?)
}

impl Puzzle {
    pub fn from_records(id: &str, records: &Records) -> Result<Self, Unreadable> {
        let [entry, picture, thumbnail, cut, table] = keys(id);
        let cut = Cut::from_data(read(records, &cut)?).map_err(Unreadable::damaged)?;
        let table =
            Table::from_data(Rc::new(cut), read(records, &table)?).map_err(Unreadable::damaged)?;
        let mut puzzle = Self {
            entry: read(records, &entry)?,
            picture: read::<JigsawPicture>(records, &picture)?.0,
            thumbnail: read::<JigsawPicture>(records, &thumbnail)?.0,
            table,
        };
        puzzle.sync_entry();
        Ok(puzzle)
    }

    fn to_records(&self, id: &str) -> Records {
        let values = [
            encode(&self.entry),
            encode(&JigsawPicture(self.picture.clone())),
            encode(&JigsawPicture(self.thumbnail.clone())),
            encode(&self.table.cut().to_data()),
            encode(&self.table.to_data()),
        ];
        keys(id).into_iter().zip(values).collect()
    }

    /// Copies into the entry what the library shows of the table.
    pub fn sync_entry(&mut self) {
        let score = self.table.score();
        (self.entry.points, self.entry.total) = (score.points, score.total);
        self.entry.assisted |= self.table.assisted();
    }

    pub fn save_all(&self, id: &str, store: &mut Store) {
        self.to_records(id).into_iter().for_each(|(key, bytes)| store.put_bytes(&key, bytes));
    }

    /// Two tables cannot be merged and neither may be lost, so this one goes on under a new id.
    pub fn save_as_copy(&mut self, id: &str, date: u64, store: &mut Store) {
        (self.entry.name, self.entry.played) = (marked(&self.entry.name, "copy"), date);
        self.sync_entry();
        self.save_all(id, store);
    }

    pub fn save_table(&mut self, id: &str, store: &mut Store) {
        self.sync_entry();
        self.entry.revision = self.entry.revision.saturating_add(1);
        store.put(&table_key(id), &self.table.to_data());
        store.put(&Entry::key(id), &self.entry);
    }

    pub fn to_archive(&self) -> Archive {
        Archive { holds: Holds::Puzzle, records: self.to_records(SHARED) }
    }

    pub fn from_archive(records: &Records) -> Result<Self, Unreadable> {
        Self::from_records(SHARED, records)
    }
}

pub fn delete(id: &str, store: &mut Store) {
    for key in &keys(id) {
        store.remove(key);
    }
}

fn ids_in(records: &Records) -> Vec<String> {
    let entries = records.keys().filter(|key| Entry::owns(key));
    entries.map(|key| key[PREFIX.len()..].to_owned()).collect()
}

/// Takes out the puzzles that lack a part, and counts them.
pub(super) fn drop_incomplete(records: &mut Records) -> usize {
    let mut incomplete: Vec<_> = ids_in(records).iter().map(|id| keys(id)).collect();
    incomplete.retain(|keys| !keys.iter().all(|key| records.contains_key(key)));
    incomplete.iter().flatten().for_each(|key| drop(records.remove(key)));
    incomplete.len()
}

/// Readies a backup's puzzles for merging, given what is `stored` under the same keys. One that
/// differs from the puzzle here, which may have been played on or damaged, becomes a copy.
pub(super) fn separate(records: &mut Records, stored: &Records, store: &Store) {
    for id in ids_in(records) {
        let [entry_key, bulk @ ..] = keys(&id);
        let Ok(mut entry) = read::<Entry>(records, &entry_key) else { continue };
        let is_here = store.contains(&entry_key) || bulk.iter().any(|it| stored.contains_key(it));
        if !is_here || bulk.iter().all(|key| records.get(key) == stored.get(key)) {
            continue;
        }
        // Named after its table, so that restoring twice makes one copy.
        let table_sum = records.get(&table_key(&id)).map_or(0, |table| crc32fast::hash(table));
        let [copy_key, copy_bulk @ ..] = keys(&format!("{id}-{table_sum:08x}"));
        records.remove(&entry_key);
        let parts = bulk.map(|key| records.remove(&key));
        if !store.contains(&copy_key) && !records.contains_key(&copy_key) {
            records
                .extend(copy_bulk.into_iter().zip(parts).filter_map(|(key, it)| Some((key, it?))));
            entry.name = marked(&entry.name, "restored");
            records.insert(copy_key, encode(&entry));
        }
    }
}

/// The name with a note after it, and still short enough.
fn marked(name: &str, note: &str) -> String {
    let start: String = name.chars().take(LONGEST_NAME - note.len() - 3).collect();
    format!("{start} ({note})")
}
