//! Flowing lines that swirl through their crossings, around pieces of very different shapes.

use glam::{DVec2, dvec2};
use rand::RngExt;

use super::curve::Curve;
use super::cutter::{Chord, Cutter, Shape, either_sign};
use super::lattice::Lattice;
use super::plan::Plan;
use super::square::{corner_grid, jittered_lattice};
use crate::rules::random::Random;

const CORNER_JITTER: f64 = 0.17;
/// How far an edge may swing from its chord, as a share of a cell's shorter side.
const MAX_SWING: f64 = 0.21;
/// The share of the way to a piece's centre that its edges may use.
const TERRITORY: f64 = 0.86;

/// A point that an edge passes through, and its Bézier handle there, in lengths of the chord.
type Node = (DVec2, DVec2);

const WAVE: &[Node] =
    &[(dvec2(0.33, 0.14), dvec2(0.13, 0.0)), (dvec2(0.67, -0.14), dvec2(0.13, 0.0))];
const CURL: &[Node] = &[
    (dvec2(0.43, 0.18), dvec2(0.15, 0.0)),
    (dvec2(0.5, 0.0), dvec2(-0.06, -0.06)),
    (dvec2(0.57, -0.18), dvec2(0.15, 0.0)),
];
const LOBE: &[Node] = &[
    (dvec2(0.27, -0.09), dvec2(0.13, 0.0)),
    (dvec2(0.5, 0.21), dvec2(0.19, 0.0)),
    (dvec2(0.73, -0.09), dvec2(0.13, 0.0)),
];
const BREAKER: &[Node] = &[
    (dvec2(0.55, 0.2), dvec2(0.17, 0.0)),
    (dvec2(0.64, 0.04), dvec2(-0.05, -0.06)),
    (dvec2(0.72, -0.09), dvec2(0.1, 0.0)),
];

pub struct Wild {
    /// A cell's shorter side.
    unit: f64,
    /// For each corner, the rotation of both lines that cross there.
    twists: Vec<DVec2>,
}

impl Wild {
    pub fn new(plan: &Plan, random: &mut Random) -> Self {
        let twist = |_| dvec2(1.0, random.random_range(-0.35..0.35)).normalize();
        let twists = corner_grid(plan.grid).cells().map(twist).collect();
        Self { unit: plan.cell_size().min_element(), twists }
    }

    /// The direction of the line through a corner, in the chord's coordinates. The next edge
    /// along finds the same, so lines flow on without a kink.
    fn flow(&self, chord: &Chord, corner: usize) -> DVec2 {
        let DVec2 { x, y } = chord.direction;
        let axis = if x.abs() > y.abs() { dvec2(x.signum(), 0.0) } else { dvec2(0.0, y.signum()) };
        let flow = self.twists.get(corner).map(|twist| dvec2(x, -y).rotate(twist.rotate(axis)));
        // A spoke to a figure or an outline runs along no line of the grid.
        flow.filter(|flow| flow.x > 0.7).unwrap_or(DVec2::X)
    }

    /// The factor on y that keeps a curve between its corners and the two pieces' centres.
    /// Those regions do not overlap, so no two edges can cross.
    fn squeeze(&self, chord: &Chord, controls: &[DVec2]) -> f64 {
        let end = dvec2(chord.length, 0.0);
        let all = [DVec2::ZERO].into_iter().chain(controls.iter().copied()).chain([end]);
        let mut samples = Vec::with_capacity(64);
        Curve(all.map(|point| point.as_vec2()).collect())
            .flatten(self.unit as f32 / 400.0, &mut samples);
        let allowed = |point: DVec2| {
            let centre = chord.centres[usize::from(point.y < 0.0)];
            let share = (point.x / centre.x).min((end.x - point.x) / (end.x - centre.x));
            (share * centre.y.abs() * TERRITORY).min(MAX_SWING * self.unit) / point.y.abs()
        };
        let between = &samples[1..samples.len() - 1];
        between.iter().map(|point| allowed(point.as_dvec2())).fold(1.0, f64::min)
    }
}

impl Cutter for Wild {
    fn lattice(&self, plan: &Plan, random: &mut Random) -> Lattice {
        jittered_lattice(plan, CORNER_JITTER, random)
    }

    fn edge(&self, chord: &Chord, random: &mut Random) -> Shape {
        let motifs = [WAVE, CURL, LOBE, BREAKER];
        let mut nodes = motifs[random.random_range(0..motifs.len())].to_vec();
        if random.random() {
            nodes.reverse();
            for (point, handle) in &mut nodes {
                (point.x, handle.y) = (1.0 - point.x, -handle.y);
            }
        }
        let swing = random.random_range(0.8..1.15) * either_sign(random);
        let scale = dvec2(chord.length, chord.length.min(self.unit) * swing);
        let slide = dvec2(random.random_range(-0.03..0.03), 0.0);

        let [leaving, arriving] =
            chord.corners.map(|corner| self.flow(chord, corner) * 0.13 * chord.length);
        let mut controls = vec![leaving];
        for (point, handle) in nodes {
            controls.extend([point - handle, point, point + handle].map(|at| (at + slide) * scale));
        }
        controls.push(dvec2(chord.length, 0.0) - arriving);

        let squeeze = self.squeeze(chord, &controls);
        for point in &mut controls {
            point.y *= squeeze;
        }
        Shape { controls, s_point: chord.unseen_s_point(random) }
    }
}
