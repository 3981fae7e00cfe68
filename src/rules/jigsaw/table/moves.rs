//! The moves, and the door that checks and plays them.

use std::{fmt, mem};

use glam::DVec2;

use super::{GroupId, MAX_TRAY_NAME, MAX_TRAYS, Order, Outcome, Place, Table, TrayId};
use crate::rules::jigsaw::{Bounds, PieceId, Pose};

/// Far beyond any table, yet small enough that sums with it stay precise.
const MAX_COORDINATE: f64 = 1e9;

/// A piece stands for its whole group, except in `Detach` and `SetAside`.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// Lays a group on the table, from a tray too. With a reach, it joins all that fits.
    Drop {
        piece: PieceId,
        pose: Pose,
        reach: Option<f64>,
    },
    /// Slides a selection across the table. Nothing joins.
    Shift {
        pieces: Vec<PieceId>,
        by: DVec2,
    },
    /// Turns clockwise about a point of the table, or each group about its own middle.
    Turn {
        pieces: Vec<PieceId>,
        steps: i32,
        pivot: Option<DVec2>,
    },
    /// Frees a piece where it lies. The rest of its group splits into its connected parts.
    Detach {
        piece: PieceId,
    },
    /// Detaches a piece and moves it to the nearest free spot.
    SetAside {
        piece: PieceId,
    },
    /// Adds a tray at the end of `Table::trays`.
    AddTray {
        name: String,
    },
    RenameTray {
        tray: TrayId,
        name: String,
    },
    /// Removes a tray, and lays its pieces on free space outside the assembly area.
    RemoveTray {
        tray: TrayId,
    },
    /// Puts groups at the end of a tray, in the order given.
    PutInTray {
        pieces: Vec<PieceId>,
        tray: TrayId,
    },
    /// Lays groups from trays on free space near a point.
    TakeOut {
        pieces: Vec<PieceId>,
        near: DVec2,
    },
    /// Lays groups in rows on free space outside the assembly area.
    Arrange {
        pieces: Vec<PieceId>,
        order: Order,
    },
    SortTray {
        tray: TrayId,
        order: Order,
    },
    /// Scatters the table's loose pieces afresh.
    Rescatter {
        seed: u64,
    },
    /// Moves loose pieces out of the assembly area.
    ClearAssemblyArea,
    /// Brings far-off groups near, and uncovers mostly hidden ones.
    GatherStrays,
    /// Help: joins a piece to a neighbour's group, or else puts it home in the assembly area.
    Place {
        piece: PieceId,
    },
    /// Puts the finished picture upright in the assembly area, as part of the last undo step.
    Upright,
}

/// Why a move was not played. The table is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchPiece,
    NoSuchTray,
    NoSuchPosition,
    RotationLocked,
    TooManyTrays,
    BadTrayName,
    MissingSortKeys,
    AlreadySolved,
    NotSolved,
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoSuchPiece => write!(out, "That piece is not in this puzzle."),
            Self::NoSuchTray => write!(out, "That tray is gone."),
            Self::NoSuchPosition => write!(out, "A piece cannot lie like that."),
            Self::RotationLocked => write!(out, "Pieces do not turn in this puzzle."),
            Self::TooManyTrays => write!(out, "A puzzle can have at most {MAX_TRAYS} trays."),
            Self::BadTrayName => {
                write!(out, "A tray's name needs 1 to {MAX_TRAY_NAME} characters on one line.")
            }
            Self::MissingSortKeys => write!(out, "Sorting needs one key for every piece."),
            Self::AlreadySolved => write!(out, "The puzzle is already finished."),
            Self::NotSolved => write!(out, "The puzzle is not finished yet."),
        }
    }
}

impl std::error::Error for Refusal {}

impl Table {
    pub fn play(&mut self, action: Move) -> Result<Outcome, Refusal> {
        // Every arm makes all its checks before it changes anything.
        match action {
            Move::Drop { piece, pose, reach } => {
                self.check_pose(pose)?;
                self.drop_group(self.known(piece)?, pose, reach);
            }
            Move::Shift { pieces, by } => self.shift(self.groups_named(&pieces)?, sound(by)?),
            Move::Turn { pieces, steps, pivot } => {
                self.turn(&self.groups_named(&pieces)?, steps, pivot.map(sound).transpose()?)?;
            }
            Move::Detach { piece } => self.detach(self.known(piece)?),
            Move::SetAside { piece } => {
                self.detach(self.known(piece)?);
                self.move_to_nearest_space(self.group_of[piece]);
            }
            Move::AddTray { name } => self.add_tray(&name)?,
            Move::RenameTray { tray, name } => self.rename_tray(tray, &name)?,
            Move::RemoveTray { tray } => self.remove_tray(tray)?,
            Move::PutInTray { pieces, tray } => {
                self.put_in_tray(&self.groups_named(&pieces)?, tray)?;
            }
            Move::TakeOut { pieces, near } => {
                self.take_out(self.groups_named(&pieces)?, sound(near)?);
            }
            Move::Arrange { pieces, order } => self.arrange(self.groups_named(&pieces)?, &order)?,
            Move::SortTray { tray, order } => self.sort_tray(tray, &order)?,
            Move::Rescatter { seed } => self.rescatter(seed),
            Move::ClearAssemblyArea => self.clear_assembly_area(),
            Move::GatherStrays => self.gather_strays(),
            Move::Place { piece } => self.place(self.known(piece)?)?,
            Move::Upright => self.upright()?,
        }
        self.history.commit();
        Ok(self.take_outcome())
    }

    pub(super) fn check_pose(&self, pose: Pose) -> Result<(), Refusal> {
        sound(pose.offset)?;
        if !self.cut.allows(pose.turn) {
            Err(Refusal::NoSuchPosition)
        } else if !self.rotation && pose.turn != Pose::HOME.turn {
            Err(Refusal::RotationLocked)
        } else {
            Ok(())
        }
    }

    fn known(&self, piece: PieceId) -> Result<PieceId, Refusal> {
        if piece < self.cut.count() { Ok(piece) } else { Err(Refusal::NoSuchPiece) }
    }

    /// The pieces' groups, once each, in the order first named.
    fn groups_named(&self, pieces: &[PieceId]) -> Result<Vec<GroupId>, Refusal> {
        let mut named = vec![false; self.groups.len()];
        let mut groups = Vec::new();
        for &piece in pieces {
            let group = self.group_of[self.known(piece)?];
            if !mem::replace(&mut named[group], true) {
                groups.push(group);
            }
        }
        Ok(groups)
    }

    fn shift(&mut self, mut groups: Vec<GroupId>, by: DVec2) {
        groups.retain(|&group| self.on_table(group));
        groups.sort_by_key(|&group| self.height(group));
        let bounds = Bounds::of_all(groups.iter().map(|&group| self.footprint(group)));
        // A join may have left a group over the limits; it need not come back, but goes no further.
        let by = bounds.shift_within(by, self.limits().union(bounds));
        if by == DVec2::ZERO {
            return;
        }
        for &group in &groups {
            self.lay(group, Place::on_table(self.pose(group).shifted(by)));
            self.raise_group(group);
        }
        self.uncover_beneath(&groups);
    }

    fn turn(
        &mut self,
        groups: &[GroupId],
        steps: i32,
        pivot: Option<DVec2>,
    ) -> Result<(), Refusal> {
        if !self.rotation {
            return Err(Refusal::RotationLocked);
        }
        let by = self.cut.turn(steps);
        if by == Pose::HOME.turn {
            return Ok(());
        }
        for &group in groups {
            let place = self.groups[group].place;
            let middle = self.middle_of(self.groups[group].members[0]);
            if self.on_table(group) {
                self.lay_within_limits(group, place.pose.turned(by, pivot.unwrap_or(middle)));
            } else {
                self.lay(group, Place { pose: place.pose.turned(by, middle), ..place });
            }
        }
        Ok(())
    }

    fn upright(&mut self) -> Result<(), Refusal> {
        if !self.is_solved() {
            return Err(Refusal::NotSolved);
        }
        self.lay(self.group_of[0], Place::on_table(Pose::HOME));
        self.history.fold_into_last();
        Ok(())
    }
}

fn sound(point: DVec2) -> Result<DVec2, Refusal> {
    let in_range = Bounds::around(DVec2::ZERO, MAX_COORDINATE).contains(point);
    if in_range { Ok(point) } else { Err(Refusal::NoSuchPosition) }
}
