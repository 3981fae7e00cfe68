//! Reads a puzzle or backup file from the page: first all of it in parts, to check it, and then
//! its bulk records as they are needed.

use std::ops::Range;

use bytes::Bytes;

use super::sizes::over_limit;
use crate::host::{Effect, Pending, pending};
use crate::save::Records;
use crate::save::archive::{Contents, Holds, LARGEST_RECORD, Refusal, Scanned, Scanner};
use crate::screens::Context;

/// How much of a file is in memory at once.
pub const PART: u64 = 8_000_000;

pub struct Source {
    file: u32,
    size: u64,
    /// The first part, which for most files is all.
    start: Bytes,
}

impl Source {
    pub fn new(file: u32, size: u64, start: Bytes) -> Self {
        Self { file, size, start }
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    fn read(&self, Range { start, end }: Range<u64>, cx: &mut Context) -> Pending<Bytes> {
        if end > self.start.len() as u64 {
            let (file, length) = (self.file, end - start);
            return cx.ask(|reply| Effect::ReadFilePart { file, start, length, reply });
        }
        let (reply, bytes) = pending();
        // A slice would keep the whole part in memory for as long as the record is.
        reply.send(Ok(Bytes::copy_from_slice(&self.start[start as usize..end as usize])));
        bytes
    }

    /// Those of `keys` that are bulk records in the file.
    pub fn read_bulk(&self, contents: &Contents, keys: Vec<String>, cx: &mut Context) -> BulkRead {
        let placed = keys.into_iter().filter_map(|key| Some((contents.bulk.get(&key)?, key)));
        let waiting = placed.map(|(place, key)| (key, self.read(place.clone(), cx))).collect();
        BulkRead { waiting, found: Records::new() }
    }
}

pub struct BulkRead {
    waiting: Vec<(String, Pending<Bytes>)>,
    found: Records,
}

impl BulkRead {
    /// The records, once all have come.
    pub fn take(&mut self) -> Option<Result<Records, String>> {
        while let Some((key, bytes)) = self.waiting.last() {
            match bytes.take()? {
                Ok(bytes) => self.found.insert(key.clone(), bytes),
                Err(cause) => return Some(Err(cause)),
            };
            self.waiting.pop();
        }
        Some(Ok(std::mem::take(&mut self.found)))
    }
}

/// A file that is being checked.
pub struct Scan {
    source: Source,
    scanner: Box<Scanner>,
    part: Pending<Bytes>,
}

pub enum ScanState {
    UnderWay(Scan),
    Sound(Source, Contents),
}

impl Scan {
    /// A fault follows the file's name in a sentence.
    pub fn begin(source: Source, cx: &mut Context) -> Result<ScanState, String> {
        let scanned = Scanner::new(source.size).feed(&source.start);
        Self::go_on(source, scanned, cx)
    }

    pub fn advance(self, cx: &mut Context) -> Result<ScanState, String> {
        let Some(part) = self.part.take() else { return Ok(ScanState::UnderWay(self)) };
        let part = part.map_err(|cause| t!("file-could-not-read", cause))?;
        Self::go_on(self.source, self.scanner.feed(&part), cx)
    }

    fn go_on(
        source: Source,
        scanned: Result<Scanned, Refusal>,
        cx: &mut Context,
    ) -> Result<ScanState, String> {
        match scanned {
            Ok(Scanned::Wholly(contents)) => Ok(ScanState::Sound(source, contents)),
            Ok(Scanned::Partly(scanner)) => {
                let start = scanner.position();
                let part = source.read(start..source.size.min(start + PART), cx);
                Ok(ScanState::UnderWay(Self { source, scanner, part }))
            }
            Err(Refusal::Unreadable(why)) => Err(t!("why-nothing-was-changed", why)),
            Err(Refusal::RecordTooLarge(size)) => Err(t!(
                "file-damaged-or-too",
                largest_record = over_limit(size, t!("one-record"), LARGEST_RECORD)
            )),
        }
    }

    pub fn is_backup(&self) -> bool {
        self.scanner.holds() == Holds::Backup
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        self.scanner.position() as f32 / self.source.size as f32
    }
}
