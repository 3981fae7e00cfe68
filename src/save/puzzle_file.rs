//! One jigsaw as a file, to keep or to send to someone.

use bytes::Bytes;

use super::archive::{Archive, Holds};
use super::jigsaw::Puzzle;
use super::{Records, Unreadable};

/// The id of the one puzzle in a puzzle file.
const ID: &str = "shared";

pub fn write(puzzle: &Puzzle) -> Bytes {
    Archive { holds: Holds::Puzzle, records: puzzle.to_records(ID) }.to_bytes()
}

pub fn read(records: &Records) -> Result<Puzzle, Unreadable> {
    Puzzle::from_records(ID, records)
}
