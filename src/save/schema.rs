//! What the store is told of the games' records, so that it need not know any game.

use super::record::Kind;

/// Records under this prefix are large, and are read only when needed.
pub const BULK: &str = "bulk/";
/// Records that could not be read are kept under this prefix.
pub const ASIDE: &str = "aside/";

pub fn is_bulk(key: &str) -> bool {
    key.starts_with(BULK)
}

pub struct Schema {
    pub kinds: &'static [Kind],
    /// The family that a key belongs to, if it is in one.
    pub family_of: fn(&str) -> Option<Family>,
}

/// Records that are of use only together, such as those of one jigsaw. When another tab has
/// changed one of them, this tab may write none.
pub struct Family {
    pub keys: Vec<String>,
    /// Those that a whole family always has.
    pub required: Vec<String>,
    /// The bulk records that play changes.
    pub progress: Vec<String>,
}

impl Schema {
    pub fn kind_of(&self, key: &str) -> Option<&'static Kind> {
        self.kinds.iter().find(|kind| (kind.owns)(key))
    }

    /// Whether this version knows the record's kind and can read it.
    pub fn can_read(&self, key: &str, bytes: &[u8]) -> bool {
        self.kind_of(key).is_some_and(|kind| (kind.check)(bytes).is_ok())
    }
}
