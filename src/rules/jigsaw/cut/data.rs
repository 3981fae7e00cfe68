//! A cut as it is saved: checking that form, and building the pieces from it.

use glam::{DVec2, IVec2};
use serde::{Deserialize, Serialize};

use super::curve::Curve;
use super::cutter::Plan;
use super::mesh::{Edge, Face, Mesh};
use super::signature::{Ledger, Signature, to_pixels, to_units};
use super::{Cut, MAX_PIECES, MIN_PIECES, Piece, PieceId, Side, table_size};
use crate::rules::jigsaw::geometry::signed_area;
use crate::rules::jigsaw::spatial::SpatialHash;
use crate::rules::jigsaw::{Bounds, Damaged, require};

const MAX_SIDES: usize = 8;
const MAX_CONTROLS: usize = 35;
/// No piece is wider, and no edge's control polygon longer, than so many piece sizes.
const MAX_SPAN: f64 = 5.0;
/// How loosely a piece's bounds may fit it, in piece sizes.
const BOUNDS_SLACK: f64 = 0.008;

/// Every line of a cut, so that a change to a cutter never alters a saved puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CutData {
    pub(super) plan: Plan,
    pub(super) corners: Vec<IVec2>,
    pub(super) faces: Vec<Face>,
    /// One for each interior edge, in the mesh's order.
    pub(super) edges: Vec<EdgeData>,
}

/// Points are stored as differences, which are small and so encode in few bytes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EdgeData {
    /// From the first corner.
    pub s_point: IVec2,
    /// From each control point to the next, starting at the first corner.
    pub steps: Vec<IVec2>,
}

impl EdgeData {
    /// Both are given from the first corner.
    pub fn new(s_point: IVec2, controls: impl Iterator<Item = IVec2>) -> Self {
        let mut last = IVec2::ZERO;
        let steps = controls.map(|point| point - std::mem::replace(&mut last, point)).collect();
        Self { s_point, steps }
    }
}

impl Cut {
    pub fn to_data(&self) -> CutData {
        self.data.clone()
    }

    pub fn from_data(data: CutData) -> Result<Self, Damaged> {
        data.check_counts()?;
        data.check_faces()?;
        let mesh = Mesh::link(&data.faces, data.corners.len())?;
        data.check_border(&mesh)?;
        data.check_edges(&mesh)?;
        let cut = data.assemble(&mesh);
        let room = cut.frame().grown(1.0);
        for (id, piece) in cut.pieces.iter().enumerate() {
            require(id == 0 || piece.neighbours().any(|other| other < id), "a piece is cut off")?;
            require(cut.contains(id, piece.centre), "a piece does not hold its centre")?;
            let inside = room.encloses(piece.bounds.grown(-BOUNDS_SLACK * cut.piece_size()));
            require(inside, "a piece leaves the picture")?;
        }
        Ok(cut)
    }
}

impl CutData {
    /// The mean of a piece's corners.
    pub(super) fn centre(&self, piece: PieceId) -> DVec2 {
        let face = &self.faces[piece];
        self.polygon(face).sum::<DVec2>() / face.corners.len() as f64
    }

    fn polygon(&self, face: &Face) -> impl Iterator<Item = DVec2> {
        face.corners.iter().map(|&corner| to_pixels(self.corners[corner as usize]))
    }

    fn ends(&self, edge: &Edge) -> [IVec2; 2] {
        edge.corners.map(|corner| self.corners[corner])
    }

    fn check_counts(&self) -> Result<(), Damaged> {
        let Plan { size, grid, .. } = self.plan;
        require(size == table_size(size.x, size.y), "the picture's size is wrong")?;
        let count = self.faces.len();
        let allowed = (MIN_PIECES..=MAX_PIECES).contains(&count) && count == grid.count();
        require(allowed, "the number of pieces is wrong")?;
        require(self.corners.len() <= count * MAX_SIDES, "there are too many corners")
    }

    fn check_faces(&self) -> Result<(), Damaged> {
        let (frame, size) = (self.plan.frame(), self.plan.piece_size());
        let inside = self.corners.iter().all(|&corner| frame.contains(to_pixels(corner)));
        require(inside, "a corner lies outside the picture")?;
        for face in &self.faces {
            require(face.channel < 4, "a piece has an unknown channel")?;
            require(
                (3..=MAX_SIDES).contains(&face.corners.len()),
                "a piece has too few or too many sides",
            )?;
            let known = face.corners.iter().all(|&corner| (corner as usize) < self.corners.len());
            require(known, "a piece names a missing corner")?;
            let polygon: Vec<DVec2> = self.polygon(face).collect();
            require(signed_area(&polygon) >= 0.1 * size * size, "a piece is too small")?;
            let span = Bounds::of_points(polygon).size().max_element();
            require(span <= MAX_SPAN * size, "a piece is too large")?;
        }
        Ok(())
    }

    /// Unshared edges must go once round the frame; the faces then cover the picture once.
    fn check_border(&self, mesh: &Mesh) -> Result<(), Damaged> {
        let far = to_units(self.plan.frame().max);
        let mut length = 0;
        for edge in mesh.edges.iter().filter(|edge| edge.other.is_none()) {
            let [from, to] = self.ends(edge);
            let on_frame = from.cmpeq(to) & (from.cmpeq(IVec2::ZERO) | from.cmpeq(far));
            require(on_frame.any(), "there is a gap between pieces")?;
            length += i64::from((to - from).abs().max_element());
        }
        require(length == 2 * i64::from(far.x + far.y), "the border is not whole")
    }

    fn check_edges(&self, mesh: &Mesh) -> Result<(), Damaged> {
        require(mesh.interior_edges().count() == self.edges.len(), "the number of edges is wrong")?;
        let size = self.plan.piece_size();
        let mut ledger = Ledger::with_room_for(self.edges.len());
        for (edge, EdgeData { s_point, steps }) in mesh.interior_edges().zip(&self.edges) {
            let whole_cubics = steps.is_empty() || steps.len() % 3 == 2;
            require(whole_cubics && steps.len() <= MAX_CONTROLS, "an edge's curve is malformed")?;
            let length: f64 = steps.iter().map(|&step| to_pixels(step).length()).sum();
            let span = length.max(to_pixels(*s_point).length());
            require(span <= MAX_SPAN * size, "an edge is too long")?;
            let ends @ [from, to] = self.ends(edge);
            require(to_pixels(to - from).length() >= 0.1 * size, "an edge is too short")?;
            require(ledger.admit(Signature::of(ends, from + *s_point)), "two edges are alike")?;
        }
        Ok(())
    }

    /// The data must be a cutter's own, or have passed the checks.
    pub(super) fn assemble(self, mesh: &Mesh) -> Cut {
        let mut shapes = self.edges.iter();
        let (edges, owners_sides): (Vec<Curve>, Vec<Side>) = (0..)
            .zip(&mesh.edges)
            .map(|(id, edge)| self.build_edge(id, edge, edge.other.and_then(|_| shapes.next())))
            .unzip();

        let mut side_edges = mesh.side_edges.iter().map(|&edge| edge as usize);
        let pieces = self.faces.iter().enumerate().map(|(piece, face)| {
            let side = |edge: usize| match mesh.edges[edge].owner {
                owner if owner == piece => owners_sides[edge].clone(),
                owner => mate_of(&owners_sides[edge], owner),
            };
            let sides: Vec<Side> = side_edges.by_ref().take(face.corners.len()).map(side).collect();
            Piece {
                centre: self.centre(piece),
                is_border: sides.iter().any(|side| side.neighbour.is_none()),
                channel: face.channel,
                sides,
                bounds: Bounds::EMPTY,
                radius: 0.0,
                area: 0.0,
            }
        });
        let pieces: Vec<Piece> = pieces.collect();
        let border = (0..pieces.len()).filter(|&piece| pieces[piece].is_border).collect();
        let index = SpatialHash::new(self.plan.piece_size(), pieces.len());
        let mut cut = Cut { data: self, pieces, edges, border, index };
        measure_pieces(&mut cut);
        cut
    }

    /// An edge's curve, and the side that it gives its owner.
    fn build_edge(&self, id: u32, edge: &Edge, shape: Option<&EdgeData>) -> (Curve, Side) {
        let ends @ [from, to] = self.ends(edge);
        let mut point = from;
        let controls = shape.map_or(&[][..], |shape| &shape.steps).iter().map(|&step| {
            point += step;
            point
        });
        let points = [from].into_iter().chain(controls).chain([to]);
        let curve = Curve(points.map(|point| to_pixels(point).as_vec2()).collect());
        let (polarity, signature) = shape.map_or_else(Default::default, |shape| {
            let is_dent = (to - from).as_dvec2().perp_dot(shape.s_point.as_dvec2()) > 0.0;
            (if is_dent { -1 } else { 1 }, Signature::of(ends, from + shape.s_point))
        });
        let corners = ends.map(to_pixels);
        (
            curve,
            Side { corners, polarity, neighbour: edge.other, signature, edge: id, reversed: false },
        )
    }
}

/// The side that faces `side` of the piece `owner`.
fn mate_of(side: &Side, owner: PieceId) -> Side {
    Side {
        corners: [side.corners[1], side.corners[0]],
        polarity: -side.polarity,
        neighbour: Some(owner),
        signature: side.signature.reversed(),
        edge: side.edge,
        reversed: true,
    }
}

/// Fills in what follows from the outlines, and indexes the pieces.
fn measure_pieces(cut: &mut Cut) {
    let slack = BOUNDS_SLACK * cut.piece_size();
    let mut outline = Vec::new();
    for id in 0..cut.count() {
        outline.clear();
        outline.extend(cut.outline(id, slack as f32).iter().map(|point| point.as_dvec2()));
        let piece = &mut cut.pieces[id];
        let squared_distances = outline.iter().map(|point| point.distance_squared(piece.centre));
        piece.radius = squared_distances.fold(0.0, f64::max).sqrt() + slack;
        piece.area = signed_area(&outline);
        piece.bounds = Bounds::of_points(outline.iter().copied()).grown(slack);
        cut.index.relocate(id, None, Some(piece.bounds));
    }
}
