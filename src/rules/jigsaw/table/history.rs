//! Undo and redo, as steps made of the operations that take each change back.

use std::mem;

use super::journal::Operation;
use super::{Outcome, Place, Table, Tray};
use crate::rules::history::{self, Way};
use crate::rules::jigsaw::PieceId;

const MAX_STEPS: usize = 1000;

/// Operations to apply from last to first.
type Step = Vec<Operation>;

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    steps: history::History<Step, MAX_STEPS>,
    current: Step,
    /// The table as `begin_step` found it, kept only while that step is open.
    opened_on: Option<Snapshot>,
}

impl History {
    pub fn record(&mut self, inverse: Operation) {
        self.current.push(inverse);
    }

    /// Makes a step of what was recorded.
    pub fn commit(&mut self) {
        if let Some(mut step) = self.take_recorded() {
            step.shrink_to_fit();
            self.steps.push(step);
        }
    }

    /// Adds what was recorded to the step before it.
    pub fn fold_into_last(&mut self) {
        if let Some(folded) = self.take_recorded()
            && let Some(last) = self.steps.amend()
        {
            last.extend(folded);
        }
    }

    /// Nothing, while a longer step is open.
    fn take_recorded(&mut self) -> Option<Step> {
        (self.opened_on.is_none() && !self.current.is_empty()).then(|| mem::take(&mut self.current))
    }
}

/// The trays, and for each piece its place and the first member of its group.
#[derive(Clone, Debug)]
struct Snapshot {
    pieces: Vec<(Place, PieceId)>,
    trays: Vec<Tray>,
}

impl Table {
    /// Makes all moves until `end_step` one undo step. Steps do not nest.
    pub fn begin_step(&mut self) {
        if self.history.opened_on.is_none() {
            let snapshot =
                Snapshot { pieces: self.piece_states().collect(), trays: self.trays.clone() };
            self.history.opened_on = Some(snapshot);
        }
    }

    /// Closes the open step, or drops it if the table is as it was.
    pub fn end_step(&mut self) {
        match self.history.opened_on.take() {
            Some(before) if self.looks_like(&before) => drop(self.cancel_step()),
            _ => self.history.commit(),
        }
    }

    /// Takes back the open step, leaving nothing to redo.
    pub fn cancel_step(&mut self) -> Outcome {
        self.history.opened_on = None;
        let step = mem::take(&mut self.history.current);
        self.rewind(step);
        self.take_outcome()
    }

    /// Makes the table as it lies the start, beyond which nothing can be undone.
    pub fn forget_history(&mut self) {
        self.history = History::default();
    }

    pub fn can_undo(&self) -> bool {
        self.history.steps.can_go(Way::Undo) || !self.history.current.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.history.steps.can_go(Way::Redo) && self.history.current.is_empty()
    }

    pub fn undo(&mut self) -> Option<Outcome> {
        self.retrace(Way::Undo)
    }

    pub fn redo(&mut self) -> Option<Outcome> {
        self.retrace(Way::Redo)
    }

    /// Ends any open step first. `None` if there is no step that way.
    fn retrace(&mut self, way: Way) -> Option<Outcome> {
        self.end_step();
        let step = self.history.steps.go(way)?;
        let inverse = self.rewind(step);
        self.history.steps.went(way, inverse);
        Some(self.take_outcome())
    }

    fn rewind(&mut self, step: Step) -> Step {
        step.into_iter().rev().map(|operation| self.apply(operation)).collect()
    }

    fn piece_states(&self) -> impl Iterator<Item = (Place, PieceId)> {
        self.group_of.iter().map(|&group| (self.groups[group].place, self.groups[group].members[0]))
    }

    /// Allows for the rounding that a full circle of turns leaves behind.
    fn looks_like(&self, before: &Snapshot) -> bool {
        self.trays == before.trays
            && self.piece_states().zip(&before.pieces).all(|((now, first), (then, first_then))| {
                (now.tray, now.pose.turn, first) == (then.tray, then.pose.turn, *first_then)
                    && now.pose.offset.abs_diff_eq(then.pose.offset, 1e-6)
            })
    }
}
