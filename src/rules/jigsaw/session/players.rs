//! What a session remembers of each player: the steps to undo, and the pieces placed.

use serde::{Deserialize, Serialize};

use super::change::{Change, ChangeKind, PlayerId};
use super::touched::Touched;
use crate::rules::history::{History, Way};
use crate::rules::jigsaw::edits::Edit;
use crate::rules::jigsaw::{Outcome, Refusal, Table};

const MAX_STEPS: usize = 1000;
/// Bounds a checkpoint where many steps each moved thousands of pieces: some 5 MB.
const MAX_EDITS_TO_UNDO: usize = 200_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Player {
    /// Each step is the edits that take it back, to be applied from last to first. One that
    /// another player has built on is left empty.
    history: History<Vec<Edit>, MAX_STEPS>,
    points: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Players(Vec<Player>);

impl Players {
    pub fn points(&self, player: PlayerId) -> i32 {
        self.0.get(player.index()).map_or(0, |player| player.points)
    }

    pub fn next_step(&self, player: PlayerId, way: Way) -> Result<Option<&Vec<Edit>>, Refusal> {
        match self.0.get(player.index()).and_then(|player| player.history.next(way)) {
            Some(step) if step.is_empty() => Err(Refusal::BuiltOn),
            step => Ok(step),
        }
    }

    /// `table` is as the change has left it.
    pub fn note(&mut self, change: &Change, inverses: Vec<Edit>, outcome: &Outcome, table: &Table) {
        let index = change.player.index();
        if self.0.len() <= index {
            self.0.resize_with(index + 1, Player::default);
        }
        if self.0.len() > 1 {
            let touched = Touched::by(&change.edits, outcome, table);
            let others = self.0.iter_mut().enumerate().filter(|(other, _)| *other != index);
            for step in others.flat_map(|(_, other)| other.history.steps_mut()) {
                if step.iter().any(|edit| touched.is_disturbed_by(edit)) {
                    *step = Vec::new();
                }
            }
        }
        let Player { history, points } = &mut self.0[index];
        *points = points.saturating_add(change.points);
        match change.kind {
            ChangeKind::NewStep | ChangeKind::SameStep if inverses.is_empty() => {}
            ChangeKind::NewStep => history.push(inverses),
            ChangeKind::SameStep => {
                if let Some(last) = history.amend().filter(|last| !last.is_empty()) {
                    last.extend(inverses);
                }
            }
            ChangeKind::Undo | ChangeKind::Redo => {
                let way = if change.kind == ChangeKind::Undo { Way::Undo } else { Way::Redo };
                history.go(way);
                history.went(way, inverses);
            }
        }
        history.forget_beyond(MAX_EDITS_TO_UNDO, Vec::len);
    }
}
