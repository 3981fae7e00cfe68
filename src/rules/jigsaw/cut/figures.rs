//! Figure pieces. Each takes the middle of four cells, which are cut anew around it.

use glam::DVec2;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::lattice::{Cell, Lattice, Ring, Spoke};
use super::polygon::depth;
use super::silhouette::Silhouette;
use crate::rules::jigsaw::geometry::segments;
use crate::rules::random::Random;

/// A line for each: its name, a colon and its path. Saves hold a figure's position in the list.
const FIGURES: &str = include_str!("../../../../assets/figures.txt");
/// Figures for each other piece.
pub const FIGURE_SHARE: f64 = 0.053;
/// Lengths are in piece sizes, and areas in their squares.
const SIZES: [f64; 4] = [1.5, 1.38, 1.26, 1.14];
const CLEARANCE: f64 = 0.2;
const WIDEST_NEIGHBOUR: f64 = 1.75;
const SMALLEST_NEIGHBOUR: f64 = 0.42;
/// A figure that fits none of so many places in a row is passed over.
const PLACES_TRIED: usize = 40;

pub fn name(figure: u8) -> Option<&'static str> {
    Some(FIGURES.lines().nth(figure.into())?.split_once(':')?.0)
}

fn silhouettes() -> Vec<(u8, Silhouette)> {
    let paths = FIGURES.lines().filter_map(|line| Some(line.split_once(':')?.1));
    (0..).zip(paths.map(|path| Silhouette::parse(path).with_nodes_every(0.16))).collect()
}

pub fn add_figures(lattice: &mut Lattice, piece_size: f64, random: &mut Random) {
    let wanted = (lattice.cells.len() as f64 * FIGURE_SHARE).round().max(1.0) as usize;
    let mut places = places(lattice);
    places.shuffle(random);
    let mut figures = silhouettes();
    figures.shuffle(random);
    let mut is_taken = vec![false; lattice.cells.len()];
    let mut next_place = 0;
    let mut added = 0;
    for (figure, silhouette) in figures.iter().cycle().take(2 * wanted + figures.len()) {
        let silhouette = if random.random() { silhouette.mirrored() } else { silhouette.clone() };
        let is_free = |&at: &usize| places[at].iter().all(|&cell| !is_taken[cell]);
        let free = (0..places.len()).map(|step| (next_place + step) % places.len()).filter(is_free);
        let fitted = free
            .take(PLACES_TRIED)
            .find(|&at| insert(lattice, &places[at], *figure, &silhouette, piece_size));
        let Some(at) = fitted else { continue };
        places[at].iter().for_each(|&cell| is_taken[cell] = true);
        next_place = at;
        added += 1;
        if added == wanted {
            break;
        }
    }
    let mut is_taken = is_taken.into_iter();
    lattice.cells.retain(|_| is_taken.next() != Some(true));
}

/// Every four cells that lie around one corner or one edge, and not along the outline.
fn places(lattice: &Lattice) -> Vec<Vec<usize>> {
    let cells_at = lattice.cells_at_corners();
    let around_edges =
        lattice.cells.iter().flat_map(|cell| segments(&cell.corners)).filter_map(|[from, to]| {
            let (one, other) = (&cells_at[from as usize], &cells_at[to as usize]);
            let beyond = other.iter().filter(|cell| !one.contains(cell));
            (from < to && one.len() == 3 && other.len() == 3)
                .then(|| one.iter().chain(beyond).copied().collect())
        });
    let is_plain = |&cell: &usize| {
        segments(&lattice.cells[cell].corners).all(|side| !lattice.arcs.contains_key(&side))
    };
    let places = cells_at.iter().cloned().chain(around_edges);
    places.filter(|cells: &Vec<_>| cells.len() == 4 && cells.iter().all(is_plain)).collect()
}

/// Adds the figure and its neighbours, as large as they fit in the place. Whether they do.
fn insert(
    lattice: &mut Lattice,
    place: &[usize],
    figure: u8,
    silhouette: &Silhouette,
    piece_size: f64,
) -> bool {
    let cells: Vec<_> = place.iter().map(|&cell| lattice.cells[cell].clone()).collect();
    let middle = cells.iter().map(|cell| lattice.middle(cell)).sum::<DVec2>() / cells.len() as f64;
    for size in SIZES {
        let placed = silhouette.placed(middle, size * piece_size);
        let nodes = placed.nodes();
        let Some(ring) = lattice.ring_around(cells.iter(), &nodes) else { return false };
        if let Some(spokes) = spokes_to_figure(&ring, &cells, piece_size) {
            let corners = lattice.bridge(&ring, &spokes, &placed);
            lattice.cells.push(Cell { corners, is_irregular: true, figure: Some(figure) });
            return true;
        }
    }
    false
}

/// They start where the lines between the four cells did.
fn spokes_to_figure(ring: &Ring, cells: &[Cell], piece_size: f64) -> Option<Vec<Spoke>> {
    let is_clear =
        ring.nodes.iter().all(|&node| depth(&ring.points, node) > CLEARANCE * piece_size);
    let is_shared = |&at: &usize| {
        cells.iter().filter(|cell| cell.corners.contains(&ring.corners[at])).count() > 1
    };
    let starts = (0..ring.corners.len()).filter(|_| is_clear).filter(is_shared);
    let spokes: Vec<_> =
        starts.map(|start| ring.spoke(start, piece_size)).collect::<Option<_>>()?;
    let is_roomy = |[from, to]: [Spoke; 2]| {
        ring.area_between(from, to, piece_size, WIDEST_NEIGHBOUR)
            .is_some_and(|area| area > SMALLEST_NEIGHBOUR)
    };
    let times_round = segments(&spokes).filter(|[from, to]| to.node < from.node).count();
    (times_round == 1 && spokes.len() >= 3 && segments(&spokes).all(is_roomy)).then_some(spokes)
}
