//! The kinds of edit, and whether one that was read from a log fits a table.

use serde::{Deserialize, Serialize};

use crate::rules::jigsaw::table::{GroupLocation, Tray, check_trays};
use crate::rules::jigsaw::{PieceId, Refusal, Table};

/// A result, not a request: applying it takes no tolerance and no random number, so it gives the
/// same table in any version. A piece stands for its whole group, except in `Split`.
///
/// Saves hold a variant's position, so a new one goes at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    Lay {
        piece: PieceId,
        location: GroupLocation,
    },
    /// The joined group lies where `onto` did. Time and undo's memory follow the size of `moving`.
    Join {
        moving: PieceId,
        onto: PieceId,
    },
    /// Makes a group of some sorted members of one group.
    Split {
        pieces: Vec<PieceId>,
        location: GroupLocation,
    },
    SetTrays(Vec<Tray>),
    /// The one edit that undo leaves.
    MarkAssisted,
}

impl Edit {
    /// Whether a split leaves connected groups is checked later, once for all edits of a change.
    pub fn check(&self, table: &Table) -> Result<(), Refusal> {
        let applies = match self {
            Self::Lay { piece, location } => {
                table.check_piece(*piece)?;
                check_location(table, *location)?;
                true
            }
            Self::Join { moving, onto } => {
                table.check_piece(*moving)?;
                table.check_piece(*onto)?;
                !table.are_joined(*moving, *onto) && touches(table, *moving, *onto)
            }
            Self::Split { pieces, location } => {
                check_location(table, *location)?;
                let last = table.check_piece(*pieces.last().ok_or(Refusal::NoSuchPiece)?)?;
                pieces.is_sorted_by(|a, b| a < b)
                    && pieces.len() < table.group(last).size()
                    && pieces.iter().all(|&piece| table.are_joined(piece, last))
            }
            Self::SetTrays(trays) => {
                check_trays(trays)?;
                let mut in_use = table.groups().iter().filter_map(|group| group.location().tray);
                in_use.all(|id| trays.iter().any(|tray| tray.id == id))
            }
            Self::MarkAssisted => true,
        };
        if applies { Ok(()) } else { Err(Refusal::DoesNotApply) }
    }
}

fn check_location(table: &Table, location: GroupLocation) -> Result<(), Refusal> {
    location.tray.map(|tray| table.tray(tray)).transpose()?;
    table.check_pose(location.pose)
}

fn touches(table: &Table, one: PieceId, other: PieceId) -> bool {
    let members = table.members(one).iter();
    members.flat_map(|&it| table.cut().piece(it).neighbours()).any(|it| table.are_joined(it, other))
}
