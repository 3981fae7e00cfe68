//! Level files: reading them as people save them, checking them, and writing them.
//!
//! A file passes through `encoding` (bytes to text), `text` (to JSON), `read` (to a level) and
//! `check`. Each step notes all its problems and hands on what it could make out.

mod check;
mod encoding;
mod fields;
mod groups;
mod limits;
mod problem;
mod read;
mod signs_and_ties;
mod spelling;
#[cfg(test)]
mod tests;
mod text;
mod tokens;
mod write;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Level, Thresholds};
use check::Unread;
pub use groups::{ProblemGroup, grouped};
pub use limits::{MAX_BYTES, MAX_ITEMS, MAX_ROWS, MAX_SHELVES, is_well_formed};
use problem::Severity;
pub use problem::{Mention, Problem};
use read::PartialLevel;
use text::Text;
use write::THRESHOLDS_FIELD;
#[cfg(not(target_arch = "wasm32"))]
pub use write::schema;
pub use write::write;

#[derive(Clone, Debug)]
pub struct Reading {
    /// Present when no problem is an error.
    pub level: Option<Level>,
    /// Every error, then every warning.
    pub problems: Vec<Problem>,
}

pub fn read(bytes: &[u8]) -> Reading {
    if let Some(refusal) = limits::file_too_large(bytes.len()) {
        return Reading { level: None, problems: vec![refusal] };
    }
    let (partial, mut problems) = read_unchecked(bytes);
    if let Some(PartialLevel { level, unread }) = &partial {
        problems.extend(limits::long_texts(level));
        problems.extend(check::check(level, unread));
    }
    problems.sort_by_key(|problem| problem.severity);
    let playable = !problems.iter().any(Problem::is_error);
    Reading { level: partial.filter(|_| playable).map(|partial| partial.level), problems }
}

/// The level of a file that may have errors, if the editor can hold all of it: every field has
/// its type, and every item a cell.
pub fn read_for_editing(bytes: &[u8]) -> Option<Level> {
    let level = read_whole(bytes).ok().filter(|_| bytes.len() <= MAX_BYTES)?;
    let fits = level.shelves.iter().all(|it| is_well_formed(it) && limits::is_in_range(it));
    (fits && limits::long_texts(&level).is_empty()).then_some(level)
}

/// The errors, then the warnings, of a level in memory. Quick enough to follow every edit.
pub fn check(level: &Level) -> Vec<Problem> {
    let mut problems = check::check(level, &Unread::default());
    // A file is refused for these, but a level that is already stored must still play.
    let long_texts = limits::long_texts(level).into_iter();
    problems.extend(long_texts.map(|problem| problem.with_severity(Severity::Warning)));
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

fn read_unchecked(bytes: &[u8]) -> (Option<PartialLevel>, Vec<Problem>) {
    let mut problems = Vec::new();
    let json = Text::decode(bytes).parse(&mut problems);
    (json.and_then(|json| read::level(&json, &mut problems)), problems)
}

/// The level if no field of it is missing or unreadable, whatever `check` would find.
fn read_whole(bytes: &[u8]) -> Result<Level, String> {
    let (partial, problems) = read_unchecked(bytes);
    match problems.iter().find(|problem| problem.is_error()) {
        Some(error) => Err(error.to_string()),
        None => partial.map(|partial| partial.level).ok_or_else(|| t!("not-a-level").into()),
    }
}

/// A level is saved as its file's text, which suits any serde format and outlives these types.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&write(self))
    }
}

/// Accepts what `check` would fault, and any length, so that whatever was saved opens again.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        read_whole(String::deserialize(deserializer)?.as_bytes()).map_err(de::Error::custom)
    }
}
