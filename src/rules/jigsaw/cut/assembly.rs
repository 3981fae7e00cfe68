//! Builds pieces and curves from the lines of a cut.

use super::curve::Curve;
use super::data::{CutData, EdgeData};
use super::mesh::{Edge, Mesh};
use super::piece::{Piece, Side};
use super::signature::{Signature, to_pixels};
use crate::rules::jigsaw::geometry::signed_area;
use crate::rules::jigsaw::{Bounds, PieceId};

/// How loosely a piece's bounds may fit it, in piece sizes.
pub const BOUNDS_SLACK: f64 = 0.008;

/// The data must be a cutter's own, or have passed its checks.
pub fn assemble(data: &CutData, mesh: &Mesh) -> (Vec<Piece>, Vec<Curve>) {
    let (mut inner, mut border) = (data.edges.iter(), data.border.iter());
    let (edges, owners_sides): (Vec<Curve>, Vec<Side>) = (0..)
        .zip(&mesh.edges)
        .map(|(id, edge)| {
            build_edge(
                data,
                id,
                edge,
                if edge.other.is_some() { inner.next() } else { border.next() },
            )
        })
        .unzip();

    let mut side_edges = mesh.side_edges.iter().map(|&edge| edge as usize);
    let pieces = (0..).map(PieceId::new).zip(&data.faces).map(|(id, face)| {
        let side = |edge: usize| match mesh.edges[edge].owner {
            owner if owner == id => owners_sides[edge].clone(),
            owner => mate_of(&owners_sides[edge], owner),
        };
        let sides: Vec<Side> = side_edges.by_ref().take(face.corners.len()).map(side).collect();
        let mut piece = Piece {
            centre: data.centre(id),
            is_border: sides.iter().any(|side| side.neighbour.is_none()),
            sides,
            bounds: Bounds::EMPTY,
            radius: 0.0,
            area: 0.0,
        };
        measure(&mut piece, &edges, BOUNDS_SLACK * data.plan.piece_size());
        piece
    });
    (pieces.collect(), edges)
}

/// An edge's curve, and the side that it gives its owner.
fn build_edge(data: &CutData, id: u32, edge: &Edge, shape: Option<&EdgeData>) -> (Curve, Side) {
    let ends @ [from, to] = data.ends(edge);
    let mut point = from;
    let controls = shape.map_or(&[][..], |shape| &shape.steps).iter().map(|&step| {
        point += step;
        point
    });
    let points = [from].into_iter().chain(controls).chain([to]);
    let curve = Curve(points.map(|point| to_pixels(point).as_vec2()).collect());
    let (polarity, signature) =
        shape.filter(|_| edge.other.is_some()).map_or_else(Default::default, |shape| {
            let is_dent = (to - from).as_dvec2().perp_dot(shape.s_point.as_dvec2()) > 0.0;
            (if is_dent { -1 } else { 1 }, Signature::of(ends, from + shape.s_point))
        });
    let corners = ends.map(to_pixels);
    (curve, Side { corners, polarity, neighbour: edge.other, signature, edge: id, reversed: false })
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

/// Fills in what follows from the outline.
fn measure(piece: &mut Piece, edges: &[Curve], slack: f64) {
    let outline: Vec<_> =
        piece.outline(edges, slack as f32).iter().map(|it| it.as_dvec2()).collect();
    let squared_distances = outline.iter().map(|point| point.distance_squared(piece.centre));
    piece.radius = squared_distances.fold(0.0, f64::max).sqrt() + slack;
    piece.area = signed_area(&outline);
    piece.bounds = Bounds::of_points(outline).grown(slack);
}
