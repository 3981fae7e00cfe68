//! Pieces like coral: a honeycomb that is stirred until no rows show, with winding lobes.

use glam::{DVec2, dvec2};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::cutter::{Chord, Cutter, Shape, either_sign};
use super::hexagon::Hexagon;
use super::lattice::Lattice;
use super::plan::Plan;
use crate::rules::random::Random;

/// The share of edges at which a flip is tried.
const FLIPPED: f64 = 0.14;
const RELAXATIONS: usize = 3;
/// In piece sizes.
const JITTER: f64 = 0.05;
const SHORTEST_LOBED: f64 = 0.36;

/// The control points of a quadratic spline. x runs along the chord, and y is 1 at a piece's
/// centre. All lie within the diamond between the two centres, which no other edge enters.
const MOTIFS: [&[[f64; 2]]; 4] = [
    // Two lobes that hook into each other.
    &[
        [0.2, -0.06],
        [0.43, 0.1],
        [0.24, 0.36],
        [0.42, 0.72],
        [0.7, 0.48],
        [0.62, 0.16],
        [0.38, -0.16],
        [0.3, -0.48],
        [0.58, -0.72],
        [0.76, -0.36],
        [0.57, -0.1],
        [0.8, 0.06],
    ],
    // One long lobe.
    &[
        [0.16, -0.16],
        [0.42, -0.3],
        [0.44, 0.08],
        [0.24, 0.34],
        [0.44, 0.76],
        [0.72, 0.44],
        [0.64, 0.1],
        [0.62, -0.3],
        [0.84, -0.2],
    ],
    // A wave that curls over.
    &[
        [0.16, 0.1],
        [0.3, 0.5],
        [0.56, 0.72],
        [0.78, 0.32],
        [0.6, 0.14],
        [0.5, 0.3],
        [0.34, 0.06],
        [0.28, -0.42],
        [0.56, -0.66],
        [0.66, -0.14],
        [0.86, -0.08],
    ],
    // A broad head on a bent stalk.
    &[
        [0.2, -0.2],
        [0.5, -0.5],
        [0.5, -0.02],
        [0.16, 0.14],
        [0.34, 0.58],
        [0.56, 0.7],
        [0.78, 0.3],
        [0.68, 0.0],
        [0.78, -0.24],
    ],
];

pub struct Grown {
    pub piece_size: f64,
}

impl Cutter for Grown {
    fn lattice(&self, plan: &Plan, random: &mut Random) -> Lattice {
        let mut lattice = Hexagon.lattice(plan, random);
        flip_some_edges(&mut lattice, random);
        let cells_at = lattice.cells_at_corners();
        for _ in 0..RELAXATIONS {
            let middles: Vec<_> = lattice.cells.iter().map(|cell| lattice.middle(cell)).collect();
            for (corner, cells) in
                lattice.corners.iter_mut().zip(&cells_at).filter(|(_, it)| it.len() == 3)
            {
                let stray = dvec2(random.random_range(-1.0..1.0), random.random_range(-1.0..1.0));
                let between = cells.iter().map(|&cell| middles[cell]).sum::<DVec2>() / 3.0;
                *corner = between + stray * JITTER * self.piece_size;
            }
        }
        lattice.renumber(self.piece_size);
        lattice
    }

    fn edge(&self, chord: &Chord, random: &mut Random) -> Shape {
        let Some(motif) =
            MOTIFS.choose(random).filter(|_| chord.length > SHORTEST_LOBED * self.piece_size)
        else {
            return chord.wave(random);
        };
        let (side, reach) = (either_sign(random), random.random_range(0.85..1.0));
        let mut points: Vec<_> = motif.iter().map(|&[x, y]| dvec2(x, y * side * reach)).collect();
        if random.random() {
            points = points.iter().rev().map(|point| point.with_x(1.0 - point.x)).collect();
        }
        let middle = dvec2(chord.length / 2.0, 0.0);
        for point in &mut points {
            let centre = chord.centres[usize::from(point.y < 0.0)];
            *point = dvec2(point.x * chord.length, 0.0) + (centre - middle) * point.y.abs();
        }
        Shape { controls: spline(&points, 2.0 * middle), s_point: chord.unseen_s_point(random) }
    }
}

/// The inner Bézier control points of a smooth curve from the origin to `end`.
fn spline(points: &[DVec2], end: DVec2) -> Vec<DVec2> {
    // A little under a parabola's two thirds, which is nearer to a circle.
    const HANDLE: f64 = 0.62;
    let (mut controls, mut from) = (Vec::with_capacity(3 * points.len()), DVec2::ZERO);
    for (index, &via) in points.iter().enumerate() {
        let to = points.get(index + 1).map_or(end, |&next| via.midpoint(next));
        controls.extend([from.lerp(via, HANDLE), to.lerp(via, HANDLE), to]);
        from = to;
    }
    controls.pop();
    controls
}

/// Turns edges by a quarter, which makes two of the hexagons there pentagons and two heptagons.
fn flip_some_edges(lattice: &mut Lattice, random: &mut Random) {
    let cells_at = lattice.cells_at_corners();
    let is_inner = |corners: &[u32]| corners.iter().all(|&it| cells_at[it as usize].len() == 3);
    let mut is_free: Vec<_> = lattice.cells.iter().map(|cell| is_inner(&cell.corners)).collect();
    let mut edges = lattice.mesh().edges;
    edges.shuffle(random);
    edges.truncate((edges.len() as f64 * FLIPPED) as usize);
    for edge in edges {
        let ([a, b], Some(left)) = (edge.corners, edge.other) else { continue };
        let (right, left) = (edge.owner.index(), left.index());
        let third =
            |corner: usize| cells_at[corner].iter().copied().find(|&it| it != left && it != right);
        let (Some(behind), Some(ahead)) = (third(a), third(b)) else { continue };
        let cells = [left, right, behind, ahead];
        if !cells.iter().all(|&cell| is_free[cell]) {
            continue;
        }
        for cell in cells {
            is_free[cell] = false;
        }
        let middle = lattice.corners[a].midpoint(lattice.corners[b]);
        let across = (lattice.corners[b] - middle).perp();
        (lattice.corners[a], lattice.corners[b]) = (middle + across, middle - across);
        let [a, b] = [a as u32, b as u32];
        lattice.cells[right].corners.retain(|&corner| corner != b);
        lattice.cells[left].corners.retain(|&corner| corner != a);
        for (cell, old, new) in [(behind, a, b), (ahead, b, a)] {
            let corners = &mut lattice.cells[cell].corners;
            corners.insert(corners.iter().position(|&corner| corner == old).unwrap_or(0), new);
        }
    }
}
