//! Die-cut pieces: on every edge, two shoulders, a narrow neck and a round head.

use glam::{DVec2, dvec2};
use rand::RngExt;

use super::cutter::{Chord, Cutter, Shape};
use super::lattice::Lattice;
use super::plan::Plan;
use super::square::jittered_lattice;
use super::style::Knobs;
use crate::rules::random::Random;

const CORNER_JITTER: f64 = 0.04;
/// The share of knobs that point as on the usual piece, with two knobs opposite two dents.
const USUAL_SHARE: f64 = 0.78;

/// An edge with less room than this share of the usual gets no knob.
const SMALLEST_KNOBBED: f64 = 0.55;

impl Knobs {
    pub const ALL: [Self; 5] =
        [Self::Mixed, Self::Round, Self::Broad, Self::Pointed, Self::Leaning];

    pub fn name(self) -> &'static str {
        match self {
            Self::Mixed => t!("knobs-mixed"),
            Self::Round => t!("knobs-round"),
            Self::Broad => t!("knobs-broad"),
            Self::Pointed => t!("knobs-pointed"),
            Self::Leaning => t!("knobs-leaning"),
        }
    }

    fn pattern(self, random: &mut Random) -> Pattern {
        match self {
            Self::Round => ROUND,
            Self::Broad => BROAD,
            Self::Pointed => POINTED,
            Self::Leaning => LEANING,
            Self::Mixed => {
                let mix = [ROUND, ROUND, ROUND, BROAD, BROAD, POINTED, LEANING];
                mix[random.random_range(0..mix.len())]
            }
        }
    }
}

/// A knob is a circle, the head, resting between two smaller ones that hollow out the neck.
/// Lengths are shares of a cell's shorter side.
#[derive(Clone, Copy)]
struct Pattern {
    head_radius: f64,
    hollow_radius: f64,
    /// The sine of the slope from a hollow's centre to the head's. More makes a narrower neck.
    undercut: f64,
    stretch: DVec2,
    /// How far the tip is drawn out of the circle.
    peak: f64,
    lean: f64,
}

const ROUND: Pattern = Pattern {
    head_radius: 0.134,
    hollow_radius: 0.062,
    undercut: 0.6,
    stretch: dvec2(1.07, 0.98),
    peak: 0.0,
    lean: 0.0,
};
const BROAD: Pattern = Pattern { hollow_radius: 0.055, stretch: dvec2(1.28, 0.86), ..ROUND };
const POINTED: Pattern =
    Pattern { stretch: dvec2(1.08, 0.86), undercut: 0.63, peak: 0.045, ..ROUND };
const LEANING: Pattern = Pattern { stretch: dvec2(1.02, 0.97), lean: 0.34, ..ROUND };

pub struct Classic {
    knobs: Knobs,
    /// A cell's shorter side.
    unit: f64,
    corners_in_row: usize,
}

impl Classic {
    pub fn new(plan: &Plan, knobs: Knobs) -> Self {
        let corners_in_row = plan.grid.columns as usize + 1;
        Self {
            knobs,
            unit: plan.cell_size().min_element() / plan.style.pieces_per_cell().sqrt(),
            corners_in_row,
        }
    }

    /// Which side of the chord the knob is on, as the sign of y.
    fn facing(&self, chord: &Chord, random: &mut Random) -> f64 {
        let first = chord.corners[0];
        let chequer = (first / self.corners_in_row + first % self.corners_in_row).is_multiple_of(2);
        if chequer == random.random_bool(USUAL_SHARE) { 1.0 } else { -1.0 }
    }
}

impl Cutter for Classic {
    fn lattice(&self, plan: &Plan, random: &mut Random) -> Lattice {
        jittered_lattice(plan, CORNER_JITTER, random)
    }

    fn edge(&self, chord: &Chord, random: &mut Random) -> Shape {
        let room = chord.centres[0].y.min(-chord.centres[1].y);
        let unit = self.unit.min(1.15 * chord.length).min(2.3 * room);
        if unit < SMALLEST_KNOBBED * self.unit {
            return chord.wave(random);
        }
        let pattern = self.knobs.pattern(random);
        let facing = self.facing(chord, random);
        let scale = pattern.stretch * unit * random.random_range(0.93..1.06);
        let middle = chord.length * random.random_range(0.455..0.545);
        // The shoulders sink towards the neck, which gives pieces their flared corners.
        let dip = unit * random.random_range(0.035..0.065);
        let towards_middle = (chord.length / 2.0 - middle).signum();
        let lean = pattern.lean * towards_middle + random.random_range(-0.07..0.07);
        let half = pattern.half_knob(random.random_range(-0.04..0.04));
        let place = |point: DVec2, hand: f64| {
            let point = point * scale;
            dvec2(middle + hand * point.x + lean * point.y, point.y - dip)
        };

        let mut flank = |corner: f64, hand: f64| {
            let knob = half.map(|point| place(point, hand));
            let run = knob[0].x - corner;
            let leaving = dvec2(corner + run * 0.35, -dip * random.random_range(0.05..0.45));
            [leaving, dvec2(corner + run * 0.68, -dip)].into_iter().chain(knob)
        };
        let (rising, falling) = (flank(0.0, -1.0), flank(chord.length, 1.0));
        let face = |point: DVec2| dvec2(point.x, point.y * facing);
        Shape {
            controls: rising.chain(falling.rev().skip(1)).map(face).collect(),
            s_point: face(place(half[6], 1.0)),
        }
    }
}

impl Pattern {
    /// Two cubics, from the foot of the neck at y = 0 to the tip at x = 0.
    fn half_knob(&self, extra_undercut: f64) -> [DVec2; 7] {
        let (head, hollow) = (self.head_radius, self.hollow_radius);
        let sine = self.undercut + extra_undercut;
        let cosine = (1.0 - sine * sine).sqrt();
        // Both arcs span a right angle plus the slope. A handle is 4/3 tan(arc / 4) radii, found by
        // half-angle formulas because square roots, unlike tangents, agree on every platform.
        let handle = 4.0 / 3.0 * ((1.0 + sine) / 2.0).sqrt() / (1.0 + ((1.0 - sine) / 2.0).sqrt());
        let foot = dvec2((head + hollow) * cosine, 0.0);
        let touch = dvec2(head * cosine, hollow * (1.0 + sine));
        let tangent = dvec2(sine, cosine);
        let tip = dvec2(0.0, touch.y + head * (1.0 + sine) + self.peak);
        [
            foot,
            foot - DVec2::X * handle * hollow,
            touch - tangent * handle * hollow,
            touch,
            touch + tangent * (handle * head + 0.6 * self.peak),
            tip + DVec2::X * (handle * head - 1.5 * self.peak),
            tip,
        ]
    }
}
