//! Scattering pieces around the assembly area, at the start and later.

use std::rc::Rc;

use glam::{DVec2, dvec2};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::space;
use crate::rules::jigsaw::edits::Draft;
use crate::rules::jigsaw::table::{GroupLocation, ScatterLayout};
use crate::rules::jigsaw::{Bounds, Cut, GroupId, PieceId, Pose, Table};
use crate::rules::random::{Random, seeded};

/// A new table, laid to suit a view of `aspect` (width over height).
pub fn scatter(cut: Rc<Cut>, rotation: bool, aspect: f64, random: &mut Random) -> Table {
    let layout = ScatterLayout::new(&cut, aspect);
    let mut pieces: Vec<PieceId> = cut.ids().collect();
    pieces.shuffle(random);
    let mut groups = Vec::with_capacity(pieces.len());
    for (piece, slot) in pieces.into_iter().zip(layout.slots(cut.count())) {
        let pose = random_pose_in(&cut, piece, slot, rotation, random);
        groups.push((vec![piece], GroupLocation::on_table(pose, piece.index() as u64)));
    }
    groups.sort_unstable_by_key(|(members, _)| members[0]);
    Table::new(cut, layout, rotation, groups)
}

pub fn rescatter(draft: &mut Draft, seed: u64) {
    let random = &mut seeded(seed);
    let mut groups = loose_groups(draft);
    groups.shuffle(random);
    lay_around_frame(draft, &groups, |table, group, slot| {
        random_pose_in(table.cut(), table.groups()[group].first(), slot, table.rotation(), random)
    });
}

pub fn clear_assembly_area(draft: &mut Draft) {
    let mut groups = loose_groups(draft);
    groups.retain(|&group| draft.groups()[group].bounds().meets(draft.cut().frame()));
    set_around_frame(draft, groups);
}

/// Moves loose pieces, as they are turned, to the free slots nearest the assembly area.
pub fn set_around_frame(draft: &mut Draft, mut groups: Vec<GroupId>) {
    // In the order of their numbers, the pieces would give the picture away.
    groups.shuffle(&mut seeded(draft.groups().next_order()));
    lay_around_frame(draft, &groups, |table, it, slot| space::centred_on(table, it, slot.middle()));
}

/// Lays loose pieces in a ring around the assembly area, clockwise in the order given. Those that
/// are near each other in that order form a patch.
pub fn lay_in_ring(draft: &mut Draft, groups: &[GroupId]) {
    draft.lift(groups);
    let mut slots = Vec::new();
    for count in [1, 2, 4].map(|times| times * groups.len()) {
        slots = draft.layout().slots(count);
        slots.retain(|&slot| space::is_free(draft, slot));
        if slots.len() >= groups.len() {
            break;
        }
    }
    slots.truncate(groups.len());
    slots.sort_by_cached_key(|slot| bearing(draft, slot.middle()));
    let (placed, rest) = groups.split_at(slots.len());
    for (&group, slot) in placed.iter().zip(slots) {
        draft.set_down(group, space::centred_on(draft, group, slot.middle()));
    }
    space::lay_beside_frame(draft, rest);
}

/// Rises clockwise around the assembly area.
pub fn bearing(table: &Table, point: DVec2) -> i64 {
    ((point - table.cut().frame().middle()).to_angle() * 1e6) as i64
}

fn loose_groups(table: &Table) -> Vec<GroupId> {
    let groups = table.groups();
    groups
        .ids()
        .filter(|&id| groups[id].is_loose() && groups[id].is_on_table() && !groups[id].is_locked())
        .collect()
}

fn lay_around_frame(
    draft: &mut Draft,
    groups: &[GroupId],
    mut pose_in: impl FnMut(&Table, GroupId, Bounds) -> Pose,
) {
    draft.lift(groups);
    let mut waiting = groups;
    // First the slots of the first scatter, where gaps fit exactly; then ever deeper bands.
    for count in [1, 2, 4].map(|times| times * draft.cut().count()) {
        if waiting.is_empty() {
            return;
        }
        for slot in draft.layout().slots(count) {
            let Some((&group, rest)) = waiting.split_first() else { return };
            if space::is_free(draft, slot) {
                draft.set_down(group, pose_in(draft, group, slot));
                waiting = rest;
            }
        }
    }
    space::lay_beside_frame(draft, waiting);
}

/// A random pose that keeps a loose piece inside a slot.
fn random_pose_in(
    cut: &Cut,
    piece: PieceId,
    slot: Bounds,
    turns: bool,
    random: &mut Random,
) -> Pose {
    let steps = if turns { random.random_range(0..cut.turn_steps().into()) } else { 0 };
    let turned = Pose { turn: cut.turn(steps), ..Pose::HOME };
    let bounds = cut.piece(piece).bounds_at(turned);
    let slack = (slot.size() - bounds.size()) * dvec2(random.random(), random.random());
    turned.shifted(slot.min + slack - bounds.min)
}
