//! What a style of cut must supply, and the builder that all styles share.

use glam::{DVec2, IVec2, UVec2, dvec2};
use rand::RngExt;

use super::data::{CutData, EdgeData};
use super::mesh::{Face, Mesh};
use super::plan::Plan;
use super::signature::{Signature, SignatureIndex, to_pixels, to_units};
use crate::rules::random::Random;

pub trait Cutter {
    /// Corners and faces. Every face but the first must touch an earlier one.
    fn lattice(&self, plan: &Plan, random: &mut Random) -> Lattice;

    /// A random shape for an interior edge. It is asked again until the signature is unique.
    fn edge(&self, chord: &Chord, random: &mut Random) -> Shape {
        Shape { controls: vec![], s_point: chord.unseen_s_point(random) }
    }
}

pub struct Lattice {
    pub corners: Vec<DVec2>,
    pub faces: Vec<Face>,
}

/// The straight line between an edge's corners. In its own coordinates it runs from the origin
/// to `(length, 0)`.
pub struct Chord {
    pub corners: [usize; 2],
    pub length: f64,
    /// Its direction in the picture.
    pub direction: DVec2,
    /// The centres of the two pieces in the chord's coordinates: at positive y, then negative.
    pub centres: [DVec2; 2],
}

impl Chord {
    /// An s-point for an edge that has no knob to put it on.
    pub fn unseen_s_point(&self, random: &mut Random) -> DVec2 {
        let depth = random.random_range(0.05..0.45) * either_sign(random);
        dvec2(random.random_range(0.1..0.9), depth) * self.length
    }
}

/// An edge, in its chord's coordinates.
pub struct Shape {
    /// Bézier control points between the corners; none for a straight edge.
    pub controls: Vec<DVec2>,
    pub s_point: DVec2,
}

pub fn either_sign(random: &mut Random) -> f64 {
    if random.random() { 1.0 } else { -1.0 }
}

/// Gives the cells around any cell other channels than its own.
pub fn channel(cell: UVec2) -> u8 {
    (cell.x % 2 + 2 * (cell.y % 2)) as u8
}

/// Every line of a cut, each inner edge with a signature of its own.
pub fn draw_lines(plan: Plan, cutter: &impl Cutter, random: &mut Random) -> (CutData, Mesh) {
    let Lattice { corners, faces } = cutter.lattice(&plan, random);
    let corners: Vec<IVec2> = corners.into_iter().map(to_units).collect();
    let mesh = Mesh::link(&faces, corners.len()).expect("a cutter's faces tile the picture");
    let mut data = CutData { plan, corners, faces, edges: Vec::with_capacity(mesh.edges.len()) };
    let mut signatures = SignatureIndex::with_room_for(mesh.edges.len());
    for edge in &mesh.edges {
        let Some(other) = edge.other else { continue };
        let ends = edge.corners.map(|corner| data.corners[corner]);
        let [from, to] = ends.map(to_pixels);
        let direction = (to - from).normalize();
        let centres = [edge.owner, other].map(|piece| {
            let centre = data.centre(piece) - from;
            dvec2(direction.dot(centre), direction.perp_dot(centre))
        });
        let chord = Chord { corners: edge.corners, length: from.distance(to), direction, centres };
        let place = |point: DVec2| to_units(direction.rotate(point));
        let shape = loop {
            let shape = cutter.edge(&chord, random);
            if signatures.admit(Signature::of(ends, ends[0] + place(shape.s_point))) {
                break shape;
            }
        };
        data.edges.push(EdgeData::new(place(shape.s_point), shape.controls.into_iter().map(place)));
    }
    (data, mesh)
}
