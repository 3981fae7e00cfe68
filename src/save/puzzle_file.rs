//! One jigsaw as a file, to keep or to send to someone.

use bytes::Bytes;

use super::archive::{Contents, Holds, Refusal, Scanned, Scanner, Writer};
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

/// For a file that is in memory already.
pub fn read_whole(file: &Bytes) -> Result<Puzzle, Unreadable> {
    let Contents { mut small, bulk, .. } = match Scanner::new(file.len() as u64).feed(file) {
        Ok(Scanned::Wholly(contents)) => contents,
        Err(Refusal::Unreadable(why)) => return Err(why),
        _ => return Err(Unreadable::damaged(t!("it-is-cut-short"))),
    };
    small.extend(
        bulk.into_iter().map(|(key, at)| (key, file.slice(at.start as usize..at.end as usize))),
    );
    read(&small)
}
