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

impl Change {
    /// One change that does what these do in turn. `None` if there are none.
    pub fn merged(changes: &[Self]) -> Option<Self> {
        let Self { player, milliseconds, .. } = *changes.last()?;
        let edits = changes.iter().flat_map(|change| change.edits.clone()).collect();
        Some(Self { player, milliseconds, kind: ChangeKind::NewStep, edits })
    }
}
