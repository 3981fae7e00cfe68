//! The table as it is saved, and the checks that a saved table must pass.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::group::GroupLocation;
use super::scatter_layout::ScatterLayout;
use super::state::Table;
use super::tray::{Tray, TrayId, check_trays};
use crate::rules::jigsaw::errors::require;
use crate::rules::jigsaw::{Cut, Damaged, PieceId, Pose};

/// Everything about a table but its cut. Equal tables have equal data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableData {
    rotation: bool,
    is_board: bool,
    assisted: bool,
    aspect: f64,
    /// One for each group.
    locations: Vec<GroupLocation>,
    /// For each piece, an index into `locations`.
    group_of: Vec<u16>,
    trays: Vec<Tray>,
}

impl TableData {
    pub fn of(table: &Table) -> Self {
        let mut locations = Vec::new();
        let mut group_of = Vec::with_capacity(table.cut().count());
        for piece in table.cut().ids() {
            let group = table.group(piece);
            if piece == group.first() {
                group_of.push(locations.len() as u16);
                locations.push(group.location());
            } else {
                group_of.push(group_of[group.first()]);
            }
        }
        Self {
            rotation: table.rotation(),
            is_board: table.is_board(),
            assisted: table.assisted(),
            aspect: table.layout().aspect,
            locations,
            group_of,
            trays: table.trays().to_vec(),
        }
    }

    pub fn into_table(self, cut: Rc<Cut>) -> Result<Table, Damaged> {
        let matches = self.group_of.len() == cut.count() && self.locations.len() <= cut.count();
        require(matches, t!("table-belongs-another-puzzle"))?;
        require(check_trays(&self.trays).is_ok(), t!("trays-name-or-number"))?;
        let mut groups: Vec<_> = self.locations.iter().map(|&it| (Vec::new(), it)).collect();
        for (piece, &group) in self.group_of.iter().enumerate() {
            let (members, _) =
                groups.get_mut(usize::from(group)).ok_or(Damaged(t!("piece-missing-group")))?;
            members.push(PieceId::new(piece));
        }
        require(groups.iter().all(|(members, _)| !members.is_empty()), t!("a-group-is-empty"))?;

        let layout = ScatterLayout::new(&cut, self.aspect);
        let mut table = Table::new(cut, layout, self.rotation, groups).with_board(self.is_board);
        table.replace_trays(self.trays);
        for GroupLocation { pose, tray, .. } in self.locations {
            require(table.check_pose(pose).is_ok(), t!("piece-lies-impossible-way"))?;
            require(tray.is_none_or(|it| table.tray(it).is_ok()), t!("piece-missing-tray"))?;
        }
        table.set_assisted(self.assisted);
        require(table.groups().are_connected(table.groups().ids()), t!("groups-pieces-do-not"))?;
        Ok(table)
    }
}

/// A table as version 1 of its record held it.
#[derive(Deserialize)]
pub struct TableDataV1 {
    rotation: bool,
    assisted: bool,
    aspect: f64,
    /// One for each group, from the bottom to the top.
    poses: Vec<Pose>,
    group_of: Vec<u16>,
    trays: Vec<TrayV1>,
}

#[derive(Deserialize)]
struct TrayV1 {
    id: TrayId,
    name: String,
    /// Indices into `poses`, in the tray's order.
    groups: Vec<u16>,
}

impl TryFrom<TableDataV1> for TableData {
    type Error = Damaged;

    fn try_from(old: TableDataV1) -> Result<Self, Damaged> {
        let mut orders = 0..;
        let mut locations: Vec<_> = (old.poses.into_iter().zip(&mut orders))
            .map(|(pose, order)| GroupLocation::on_table(pose, order))
            .collect();
        for tray in &old.trays {
            for (&group, order) in tray.groups.iter().zip(&mut orders) {
                let location = locations
                    .get_mut(usize::from(group))
                    .ok_or(Damaged(t!("tray-holds-missing-group")))?;
                require(location.tray.is_none(), t!("group-tray-twice"))?;
                *location = GroupLocation { tray: Some(tray.id), order, ..*location };
            }
        }
        Ok(Self {
            rotation: old.rotation,
            is_board: false,
            assisted: old.assisted,
            aspect: old.aspect,
            locations,
            group_of: old.group_of,
            trays: old
                .trays
                .into_iter()
                .map(|TrayV1 { id, name, .. }| Tray { id, name, tint: None })
                .collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::jigsaw::fixtures::{CLASSIC, SIZES, cut};
    use crate::rules::jigsaw::{Turn, scatter};
    use crate::rules::random::seeded;

    #[test]
    fn a_damaged_table_is_refused_with_its_cause() {
        let table = scatter(Rc::new(cut(SIZES[1], CLASSIC, 100)), true, 1.6, &mut seeded(7));
        let cause = |damage: fn(&mut TableData)| {
            let mut data = TableData::of(&table);
            damage(&mut data);
            data.into_table(table.cut().clone()).unwrap_err().to_string()
        };
        assert_eq!(cause(|data| data.group_of.push(0)), "the table belongs to another puzzle");
        assert_eq!(cause(|data| data.group_of[0] = 100), "a piece is in a missing group");
        assert_eq!(cause(|data| data.group_of[0] = 1), "a group is empty");
        assert_eq!(cause(|data| data.locations[0].tray = Some(0)), "a piece is in a missing tray");
        let impossible = "a piece lies in an impossible way";
        assert_eq!(cause(|data| data.locations[0].pose.offset.x = f64::NAN), impossible);
        assert_eq!(cause(|data| data.locations[0].pose.offset.x = 1e7), impossible);
        assert_eq!(cause(|data| data.locations[0].pose.turn = Turn(255)), impossible);
        let join_far_corners = |data: &mut TableData| {
            data.group_of[99] = 0;
            data.locations.pop();
        };
        assert_eq!(cause(join_far_corners), "a group's pieces do not touch");
    }
}
