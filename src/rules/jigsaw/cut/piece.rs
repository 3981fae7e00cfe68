//! One piece of a cut, and its sides.

use glam::{DVec2, Vec2};

use super::curve::Curve;
use super::signature::Signature;
use crate::rules::jigsaw::{Bounds, PieceId, Pose};

#[derive(Clone, Debug)]
pub struct Piece {
    /// A point well inside the outline.
    pub centre: DVec2,
    pub bounds: Bounds,
    pub is_border: bool,
    /// Clockwise.
    pub sides: Vec<Side>,
    /// No part of the outline is further than this from the centre.
    pub(in crate::rules::jigsaw) radius: f64,
    pub(in crate::rules::jigsaw) area: f64,
}

impl Piece {
    /// One may come twice, along a figure or a shaped outline.
    pub fn neighbours(&self) -> impl Iterator<Item = PieceId> {
        self.sides.iter().filter_map(|side| side.neighbour)
    }

    /// A rectangle of the table that holds the piece at this pose.
    pub fn bounds_at(&self, pose: Pose) -> Bounds {
        // The circle is the tighter of the two when the turn is not a right angle.
        let circle = Bounds::around(pose.to_table(self.centre), self.radius);
        pose.bounds_to_table(self.bounds).intersection(circle)
    }

    /// A clockwise polygon within `tolerance` pixels of the outline. The first point is not repeated.
    pub(super) fn outline(&self, edges: &[Curve], tolerance: f32) -> Vec<Vec2> {
        let mut points = Vec::with_capacity(128);
        for side in &self.sides {
            side.flatten(edges, tolerance, &mut points);
            points.pop();
        }
        points
    }
}

#[derive(Clone, Debug)]
pub struct Side {
    pub corners: [DVec2; 2],
    /// 1 for a knob, -1 for a dent, 0 on the border.
    pub polarity: i8,
    pub neighbour: Option<PieceId>,
    pub(in crate::rules::jigsaw) signature: Signature,
    pub(super) edge: u32,
    /// Whether the side runs against the direction in which its edge is stored.
    pub(super) reversed: bool,
}

impl Side {
    /// Always flattens in the stored direction, so that both pieces get the very same points.
    pub(super) fn flatten(&self, edges: &[Curve], tolerance: f32, points: &mut Vec<Vec2>) {
        let start = points.len();
        edges[self.edge as usize].flatten(tolerance, points);
        if self.reversed {
            points[start..].reverse();
        }
    }
}
