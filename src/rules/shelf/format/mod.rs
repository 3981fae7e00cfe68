//! Level files: reading them as people save them, checking them, and writing them.

mod check;
mod fields;
mod problem;
mod read;
mod spelling;
#[cfg(test)]
mod tests;
mod text;
mod write;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Level, Thresholds};
pub use problem::{Mention, Problem};
use text::Text;
#[cfg(not(target_arch = "wasm32"))]
pub use write::schema;
pub use write::write;

pub const MAX_BYTES: usize = 2 * 1024 * 1024;
pub const MAX_SHELVES: usize = 200;
pub const MAX_ROWS: usize = 32;
pub const MAX_ITEMS: usize = 3000;

const THRESHOLDS_FIELD: &str = "star_move_thresholds";

#[derive(Clone, Debug)]
pub struct Reading {
    /// Present when no problem is an error.
    pub level: Option<Level>,
    /// Every error, then every warning.
    pub problems: Vec<Problem>,
}

pub fn read(bytes: &[u8]) -> Reading {
    let (draft, mut problems) = read_draft(bytes);
    if let Some(draft) = &draft {
        problems.extend(check::check(&draft.level, &draft.unread));
    }
    problems.sort_by_key(|problem| problem.severity);
    let sound = !problems.iter().any(Problem::is_error);
    Reading { level: draft.filter(|_| sound).map(|draft| draft.level), problems }
}

/// The errors, then the warnings, of a level in memory. Quick enough to follow every edit.
pub fn check(level: &Level) -> Vec<Problem> {
    let mut problems = check::check(level, &read::Unread::default());
    problems.sort_by_key(|problem| problem.severity);
    problems
}

/// Whether a file is meant as a level, however faulty. Looks at its start only.
pub fn looks_like_level(bytes: &[u8]) -> bool {
    let start = Text::decode(&bytes[..bytes.len().min(16 * 1024)]);
    let names = ["\"containers\"", "\"world_id\"", THRESHOLDS_FIELD, "\"initial_items\""];
    match start.first_character() {
        Some('{') => true,
        _ => names.iter().any(|name| start.as_str().contains(name)),
    }
}

/// The same file, byte for byte, but for the numbers of its thresholds.
pub fn with_thresholds(bytes: &[u8], thresholds: Thresholds) -> Option<Vec<u8>> {
    let mut text = Text::decode(bytes);
    text.replace_numbers(THRESHOLDS_FIELD, &thresholds.to_vec())?;
    Some(text.encode())
}

fn read_draft(bytes: &[u8]) -> (Option<read::Draft>, Vec<Problem>) {
    if bytes.len() > MAX_BYTES {
        let cause = "the file is larger than the limit of 2 MB";
        return (None, vec![Problem::error("file", cause, "Make the level smaller")]);
    }
    let mut problems = Vec::new();
    let json = Text::decode(bytes).parse(&mut problems);
    (json.and_then(|json| read::level(&json, &mut problems)), problems)
}

/// A level is saved as its file's text, which suits any serde format and outlives these types.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&write(self))
    }
}

/// Accepts what `check` would fault, so that an unfinished level can be saved too.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        let (draft, problems) = read_draft(String::deserialize(deserializer)?.as_bytes());
        match problems.iter().find(|problem| problem.is_error()) {
            Some(error) => Err(de::Error::custom(error)),
            None => draft.map(|draft| draft.level).ok_or_else(|| de::Error::custom("not a level")),
        }
    }
}
