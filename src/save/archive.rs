//! Puzzle and backup files: stored records under their keys, with a checksum over the whole.
//! They are written and read a part at a time, since a backup may be larger than memory.

use std::collections::BTreeMap;
use std::ops::Range;

use bytes::{Buf, BufMut, Bytes};
use crc32fast::Hasher;

use super::record::{Records, Unreadable};
use super::schema::is_bulk;

const MAGIC: &[u8; 8] = b"PIECEBOX";
const VERSION: u16 = 1;
/// The magic, the version, the kind of file and the number of records.
const HEAD: usize = MAGIC.len() + 2 + 1 + 4;
/// The size of a length, and of the checksum.
const NUMBER: usize = 4;
const LONGEST_KEY: usize = 65_536;
pub const LARGEST_RECORD: u64 = 1_000_000_000;
pub const MIME: &str = "application/octet-stream";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Holds {
    Puzzle = b'P',
    Backup = b'B',
}

pub fn is_archive(head: &[u8]) -> bool {
    head.starts_with(MAGIC)
}

/// Makes a file's body in parts. Its head comes last, when the number of records is known.
pub struct Writer {
    holds: Holds,
    count: u32,
    body_sum: Hasher,
    part: Vec<u8>,
}

impl Writer {
    pub fn new(holds: Holds) -> Self {
        Self { holds, count: 0, body_sum: Hasher::new(), part: Vec::new() }
    }

    pub fn add(&mut self, records: &Records) {
        let fields = || records.iter().flat_map(|(key, bytes)| [key.as_bytes(), bytes]);
        self.part.reserve(fields().map(|field| NUMBER + field.len()).sum::<usize>() + NUMBER);
        for field in fields() {
            self.part.put_u32_le(field.len() as u32);
            self.part.put_slice(field);
        }
        self.count += records.len() as u32;
    }

    /// The size of what [`Self::take_part`] would give.
    pub fn part_size(&self) -> usize {
        self.part.len()
    }

    /// What was added since the last part.
    pub fn take_part(&mut self) -> Bytes {
        self.body_sum.update(&self.part);
        std::mem::take(&mut self.part).into()
    }

    /// The head, which goes before all parts, and the last part.
    pub fn finish(&mut self) -> (Bytes, Bytes) {
        let mut head = MAGIC.to_vec();
        head.put_u16_le(VERSION);
        head.put_u8(self.holds as u8);
        head.put_u32_le(self.count);
        let mut sum = Hasher::new();
        sum.update(&head);
        sum.combine(&self.body_sum);
        sum.update(&self.part);
        self.part.put_u32_le(sum.finalize());
        (head.into(), self.take_part())
    }
}

/// What a sound file holds.
#[derive(Debug, PartialEq)]
pub struct Contents {
    pub holds: Holds,
    pub small: Records,
    /// Where in the file each bulk record lies.
    pub bulk: BTreeMap<String, Range<u64>>,
}

#[derive(Debug, PartialEq)]
pub enum Refusal {
    Unreadable(Unreadable),
    /// With the size that the record claims.
    RecordTooLarge(u64),
}

fn damaged(cause: &str) -> Refusal {
    Refusal::Unreadable(Unreadable::damaged(cause))
}

enum Field {
    Head,
    KeyLength,
    Key,
    RecordLength { key: String },
    SmallRecord { key: String },
    BulkRecord,
    Checksum,
}

/// Checks a whole file, fed in parts of any size, and keeps of it only the small records.
pub struct Scanner {
    file_size: u64,
    position: u64,
    sum: Hasher,
    /// The field that is being read, where it ends, and its bytes so far.
    field: Field,
    field_end: u64,
    gathered: Vec<u8>,
    records_left: u32,
    contents: Contents,
}

/// How far a scan has come.
pub enum Scanned {
    Partly(Box<Scanner>),
    Wholly(Contents),
}

impl Scanner {
    pub fn new(file_size: u64) -> Self {
        Self {
            file_size,
            position: 0,
            sum: Hasher::new(),
            field: Field::Head,
            field_end: HEAD as u64,
            gathered: Vec::new(),
            records_left: 0,
            contents: Contents {
                holds: Holds::Backup,
                small: Records::new(),
                bulk: BTreeMap::new(),
            },
        }
    }

    /// Known once the head has been fed.
    pub fn holds(&self) -> Holds {
        self.contents.holds
    }

    /// Where the next part starts.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// An empty part means that the file has ended.
    pub fn feed(mut self, mut part: &[u8]) -> Result<Scanned, Refusal> {
        if part.is_empty() || self.file_size < HEAD as u64 {
            return Err(damaged(t!("it-is-cut-short")));
        }
        loop {
            let wanted = (self.field_end - self.position).min(part.len() as u64) as usize;
            let (bytes, rest) = part.split_at(wanted);
            part = rest;
            self.position += wanted as u64;
            if !matches!(self.field, Field::Checksum) {
                self.sum.update(bytes);
            }
            if !matches!(self.field, Field::BulkRecord) {
                self.gathered.extend(bytes);
            }
            if self.position < self.field_end {
                return Ok(Scanned::Partly(Box::new(self)));
            }
            let Some((field, length)) = self.end_field()? else {
                return Ok(Scanned::Wholly(self.contents));
            };
            self.field = field;
            self.field_end = self.position + length as u64;
            if self.field_end > self.file_size {
                return Err(damaged(t!("it-is-cut-short")));
            }
        }
    }

    /// Takes in the field just read. Returns the next one and its length, unless that was all.
    fn end_field(&mut self) -> Result<Option<(Field, usize)>, Refusal> {
        let bytes = std::mem::take(&mut self.gathered);
        let number = || bytes.as_slice().get_u32_le();
        let next = match std::mem::replace(&mut self.field, Field::Checksum) {
            Field::Head => {
                (self.contents.holds, self.records_left) = read_head(&bytes)?;
                self.next_record()
            }
            Field::KeyLength if number() as usize > LONGEST_KEY => {
                return Err(damaged(t!("records-name-cannot-read")));
            }
            Field::KeyLength => (Field::Key, number() as usize),
            Field::Key => {
                let key = String::from_utf8(bytes);
                let key = key.map_err(|_| damaged(t!("records-name-cannot-read")))?;
                (Field::RecordLength { key }, NUMBER)
            }
            Field::RecordLength { .. } if u64::from(number()) > LARGEST_RECORD => {
                return Err(Refusal::RecordTooLarge(number().into()));
            }
            Field::RecordLength { key } if is_bulk(&key) => {
                self.contents.bulk.insert(key, self.position..self.position + u64::from(number()));
                (Field::BulkRecord, number() as usize)
            }
            Field::RecordLength { key } => (Field::SmallRecord { key }, number() as usize),
            Field::SmallRecord { key } => {
                self.contents.small.insert(key, bytes.into());
                self.next_record()
            }
            Field::BulkRecord => self.next_record(),
            Field::Checksum if number() == self.sum.clone().finalize() => return Ok(None),
            Field::Checksum => return Err(damaged(t!("wrong-checksum"))),
        };
        Ok(Some(next))
    }

    fn next_record(&mut self) -> (Field, usize) {
        let Some(left) = self.records_left.checked_sub(1) else { return (Field::Checksum, NUMBER) };
        self.records_left = left;
        (Field::KeyLength, NUMBER)
    }
}

/// The kind of file and the number of its records.
fn read_head(head: &[u8]) -> Result<(Holds, u32), Refusal> {
    let mut rest = head.strip_prefix(MAGIC).ok_or(damaged(t!("no-header")))?;
    if rest.get_u16_le() > VERSION {
        return Err(Refusal::Unreadable(Unreadable::Newer));
    }
    let holds = match rest.get_u8() {
        b'P' => Holds::Puzzle,
        b'B' => Holds::Backup,
        _ => return Err(damaged(t!("neither-puzzle-nor-backup"))),
    };
    Ok((holds, rest.get_u32_le()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scan(file: &[u8], part_size: usize) -> Result<Contents, Refusal> {
        let mut scanner = Scanner::new(file.len() as u64);
        for part in file.chunks(part_size).chain([&[][..]]) {
            match scanner.feed(part)? {
                Scanned::Partly(rest) => scanner = *rest,
                Scanned::Wholly(contents) => return Ok(contents),
            }
        }
        unreachable!("an empty part ends the scan")
    }

    #[test]
    fn a_file_written_in_parts_reads_the_same_in_parts_of_any_size() {
        let record = |key: &str, text: &'static str| Records::from([(key.into(), text.into())]);
        let mut writer = Writer::new(Holds::Backup);
        writer.add(&record("bulk/large", "a picture"));
        let first = writer.take_part();
        writer.add(&record("small", "a note"));
        writer.add(&record("bulk/empty", ""));
        let (head, last) = writer.finish();
        let file = [head, first, last].concat();
        assert_eq!(file[file.len() - 4..], crc32fast::hash(&file[..file.len() - 4]).to_le_bytes());
        for part_size in 1..=file.len() {
            let Contents { small, bulk, .. } = scan(&file, part_size).unwrap();
            assert_eq!((small, bulk.len()), (record("small", "a note"), 2));
            let Range { start, end } = bulk["bulk/large"];
            assert_eq!(&file[start as usize..end as usize], b"a picture");
            assert_eq!(scan(&file[..part_size - 1], 7), Err(damaged("it is cut short")));
        }
    }
}
