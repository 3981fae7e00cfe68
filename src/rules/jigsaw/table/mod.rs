//! The table: where every piece lies, what is joined, and the one door through which that changes.

mod arrange;
mod data;
mod fit;
mod help;
mod hidden;
mod history;
mod joining;
mod journal;
mod moves;
mod query;
mod scatter;
mod score;
mod space;
#[cfg(test)]
mod tests;
mod trays;

use std::cmp::Reverse;
use std::rc::Rc;

pub use arrange::Order;
pub use data::TableData;
pub use fit::{Difficulty, Fit};
pub use help::Scope;
pub use journal::Outcome;
pub use moves::{Move, Refusal};
pub use score::Score;
pub use trays::{MAX_TRAY_NAME, MAX_TRAYS, Tray, TrayId};

use super::spatial::SpatialHash;
use super::{Bounds, Cut, PieceId, Pose};
use history::History;
use journal::Report;
use scatter::Surround;

/// Equal for joined pieces, and only for those. Any move may renumber groups, so hold a piece.
pub type GroupId = usize;

/// Joined pieces, or one loose piece. A group without members is a spare.
#[derive(Clone, Debug)]
struct Group {
    /// Sorted, and connected in the picture.
    members: Vec<PieceId>,
    place: Place,
    /// The members' bounds in the picture.
    extent: Bounds,
    /// Its bounds in the spatial index, which holds just the groups that lie on the table.
    indexed: Option<Bounds>,
    raised_at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Place {
    pose: Pose,
    /// The tray, and the tick at which the group was put in, which orders the tray.
    tray: Option<(TrayId, u64)>,
}

impl Place {
    fn on_table(pose: Pose) -> Self {
        Self { pose, tray: None }
    }

    fn tray_id(self) -> Option<TrayId> {
        self.tray.map(|(tray, _)| tray)
    }
}

#[derive(Clone, Debug)]
pub struct Table {
    cut: Rc<Cut>,
    /// As many as there are pieces.
    groups: Vec<Group>,
    group_of: Vec<GroupId>,
    spare_groups: Vec<GroupId>,
    loose_count: usize,
    trays: Vec<Tray>,
    index: SpatialHash,
    surround: Surround,
    rotation: bool,
    assisted: bool,
    edges_only: bool,
    /// Counts up, to order raisings and arrivals in trays.
    ticks: u64,
    history: History,
    report: Report,
}

impl Table {
    /// A table with the given groups from bottom to top, not yet indexed.
    fn with_groups(
        cut: Rc<Cut>,
        rotation: bool,
        aspect: f64,
        given: Vec<(Vec<PieceId>, Place)>,
    ) -> Self {
        let count = cut.count();
        let spare_groups = (given.len()..count).collect();
        let spares = std::iter::repeat((vec![], Place::on_table(Pose::HOME)));
        let mut group_of = vec![0; count];
        let groups = given.into_iter().chain(spares).take(count).enumerate().map(
            |(id, (members, place))| {
                for &piece in &members {
                    group_of[piece] = id;
                }
                Group {
                    extent: extent_of(&cut, &members),
                    members,
                    place,
                    indexed: None,
                    raised_at: id as u64,
                }
            },
        );
        let groups: Vec<Group> = groups.collect();
        Self {
            loose_count: groups.iter().filter(|group| group.members.len() == 1).count(),
            groups,
            group_of,
            spare_groups,
            trays: vec![],
            index: SpatialHash::new(cut.piece_size(), count),
            surround: Surround::new(&cut, aspect),
            rotation,
            assisted: false,
            edges_only: false,
            ticks: count as u64,
            history: History::default(),
            report: Report::new(count),
            cut,
        }
    }

    pub fn cut(&self) -> &Rc<Cut> {
        &self.cut
    }

    /// Whether pieces can be turned. If not, all stay upright.
    pub fn rotation(&self) -> bool {
        self.rotation
    }

    /// Whether help has ever placed a piece. Undo does not clear it.
    pub fn assisted(&self) -> bool {
        self.assisted
    }

    pub fn edges_only(&self) -> bool {
        self.edges_only
    }

    /// Hides loose interior pieces from picking, fitting and the queries by area.
    pub fn set_edges_only(&mut self, edges_only: bool) {
        self.edges_only = edges_only;
    }

    /// The area that moves keep pieces inside.
    pub fn limits(&self) -> Bounds {
        self.surround.limits
    }

    pub fn group_of(&self, piece: PieceId) -> GroupId {
        self.group_of[piece]
    }

    /// The piece and all that are joined to it, sorted.
    pub fn members(&self, piece: PieceId) -> &[PieceId] {
        &self.group(piece).members
    }

    pub fn pose_of(&self, piece: PieceId) -> Pose {
        self.group(piece).place.pose
    }

    pub fn is_loose(&self, piece: PieceId) -> bool {
        self.members(piece).len() == 1
    }

    /// Whether the edge filter hides the piece.
    pub fn is_filtered_out(&self, piece: PieceId) -> bool {
        self.edges_only && self.is_loose(piece) && !self.cut.piece(piece).is_border
    }

    /// Whether the piece lies on the table: in no tray, and not hidden by the edge filter.
    pub fn is_shown(&self, piece: PieceId) -> bool {
        self.shows(self.group_of[piece])
    }

    /// Whether the piece lies upright at its own place in the assembly area.
    pub fn is_home(&self, piece: PieceId) -> bool {
        self.group(piece).place == Place::on_table(Pose::HOME)
    }

    pub fn is_solved(&self) -> bool {
        self.members(0).len() == self.cut.count()
    }

    /// Brings the piece's group above all others of its size. Undo ignores this.
    pub fn raise(&mut self, piece: PieceId) {
        self.raise_group(self.group_of[piece]);
    }

    fn raise_group(&mut self, group: GroupId) {
        self.groups[group].raised_at = self.tick();
    }

    fn tick(&mut self) -> u64 {
        self.ticks += 1;
        self.ticks
    }

    fn group(&self, piece: PieceId) -> &Group {
        &self.groups[self.group_of[piece]]
    }

    fn live_groups(&self) -> impl Iterator<Item = GroupId> {
        (0..self.groups.len()).filter(|&group| !self.groups[group].members.is_empty())
    }

    fn size(&self, group: GroupId) -> usize {
        self.groups[group].members.len()
    }

    fn pose(&self, group: GroupId) -> Pose {
        self.groups[group].place.pose
    }

    fn on_table(&self, group: GroupId) -> bool {
        self.groups[group].place.tray.is_none()
    }

    fn shows(&self, group: GroupId) -> bool {
        self.on_table(group)
            && !self.groups[group].members.first().is_some_and(|&it| self.is_filtered_out(it))
    }

    /// Greater is nearer the top: smaller groups first, then the most recently raised.
    fn height(&self, group: GroupId) -> (Reverse<usize>, u64) {
        (Reverse(self.size(group)), self.groups[group].raised_at)
    }

    fn bounds_at(&self, group: GroupId, pose: Pose) -> Bounds {
        match self.groups[group].members[..] {
            [piece] => self.cut.piece(piece).bounds_at(pose),
            _ => pose.bounds_to_table(self.groups[group].extent),
        }
    }

    fn footprint(&self, group: GroupId) -> Bounds {
        self.bounds_at(group, self.pose(group))
    }
}

fn extent_of(cut: &Cut, pieces: &[PieceId]) -> Bounds {
    Bounds::of_all(pieces.iter().map(|&piece| cut.piece(piece).bounds))
}
