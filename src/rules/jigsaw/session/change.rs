//! One entry of the log.

use serde::{Deserialize, Serialize};

use crate::rules::jigsaw::edits::Edit;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerId(pub u8);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub player: PlayerId,
    /// The play time at which it was made.
    pub milliseconds: u64,
    pub(super) kind: ChangeKind,
    pub(super) edits: Vec<Edit>,
}

/// What a change does to its player's undo history. Saves hold a variant's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChangeKind {
    NewStep,
    SameStep,
    Undo,
    Redo,
}
