//! Makes a cut: a style's lattice, fitted to the outline, with figures set in, and then its edges.

use glam::UVec2;

use super::cairo::Cairo;
use super::classic::Classic;
use super::cutter::Cutter;
use super::data::CutData;
use super::figures::add_figures;
use super::grid::MAX_PIECES;
use super::grown::Grown;
use super::hexagon::Hexagon;
use super::lines::draw_lines;
use super::mesh::Mesh;
use super::plan::Plan;
use super::rim;
use super::silhouette::Silhouette;
use super::square::Square;
use super::style::{Knobs, Recipe, Style};
use super::wild::Wild;
use crate::rules::random::Random;

fn cutter_for(plan: &Plan, random: &mut Random) -> Box<dyn Cutter> {
    match plan.style {
        Style::Classic(knobs) => Box::new(Classic::new(plan, knobs)),
        Style::Square => Box::new(Square),
        Style::Hexagon => Box::new(Hexagon),
        Style::Wild => Box::new(Wild::new(plan, random)),
        Style::Cairo => Box::new(Cairo(Classic::new(plan, Knobs::Round))),
        Style::Grown => Box::new(Grown { piece_size: plan.piece_size() }),
    }
}

/// A count that cannot be cut gives way to the nearest that can: a few pieces may not fill an
/// outline, and the most may come to a few too many.
pub fn about(
    size: UVec2,
    recipe: Recipe,
    requested: usize,
    random: &mut Random,
) -> (CutData, Mesh) {
    let requested = requested.min(MAX_PIECES);
    let step = requested / 100 + 1;
    let counts = (0..).map(|tries| {
        if requested > MAX_PIECES / 2 {
            requested.saturating_sub(tries * step)
        } else {
            requested + tries * step
        }
    });
    let mut cuts = counts
        .filter_map(|count| follow(Plan::choose(size, recipe, count), recipe.figures, random));
    cuts.next().expect("there is no end to the counts")
}

pub fn follow(plan: Plan, figures: bool, random: &mut Random) -> Option<(CutData, Mesh)> {
    let (cutter, piece_size) = (cutter_for(&plan, random), plan.piece_size());
    let mut lattice = cutter.lattice(&plan, random);
    if let Some(outline) = Silhouette::of_outline(plan.outline, plan.area()) {
        lattice.corners.iter_mut().for_each(|corner| *corner += plan.area().min);
        lattice = rim::fit_into(lattice, &outline, piece_size)?;
    }
    if figures {
        add_figures(&mut lattice, piece_size, random);
    }
    if !lattice.arcs.is_empty() {
        lattice.renumber(piece_size);
    }
    (lattice.cells.len() <= MAX_PIECES).then(|| draw_lines(plan, lattice, &*cutter, random))
}
