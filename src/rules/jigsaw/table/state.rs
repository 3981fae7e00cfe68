//! The table, and what can be asked of it about a piece.

use std::rc::Rc;

use glam::DVec2;

use super::group::{Group, GroupLocation};
use super::groups::Groups;
use super::scatter_layout::ScatterLayout;
use super::score::Score;
use super::tray::{Tray, TrayId};
use crate::rules::jigsaw::{Bounds, Cut, GroupId, PieceId, Pose, Refusal};

/// Joining outwards from the limits takes pieces beyond them, but by fewer pictures than this.
const PICTURES_BEYOND_LIMITS: f64 = 3.0;

#[derive(Clone, Debug)]
pub struct Table {
    cut: Rc<Cut>,
    groups: Groups,
    trays: Vec<Tray>,
    layout: ScatterLayout,
    rotation: bool,
    is_board: bool,
    assisted: bool,
}

impl Table {
    /// Each piece of the cut must be in exactly one of the sorted lists.
    pub(in crate::rules::jigsaw) fn new(
        cut: Rc<Cut>,
        layout: ScatterLayout,
        rotation: bool,
        groups: Vec<(Vec<PieceId>, GroupLocation)>,
    ) -> Self {
        let groups = Groups::new(cut.clone(), groups);
        Self { cut, groups, trays: Vec::new(), layout, rotation, is_board: false, assisted: false }
    }

    /// On a board, a piece that is dropped near its own place snaps there and locks.
    pub fn with_board(self, is_board: bool) -> Self {
        Self { is_board, ..self }
    }

    pub fn is_board(&self) -> bool {
        self.is_board
    }

    /// Whether a group that is dropped at `pose` would snap to its place.
    pub fn snaps_home(&self, pose: Pose, reach: f64) -> bool {
        self.is_board && pose.turn == Pose::HOME.turn && pose.offset.length() <= reach
    }

    pub fn is_locked(&self, piece: PieceId) -> bool {
        self.group(piece).is_locked()
    }

    pub fn cut(&self) -> &Rc<Cut> {
        &self.cut
    }

    pub fn groups(&self) -> &Groups {
        &self.groups
    }

    pub fn trays(&self) -> &[Tray] {
        &self.trays
    }

    pub fn layout(&self) -> &ScatterLayout {
        &self.layout
    }

    /// The area that moves keep pieces inside.
    pub fn limits(&self) -> Bounds {
        self.layout.limits
    }

    /// Whether pieces can be turned. If not, all stay upright.
    pub fn rotation(&self) -> bool {
        self.rotation
    }

    /// Whether help was ever given. Undo does not clear it.
    pub fn assisted(&self) -> bool {
        self.assisted
    }

    pub fn score(&self) -> Score {
        self.groups.score()
    }

    pub fn is_solved(&self) -> bool {
        self.group(PieceId::FIRST).size() == self.cut.count()
    }

    pub fn group_id(&self, piece: PieceId) -> GroupId {
        self.groups.id_of(piece)
    }

    pub fn group(&self, piece: PieceId) -> &Group {
        &self.groups[self.group_id(piece)]
    }

    pub fn are_joined(&self, one: PieceId, other: PieceId) -> bool {
        self.group_id(one) == self.group_id(other)
    }

    /// The piece and all that are joined to it, sorted.
    pub fn members(&self, piece: PieceId) -> &[PieceId] {
        self.group(piece).members()
    }

    pub fn is_loose(&self, piece: PieceId) -> bool {
        self.group(piece).is_loose()
    }

    pub fn pose_of(&self, piece: PieceId) -> Pose {
        self.group(piece).pose()
    }

    pub fn tray_of(&self, piece: PieceId) -> Option<TrayId> {
        self.group(piece).location().tray
    }

    /// Whether the piece lies upright at its own place in the assembly area.
    pub fn is_home(&self, piece: PieceId) -> bool {
        self.group(piece).is_on_table() && self.pose_of(piece) == Pose::HOME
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
            self.pose_of(piece).to_table(self.group(piece).extent().middle())
        }
    }

    pub fn piece_bounds(&self, piece: PieceId) -> Bounds {
        self.cut.piece(piece).bounds_at(self.pose_of(piece))
    }

    /// The pieces on the table whose bounds meet an area, in no particular order.
    pub fn pieces_in(&self, area: Bounds) -> impl Iterator<Item = PieceId> {
        self.groups.meeting(area).flat_map(move |id| self.groups.members_meeting(id, area))
    }

    pub fn tray(&self, id: TrayId) -> Result<&Tray, Refusal> {
        self.trays.iter().find(|tray| tray.id == id).ok_or(Refusal::NoSuchTray)
    }

    /// The first piece of every group in a tray, in the tray's order.
    pub fn tray_contents(&self, tray: TrayId) -> Vec<PieceId> {
        let held = self.groups.iter().filter(|group| group.location().tray == Some(tray));
        let mut held: Vec<_> = held.map(|group| (group.location().order, group.first())).collect();
        held.sort_unstable();
        held.into_iter().map(|(_, piece)| piece).collect()
    }

    pub fn check_piece(&self, piece: PieceId) -> Result<PieceId, Refusal> {
        if piece.index() < self.cut.count() { Ok(piece) } else { Err(Refusal::NoSuchPiece) }
    }

    pub fn check_unlocked(&self, piece: PieceId) -> Result<PieceId, Refusal> {
        if self.is_locked(self.check_piece(piece)?) { Err(Refusal::Locked) } else { Ok(piece) }
    }

    pub fn check_turn(&self, pose: Pose) -> Result<(), Refusal> {
        if !self.cut.allows(pose.turn) {
            Err(Refusal::NoSuchPosition)
        } else if !self.rotation && pose.turn != Pose::HOME.turn {
            Err(Refusal::RotationLocked)
        } else {
            Ok(())
        }
    }

    /// Refuses a pose that no play could lead to.
    pub fn check_pose(&self, pose: Pose) -> Result<(), Refusal> {
        self.check_turn(pose)?;
        let frame = self.cut.frame();
        let room = self.limits().grown(PICTURES_BEYOND_LIMITS * frame.size().length());
        if room.contains(pose.to_table(frame.middle())) {
            Ok(())
        } else {
            Err(Refusal::NoSuchPosition)
        }
    }

    pub(in crate::rules::jigsaw) fn groups_mut(&mut self) -> &mut Groups {
        &mut self.groups
    }

    /// Returns the trays that there were.
    pub(in crate::rules::jigsaw) fn replace_trays(&mut self, trays: Vec<Tray>) -> Vec<Tray> {
        std::mem::replace(&mut self.trays, trays)
    }

    pub(in crate::rules::jigsaw) fn set_assisted(&mut self, assisted: bool) {
        self.assisted = assisted;
    }
}
