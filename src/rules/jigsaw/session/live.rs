//! A puzzle being played: its table, each player's undo history, and the latest changes.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::change::{Change, ChangeKind, PlayerId};
use crate::rules::history::{History, Way};
use crate::rules::jigsaw::edits::{Committed, Edit, apply_edits, take_back};
use crate::rules::jigsaw::moves::play;
use crate::rules::jigsaw::{Cut, Damaged, Move, Outcome, Refusal, Table, TableData};

const MAX_STEPS: usize = 1000;
/// Bounds a checkpoint where many steps each moved thousands of pieces: some 5 MB.
const MAX_EDITS_TO_UNDO: usize = 200_000;

/// Each step is the edits that take it back, to be applied from last to first.
type UndoHistory = History<Vec<Edit>, MAX_STEPS>;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Moves that are played together, and undone together.
    Step(Vec<Move>),
    /// Further moves that are undone with the player's last step.
    Continue(Vec<Move>),
    Retrace(Way),
}

/// A session at one moment, as it is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    table: TableData,
    /// By player.
    histories: Vec<UndoHistory>,
}

impl From<TableData> for Checkpoint {
    fn from(table: TableData) -> Self {
        Self { table, histories: Vec::new() }
    }
}

#[derive(Clone, Debug)]
pub struct Session {
    table: Table,
    /// By player.
    histories: Vec<UndoHistory>,
    log: Vec<Change>,
}

impl Session {
    pub fn new(table: Table) -> Self {
        Self { table, histories: Vec::new(), log: Vec::new() }
    }

    pub fn resume(cut: Rc<Cut>, checkpoint: Checkpoint) -> Result<Self, Damaged> {
        let table = checkpoint.table.into_table(cut)?;
        Ok(Self { table, histories: checkpoint.histories, log: Vec::new() })
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The changes since the log was last taken.
    pub fn log(&self) -> &[Change] {
        &self.log
    }

    pub fn take_log(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.log)
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { table: TableData::of(&self.table), histories: self.histories.clone() }
    }

    pub fn can_retrace(&self, player: PlayerId, way: Way) -> bool {
        self.histories.get(usize::from(player.0)).is_some_and(|history| history.can_go(way))
    }

    /// Carries out a request and logs its change. `None` if it would change nothing.
    pub fn submit(
        &mut self,
        player: PlayerId,
        milliseconds: u64,
        request: Request,
    ) -> Result<Option<Outcome>, Refusal> {
        let (kind, committed) = match request {
            Request::Step(moves) => (ChangeKind::NewStep, self.play(moves)?),
            Request::Continue(moves) => (ChangeKind::SameStep, self.play(moves)?),
            Request::Retrace(way @ Way::Undo) => (ChangeKind::Undo, self.retrace(player, way)?),
            Request::Retrace(way @ Way::Redo) => (ChangeKind::Redo, self.retrace(player, way)?),
        };
        Ok(committed.map(|committed| self.record(player, milliseconds, kind, committed)))
    }

    /// Follows a change that another session logged: before a reload, or on another device.
    pub fn apply(&mut self, change: Change) -> Result<Outcome, Refusal> {
        let committed = apply_edits(&mut self.table, change.edits)?;
        Ok(self.record(change.player, change.milliseconds, change.kind, committed))
    }

    fn play(&mut self, moves: Vec<Move>) -> Result<Option<Committed>, Refusal> {
        let committed = play(&mut self.table, moves)?;
        if committed.outcome.is_idle() {
            take_back(&mut self.table, committed.inverses);
            return Ok(None);
        }
        Ok(Some(committed))
    }

    fn retrace(&mut self, player: PlayerId, way: Way) -> Result<Option<Committed>, Refusal> {
        let step = self.history_of(player).next(way).cloned();
        step.map(|step| apply_edits(&mut self.table, step.into_iter().rev())).transpose()
    }

    fn record(
        &mut self,
        player: PlayerId,
        milliseconds: u64,
        kind: ChangeKind,
        Committed { edits, inverses, mut outcome }: Committed,
    ) -> Outcome {
        let history = self.history_of(player);
        match kind {
            ChangeKind::NewStep | ChangeKind::SameStep if inverses.is_empty() => {}
            ChangeKind::NewStep => history.push(inverses),
            ChangeKind::SameStep => {
                if let Some(last) = history.amend() {
                    last.extend(inverses);
                }
            }
            ChangeKind::Undo | ChangeKind::Redo => {
                let way = if kind == ChangeKind::Undo { Way::Undo } else { Way::Redo };
                history.go(way);
                history.went(way, inverses);
                outcome.seams.clear();
            }
        }
        history.forget_beyond(MAX_EDITS_TO_UNDO, Vec::len);
        self.log.push(Change { player, milliseconds, kind, edits });
        outcome
    }

    fn history_of(&mut self, PlayerId(player): PlayerId) -> &mut UndoHistory {
        let index = usize::from(player);
        if self.histories.len() <= index {
            self.histories.resize_with(index + 1, History::default);
        }
        &mut self.histories[index]
    }
}
