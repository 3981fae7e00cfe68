//! A whole solve from its first table on, and two ways to make it shorter.

use std::collections::HashSet;

use super::change::Change;
use crate::rules::jigsaw::edits::{Draft, Edit, apply_edits};
use crate::rules::jigsaw::{Refusal, Table};

#[derive(Clone, Debug)]
pub struct Timeline {
    pub start: Table,
    pub changes: Vec<Change>,
}

impl Timeline {
    /// Drops every move of a group that was moved again before anything was built on it. Each
    /// join stays, at its time and place, and the timeline ends on the same table.
    pub fn drop_idle_moves(&mut self) -> Result<(), Refusal> {
        let idle = self.idle_moves()?;
        let mut numbers = 0..;
        self.changes.retain_mut(|change| {
            change.edits.retain(|_| numbers.next().is_some_and(|number| !idle.contains(&number)));
            !change.edits.is_empty()
        });
        Ok(())
    }

    /// Makes the table after so many changes the start.
    pub fn skip(&mut self, count: usize) -> Result<(), Refusal> {
        let edits = self.changes.drain(..count).flat_map(|change| change.edits);
        apply_edits(&mut self.start, edits).map(drop)
    }

    /// Edits are numbered through all the changes.
    fn idle_moves(&self) -> Result<HashSet<usize>, Refusal> {
        let mut table = self.start.clone();
        let mut draft = Draft::new(&mut table);
        let mut idle = HashSet::new();
        // By group: its latest move, for as long as nothing depends on that.
        let mut latest = vec![None; draft.cut().count()];
        for (number, edit) in self.changes.iter().flat_map(|change| &change.edits).enumerate() {
            edit.check(&draft)?;
            match edit {
                Edit::Lay { piece, .. } => {
                    idle.extend(latest[draft.group_id(*piece)].replace(number));
                }
                Edit::Join { moving, onto } => {
                    idle.extend(latest[draft.group_id(*moving)].take());
                    latest[draft.group_id(*onto)] = None;
                }
                Edit::Split { pieces, .. } => latest[draft.group_id(pieces[0])] = None,
                // A tray can be removed only after the moves that emptied it.
                Edit::SetTrays(_) => latest.fill(None),
                Edit::MarkAssisted => {}
            }
            draft.edit(edit.clone());
        }
        Ok(idle)
    }
}
