//! Seeing that no piece is lost beneath others or far out on the table.

use std::mem;

use glam::dvec2;

use super::{scatter, space};
use crate::rules::jigsaw::edits::Draft;
use crate::rules::jigsaw::ids::distinct;
use crate::rules::jigsaw::{Bounds, GroupId, PieceId, Table};

/// When a piece counts as hidden.
#[derive(Clone, Copy)]
struct Cover {
    /// No more of it than this can be seen.
    share_in_sight: f64,
    /// That is judged on a square of so many points a side.
    samples: u32,
}

const WHOLLY_HIDDEN: Cover = Cover { share_in_sight: 0.08, samples: 10 };
const MOSTLY_HIDDEN: Cover = Cover { share_in_sight: 0.4, samples: 5 };
/// Up to so many hidden pieces each slide to a spot of their own; more move as a block.
const FEW_HIDDEN: usize = 8;
/// A group further than this many slots from all others, and from the scatter, is a stray.
const STRAY_DISTANCE: f64 = 1.5;

/// Slides out the loose pieces that these groups have just hidden.
pub fn uncover_beneath(draft: &mut Draft, laid: &[GroupId]) {
    let groups = draft.groups();
    let mut beneath = Vec::new();
    // Only a loose piece can lie above a loose piece.
    for upper in laid.iter().map(|&id| &groups[id]).filter(|group| group.is_loose()) {
        let is_lower =
            |&id: &GroupId| groups[id].is_loose() && groups[id].height() < upper.height();
        beneath.extend(groups.meeting(upper.bounds()).filter(is_lower));
    }
    let mut hidden = distinct(beneath);
    hidden.retain(|&it| !groups[it].is_locked() && is_hidden(draft, it, WHOLLY_HIDDEN));
    if hidden.len() > FEW_HIDDEN {
        return scatter::set_around_frame(draft, hidden);
    }
    for group in hidden {
        space::move_to_nearest_space(draft, group);
    }
}

pub fn gather_strays(draft: &mut Draft) {
    let groups = draft.groups();
    let is_near = near_the_scatter(draft);
    let is_lost = |&id: &GroupId| {
        groups[id].is_on_table()
            && !groups[id].is_locked()
            && (!is_near[id] || is_hidden(draft, id, MOSTLY_HIDDEN))
    };
    let (loose, joined): (Vec<_>, Vec<_>) =
        groups.ids().filter(is_lost).partition(|&id| groups[id].is_loose());
    draft.lift(&loose);
    space::lay_beside_frame(draft, &joined);
    scatter::set_around_frame(draft, loose);
}

/// For each group, whether a chain of near neighbours links it to the area of the first scatter.
fn near_the_scatter(table: &Table) -> Vec<bool> {
    let scatter = table.layout().first_scatter;
    let distance = STRAY_DISTANCE * table.layout().pitch;
    let mut is_near = vec![false; table.cut().count()];
    let mut pending = vec![scatter];
    while let Some(area) = pending.pop() {
        for group in table.groups().meeting(area.grown(distance)) {
            let bounds = table.groups()[group].bounds();
            if !mem::replace(&mut is_near[group], true) && !scatter.encloses(bounds) {
                pending.push(bounds);
            }
        }
    }
    is_near
}

fn is_hidden(table: &Table, group: GroupId, cover: Cover) -> bool {
    table.groups()[group].members().iter().all(|&piece| is_covered(table, piece, cover))
}

fn is_covered(table: &Table, id: PieceId, Cover { share_in_sight, samples }: Cover) -> bool {
    let (cut, groups) = (table.cut(), table.groups());
    let piece = cut.piece(id);
    let area = table.piece_bounds(id);
    let height = table.group(id).height();
    let above = groups.meeting(area).filter(|&group| groups[group].height() > height);
    let covers: Vec<PieceId> = above.flat_map(|it| groups.members_meeting(it, area)).collect();
    let overlap = |&cover: &PieceId| Bounds::intersection(table.piece_bounds(cover), area).area();
    if covers.iter().map(overlap).sum::<f64>() < piece.area * (1.0 - share_in_sight) {
        return false;
    }

    let total = samples * samples;
    let allowed = (share_in_sight * f64::from(total) * piece.area / piece.bounds.area()) as usize;
    // A stride that is coprime to the total spreads the first samples, for an early answer.
    let points = (0..total).map(|at| at * 37 % total).map(|at| {
        let cell = dvec2((at % samples).into(), (at / samples).into());
        piece.bounds.min + (cell + 0.5) / f64::from(samples) * piece.bounds.size()
    });
    let mut in_sight = points.filter(|&point| {
        let on_table = table.pose_of(id).to_table(point);
        let hides = |&it: &PieceId| cut.contains(it, table.pose_of(it).to_picture(on_table));
        !covers.iter().any(hides) && cut.contains(id, point)
    });
    in_sight.nth(allowed).is_none()
}
