//! The envelope around every stored value: `PBOX`, a version, a checksum, then the payload.

use std::fmt;

use bytes::Bytes;
use serde::Serialize;
use serde::de::DeserializeOwned;

const MAGIC: &[u8; 4] = b"PBOX";
/// The header changes whenever the payload does, so it stands for the whole record.
pub const HEADER: usize = 10;

pub trait Record: Serialize + DeserializeOwned {
    /// What a player would call it, to follow "A saved".
    const WHAT: &'static str;
    const VERSION: u16 = 1;
    /// Postcard in place of JSON, for large records.
    const PACKED: bool = false;

    fn owns(key: &str) -> bool;

    /// Refuses values that parse but make no sense.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    /// Reconciles this tab's value with one from another tab or a backup, losing no progress.
    /// `None` where that cannot be done: the stored one then stays.
    fn merge(self, _stored: Self) -> Option<Self> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged(String),
    Newer,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Damaged(cause) => write!(out, "is damaged ({cause})"),
            Self::Newer => out.write_str("comes from a newer version of Piecebox"),
        }
    }
}

impl Unreadable {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

pub fn encode<T: Record>(record: &T) -> Bytes {
    let payload = match T::PACKED {
        true => postcard::to_allocvec(record).ok(),
        false => serde_json::to_vec(record).ok(),
    };
    let payload = payload.expect("records are plain data");
    let checksum = crc32fast::hash(&payload);
    [&MAGIC[..], &T::VERSION.to_le_bytes(), &checksum.to_le_bytes(), &payload].concat().into()
}

fn payload(bytes: &[u8], known_version: u16) -> Result<&[u8], Unreadable> {
    let parts = bytes.strip_prefix(MAGIC).and_then(|rest| rest.split_first_chunk::<6>());
    let ([v0, v1, checksum @ ..], payload) = parts.ok_or(Unreadable::damaged("no header"))?;
    match u16::from_le_bytes([*v0, *v1]) {
        0 => Err(Unreadable::damaged("no version")),
        version if version > known_version => Err(Unreadable::Newer),
        _ if crc32fast::hash(payload).to_le_bytes() == *checksum => Ok(payload),
        _ => Err(Unreadable::damaged("wrong checksum")),
    }
}

pub fn decode<T: Record>(bytes: &[u8]) -> Result<T, Unreadable> {
    let payload = payload(bytes, T::VERSION)?;
    let record: T = match T::PACKED {
        true => postcard::from_bytes(payload).map_err(Unreadable::damaged)?,
        false => serde_json::from_slice(payload).map_err(Unreadable::damaged)?,
    };
    record.check().map_err(Unreadable::Damaged)?;
    Ok(record)
}

/// A [`Record`] type, for code that has only a key and bytes.
pub struct Kind {
    pub what: &'static str,
    pub owns: fn(&str) -> bool,
    pub check: fn(&[u8]) -> Result<(), Unreadable>,
    pub merge: fn(ours: &[u8], stored: &[u8]) -> Option<Bytes>,
}

impl Kind {
    pub const fn of<T: Record>() -> Self {
        Self {
            what: T::WHAT,
            owns: T::owns,
            check: |bytes| decode::<T>(bytes).map(drop),
            merge: |ours, stored| {
                Some(encode(&decode::<T>(ours).ok()?.merge(decode(stored).ok()?)?))
            },
        }
    }
}
