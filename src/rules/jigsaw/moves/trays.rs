//! Making trays, and moving groups into and out of them.

use glam::DVec2;

use super::space;
use crate::rules::jigsaw::edits::{Draft, Edit};
use crate::rules::jigsaw::errors::MAX_TRAYS;
use crate::rules::jigsaw::table::{GroupLocation, Tray, tray_name};
use crate::rules::jigsaw::{GroupId, Refusal, Table, TrayId};

pub fn add(draft: &mut Draft, name: &str, tint: Option<[u8; 3]>) -> Result<TrayId, Refusal> {
    let name = tray_name(name)?;
    let unused = (0..MAX_TRAYS as TrayId).find(|&id| draft.tray(id).is_err());
    let id = unused.ok_or(Refusal::TooManyTrays)?;
    let mut trays = draft.trays().to_vec();
    trays.push(Tray { id, name, tint });
    draft.edit(Edit::SetTrays(trays));
    Ok(id)
}

/// The tray of that name, which is added if there is none, and is given the tint.
pub fn named(draft: &mut Draft, name: &str, tint: Option<[u8; 3]>) -> Result<TrayId, Refusal> {
    let mut trays = draft.trays().to_vec();
    let Some(tray) = trays.iter_mut().find(|tray| tray.name == name) else {
        return add(draft, name, tint);
    };
    let id = tray.id;
    if std::mem::replace(&mut tray.tint, tint) != tint {
        draft.edit(Edit::SetTrays(trays));
    }
    Ok(id)
}

pub fn rename(draft: &mut Draft, id: TrayId, name: &str) -> Result<(), Refusal> {
    let mut trays = draft.trays().to_vec();
    let tray = trays.iter_mut().find(|tray| tray.id == id).ok_or(Refusal::NoSuchTray)?;
    tray.name = tray_name(name)?;
    if trays != draft.trays() {
        draft.edit(Edit::SetTrays(trays));
    }
    Ok(())
}

pub fn remove(draft: &mut Draft, id: TrayId) -> Result<(), Refusal> {
    draft.tray(id)?;
    space::lay_beside_frame(draft, &groups_in(draft, id));
    let others = draft.trays().iter().filter(|tray| tray.id != id).cloned().collect();
    draft.edit(Edit::SetTrays(others));
    Ok(())
}

pub fn put_in(draft: &mut Draft, groups: &[GroupId], tray: TrayId) -> Result<(), Refusal> {
    draft.tray(tray)?;
    if draft.is_solved() && !groups.is_empty() {
        return Err(Refusal::AlreadySolved);
    }
    for &group in groups {
        let pose = draft.groups()[group].pose();
        let order = draft.groups().next_order();
        draft.lay(group, GroupLocation { pose, tray: Some(tray), order, locked: false });
    }
    Ok(())
}

pub fn take_out(draft: &mut Draft, mut groups: Vec<GroupId>, near: DVec2) {
    groups.retain(|&group| !draft.groups()[group].is_on_table());
    space::lay_in_rows(draft, &groups, near, None);
}

/// In the tray's order.
pub fn groups_in(table: &Table, tray: TrayId) -> Vec<GroupId> {
    table.tray_contents(tray).into_iter().map(|piece| table.group_id(piece)).collect()
}
