//! What one pointer, or the keyboard, holds. The table knows nothing of it until it is put down.

use glam::{DVec2, Vec2};

use super::projection::Projection;
use crate::rules::jigsaw::{Bounds, Fit, PieceId, Pose, Snap, Table, best_fit, best_fit_alone};

/// The near glow shows within this many reaches.
const NEAR_REACHES: f64 = 2.2;
const GOLDEN_ANGLE: f64 = 2.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    /// By the pointer's id.
    Pointer(i32),
    Keyboard,
    /// Another player's hand, by its first piece.
    Other(PieceId),
}

/// A turn that is still being shown.
#[derive(Clone, Copy)]
pub struct Spin {
    /// The angle that it began at, from the present one.
    pub from_radians: f32,
    pub since: f64,
}

pub struct Hand {
    holder: Holder,
    /// One piece of each group that is carried, the one taken hold of first.
    groups: Vec<PieceId>,
    pose: Pose,
    /// The point of the picture that is held.
    grip: DVec2,
    pointer: Option<Vec2>,
    lifted_at: Option<f64>,
    detaches: bool,
    spin: Option<Spin>,
    fit: Option<Fit>,
    near_fit: Option<Fit>,
    snaps_home: bool,
}

impl Hand {
    /// Holds groups where they lie, by a point of the first one's picture.
    pub fn new(table: &Table, holder: Holder, groups: Vec<PieceId>, grip: DVec2) -> Self {
        Self {
            holder,
            pose: table.pose_of(groups[0]),
            groups,
            grip,
            pointer: None,
            lifted_at: None,
            detaches: false,
            spin: None,
            fit: None,
            near_fit: None,
            snaps_home: false,
        }
    }

    /// Holds one piece, which will leave its group when it is put down.
    pub fn detaching(table: &Table, holder: Holder, piece: PieceId, grip: DVec2) -> Self {
        Self { detaches: true, ..Self::new(table, holder, vec![piece], grip) }
    }

    pub fn holder(&self) -> Holder {
        self.holder
    }

    /// The piece that was taken hold of.
    pub fn lead(&self) -> PieceId {
        self.groups[0]
    }

    pub fn groups(&self) -> &[PieceId] {
        &self.groups
    }

    /// Several groups are a selection, which never joins.
    pub fn holds_several(&self) -> bool {
        self.groups.len() > 1
    }

    pub fn detaches(&self) -> bool {
        self.detaches
    }

    /// The lead's pose.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    pub fn grip(&self) -> DVec2 {
        self.grip
    }

    pub fn held_point(&self) -> DVec2 {
        self.pose.to_table(self.grip)
    }

    /// Where the pointer is on screen; `None` for the keyboard.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer
    }

    /// When it first moved or turned. Until then its pieces still lie on the table.
    pub fn lifted_at(&self) -> Option<f64> {
        self.lifted_at
    }

    pub fn spin(&self) -> Option<Spin> {
        self.spin
    }

    /// The join that putting it down would make.
    pub fn fit(&self) -> Option<Fit> {
        self.fit
    }

    /// Whether putting it down would lock it in its place on the board.
    pub fn snaps_home(&self) -> bool {
        self.snaps_home
    }

    pub fn would_snap(&self) -> bool {
        self.snaps_home || self.fit.is_some()
    }

    /// A join that is a little out of reach.
    pub fn near_fit(&self) -> Option<Fit> {
        self.near_fit
    }

    /// The steps by which it has been turned.
    pub fn steps_turned(&self, table: &Table) -> i32 {
        let steps = |pose: Pose| i32::from(table.cut().steps(pose.turn));
        steps(self.pose) - steps(table.pose_of(self.lead()))
    }

    /// How far its groups have been carried, each having turned about its own middle.
    pub fn shift(&self, table: &Table) -> DVec2 {
        self.pose.offset - self.turned_in_place(table, self.lead()).offset
    }

    /// The pieces of each carried group, and their pose in the hand.
    pub fn contents<'a>(&'a self, table: &'a Table) -> impl Iterator<Item = (&'a [PieceId], Pose)> {
        let lead = if self.detaches { &self.groups[..1] } else { table.members(self.lead()) };
        let shift = self.shift(table);
        let others = self.groups.iter().enumerate().skip(1).map(move |(index, &piece)| {
            let shift = match table.tray_of(piece) {
                // A tray's pieces have no places to keep, so they fan out around the first.
                Some(_) => {
                    let spread = 0.5 * table.cut().piece_size() * (index as f64).sqrt();
                    let around = DVec2::from_angle(GOLDEN_ANGLE * index as f64) * spread;
                    shift + table.middle_of(self.lead()) + around - table.middle_of(piece)
                }
                None => shift,
            };
            (table.members(piece), self.turned_in_place(table, piece).shifted(shift))
        });
        [(lead, self.pose)].into_iter().chain(others)
    }

    pub fn bounds(&self, table: &Table) -> Bounds {
        Bounds::of_all(self.contents(table).map(|(pieces, pose)| match pieces {
            [piece] => table.cut().piece(*piece).bounds_at(pose),
            _ => table.group(pieces[0]).bounds_at(table.cut(), pose),
        }))
    }

    pub fn point_at(&mut self, at: Vec2) {
        self.pointer = Some(at);
    }

    pub fn lift(&mut self, now: f64) {
        self.lifted_at.get_or_insert(now);
    }

    /// Brings the held point to a point of the table.
    pub fn move_to(&mut self, point: DVec2) {
        self.pose = Pose::pinning(self.pose.turn, self.grip, point);
    }

    /// Stays under the pointer, whatever the camera does.
    pub fn follow_pointer(&mut self, projection: Projection) {
        if let Some(at) = self.pointer.filter(|_| self.lifted_at.is_some()) {
            self.move_to(projection.table_point(at));
        }
    }

    /// One group turns about the held point, and several each about its own middle.
    pub fn turn(&mut self, table: &Table, steps: i32, now: f64) {
        self.lift(now);
        let turn = table.cut().turn(steps);
        let held = self.held_point();
        if self.holds_several() {
            let middle = table.middle_of(self.lead()) + self.shift(table);
            self.pose = self.pose.turned(turn, middle);
            self.grip = self.pose.to_picture(held);
        } else {
            self.pose = self.pose.turned(turn, held);
            let step = std::f32::consts::TAU / f32::from(table.cut().turn_steps());
            self.spin = Some(Spin { from_radians: -step * steps as f32, since: now });
        }
    }

    /// With no snap, nothing fits.
    pub fn look_for_fit(&mut self, table: &Table, snap: Option<Snap>, also_near: bool) {
        let search = if self.detaches { best_fit_alone } else { best_fit };
        let snap = snap.filter(|_| !self.holds_several());
        self.snaps_home = self.lifted_at.is_some()
            && snap.is_some_and(|snap| table.snaps_home(self.pose, snap.reach));
        self.fit = snap.and_then(|snap| search(table, self.lead(), self.pose, snap));
        self.near_fit = snap.filter(|_| also_near && self.fit.is_none()).and_then(|snap| {
            search(table, self.lead(), self.pose, Snap { reach: snap.reach * NEAR_REACHES, ..snap })
        });
    }

    fn turned_in_place(&self, table: &Table, piece: PieceId) -> Pose {
        let turn = table.cut().turn(self.steps_turned(table));
        table.pose_of(piece).turned(turn, table.middle_of(piece))
    }
}
