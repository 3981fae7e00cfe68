//! Draws every edge of a lattice, each with a signature of its own.

use glam::{DVec2, IVec2, dvec2};

use super::curve::Curve;
use super::cutter::{Chord, Cutter, Shape};
use super::data::{CutData, EdgeData};
use super::lattice::Lattice;
use super::mesh::{Edge, Face, Mesh};
use super::plan::Plan;
use super::polygon::{deepest_point, distance_squared};
use super::signature::{Signature, SignatureIndex, to_pixels, to_units};
use crate::rules::jigsaw::Bounds;
use crate::rules::random::Random;

/// In piece sizes: the thinnest wall that an edge may leave in an irregular piece.
const THINNEST_WALL: f64 = 0.09;
const FLATNESS: f64 = 0.015;
/// After so many shapes that do not fit, each further one is flatter, until one is straight.
const FULL_TRIES: u32 = 10;
const FLATTENING: f64 = 0.15;

/// An edge of an irregular cell as it now stands: drawn, or still its chord.
#[derive(Clone)]
struct Line {
    points: Vec<DVec2>,
    bounds: Bounds,
}

struct Drawing<'a> {
    lattice: &'a Lattice,
    mesh: &'a Mesh,
    piece_size: f64,
    /// By cell.
    sides: Vec<&'a [u32]>,
    /// By edge.
    lines: Vec<Option<Line>>,
}

pub fn draw_lines(
    plan: Plan,
    mut lattice: Lattice,
    cutter: &dyn Cutter,
    random: &mut Random,
) -> (CutData, Mesh) {
    let corners: Vec<IVec2> = lattice.corners.iter().copied().map(to_units).collect();
    lattice.corners = corners.iter().copied().map(to_pixels).collect();
    let mesh = lattice.mesh();
    let mut drawing = Drawing::new(&lattice, &mesh, plan.piece_size());
    let mut signatures = SignatureIndex::with_room_for(mesh.edges.len());
    let (mut edges, mut border) = (Vec::with_capacity(mesh.edges.len()), Vec::new());
    for (index, edge) in mesh.edges.iter().enumerate() {
        let ends = edge.corners.map(|corner| corners[corner]);
        let from_start = |point: DVec2| to_units(point) - ends[0];
        if edge.other.is_none() {
            border.extend(
                drawing
                    .arc(edge)
                    .map(|arc| EdgeData::new(IVec2::ZERO, arc.into_iter().map(from_start))),
            );
            continue;
        }
        let mut tries = 0;
        let Shape { controls, s_point } = loop {
            let shape = drawing.shape_for(edge, cutter, tries, random);
            let may_be_straight = f64::from(tries.saturating_sub(FULL_TRIES)) * FLATTENING >= 1.0;
            tries += 1;
            if drawing.take(index, &shape.controls, may_be_straight)
                && signatures.admit(Signature::of(ends, to_units(shape.s_point)))
            {
                break shape;
            }
        };
        edges.push(EdgeData::new(from_start(s_point), controls.into_iter().map(from_start)));
    }
    let faces = (0..lattice.cells.len()).map(|cell| drawing.face(cell)).collect();
    (CutData { plan, corners, faces, edges, border }, mesh)
}

impl<'a> Drawing<'a> {
    fn new(lattice: &'a Lattice, mesh: &'a Mesh, piece_size: f64) -> Self {
        let mut rest = &mesh.side_edges[..];
        let sides =
            lattice.cells.iter().filter_map(|cell| rest.split_off(..cell.corners.len())).collect();
        let mut drawing = Self { lattice, mesh, piece_size, sides, lines: Vec::new() };
        let line = |edge: &Edge| {
            let is_watched = drawing.irregular_cells(edge).next().is_some();
            is_watched.then(|| drawing.line(edge, &drawing.arc(edge).unwrap_or_default()))
        };
        drawing.lines = mesh.edges.iter().map(line).collect();
        drawing
    }

    fn ends(&self, edge: &Edge) -> [DVec2; 2] {
        edge.corners.map(|corner| self.lattice.corners[corner])
    }

    fn irregular_cells(&self, edge: &Edge) -> impl Iterator<Item = usize> {
        let cells = [Some(edge.owner), edge.other].into_iter().flatten().map(|piece| piece.index());
        cells.filter(|&cell| self.lattice.cells[cell].is_irregular)
    }

    /// The control points of an edge that follows a silhouette.
    fn arc(&self, edge: &Edge) -> Option<Vec<DVec2>> {
        let [from, to] = edge.corners.map(|corner| corner as u32);
        let backwards =
            || Some(self.lattice.arcs.get(&[to, from])?.iter().rev().copied().collect());
        self.lattice.arcs.get(&[from, to]).cloned().or_else(backwards)
    }

    fn line(&self, edge: &Edge, controls: &[DVec2]) -> Line {
        let [from, to] = self.ends(edge);
        let curve = Curve([from].iter().chain(controls).chain([&to]).map(DVec2::as_vec2).collect());
        let mut points = Vec::new();
        curve.flatten((FLATNESS * self.piece_size) as f32, &mut points);
        let points: Vec<_> = points.into_iter().map(|point| point.as_dvec2()).collect();
        Line { bounds: Bounds::of_points(points.iter().copied()), points }
    }

    /// In the picture's coordinates.
    fn shape_for(
        &self,
        edge: &Edge,
        cutter: &dyn Cutter,
        tries: u32,
        random: &mut Random,
    ) -> Shape {
        let [from, to] = self.ends(edge);
        let (length, direction) = (from.distance(to), (to - from).normalize());
        let pieces = [(edge.owner, 1.0), (edge.other.unwrap_or(edge.owner), -1.0)];
        let centres = pieces.map(|(piece, side)| match &self.lattice.cells[piece.index()] {
            cell if cell.is_irregular => {
                dvec2(length / 2.0, side * length.min(0.5 * self.piece_size))
            }
            cell => direction.with_y(-direction.y).rotate(self.lattice.middle(cell) - from),
        });
        let chord = Chord { corners: edge.corners, length, direction, centres };
        let place = |point: DVec2| from + direction.rotate(point);
        if let Some(controls) = self.arc(edge) {
            return Shape { controls, s_point: place(chord.unseen_s_point(random)) };
        }
        let Shape { controls, s_point } = cutter.edge(&chord, random);
        let height = 1.0 - f64::from(tries.saturating_sub(FULL_TRIES)) * FLATTENING;
        let controls =
            controls.into_iter().filter(|_| height > 0.0).map(|it| place(it.with_y(it.y * height)));
        Shape { controls: controls.collect(), s_point: place(s_point) }
    }

    /// Gives an edge its curve, unless that comes too near another side of an irregular cell.
    fn take(&mut self, index: usize, controls: &[DVec2], is_forced: bool) -> bool {
        let edge = &self.mesh.edges[index];
        if self.lines[index].is_none() || self.arc(edge).is_some() {
            return true;
        }
        let line = self.line(edge, controls);
        let sides = self.irregular_cells(edge).flat_map(|cell| self.sides[cell]);
        let mut others = sides
            .filter(|&&side| side as usize != index)
            .flat_map(|&side| &self.lines[side as usize]);
        let (ends, wall) = (self.ends(edge), THINNEST_WALL * self.piece_size);
        let fits = is_forced || others.all(|other| line.keeps_clear_of(other, ends, wall));
        drop(others);
        if fits {
            self.lines[index] = Some(line);
        }
        fits
    }

    fn face(&self, index: usize) -> Face {
        let cell = &self.lattice.cells[index];
        let centre = cell.is_irregular.then(|| {
            let mut outline = Vec::new();
            for &side in self.sides[index] {
                let start = outline.len();
                outline.extend(self.lines[side as usize].iter().flat_map(|line| &line.points));
                if self.mesh.edges[side as usize].owner.index() != index {
                    outline[start..].reverse();
                }
            }
            to_units(deepest_point(&outline, if cell.figure.is_some() { 9 } else { 7 }))
        });
        Face { corners: cell.corners.clone(), centre, figure: cell.figure }
    }
}

impl Line {
    /// Lines meet at corners, so the wall may taper towards this one's `ends`.
    fn keeps_clear_of(&self, other: &Self, ends: [DVec2; 2], wall: f64) -> bool {
        let near = other.bounds.grown(wall);
        let is_clear = |point: DVec2| {
            let from_end = point.distance_squared(ends[0]).min(point.distance_squared(ends[1]));
            let least = (wall * wall).min(0.09 * from_end);
            other.points.windows(2).all(|pair| distance_squared([pair[0], pair[1]], point) >= least)
        };
        let samples = self.points.windows(2).flat_map(|pair| {
            let steps = (pair[0].distance(pair[1]) / wall) as u32 + 1;
            (0..steps)
                .map(move |step| pair[0].lerp(pair[1], (f64::from(step) + 0.5) / f64::from(steps)))
        });
        !near.meets(self.bounds) || samples.filter(|&point| near.contains(point)).all(is_clear)
    }
}
