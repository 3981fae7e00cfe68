//! The envelope around every stored value: `PBOX`, a version, a checksum, then the payload.

use std::collections::BTreeMap;
use std::fmt;

use bytes::Bytes;
use serde::Serialize;
use serde::de::DeserializeOwned;

const MAGIC: &[u8; 4] = b"PBOX";
/// The header changes whenever the payload does, so it stands for the whole record.
const HEADER: usize = 10;
/// The start of the header, which says only which version a record is in.
pub const VERSION_MARK: usize = 6;

use crate::language::Message;

/// Records as they are stored, by key.
pub type Records = BTreeMap<String, Bytes>;

/// The header of what may be a record, or as much as there is of one.
pub fn stamp(bytes: &[u8]) -> Vec<u8> {
    bytes[..bytes.len().min(HEADER)].to_vec()
}

pub trait Record: Serialize + DeserializeOwned {
    /// What a player would call it, to follow "A saved".
    const WHAT: Message;
    const VERSION: u16 = 1;
    /// Postcard in place of JSON, for large records.
    const PACKED: bool = false;
    /// False for what matters only in this browser.
    const BACKED_UP: bool = true;

    fn owns(key: &str) -> bool;

    /// Reads the payload of a version before [`Self::VERSION`].
    fn upgrade(version: u16, _payload: &[u8]) -> Result<Self, Unreadable> {
        Err(Unreadable::damaged(t!("there-no-version-version", version)))
    }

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
            Self::Damaged(cause) => out.write_str(&t!("it-is-damaged-cause", cause)),
            Self::Newer => out.write_str(t!("comes-from-newer-version")),
        }
    }
}

impl Unreadable {
    /// To follow a colon.
    pub fn clause(&self) -> String {
        match self {
            Self::Damaged(cause) => t!("it-is-damaged-cause-text", cause),
            Self::Newer => t!("comes-from-newer-version-it").into(),
        }
    }

    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }

    /// A parser's own words mean nothing to a player.
    fn unparsed(ends_early: bool) -> Self {
        Self::damaged(if ends_early { t!("it-is-cut-short") } else { t!("contents-make-no-sense") })
    }
}

impl From<postcard::Error> for Unreadable {
    fn from(error: postcard::Error) -> Self {
        Self::unparsed(error == postcard::Error::DeserializeUnexpectedEnd)
    }
}

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        Self::unparsed(error.is_eof())
    }
}

/// A record may be tens of megabytes, so its bytes are allocated once and never copied.
pub fn encode<T: Record>(record: &T) -> Bytes {
    let payload =
        if T::PACKED { postcard::experimental::serialized_size(record).ok() } else { None };
    let mut bytes = Vec::with_capacity(HEADER + payload.unwrap_or(256));
    bytes.extend(MAGIC.iter().chain(&T::VERSION.to_le_bytes()).chain(&[0; 4]));
    let mut bytes = if T::PACKED {
        postcard::to_extend(record, bytes).ok()
    } else {
        serde_json::to_writer(&mut bytes, record).ok().map(|()| bytes)
    }
    .expect("records are plain data");
    let checksum = crc32fast::hash(&bytes[HEADER..]);
    bytes[VERSION_MARK..HEADER].copy_from_slice(&checksum.to_le_bytes());
    bytes.into()
}

/// The version and the payload.
fn unwrap_envelope(bytes: &[u8], known_version: u16) -> Result<(u16, &[u8]), Unreadable> {
    let parts = bytes.strip_prefix(MAGIC).and_then(|rest| rest.split_first_chunk::<6>());
    let ([v0, v1, checksum @ ..], payload) = parts.ok_or(Unreadable::damaged(t!("no-header")))?;
    match u16::from_le_bytes([*v0, *v1]) {
        version if version > known_version => Err(Unreadable::Newer),
        version if crc32fast::hash(payload).to_le_bytes() == *checksum => Ok((version, payload)),
        _ => Err(Unreadable::damaged(t!("wrong-checksum"))),
    }
}

pub(super) fn parse<T: DeserializeOwned>(packed: bool, payload: &[u8]) -> Result<T, Unreadable> {
    Ok(if packed { postcard::from_bytes(payload)? } else { serde_json::from_slice(payload)? })
}

pub fn decode<T: Record>(bytes: &[u8]) -> Result<T, Unreadable> {
    let record = match unwrap_envelope(bytes, T::VERSION)? {
        (version, payload) if version < T::VERSION => T::upgrade(version, payload)?,
        (_, payload) => parse(T::PACKED, payload)?,
    };
    record.check().map_err(Unreadable::Damaged)?;
    Ok(record)
}

/// A [`Record`] type, for code that has only a key and bytes.
pub struct Kind {
    pub what: Message,
    pub backed_up: bool,
    pub owns: fn(&str) -> bool,
    pub check: fn(&[u8]) -> Result<(), Unreadable>,
    pub merge: fn(ours: &[u8], stored: &[u8]) -> Option<Bytes>,
}

impl Kind {
    pub const fn of<T: Record>() -> Self {
        Self {
            what: T::WHAT,
            backed_up: T::BACKED_UP,
            owns: T::owns,
            check: |bytes| decode::<T>(bytes).map(drop),
            merge: |ours, stored| {
                Some(encode(&decode::<T>(ours).ok()?.merge(decode(stored).ok()?)?))
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Minutes(u32);

    impl Record for Minutes {
        const WHAT: Message = Message::named("saved-time");

        fn owns(_key: &str) -> bool {
            true
        }
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Seconds(u32);

    impl Record for Seconds {
        const WHAT: Message = Message::named("saved-time");
        const VERSION: u16 = 2;

        fn owns(_key: &str) -> bool {
            true
        }

        fn upgrade(_version: u16, payload: &[u8]) -> Result<Self, Unreadable> {
            parse(Self::PACKED, payload).map(|Minutes(minutes)| Self(minutes * 60))
        }
    }

    #[test]
    fn an_older_record_is_upgraded_and_a_newer_one_refused() {
        assert_eq!(decode(&encode(&Minutes(2))), Ok(Seconds(120)));
        assert_eq!(decode(&encode(&Seconds(2))), Ok(Seconds(2)));
        assert_eq!(decode::<Minutes>(&encode(&Seconds(2))), Err(Unreadable::Newer));
    }

    #[test]
    fn no_flipped_bit_goes_unnoticed() {
        let whole = encode(&Minutes(1234));
        for bit in 0..whole.len() * 8 {
            let mut spoilt = whole.to_vec();
            spoilt[bit / 8] ^= 1 << (bit % 8);
            assert!(decode::<Minutes>(&spoilt).is_err(), "bit {bit}");
        }
    }
}
