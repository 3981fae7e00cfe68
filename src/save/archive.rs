//! Puzzle and backup files: stored records under their keys, with a checksum over the whole.

use bytes::{Buf, BufMut, Bytes};

use super::{Records, Unreadable};

const MAGIC: &[u8; 8] = b"PIECEBOX";
const VERSION: u16 = 1;
/// The magic, the version, the kind, the count and the checksum.
const FRAMING: usize = MAGIC.len() + 2 + 1 + 4 + 4;
pub const LARGEST: u64 = 1_000_000_000;
pub const MIME: &str = "application/octet-stream";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Holds {
    Puzzle = b'P',
    Backup = b'B',
}

#[derive(Clone, Debug, PartialEq)]
pub struct Archive {
    pub holds: Holds,
    pub records: Records,
}

pub fn is_archive(head: &[u8]) -> bool {
    head.starts_with(MAGIC)
}

/// Splits off a length and that many bytes, without copying them.
fn take_part(rest: &mut Bytes) -> Result<Bytes, Unreadable> {
    let length = rest.try_get_u32_le().ok().map(|length| length as usize);
    let length = length.filter(|length| *length <= rest.len());
    Ok(rest.split_to(length.ok_or(Unreadable::damaged("it is cut short"))?))
}

impl Archive {
    fn parts(&self) -> impl Iterator<Item = &[u8]> {
        self.records.iter().flat_map(|(key, bytes)| [key.as_bytes(), bytes])
    }

    pub fn file_size(&self) -> usize {
        FRAMING + self.parts().map(|part| part.len() + 4).sum::<usize>()
    }

    pub fn to_bytes(&self) -> Bytes {
        let mut file = Vec::with_capacity(self.file_size());
        file.put_slice(MAGIC);
        file.put_u16_le(VERSION);
        file.put_u8(self.holds as u8);
        file.put_u32_le(self.records.len() as u32);
        for part in self.parts() {
            file.put_u32_le(part.len() as u32);
            file.put_slice(part);
        }
        file.put_u32_le(crc32fast::hash(&file));
        file.into()
    }

    pub fn parse(file: &Bytes) -> Result<Self, Unreadable> {
        let cut_short = |_| Unreadable::damaged("it is cut short");
        if !is_archive(file) {
            return Err(Unreadable::damaged("no header"));
        }
        let mut rest = file.slice(MAGIC.len()..);
        if rest.try_get_u16_le().map_err(cut_short)? > VERSION {
            return Err(Unreadable::Newer);
        }
        let holds = match rest.try_get_u8().map_err(cut_short)? {
            b'P' => Holds::Puzzle,
            b'B' => Holds::Backup,
            _ => return Err(Unreadable::damaged("neither a puzzle nor a backup")),
        };
        let mut records = Records::new();
        for _ in 0..rest.try_get_u32_le().map_err(cut_short)? {
            let key =
                String::from_utf8(take_part(&mut rest)?.into()).map_err(Unreadable::damaged)?;
            records.insert(key, take_part(&mut rest)?);
        }
        let checked = &file[..file.len() - rest.len()];
        if rest.try_get_u32_le().map_err(cut_short)? == crc32fast::hash(checked) {
            Ok(Self { holds, records })
        } else {
            Err(Unreadable::damaged("wrong checksum"))
        }
    }
}
