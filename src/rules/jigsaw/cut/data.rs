//! A cut as it is saved, and the checks of that form.

use glam::{DVec2, IVec2};
use serde::{Deserialize, Serialize};

use super::grid::{MAX_PIECES, MIN_PIECES, table_size};
use super::mesh::{Edge, Face, Mesh};
use super::plan::Plan;
use super::signature::{Signature, SignatureIndex, to_pixels, to_units};
use super::style::Outline;
use crate::rules::jigsaw::errors::require;
use crate::rules::jigsaw::{Bounds, Damaged, PieceId};

const MAX_SIDES: usize = 32;
const MAX_CONTROLS: usize = 300;
/// In piece sizes: the widest piece, and the longest control polygon of an edge.
const MAX_SPAN: f64 = 5.0;
const MAX_LENGTH: f64 = 10.0;

/// Every line of a cut, so that a change to a cutter never alters a saved puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CutData {
    pub(super) plan: Plan,
    pub(super) corners: Vec<IVec2>,
    pub(super) faces: Vec<Face>,
    /// One for each interior edge, in the mesh's order.
    pub(super) edges: Vec<EdgeData>,
    /// The same for the edges on the border, unless that is a rectangle.
    pub(super) border: Vec<EdgeData>,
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

    fn check(&self, piece_size: f64) -> Result<(), Damaged> {
        let Self { s_point, steps } = self;
        let whole_cubics = steps.is_empty() || steps.len() % 3 == 2;
        require(whole_cubics && steps.len() <= MAX_CONTROLS, t!("edges-curve-malformed"))?;
        let length: f64 = steps.iter().map(|&step| to_pixels(step).length()).sum();
        require(
            length.max(to_pixels(*s_point).length()) <= MAX_LENGTH * piece_size,
            t!("edge-too-long"),
        )
    }
}

impl CutData {
    /// The mesh of a cut that was read from a save, if its lines tile the picture.
    pub(super) fn checked_mesh(&self) -> Result<Mesh, Damaged> {
        self.check_counts()?;
        self.check_faces()?;
        let mesh = Mesh::link(self.faces.iter().map(|face| &face.corners[..]), self.corners.len())?;
        self.check_border(&mesh)?;
        self.check_edges(&mesh)?;
        Ok(mesh)
    }

    pub(super) fn centre(&self, piece: PieceId) -> DVec2 {
        let face = &self.faces[piece];
        face.centre.map_or_else(
            || self.polygon(face).sum::<DVec2>() / face.corners.len() as f64,
            to_pixels,
        )
    }

    fn polygon(&self, face: &Face) -> impl Iterator<Item = DVec2> {
        face.corners.iter().map(|&corner| to_pixels(self.corners[corner as usize]))
    }

    pub(super) fn ends(&self, edge: &Edge) -> [IVec2; 2] {
        edge.corners.map(|corner| self.corners[corner])
    }

    fn check_counts(&self) -> Result<(), Damaged> {
        let Plan { size, .. } = self.plan;
        require(size == table_size(size.x, size.y), t!("pictures-size-wrong"))?;
        let count = self.faces.len();
        let planned = self.plan.area().area() / self.plan.piece_size().powi(2);
        let allowed = (MIN_PIECES..=MAX_PIECES).contains(&count)
            && (0.4..1.5).contains(&(count as f64 / planned));
        require(allowed, t!("number-pieces-wrong"))?;
        require(self.corners.len() <= count * MAX_SIDES, t!("there-too-many-corners"))
    }

    fn check_faces(&self) -> Result<(), Damaged> {
        let (frame, size) = (self.plan.frame(), self.plan.piece_size());
        let inside = self.corners.iter().all(|&corner| frame.contains(to_pixels(corner)));
        require(inside, t!("corner-lies-outside-picture"))?;
        for face in &self.faces {
            require((3..=MAX_SIDES).contains(&face.corners.len()), t!("piece-too-few-or"))?;
            let known = face.corners.iter().all(|&corner| (corner as usize) < self.corners.len());
            require(known, t!("piece-names-missing-corner"))?;
            let span = Bounds::of_points(self.polygon(face)).size().max_element();
            require(span <= MAX_SPAN * size, t!("piece-too-large"))?;
        }
        Ok(())
    }

    /// Unshared edges must go once round the frame; the faces then cover the picture once.
    fn check_border(&self, mesh: &Mesh) -> Result<(), Damaged> {
        let sides = mesh.edges.len() - mesh.interior_edges().count();
        let is_shaped = self.plan.outline != Outline::Rectangle;
        require(self.border.len() == if is_shaped { sides } else { 0 }, t!("border-not-whole"))?;
        if is_shaped {
            return self.border.iter().try_for_each(|edge| edge.check(self.plan.piece_size()));
        }
        let far = to_units(self.plan.frame().max);
        let mut length = 0;
        for edge in mesh.edges.iter().filter(|edge| edge.other.is_none()) {
            let [from, to] = self.ends(edge);
            let on_frame = from.cmpeq(to) & (from.cmpeq(IVec2::ZERO) | from.cmpeq(far));
            require(on_frame.any(), t!("there-gap-between-pieces"))?;
            length += i64::from((to - from).abs().max_element());
        }
        require(length == 2 * i64::from(far.x + far.y), t!("border-not-whole"))
    }

    fn check_edges(&self, mesh: &Mesh) -> Result<(), Damaged> {
        require(mesh.interior_edges().count() == self.edges.len(), t!("number-edges-wrong"))?;
        let size = self.plan.piece_size();
        let mut signatures = SignatureIndex::with_room_for(self.edges.len());
        for (edge, data @ EdgeData { s_point, .. }) in mesh.interior_edges().zip(&self.edges) {
            data.check(size)?;
            let ends @ [from, to] = self.ends(edge);
            require(to_pixels(to - from).length() >= 0.1 * size, t!("edge-too-short"))?;
            require(
                signatures.admit(Signature::of(ends, from + *s_point)),
                t!("two-edges-are-alike"),
            )?;
        }
        Ok(())
    }
}
