//! Fits a lattice into a round or heart-shaped outline, with a rim of pieces cut to suit.

use glam::DVec2;

use super::lattice::{Lattice, Ring, Spoke};
use super::polygon::{depth, nearest};
use super::silhouette::Silhouette;

/// Lengths are in piece sizes, and areas in their squares.
const NODE_SPACING: f64 = 0.2;
const THINNEST: f64 = 0.4;
const USUAL_THICKNESS: f64 = 0.9;
/// How far a corner may be moved to even out the rim.
const LONGEST_NUDGE: f64 = 0.14;
const WIDEST: f64 = 2.3;
const ENOUGH_AREA: f64 = 0.72;
const LEAST_AREA: f64 = 0.45;

/// `None` if the lattice is too coarse for the outline.
pub fn fit_into(mut lattice: Lattice, outline: &Silhouette, piece_size: f64) -> Option<Lattice> {
    let outline = outline.with_nodes_every(NODE_SPACING * piece_size);
    let nodes = outline.nodes();
    let rough: Vec<_> = nodes.iter().copied().step_by(nodes.len() / 120 + 1).collect();
    let is_inside: Vec<_> =
        lattice.corners.iter().map(|&it| depth(&rough, it) > THINNEST * piece_size).collect();
    lattice.cells.retain(|cell| cell.corners.iter().all(|&corner| is_inside[corner as usize]));

    let mut ring = lattice.ring_around(lattice.cells.iter(), &nodes)?;
    for (point, &corner) in ring.points.iter_mut().zip(&ring.corners) {
        *point += nudge(*point, nodes[nearest(&nodes, *point)], piece_size);
        lattice.corners[corner as usize] = *point;
    }
    let possible: Vec<_> =
        (0..ring.points.len()).filter_map(|at| ring.spoke(at, piece_size)).collect();
    let spokes =
        (0..possible.len().min(6)).find_map(|first| choose(&ring, &possible, first, piece_size))?;
    // Their corners have moved, so the cells inside the ring are no longer regular either.
    let cells_at_corners = lattice.cells_at_corners();
    for &cell in ring.corners.iter().flat_map(|&corner| &cells_at_corners[corner as usize]) {
        lattice.cells[cell].is_irregular = true;
    }
    lattice.bridge(&ring, &spokes, &outline);
    Some(lattice)
}

fn nudge(corner: DVec2, on_outline: DVec2, piece_size: f64) -> DVec2 {
    let too_thick = corner.distance(on_outline) / piece_size - USUAL_THICKNESS;
    (on_outline - corner).normalize()
        * (0.4 * too_thick).clamp(-LONGEST_NUDGE, LONGEST_NUDGE)
        * piece_size
}

/// The spokes, once round from `first`, whose faces come nearest to the usual size.
fn choose(ring: &Ring, possible: &[Spoke], first: usize, piece_size: f64) -> Option<Vec<Spoke>> {
    let spoke = |step: usize| possible[(first + step) % possible.len()];
    // For each step: the least cost of reaching it, and the step before on that way.
    let mut best: Vec<Option<(f64, usize)>> = vec![Some((0.0, 0))];
    for to in 1..=possible.len() {
        let ways = (to.saturating_sub(6)..to).filter_map(|from| {
            let area = ring.area_between(spoke(from), spoke(to), piece_size, WIDEST)?;
            let misfit = (area - 1.0).powi(2) + (ENOUGH_AREA - area).max(0.0);
            Some((best[from]?.0 + misfit, from)).filter(|_| area >= LEAST_AREA)
        });
        best.push(ways.min_by(|a, b| a.0.total_cmp(&b.0)));
    }
    let (mut spokes, mut step) = (Vec::new(), possible.len());
    while step > 0 {
        step = best[step]?.1;
        spokes.push(spoke(step));
    }
    spokes.reverse();
    (spokes.len() >= 3).then_some(spokes)
}
