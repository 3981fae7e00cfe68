//! The keys under which a jigsaw's records are stored.

use crate::save::BULK;

const PREFIX: &str = "jigsaw/";

/// A jigsaw's bulk records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Picture,
    Thumbnail,
    Detail,
    Cut,
    Checkpoint,
    Log,
    History,
}

impl Part {
    fn name(self) -> &'static str {
        match self {
            Self::Picture => "picture",
            Self::Thumbnail => "thumbnail",
            Self::Detail => "detail",
            Self::Cut => "cut",
            Self::Checkpoint => "table",
            Self::Log => "log",
            Self::History => "history",
        }
    }

    pub fn key(self, id: &str) -> String {
        format!("{BULK}{PREFIX}{id}/{}", self.name())
    }

    pub fn owns(self, key: &str) -> bool {
        let rest = key.strip_prefix(BULK).and_then(|key| key.strip_prefix(PREFIX));
        rest.and_then(|rest| rest.split_once('/')).is_some_and(|(_, name)| name == self.name())
    }
}

pub fn entry_key(id: &str) -> String {
    format!("{PREFIX}{id}")
}

pub fn is_entry(key: &str) -> bool {
    key.strip_prefix(PREFIX).is_some_and(|id| !id.contains('/'))
}

pub fn thumbnail_key(id: &str) -> String {
    Part::Thumbnail.key(id)
}

/// Every save of a move writes this record, so it is where two tabs meet.
pub fn log_key(id: &str) -> String {
    Part::Log.key(id)
}

/// All that a puzzle may have, the entry first.
pub fn keys(id: &str) -> [String; 8] {
    [
        entry_key(id),
        Part::Picture.key(id),
        Part::Thumbnail.key(id),
        Part::Detail.key(id),
        Part::Cut.key(id),
        Part::Checkpoint.key(id),
        Part::Log.key(id),
        Part::History.key(id),
    ]
}

/// Those without which the puzzle cannot be opened.
pub fn required_keys(id: &str) -> Vec<String> {
    let parts = [Part::Picture, Part::Thumbnail, Part::Cut, Part::Checkpoint];
    [entry_key(id)].into_iter().chain(parts.map(|part| part.key(id))).collect()
}

/// The bulk records that play changes.
pub fn progress_keys(id: &str) -> Vec<String> {
    [Part::Checkpoint, Part::Log, Part::History].map(|part| part.key(id)).into()
}

/// The id of the puzzle that a key belongs to.
pub fn id_in(key: &str) -> Option<&str> {
    key.strip_prefix(BULK).unwrap_or(key).strip_prefix(PREFIX)?.split('/').next()
}
