//! One jigsaw as a file, to keep or to send to someone.

use bytes::Bytes;

use super::archive::{Holds, Writer};
use super::jigsaw::{self, Puzzle};
use super::{Records, Unreadable};

/// The id of the one puzzle in a puzzle file.
const ID: &str = "shared";

pub fn write(puzzle: &Puzzle) -> Bytes {
    let mut writer = Writer::new(Holds::Puzzle);
    writer.add(&puzzle.to_records(ID));
    let (head, body) = writer.finish();
    [head, body].concat().into()
}

/// The records that [`read`] may need.
pub fn keys() -> Vec<String> {
    jigsaw::keys(ID).into_iter().collect()
}

pub fn read(records: &Records) -> Result<Puzzle, Unreadable> {
    Puzzle::from_records(ID, records)
}
