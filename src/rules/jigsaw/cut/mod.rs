//! A picture cut into pieces: their outlines, and the sides that the join rule compares.

mod classic;
mod curve;
mod cutter;
mod data;
mod grid;
mod hexagon;
mod mesh;
mod signature;
mod square;
#[cfg(test)]
mod tests;
mod wild;

use glam::{DVec2, UVec2, Vec2};
use serde::{Deserialize, Serialize};

pub use classic::Knobs;
pub use data::CutData;
pub use grid::{Grid, MAX_PIECES, MIN_PIECES, table_size};

use super::geometry::segments;
use super::spatial::SpatialHash;
use super::{Bounds, Pose, Turn};
use crate::rules::random::Random;
use curve::Curve;
use signature::Signature;

/// Pieces are numbered row by row, from 0.
pub type PieceId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    Classic(Knobs),
    Square,
    Hexagon,
    Wild,
}

impl Default for Style {
    fn default() -> Self {
        Self::Classic(Knobs::default())
    }
}

#[derive(Clone, Debug)]
pub struct Piece {
    /// A point well inside the outline.
    pub centre: DVec2,
    pub bounds: Bounds,
    pub is_border: bool,
    /// From 0 to 3. Pieces of one channel lie well apart, so they can share a distance field.
    pub channel: u8,
    /// Clockwise.
    pub sides: Vec<Side>,
    /// No part of the outline is further than this from the centre.
    pub(super) radius: f64,
    pub(super) area: f64,
}

impl Piece {
    pub fn neighbours(&self) -> impl Iterator<Item = PieceId> {
        self.sides.iter().filter_map(|side| side.neighbour)
    }

    /// A rectangle of the table that holds the piece at this pose.
    pub fn bounds_at(&self, pose: Pose) -> Bounds {
        // The circle is the tighter of the two when the turn is not a right angle.
        let circle = Bounds::around(pose.to_table(self.centre), self.radius);
        pose.bounds_to_table(self.bounds).intersection(circle)
    }
}

#[derive(Clone, Debug)]
pub struct Side {
    pub corners: [DVec2; 2],
    /// 1 for a knob, -1 for a dent, 0 on the border.
    pub polarity: i8,
    pub neighbour: Option<PieceId>,
    pub(super) signature: Signature,
    edge: u32,
    /// Whether the side runs against the direction in which its edge is stored.
    reversed: bool,
}

#[derive(Clone, Debug)]
pub struct Cut {
    data: CutData,
    pieces: Vec<Piece>,
    /// Each is shared by the pieces on its two sides.
    edges: Vec<Curve>,
    border: Vec<PieceId>,
    /// The pieces, by their bounds in the picture.
    index: SpatialHash,
}

impl Cut {
    /// Cuts a picture of `size`, as given by [`table_size`], into about `requested` pieces.
    pub fn new(size: UVec2, style: Style, requested: usize, random: &mut Random) -> Self {
        let size = table_size(size.x, size.y);
        let grid = Grid::choose(size, style, requested);
        let plan = cutter::Plan { size, style, grid };
        match style {
            Style::Classic(knobs) => plan.cut(&classic::Classic::new(&plan, knobs), random),
            Style::Square => plan.cut(&square::Square, random),
            Style::Hexagon => plan.cut(&hexagon::Hexagon, random),
            Style::Wild => plan.cut(&wild::Wild::new(&plan, random), random),
        }
    }

    pub fn size(&self) -> UVec2 {
        self.data.plan.size
    }

    pub fn style(&self) -> Style {
        self.data.plan.style
    }

    pub fn grid(&self) -> Grid {
        self.data.plan.grid
    }

    /// The picture's rectangle, which on the table is the assembly area.
    pub fn frame(&self) -> Bounds {
        self.data.plan.frame()
    }

    /// The side of a square with the area of an average piece.
    pub fn piece_size(&self) -> f64 {
        self.data.plan.piece_size()
    }

    pub fn count(&self) -> usize {
        self.pieces.len()
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn piece(&self, piece: PieceId) -> &Piece {
        &self.pieces[piece]
    }

    /// The pieces that touch the picture's border, in order.
    pub fn border(&self) -> &[PieceId] {
        &self.border
    }

    /// The steps in a full turn.
    pub fn turn_steps(&self) -> u8 {
        if self.style() == Style::Hexagon { 6 } else { 4 }
    }

    /// A turn of so many steps clockwise, or anticlockwise if negative.
    pub fn turn(&self, steps: i32) -> Turn {
        Turn(steps.rem_euclid(self.turn_steps().into()) as u8 * (Turn::FULL / self.turn_steps()))
    }

    /// The clockwise steps from upright in a turn.
    pub fn steps(&self, turn: Turn) -> u8 {
        turn.0 / (Turn::FULL / self.turn_steps())
    }

    /// A clockwise polygon within `tolerance` pixels of the outline. The first point is not repeated.
    pub fn outline(&self, piece: PieceId, tolerance: f32) -> Vec<Vec2> {
        let mut points = Vec::with_capacity(128);
        for side in &self.pieces[piece].sides {
            self.flatten_side(side, tolerance, &mut points);
            points.pop();
        }
        points
    }

    /// One side of a piece from corner to corner, within `tolerance` pixels.
    pub fn side_curve(&self, piece: PieceId, side: usize, tolerance: f32) -> Vec<Vec2> {
        let mut points = Vec::new();
        self.flatten_side(&self.pieces[piece].sides[side], tolerance, &mut points);
        points
    }

    /// Every line between two pieces, once, within `tolerance` pixels.
    pub fn edges(&self, tolerance: f32) -> impl Iterator<Item = Vec<Vec2>> {
        let sides = self.pieces.iter().flat_map(|piece| &piece.sides);
        sides.filter(|side| side.reversed).map(move |side| {
            let mut points = Vec::new();
            self.flatten_side(side, tolerance, &mut points);
            points
        })
    }

    /// Whether a picture point lies inside the piece's true outline.
    pub fn contains(&self, piece: PieceId, point: DVec2) -> bool {
        let Piece { bounds, sides, .. } = &self.pieces[piece];
        let crossed = |side: &&Side| self.edges[side.edge as usize].crosses_ray(point.as_vec2());
        bounds.contains(point) && sides.iter().filter(crossed).count() % 2 == 1
    }

    /// How far a picture point is from the piece's outline, on either side of it.
    pub(super) fn distance_to_outline(&self, piece: PieceId, point: DVec2) -> f64 {
        let point = point.as_vec2();
        let outline = self.outline(piece, self.piece_size() as f32 / 500.0);
        let squared = segments(&outline).map(|[from, to]| {
            let along = to - from;
            let share = (point - from).dot(along) / along.length_squared().max(1e-12);
            point.distance_squared(from + along * share.clamp(0.0, 1.0))
        });
        squared.fold(f32::INFINITY, f32::min).sqrt().into()
    }

    /// At least the pieces whose bounds meet an area of the picture.
    pub(super) fn pieces_near(&self, area: Bounds) -> impl Iterator<Item = PieceId> {
        self.index.near(area)
    }

    /// Whether pieces of this cut can be turned like this.
    pub(super) fn allows(&self, turn: Turn) -> bool {
        self.turn(self.steps(turn).into()) == turn
    }

    /// Always flattens in the stored direction, so that both pieces get the very same points.
    fn flatten_side(&self, side: &Side, tolerance: f32, points: &mut Vec<Vec2>) {
        let start = points.len();
        self.edges[side.edge as usize].flatten(tolerance, points);
        if side.reversed {
            points[start..].reverse();
        }
    }
}
