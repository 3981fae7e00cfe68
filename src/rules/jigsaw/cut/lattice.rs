//! A cut before its edges are drawn: corners, and faces with straight sides.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};

use glam::DVec2;

use super::mesh::Mesh;
use super::polygon::{distance_squared, nearest};
use super::silhouette::Silhouette;
use crate::rules::jigsaw::Bounds;
use crate::rules::jigsaw::geometry::{segments, signed_area};

/// The cosine of the narrowest angle at which a spoke may leave a ring.
const NARROWEST_ANGLE: f64 = 0.8;
/// In piece sizes.
const SHORTEST_ARC: f64 = 0.25;

#[derive(Clone, Default)]
pub struct Cell {
    /// Indices of corners, clockwise.
    pub corners: Vec<u32>,
    /// It lies along a silhouette, so its edges must take care not to cross.
    pub is_irregular: bool,
    pub figure: Option<u8>,
}

#[derive(Default)]
pub struct Lattice {
    pub corners: Vec<DVec2>,
    /// Every one but the first must touch an earlier one.
    pub cells: Vec<Cell>,
    /// The control points of edges that follow a silhouette, by their corners.
    pub arcs: HashMap<[u32; 2], Vec<DVec2>>,
}

/// A line from a corner of a ring to the nearest node of a silhouette.
#[derive(Clone, Copy)]
pub struct Spoke {
    /// Its position in the ring.
    pub start: usize,
    pub node: usize,
}

/// A clockwise loop of corners, and the nodes of a silhouette that lies inside or around it.
pub struct Ring<'a> {
    pub corners: Vec<u32>,
    pub points: Vec<DVec2>,
    pub nodes: &'a [DVec2],
}

impl Ring<'_> {
    /// `None` if it would leave at a sharp angle, or run close by the ring.
    pub fn spoke(&self, start: usize, piece_size: f64) -> Option<Spoke> {
        let count = self.points.len();
        let from = self.points[start];
        let node = nearest(self.nodes, from);
        let line = [from, self.nodes[node]];
        let direction = (line[1] - from).normalize();
        let is_open = |step: usize| {
            direction.dot((self.points[(start + step) % count] - from).normalize())
                < NARROWEST_ANGLE
        };
        let is_clear = |step: usize| {
            distance_squared(line, self.points[(start + step) % count]).sqrt() > 0.25 * piece_size
        };
        let is_sound =
            [1, count - 1].into_iter().all(is_open) && [2, count - 2].into_iter().all(is_clear);
        is_sound.then_some(Spoke { start, node })
    }

    /// The area between two spokes, unless the face there would be a sliver or a strip.
    pub fn area_between(
        &self,
        from: Spoke,
        to: Spoke,
        piece_size: f64,
        widest: f64,
    ) -> Option<f64> {
        let mut polygon: Vec<_> = span(&self.points, from.start, to.start).collect();
        let arc: Vec<_> = span(self.nodes, from.node, to.node).collect();
        polygon.extend(arc.iter().rev());
        let width = Bounds::of_points(polygon.iter().copied()).size().max_element();
        let is_sound = width <= widest * piece_size
            && self.nodes[from.node].distance(self.nodes[to.node]) >= SHORTEST_ARC * piece_size;
        is_sound.then(|| signed_area(&polygon).abs() / (piece_size * piece_size))
    }
}

/// From one position of a loop on to another, with both.
fn span<T: Copy>(items: &[T], from: usize, to: usize) -> impl Iterator<Item = T> {
    (0..=(to + items.len() - from) % items.len())
        .map(move |step| items[(from + step) % items.len()])
}

impl Lattice {
    pub fn new(corners: Vec<DVec2>, faces: impl Iterator<Item = Vec<u32>>) -> Self {
        let cells = faces.map(|corners| Cell { corners, ..Cell::default() }).collect();
        Self { corners, cells, arcs: HashMap::new() }
    }

    pub fn points<'a>(&'a self, corners: &'a [u32]) -> impl Iterator<Item = DVec2> + 'a {
        corners.iter().map(|&corner| self.corners[corner as usize])
    }

    pub fn middle(&self, cell: &Cell) -> DVec2 {
        self.points(&cell.corners).sum::<DVec2>() / cell.corners.len() as f64
    }

    pub fn mesh(&self) -> Mesh {
        let faces = self.cells.iter().map(|cell| &cell.corners[..]);
        Mesh::link(faces, self.corners.len()).expect("a lattice's cells do not overlap")
    }

    /// By corner, the cells that meet there.
    pub fn cells_at_corners(&self) -> Vec<Vec<usize>> {
        let mut cells = vec![Vec::new(); self.corners.len()];
        for (index, cell) in self.cells.iter().enumerate() {
            cell.corners.iter().for_each(|&corner| cells[corner as usize].push(index));
        }
        cells
    }

    /// The loop around some cells, if they have just one.
    pub fn ring_around<'a, 'n>(
        &self,
        cells: impl Iterator<Item = &'a Cell>,
        nodes: &'n [DVec2],
    ) -> Option<Ring<'n>> {
        let mut sides: Vec<_> = cells.flat_map(|cell| segments(&cell.corners)).collect();
        sides.sort_unstable();
        let outer =
            || sides.iter().filter(|&&[from, to]| sides.binary_search(&[to, from]).is_err());
        let next: BTreeMap<u32, u32> = outer().map(|&[from, to]| (from, to)).collect();
        let first = *next.keys().next()?;
        let following = |corner: &u32| next.get(corner).copied().filter(|&it| it != first);
        let corners: Vec<_> =
            std::iter::successors(Some(first), following).take(next.len()).collect();
        let points = self.points(&corners).collect();
        (corners.len() == outer().count()).then_some(Ring { corners, points, nodes })
    }

    /// Fills the room between a ring and its silhouette with a cell from each spoke to the next.
    /// Returns the new corners on the silhouette.
    pub fn bridge(&mut self, ring: &Ring, spokes: &[Spoke], silhouette: &Silhouette) -> Vec<u32> {
        let is_hole = signed_area(&ring.points) > signed_area(ring.nodes);
        let first = self.corners.len() as u32;
        self.corners.extend(spokes.iter().map(|spoke| ring.nodes[spoke.node]));
        let ends: Vec<_> = spokes.iter().copied().zip(first..).collect();
        for [(from, from_corner), (to, to_corner)] in segments(&ends) {
            self.arcs.insert([from_corner, to_corner], silhouette.controls(from.node, to.node));
            let mut corners: Vec<_> =
                span(&ring.corners, from.start, to.start).chain([to_corner, from_corner]).collect();
            if !is_hole {
                corners.reverse();
            }
            self.cells.push(Cell { corners, is_irregular: true, figure: None });
        }
        (first..self.corners.len() as u32).collect()
    }

    /// Orders the cells from the top down, as far as each still touches an earlier one.
    pub fn renumber(&mut self, piece_size: f64) {
        let mut neighbours = vec![Vec::new(); self.cells.len()];
        let mut on_border = Vec::new();
        for edge in self.mesh().edges {
            let Some(other) = edge.other else {
                on_border.push(edge.owner.index());
                continue;
            };
            neighbours[edge.owner.index()].push(other.index());
            neighbours[other.index()].push(edge.owner.index());
        }
        let rank = |cell: usize| {
            let at = self.middle(&self.cells[cell]) / piece_size;
            Reverse((at.y as u32, (at.x * 8.0) as u32, cell))
        };
        let mut reached: BinaryHeap<_> =
            on_border.into_iter().map(rank).max().into_iter().collect();
        let (mut order, mut is_taken) = (Vec::new(), vec![false; self.cells.len()]);
        while let Some(Reverse((.., cell))) = reached.pop() {
            if !std::mem::replace(&mut is_taken[cell], true) {
                order.push(cell);
                reached.extend(
                    neighbours[cell].iter().filter(|&&it| !is_taken[it]).map(|&it| rank(it)),
                );
            }
        }
        self.cells = order.into_iter().map(|cell| std::mem::take(&mut self.cells[cell])).collect();
    }
}
