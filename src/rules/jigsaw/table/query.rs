//! What lies where: picking, areas and paint order.

use glam::DVec2;

use super::{GroupId, Table};
use crate::rules::jigsaw::{Bounds, PieceId, Pose};

/// So few members are quicker to test one by one than to look up.
const FEW_MEMBERS: usize = 24;

impl Table {
    /// The topmost piece whose outline holds the point, or else the nearest within `slack`.
    pub fn pick(&self, point: DVec2, slack: f64) -> Option<PieceId> {
        let local = |piece: PieceId| self.pose_of(piece).to_picture(point);
        let beneath = self
            .pieces_in(Bounds::around(point, 0.0))
            .filter(|&piece| self.cut.contains(piece, local(piece)));
        beneath.max_by_key(|&piece| self.height(self.group_of[piece])).or_else(|| {
            self.pieces_in(Bounds::around(point, slack))
                .map(|piece| (piece, self.cut.distance_to_outline(piece, local(piece))))
                .filter(|&(_, distance)| distance <= slack)
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .map(|(piece, _)| piece)
        })
    }

    /// The shown pieces whose bounds meet an area, in no particular order.
    pub fn pieces_in(&self, area: Bounds) -> impl Iterator<Item = PieceId> {
        let groups = self.groups_meeting(area).filter(|&group| self.shows(group));
        groups.flat_map(move |group| self.members_meeting(group, area))
    }

    /// The members of every shown group, from the bottom to the top.
    pub fn stack(&self) -> impl Iterator<Item = &[PieceId]> {
        let shown = self.live_groups().filter(|&group| self.shows(group));
        let mut stack: Vec<_> = shown.map(|group| (self.height(group), group)).collect();
        stack.sort_unstable();
        stack.into_iter().map(|(_, group)| &self.groups[group].members[..])
    }

    /// Where the piece's centre lies on the table.
    pub fn centre_of(&self, piece: PieceId) -> DVec2 {
        self.pose_of(piece).to_table(self.cut.piece(piece).centre)
    }

    /// The point of the table about which the piece's group turns, unless given a pivot.
    pub fn middle_of(&self, piece: PieceId) -> DVec2 {
        if self.is_loose(piece) {
            self.centre_of(piece)
        } else {
            self.pose_of(piece).to_table(self.group(piece).extent.middle())
        }
    }

    pub fn piece_bounds(&self, piece: PieceId) -> Bounds {
        self.cut.piece(piece).bounds_at(self.pose_of(piece))
    }

    pub fn group_bounds(&self, piece: PieceId) -> Bounds {
        self.footprint(self.group_of[piece])
    }

    /// The bounds that the piece's group would have at another pose.
    pub fn group_bounds_at(&self, piece: PieceId, pose: Pose) -> Bounds {
        self.bounds_at(self.group_of[piece], pose)
    }

    /// The assembly area and every shown piece.
    pub fn bounds(&self) -> Bounds {
        let shown = self.live_groups().filter(|&group| self.shows(group));
        Bounds::of_all(shown.filter_map(|group| self.groups[group].indexed)).union(self.cut.frame())
    }

    /// The groups on the table, shown or not, whose bounds meet an area.
    pub(super) fn groups_meeting(&self, area: Bounds) -> impl Iterator<Item = GroupId> {
        let meets = move |bounds: Bounds| bounds.meets(area);
        self.index.near(area).filter(move |&group| self.groups[group].indexed.is_some_and(meets))
    }

    /// The members whose bounds meet an area of the table. A large group's are looked up in the
    /// picture, whose index never changes, so that moving the group need not touch each of them.
    pub(super) fn members_meeting(
        &self,
        group: GroupId,
        area: Bounds,
    ) -> impl Iterator<Item = PieceId> {
        let (members, pose) = (&self.groups[group].members[..], self.pose(group));
        let look_up = members.len() > FEW_MEMBERS
            && area.area() < self.cut.piece_size().powi(2) * members.len() as f64;
        let found = look_up.then(|| self.cut.pieces_near(pose.bounds_to_picture(area)));
        let found = found.into_iter().flatten().filter(move |&piece| self.group_of[piece] == group);
        let listed = if look_up { &[] } else { members };
        found
            .chain(listed.iter().copied())
            .filter(move |&piece| self.cut.piece(piece).bounds_at(pose).meets(area))
    }
}
