//! Finds the edges between faces, so that each is made once and shared.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::rules::jigsaw::errors::require;
use crate::rules::jigsaw::geometry::segments;
use crate::rules::jigsaw::{Damaged, PieceId};

const MAX_EDGES_AT_CORNER: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Face {
    /// Indices of corners, clockwise.
    pub corners: Vec<u32>,
    /// A point well inside, where the mean of the corners may not be.
    pub centre: Option<IVec2>,
    pub figure: Option<u8>,
}

pub struct Edge {
    pub corners: [usize; 2],
    /// The face that runs along the edge in its stored direction, on its right.
    pub owner: PieceId,
    /// The face on its left; none on the border.
    pub other: Option<PieceId>,
}

pub struct Mesh {
    /// In the order in which the faces first reach them. Saved cuts rely on this order.
    pub edges: Vec<Edge>,
    /// The edge of every side of every face, in order.
    pub side_edges: Vec<u32>,
}

impl Mesh {
    /// The faces may name only corners below `corner_count`.
    pub fn link<'a>(
        faces: impl Iterator<Item = &'a [u32]>,
        corner_count: usize,
    ) -> Result<Self, Damaged> {
        let mut edges: Vec<Edge> = Vec::new();
        let mut side_edges = Vec::new();
        let mut leaving: Vec<Vec<usize>> = vec![vec![]; corner_count];
        for (piece, face) in (0..).map(PieceId::new).zip(faces) {
            for ends in segments(face) {
                let [from, to] = ends.map(|corner| corner as usize);
                let find = |from: usize, to: usize| {
                    leaving[from].iter().copied().find(|&edge| edges[edge].corners[1] == to)
                };
                require(find(from, to).is_none(), t!("two-pieces-overlap"))?;
                if let Some(twin) = find(to, from) {
                    let edge = &mut edges[twin];
                    require(edge.other.is_none() && edge.owner != piece, t!("two-pieces-overlap"))?;
                    edge.other = Some(piece);
                    side_edges.push(twin as u32);
                } else {
                    let crowded = leaving[from].len() == MAX_EDGES_AT_CORNER;
                    require(!crowded, t!("too-many-pieces-meet"))?;
                    leaving[from].push(edges.len());
                    side_edges.push(edges.len() as u32);
                    edges.push(Edge { corners: [from, to], owner: piece, other: None });
                }
            }
        }
        Ok(Self { edges, side_edges })
    }

    pub fn interior_edges(&self) -> impl Iterator<Item = &Edge> {
        self.edges.iter().filter(|edge| edge.other.is_some())
    }
}
