//! One entry of the log.

use serde::{Deserialize, Serialize};

use super::request::Request;
use crate::rules::history::Way;
use crate::rules::jigsaw::edits::Edit;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u8);

impl PlayerId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub player: PlayerId,
    /// The play time at which it was made.
    pub milliseconds: u64,
    /// What it added to the score.
    pub points: i32,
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

impl ChangeKind {
    pub fn of(request: &Request) -> Self {
        match request {
            Request::Step(_) => Self::NewStep,
            Request::Continue(_) => Self::SameStep,
            Request::Retrace(Way::Undo) => Self::Undo,
            Request::Retrace(Way::Redo) => Self::Redo,
        }
    }
}

impl Change {
    /// How much work it is to follow.
    pub fn size(&self) -> usize {
        self.edits.len()
    }

    /// One change that does what these do in turn. `None` if there are none.
    pub fn merged(changes: &[Self]) -> Option<Self> {
        let Self { player, milliseconds, .. } = *changes.last()?;
        let edits = changes.iter().flat_map(|change| change.edits.clone()).collect();
        let points = changes.iter().fold(0, |sum: i32, change| sum.saturating_add(change.points));
        Some(Self { player, milliseconds, points, kind: ChangeKind::NewStep, edits })
    }
}
