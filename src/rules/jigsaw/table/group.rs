//! Joined pieces, or one loose piece, and where they lie.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::tray::TrayId;
use crate::rules::jigsaw::{Bounds, Cut, PieceId, Pose};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GroupLocation {
    pub pose: Pose,
    pub tray: Option<TrayId>,
    /// Greater is later in a tray, and on the table nearer the top among groups of one size.
    pub order: u64,
    /// It takes joins, but does not move, turn, detach or sort.
    pub locked: bool,
}

impl GroupLocation {
    pub fn on_table(pose: Pose, order: u64) -> Self {
        Self { pose, tray: None, order, locked: false }
    }

    /// Whether both are the same spot, allowing for the rounding that a full circle of turns leaves.
    pub fn is_same_spot(self, other: Self) -> bool {
        (self.tray, self.pose.turn) == (other.tray, other.pose.turn)
            && self.pose.offset.abs_diff_eq(other.pose.offset, 1e-6)
    }
}

#[derive(Clone, Debug)]
pub struct Group {
    /// Sorted, and connected in the picture. A spare group has none.
    members: Vec<PieceId>,
    location: GroupLocation,
    /// Holds the members in the picture.
    extent: Bounds,
    /// Holds the members on the table.
    bounds: Bounds,
}

impl Group {
    pub(super) fn new(cut: &Cut, members: Vec<PieceId>, location: GroupLocation) -> Self {
        let mut group = Self { members, location, extent: Bounds::EMPTY, bounds: Bounds::EMPTY };
        group.measure(cut);
        group
    }

    pub fn members(&self) -> &[PieceId] {
        &self.members
    }

    /// The piece that names the group.
    pub fn first(&self) -> PieceId {
        self.members[0]
    }

    pub fn size(&self) -> usize {
        self.members.len()
    }

    pub fn is_loose(&self) -> bool {
        self.size() == 1
    }

    pub fn location(&self) -> GroupLocation {
        self.location
    }

    pub fn pose(&self) -> Pose {
        self.location.pose
    }

    pub fn is_on_table(&self) -> bool {
        self.location.tray.is_none()
    }

    pub fn is_locked(&self) -> bool {
        self.location.locked
    }

    pub fn extent(&self) -> Bounds {
        self.extent
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The bounds that the group would have at another pose.
    pub fn bounds_at(&self, cut: &Cut, pose: Pose) -> Bounds {
        match self.members[..] {
            [] => Bounds::EMPTY,
            [piece] => cut.piece(piece).bounds_at(pose),
            _ => pose.bounds_to_table(self.extent),
        }
    }

    /// Greater is nearer the top. Smaller groups lie above larger ones, so that none gets buried.
    pub fn height(&self) -> (Reverse<usize>, u64, PieceId) {
        (Reverse(self.size()), self.location.order, self.first())
    }

    pub(super) fn lay(&mut self, cut: &Cut, location: GroupLocation) {
        self.location = location;
        self.bounds = self.bounds_at(cut, location.pose);
    }

    /// Takes in sorted pieces.
    pub(super) fn add(&mut self, cut: &Cut, pieces: &[PieceId]) {
        if let [piece] = *pieces {
            self.members.insert(self.members.partition_point(|&member| member < piece), piece);
        } else {
            self.members.extend(pieces);
            // The stable sort merges two sorted runs in linear time.
            self.members.sort();
        }
        self.extent = self.extent.union(extent_of(cut, pieces));
        self.lay(cut, self.location);
    }

    /// Lets go of sorted members. The bounds stay too large until [`Self::measure`], so that undoing
    /// thousands of joins measures the group only once.
    pub(super) fn remove(&mut self, pieces: &[PieceId]) {
        if let [piece] = *pieces {
            self.members.remove(self.members.partition_point(|&member| member < piece));
        } else {
            let mut leaving = pieces.iter().peekable();
            self.members.retain(|member| leaving.next_if_eq(&member).is_none());
        }
    }

    pub(super) fn measure(&mut self, cut: &Cut) {
        self.extent = extent_of(cut, &self.members);
        self.lay(cut, self.location);
    }
}

fn extent_of(cut: &Cut, pieces: &[PieceId]) -> Bounds {
    Bounds::of_all(pieces.iter().map(|&piece| cut.piece(piece).bounds))
}
