//! What a style of cut must supply.

use glam::{DVec2, dvec2};
use rand::RngExt;

use super::lattice::Lattice;
use super::plan::Plan;
use crate::rules::random::Random;

pub trait Cutter {
    /// Corners and cells that tile the plan's area, from the origin.
    fn lattice(&self, plan: &Plan, random: &mut Random) -> Lattice;

    /// A random shape for an interior edge. It is asked again until the shape will do.
    fn edge(&self, chord: &Chord, random: &mut Random) -> Shape {
        Shape { controls: vec![], s_point: chord.unseen_s_point(random) }
    }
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
    /// A gentle bend, for an edge too short for anything more.
    pub fn wave(&self, random: &mut Random) -> Shape {
        let swing = random.random_range(0.15..0.3) * either_sign(random);
        let controls = [dvec2(0.35, swing), dvec2(0.65, -swing)].map(|point| point * self.length);
        Shape { controls: controls.into(), s_point: self.unseen_s_point(random) }
    }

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
