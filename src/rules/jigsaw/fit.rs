//! The geometric join rule, and the search for the best pair of sides that passes it.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{Bounds, Cut, Filter, GroupId, PieceId, Pose, Side, Table};

/// Reach stays below half a side. A side turned by a sixth or more then always has a corner
/// out of reach, so only pieces that are turned alike can join.
const MAX_SHARE_OF_SIDE: f64 = 0.49;
/// The least reach in screen pixels, which matters when zoomed far out.
const MIN_SCREEN_REACH: f64 = 6.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    Relaxed,
    #[default]
    Normal,
    Exact,
}

impl Difficulty {
    /// How near corners must come to join, at `screen_scale` screen pixels per picture pixel.
    pub fn reach(self, cut: &Cut, screen_scale: f64) -> f64 {
        let share_of_piece = match self {
            Self::Relaxed => 0.35,
            Self::Normal => 0.22,
            Self::Exact => 0.10,
        };
        let reach = (share_of_piece * cut.piece_size()).max(MIN_SCREEN_REACH / screen_scale);
        reach.min(MAX_SHARE_OF_SIDE * cut.piece_size())
    }
}

/// Two sides that would join. Sides are indices into `Piece::sides`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub moving: PieceId,
    pub moving_side: usize,
    pub stationary: PieceId,
    pub stationary_side: usize,
    /// The moving group's pose once snapped.
    pub pose: Pose,
    /// The sum of the squared distances between matching corners.
    pub corner_score: f64,
}

/// How near a side must come to join, and to which pieces.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snap {
    pub reach: f64,
    pub filter: Filter,
}

/// The best join that the piece's group would have if it lay at `pose`.
pub fn best_fit(table: &Table, piece: PieceId, pose: Pose, snap: Snap) -> Option<Fit> {
    best_of(table, fits(table, table.members(piece), pose, snap))
}

/// The best join that the piece would have if it were detached, and lay at `pose`.
pub fn best_fit_alone(table: &Table, piece: PieceId, pose: Pose, snap: Snap) -> Option<Fit> {
    best_of(table, Search { table, own_group: None, pose, snap }.fits_of(&[piece]))
}

/// Every fit of some pieces of one group, were they at `pose`.
pub fn fits(table: &Table, pieces: &[PieceId], pose: Pose, snap: Snap) -> Vec<Fit> {
    let own_group = pieces.first().map(|&piece| table.group_id(piece));
    Search { table, own_group, pose, snap }.fits_of(pieces)
}

/// A locked group comes first, since it could not be moved to join the others.
fn best_of(table: &Table, fits: Vec<Fit>) -> Option<Fit> {
    let is_free = |fit: &Fit| !table.is_locked(fit.stationary);
    fits.into_iter()
        .min_by(|a, b| is_free(a).cmp(&is_free(b)).then(a.corner_score.total_cmp(&b.corner_score)))
}

struct Search<'a> {
    table: &'a Table,
    /// The group that moves along with the pieces, and so cannot be joined by them.
    own_group: Option<GroupId>,
    pose: Pose,
    snap: Snap,
}

impl Search<'_> {
    fn fits_of(&self, pieces: &[PieceId]) -> Vec<Fit> {
        let mut fits = Vec::new();
        for &piece in pieces {
            for (index, side) in self.table.cut().piece(piece).sides.iter().enumerate() {
                // Border sides never match, and a side in a seam is taken.
                let is_open = |other| Some(self.table.group_id(other)) != self.own_group;
                if side.neighbour.is_some_and(is_open) {
                    self.add_fits_of_side(piece, index, &mut fits);
                }
            }
        }
        fits
    }

    fn add_fits_of_side(&self, moving: PieceId, moving_side: usize, fits: &mut Vec<Fit>) {
        let (cut, groups) = (self.table.cut(), self.table.groups());
        let side = &cut.piece(moving).sides[moving_side];
        let length = side.corners[0].distance(side.corners[1]);
        let reach = self.snap.reach.max(0.0).min(MAX_SHARE_OF_SIDE * length);
        let corners = side.corners.map(|corner| self.pose.to_table(corner));
        let area = Bounds::around(corners[0], reach);
        let is_candidate = |&group: &GroupId| {
            Some(group) != self.own_group
                && self.snap.filter.admits(self.table, groups[group].first())
        };
        for group in groups.meeting(area).filter(is_candidate) {
            // Pieces keep their picture coordinates, so corners coincide just when poses do.
            let pose = groups[group].pose();
            let corners = corners.map(|corner| pose.to_picture(corner));
            for stationary in groups.members_meeting(group, area) {
                for (stationary_side, other) in cut.piece(stationary).sides.iter().enumerate() {
                    fits.extend(compare(side, corners, other, reach).map(|corner_score| Fit {
                        moving,
                        moving_side,
                        stationary,
                        stationary_side,
                        pose,
                        corner_score,
                    }));
                }
            }
        }
    }
}

/// The join rule. `corners` are the moving side's, in the stationary side's coordinates.
/// Gives the corner score if the sides fit, with their corners paired in either order.
pub fn compare(moving: &Side, corners: [DVec2; 2], stationary: &Side, reach: f64) -> Option<f64> {
    if moving.polarity == 0 || moving.polarity + stationary.polarity != 0 {
        return None;
    }
    let [a, b] = stationary.corners;
    let pairings = [([b, a], stationary.signature.reversed()), ([a, b], stationary.signature)];
    pairings.into_iter().find_map(|(others, signature)| {
        let gaps = [corners[0].distance_squared(others[0]), corners[1].distance_squared(others[1])];
        let in_reach = gaps.iter().all(|&gap| gap <= reach * reach);
        (in_reach && moving.signature.matches(signature)).then_some(gaps[0] + gaps[1])
    })
}
