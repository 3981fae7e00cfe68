//! The table as it is saved, and the checks that a saved table must pass.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::trays::tray_name;
use super::{GroupId, MAX_TRAYS, Place, Table, Tray, TrayId};
use crate::rules::jigsaw::{Cut, Damaged, Pose, require};

/// Everything about a table but its cut, its history and its edge filter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableData {
    pub(super) rotation: bool,
    pub(super) assisted: bool,
    pub(super) aspect: f64,
    /// One for each group, from the least to the most recently raised.
    pub(super) poses: Vec<Pose>,
    /// For each piece, an index into `poses`.
    pub(super) group_of: Vec<u16>,
    pub(super) trays: Vec<TrayData>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct TrayData {
    pub id: TrayId,
    pub name: String,
    /// Indices into `poses`, in the tray's order.
    pub groups: Vec<u16>,
}

impl Table {
    pub fn to_data(&self) -> TableData {
        let mut stack: Vec<_> =
            self.live_groups().map(|group| (self.groups[group].raised_at, group)).collect();
        stack.sort_unstable();
        let mut saved_as = vec![0; self.groups.len()];
        for (index, &(_, group)) in (0..).zip(&stack) {
            saved_as[group] = index;
        }
        let group_of: Vec<u16> = self.group_of.iter().map(|&group| saved_as[group]).collect();
        let trays = self.trays.iter().map(|tray| TrayData {
            id: tray.id,
            name: tray.name.clone(),
            groups: self.tray_contents(tray.id).into_iter().map(|piece| group_of[piece]).collect(),
        });
        TableData {
            rotation: self.rotation,
            assisted: self.assisted,
            aspect: self.surround.aspect,
            poses: stack.iter().map(|&(_, group)| self.pose(group)).collect(),
            trays: trays.collect(),
            group_of,
        }
    }

    pub fn from_data(cut: Rc<Cut>, data: TableData) -> Result<Self, Damaged> {
        let matches = data.group_of.len() == cut.count() && data.poses.len() <= cut.count();
        require(matches, "the table belongs to another puzzle")?;
        let mut groups: Vec<_> =
            data.poses.iter().map(|&pose| (vec![], Place::on_table(pose))).collect();
        for (piece, &group) in data.group_of.iter().enumerate() {
            let (members, _) = groups
                .get_mut(usize::from(group))
                .ok_or(Damaged("a piece is in a missing group"))?;
            members.push(piece);
        }
        require(groups.iter().all(|(members, _)| !members.is_empty()), "a group is empty")?;

        let mut table = Self::with_groups(cut, data.rotation, data.aspect, groups);
        table.assisted = data.assisted;
        for tray in data.trays {
            table.restore_tray(tray, data.poses.len())?;
        }
        let mut seen = vec![false; table.cut.count()];
        for group in 0..data.poses.len() {
            table.check_group(group, &mut seen)?;
            table.reindex(group);
        }
        Ok(table)
    }

    fn restore_tray(
        &mut self,
        TrayData { id, name, groups }: TrayData,
        group_count: usize,
    ) -> Result<(), Damaged> {
        require(
            id < MAX_TRAYS as TrayId && self.tray_index(id).is_err(),
            "a tray's number is wrong",
        )?;
        let name = tray_name(&name).map_err(|_| Damaged("a tray's name is unusable"))?;
        self.trays.push(Tray { id, name });
        for group in groups.into_iter().map(usize::from) {
            require(group < group_count, "a tray holds a missing group")?;
            require(self.on_table(group), "a group is in a tray twice")?;
            self.groups[group].place.tray = Some((id, self.tick()));
        }
        Ok(())
    }

    fn check_group(&self, group: GroupId, seen: &mut [bool]) -> Result<(), Damaged> {
        require(self.check_pose(self.pose(group)).is_ok(), "a piece lies in an impossible way")?;
        // Joining outwards from the limits can take pieces up to a picture beyond them.
        let room = self.limits().grown(2.0 * self.cut.frame().size().length());
        require(room.encloses(self.footprint(group)), "a piece lies off the table")?;
        let connected = self.connected_part(self.groups[group].members[0], seen);
        require(connected.len() == self.size(group), "a group's pieces do not touch")
    }
}
