//! Named trays that hold groups off the table.

use glam::DVec2;

use super::journal::Operation;
use super::{GroupId, Place, Refusal, Table};
use crate::rules::jigsaw::PieceId;

pub const MAX_TRAYS: usize = 32;
/// In characters.
pub const MAX_TRAY_NAME: usize = 40;

pub type TrayId = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tray {
    pub id: TrayId,
    pub name: String,
}

impl Table {
    pub fn trays(&self) -> &[Tray] {
        &self.trays
    }

    pub fn tray_of(&self, piece: PieceId) -> Option<TrayId> {
        self.group(piece).place.tray_id()
    }

    /// The first piece of every group in a tray, in the order in which they were put in.
    pub fn tray_contents(&self, tray: TrayId) -> Vec<PieceId> {
        let held = self.groups.iter().filter_map(|group| {
            let (_, arrival) = group.place.tray.filter(|&(id, _)| id == tray)?;
            Some((arrival, *group.members.first()?))
        });
        let mut held: Vec<_> = held.collect();
        held.sort_unstable();
        held.into_iter().map(|(_, piece)| piece).collect()
    }

    pub(super) fn add_tray(&mut self, name: &str) -> Result<(), Refusal> {
        let name = tray_name(name)?;
        let unused = (0..MAX_TRAYS as TrayId).find(|&id| self.tray_index(id).is_err());
        let mut trays = self.trays.clone();
        trays.push(Tray { id: unused.ok_or(Refusal::TooManyTrays)?, name });
        self.perform(Operation::SetTrays(trays));
        Ok(())
    }

    pub(super) fn rename_tray(&mut self, tray: TrayId, name: &str) -> Result<(), Refusal> {
        let mut trays = self.trays.clone();
        trays[self.tray_index(tray)?].name = tray_name(name)?;
        if trays != self.trays {
            self.perform(Operation::SetTrays(trays));
        }
        Ok(())
    }

    pub(super) fn remove_tray(&mut self, tray: TrayId) -> Result<(), Refusal> {
        let mut trays = self.trays.clone();
        trays.remove(self.tray_index(tray)?);
        let groups: Vec<_> =
            self.tray_contents(tray).into_iter().map(|piece| self.group_of[piece]).collect();
        self.lay_in_rows(&groups, self.cut.frame().middle(), Some(self.surround.keep_clear));
        self.perform(Operation::SetTrays(trays));
        Ok(())
    }

    pub(super) fn put_in_tray(&mut self, groups: &[GroupId], tray: TrayId) -> Result<(), Refusal> {
        self.tray_index(tray)?;
        for &group in groups {
            self.lay_in_tray(group, tray);
        }
        Ok(())
    }

    pub(super) fn take_out(&mut self, mut groups: Vec<GroupId>, near: DVec2) {
        groups.retain(|&group| !self.on_table(group));
        self.lay_in_rows(&groups, near, None);
    }

    pub(super) fn lay_in_tray(&mut self, group: GroupId, tray: TrayId) {
        let place = Place { pose: self.pose(group), tray: Some((tray, self.tick())) };
        self.lay(group, place);
    }

    pub(super) fn tray_index(&self, tray: TrayId) -> Result<usize, Refusal> {
        self.trays.iter().position(|other| other.id == tray).ok_or(Refusal::NoSuchTray)
    }
}

pub(super) fn tray_name(typed: &str) -> Result<String, Refusal> {
    let name = typed.trim();
    let fits =
        (1..=MAX_TRAY_NAME).contains(&name.chars().count()) && !name.contains(char::is_control);
    if fits { Ok(name.to_owned()) } else { Err(Refusal::BadTrayName) }
}
