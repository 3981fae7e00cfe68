//! A change in the making. Its edits take effect one by one, so that each sees the last, and then
//! either all stay or all are taken back.

use std::ops::Deref;

use super::edit::Edit;
use super::outcome::{Outcome, OutcomeBuilder};
use crate::rules::jigsaw::ids::distinct;
use crate::rules::jigsaw::table::GroupLocation;
use crate::rules::jigsaw::{GroupId, PieceId, Pose, Refusal, Table};

pub struct Draft<'a> {
    table: &'a mut Table,
    edits: Vec<Edit>,
    inverses: Vec<Edit>,
    outcome: OutcomeBuilder,
    /// A piece from each side of every split.
    split_sides: Vec<PieceId>,
    /// The groups that have lost members, and so are yet to be measured.
    shrunk: Vec<GroupId>,
}

pub struct Committed {
    pub edits: Vec<Edit>,
    /// Applied from last to first, these take the edits back.
    pub inverses: Vec<Edit>,
    pub outcome: Outcome,
}

impl Committed {
    /// Adds the edits of a later change, but not its outcome.
    pub fn extend(&mut self, later: &Self) {
        self.edits.extend_from_slice(&later.edits);
        self.inverses.extend_from_slice(&later.inverses);
    }
}

impl Deref for Draft<'_> {
    type Target = Table;

    fn deref(&self) -> &Table {
        self.table
    }
}

impl<'a> Draft<'a> {
    pub fn new(table: &'a mut Table) -> Self {
        Self {
            outcome: OutcomeBuilder::new(table),
            table,
            edits: Vec::new(),
            inverses: Vec::new(),
            split_sides: Vec::new(),
            shrunk: Vec::new(),
        }
    }

    /// Makes an edit that a move has worked out for this table.
    pub fn edit(&mut self, edit: Edit) {
        let inverse = match &edit {
            Edit::Lay { piece, location } => Some(self.perform_lay(*piece, *location)),
            Edit::Join { moving, onto } => Some(self.perform_join(*moving, *onto)),
            Edit::Split { pieces, location } => Some(self.perform_split(pieces, *location)),
            Edit::SetTrays(trays) => {
                self.outcome.note_new_trays();
                Some(Edit::SetTrays(self.table.replace_trays(trays.clone())))
            }
            // It cannot be taken back, so it waits for the commit.
            Edit::MarkAssisted => None,
        };
        self.inverses.extend(inverse);
        self.edits.push(edit);
    }

    /// Makes an edit that comes from elsewhere, if it fits this table.
    pub fn try_edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        edit.check(self.table).map(|()| self.edit(edit))
    }

    /// Puts a group somewhere, unless it is there.
    pub fn lay(&mut self, id: GroupId, location: GroupLocation) {
        let group = &self.groups()[id];
        let (piece, before) = (group.first(), group.location());
        if !before.is_same_spot(location) {
            self.edit(Edit::Lay { piece, location });
        } else if (before.order, before.locked) != (location.order, location.locked) {
            self.edit(Edit::Lay {
                piece,
                location: GroupLocation { pose: before.pose, ..location },
            });
        }
        self.table.groups_mut().reindex(id);
    }

    /// Puts a group on the table, no higher in the stack than it was.
    pub fn set_down(&mut self, id: GroupId, pose: Pose) {
        self.lay(id, GroupLocation { pose, tray: None, ..self.groups()[id].location() });
    }

    /// Puts a group on the table, above all others of its size.
    pub fn set_on_top(&mut self, id: GroupId, pose: Pose) {
        let order = self.groups().next_order();
        self.lay(id, GroupLocation { pose, tray: None, order, ..self.groups()[id].location() });
    }

    /// A group in a tray stays unlocked.
    pub fn set_locked(&mut self, piece: PieceId, locked: bool) {
        let location = self.group(piece).location();
        let locked = locked && location.tray.is_none();
        self.lay(self.group_id(piece), GroupLocation { locked, ..location });
    }

    /// Hides groups from searches for space, so that they do not stand in their own way.
    /// Each must then be set down.
    pub fn lift(&mut self, ids: &[GroupId]) {
        for &id in ids {
            self.table.groups_mut().unindex(id);
        }
    }

    /// Keeps the edits, unless they have left a table that could not be saved and opened again.
    pub fn commit(mut self) -> Result<Committed, Refusal> {
        self.measure_shrunk_groups();
        if let Err(refusal) = self.check_result() {
            self.abandon();
            return Err(refusal);
        }
        let mut outcome = self.outcome.finish(self.table);
        if !self.table.assisted() && self.edits.contains(&Edit::MarkAssisted) {
            self.table.set_assisted(true);
            outcome.became_assisted = true;
        }
        Ok(Committed { edits: self.edits, inverses: self.inverses, outcome })
    }

    pub fn abandon(mut self) {
        self.measure_shrunk_groups();
        take_back(self.table, self.inverses);
    }

    fn check_result(&self) -> Result<(), Refusal> {
        for edit in &self.edits {
            if let Edit::Lay { location, .. } = edit {
                self.check_pose(location.pose)?;
            }
        }
        let split = distinct(self.split_sides.iter().map(|&it| self.group_id(it)).collect());
        let is_sound = split.is_empty() || self.groups().are_connected(split.into_iter());
        if is_sound { Ok(()) } else { Err(Refusal::DoesNotApply) }
    }

    fn measure_shrunk_groups(&mut self) {
        for id in distinct(std::mem::take(&mut self.shrunk)) {
            self.table.groups_mut().measure(id);
        }
    }

    fn perform_lay(&mut self, piece: PieceId, location: GroupLocation) -> Edit {
        let (id, group) = (self.table.group_id(piece), self.table.group(piece));
        let before = group.location();
        self.outcome.note_lay(group.members(), before, location);
        self.table.groups_mut().lay(id, location);
        Edit::Lay { piece, location: before }
    }

    fn perform_join(&mut self, moving: PieceId, onto: PieceId) -> Edit {
        let (from, to) = (self.group_id(moving), self.group_id(onto));
        let pieces = self.members(moving).to_vec();
        let location = self.group(moving).location();
        self.outcome.note_lay(&pieces, location, self.table.group(onto).location());
        self.outcome.note_join(self.table, &pieces, onto);
        self.table.groups_mut().join(from, to);
        Edit::Split { pieces, location }
    }

    fn perform_split(&mut self, pieces: &[PieceId], location: GroupLocation) -> Edit {
        let from = self.group_id(pieces[0]);
        self.outcome.note_lay(pieces, self.table.groups()[from].location(), location);
        self.table.groups_mut().split(pieces, location);
        let rest = self.groups()[from].first();
        self.outcome.note_split(self.table, pieces, rest);
        self.split_sides.extend([pieces[0], rest]);
        self.shrunk.push(from);
        Edit::Join { moving: pieces[0], onto: rest }
    }
}

/// Applies edits that come from elsewhere: all of them, or none.
pub fn apply_edits(
    table: &mut Table,
    edits: impl IntoIterator<Item = Edit>,
) -> Result<Committed, Refusal> {
    let mut draft = Draft::new(table);
    for edit in edits {
        if let Err(refusal) = draft.try_edit(edit) {
            draft.abandon();
            return Err(refusal);
        }
    }
    draft.commit()
}

/// Takes back the edits that were just made, given their inverses.
pub fn take_back(table: &mut Table, inverses: Vec<Edit>) {
    let mut draft = Draft::new(table);
    for inverse in inverses.into_iter().rev() {
        draft.edit(inverse);
    }
    draft.measure_shrunk_groups();
}
