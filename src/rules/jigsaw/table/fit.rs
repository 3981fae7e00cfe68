//! The geometric join rule, and the search for the best pair of sides that passes it.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{GroupId, Table};
use crate::rules::jigsaw::{Bounds, PieceId, Pose, Side};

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
    fn share_of_piece(self) -> f64 {
        match self {
            Self::Relaxed => 0.35,
            Self::Normal => 0.22,
            Self::Exact => 0.10,
        }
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

impl Table {
    /// How near corners must come to join, at `screen_scale` screen pixels per picture pixel.
    pub fn reach(&self, difficulty: Difficulty, screen_scale: f64) -> f64 {
        let size = self.cut.piece_size();
        let reach = (difficulty.share_of_piece() * size).max(MIN_SCREEN_REACH / screen_scale);
        reach.min(MAX_SHARE_OF_SIDE * size)
    }

    /// The best join that the piece's group would have if it lay at `pose`.
    pub fn best_fit(&self, piece: PieceId, pose: Pose, reach: f64) -> Option<Fit> {
        let fits = self.fits(self.members(piece), pose, reach);
        fits.into_iter().min_by(|a, b| a.corner_score.total_cmp(&b.corner_score))
    }

    /// Every fit of some pieces of one group, were they at `pose`.
    pub(super) fn fits(&self, pieces: &[PieceId], pose: Pose, reach: f64) -> Vec<Fit> {
        let mut fits = Vec::new();
        for &piece in pieces {
            let own = self.group_of[piece];
            for (index, side) in self.cut.piece(piece).sides.iter().enumerate() {
                // Border sides never match, and a side in a seam is taken.
                if side.neighbour.is_some_and(|neighbour| self.group_of[neighbour] != own) {
                    self.find_fits(piece, index, pose, reach, &mut fits);
                }
            }
        }
        fits
    }

    fn find_fits(
        &self,
        moving: PieceId,
        moving_side: usize,
        pose: Pose,
        reach: f64,
        fits: &mut Vec<Fit>,
    ) {
        let side = &self.cut.piece(moving).sides[moving_side];
        let reach =
            reach.max(0.0).min(MAX_SHARE_OF_SIDE * side.corners[0].distance(side.corners[1]));
        let corners = side.corners.map(|corner| pose.to_table(corner));
        let area = Bounds::around(corners[0], reach);
        let is_candidate = |&group: &GroupId| group != self.group_of[moving] && self.shows(group);
        for group in self.groups_meeting(area).filter(is_candidate) {
            // Pieces keep their picture coordinates, so corners coincide just when poses do.
            let pose = self.pose(group);
            let corners = corners.map(|corner| pose.to_picture(corner));
            for stationary in self.members_meeting(group, area) {
                for (stationary_side, other) in self.cut.piece(stationary).sides.iter().enumerate()
                {
                    if let Some(corner_score) = compare(side, corners, other, reach) {
                        fits.push(Fit {
                            moving,
                            moving_side,
                            stationary,
                            stationary_side,
                            pose,
                            corner_score,
                        });
                    }
                }
            }
        }
    }
}

/// The join rule. `corners` are the moving side's, in the stationary side's coordinates.
/// Gives the corner score if the sides fit, with their corners paired in either order.
pub(super) fn compare(
    moving: &Side,
    corners: [DVec2; 2],
    stationary: &Side,
    reach: f64,
) -> Option<f64> {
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
