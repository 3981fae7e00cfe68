//! A saved jigsaw: a small entry for the library, and four bulk records beside it.

use std::rc::Rc;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{BULK, Record, Records, Store, Unreadable, decode, encode};
use crate::picture::PictureData;
use crate::rules::jigsaw::{Cut, CutData, Difficulty, MAX_PIECES, Table, TableData};
use crate::ui::LONGEST_NAME;

const PREFIX: &str = "jigsaw/";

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

/// Those without which the puzzle cannot be opened.
pub fn required_keys(id: &str) -> Vec<String> {
    keys(id).into()
}

/// The bulk records that play changes. A whole puzzle has at least one of them.
pub fn progress_keys(id: &str) -> Vec<String> {
    vec![table_key(id)]
}

/// The id of the puzzle that a key belongs to.
pub fn id_in(key: &str) -> Option<&str> {
    key.strip_prefix(BULK).unwrap_or(key).strip_prefix(PREFIX)?.split('/').next()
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

    pub(super) fn to_records(&self, id: &str) -> Records {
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
}

/// The name with a note after it, and still short enough.
pub(super) fn marked(name: &str, note: &str) -> String {
    let start: String = name.chars().take(LONGEST_NAME - note.len() - 3).collect();
    format!("{start} ({note})")
}
