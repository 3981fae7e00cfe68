//! Finding free space on the table, and laying groups out in it.

use glam::{DVec2, IVec2, dvec2, ivec2};

use crate::rules::jigsaw::edits::Draft;
use crate::rules::jigsaw::{Bounds, GroupId, Pose, Table};

/// Bounds a search for space, however small the pieces are beside the table.
const MAX_RINGS: i32 = 300;

/// The group's pose, slid so that the middle of its bounds is on a point.
pub fn centred_on(table: &Table, group: GroupId, point: DVec2) -> Pose {
    let group = &table.groups()[group];
    group.pose().shifted(point - group.bounds().middle())
}

/// The pose nearest to this one that keeps the group within the table's limits.
pub fn within_limits(table: &Table, group: GroupId, pose: Pose) -> Pose {
    let bounds = table.groups()[group].bounds_at(table.cut(), pose);
    pose.shifted(bounds.shift_within(DVec2::ZERO, table.limits()))
}

pub fn is_free(table: &Table, area: Bounds) -> bool {
    table.limits().encloses(area) && table.pieces_in(area).next().is_none()
}

pub fn move_to_nearest_space(draft: &mut Draft, group: GroupId) {
    draft.lift(&[group]);
    let bounds = draft.groups()[group].bounds();
    match nearest_space(draft, bounds.size() + 2.0 * draft.layout().gap, bounds.middle(), None) {
        Some(space) => draft.set_down(group, centred_on(draft, group, space.middle())),
        None => flow_around_obstacles(draft, &[group], None),
    }
}

/// Lays groups in reading order, as one block on the free space nearest a point.
pub fn lay_in_rows(draft: &mut Draft, groups: &[GroupId], near: DVec2, avoid: Option<Bounds>) {
    if groups.is_empty() {
        return;
    }
    draft.lift(groups);
    let sizes: Vec<DVec2> = groups.iter().map(|&group| cell_size(draft, group)).collect();
    let area: f64 = sizes.iter().map(|size| size.element_product()).sum();
    let cells = rows(&sizes, (area * draft.layout().aspect).sqrt() + draft.layout().pitch / 2.0);
    let block = Bounds::of_all(cells.iter().copied());
    let Some(space) = nearest_space(draft, block.size(), near, avoid) else {
        return flow_around_obstacles(draft, groups, avoid);
    };
    for (&group, cell) in groups.iter().zip(cells) {
        draft.set_down(group, centred_on(draft, group, space.min + cell.middle()));
    }
}

/// Lays groups in reading order, as near to the assembly area as they can lie without touching it.
pub fn lay_beside_frame(draft: &mut Draft, groups: &[GroupId]) {
    lay_in_rows(draft, groups, draft.cut().frame().middle(), Some(draft.layout().keep_clear));
}

/// The room a group gets in a row. It is the same for all loose pieces, so columns line up.
fn cell_size(table: &Table, group: GroupId) -> DVec2 {
    let layout = table.layout();
    (table.groups()[group].bounds().size() + layout.gap).max(DVec2::splat(layout.pitch))
}

fn is_usable(table: &Table, area: Bounds, avoid: Option<Bounds>) -> bool {
    !avoid.is_some_and(|avoid| avoid.meets(area)) && is_free(table, area)
}

/// Searches outwards from `near` in square rings.
fn nearest_space(table: &Table, size: DVec2, near: DVec2, avoid: Option<Bounds>) -> Option<Bounds> {
    let start = near + Bounds::centred(near, size).shift_within(DVec2::ZERO, table.limits());
    let finest_step = (size.min_element() / 8.0).max(table.layout().pitch / 4.0);
    let mut best: Option<DVec2> = None;
    let mut radius = 0.0;
    for _ in 0..MAX_RINGS {
        if radius > best.map_or(table.limits().size().max_element(), DVec2::length) {
            break;
        }
        // Far from the start, a coarser search is as good and much shorter.
        let step = finest_step.max(radius / 24.0);
        let steps = (radius / step).round() as i32;
        for offset in ring(steps).map(|cell| cell.as_dvec2() * radius / f64::from(steps.max(1))) {
            let nearer = best.is_none_or(|best| offset.length_squared() < best.length_squared());
            if nearer && is_usable(table, Bounds::centred(start + offset, size), avoid) {
                best = Some(offset);
            }
        }
        radius += step;
    }
    best.map(|offset| Bounds::centred(start + offset, size))
}

/// For a table too cluttered to hold a block: fills its gaps row by row, from the top.
fn flow_around_obstacles(draft: &mut Draft, groups: &[GroupId], avoid: Option<Bounds>) {
    let limits = draft.limits().grown(-draft.layout().gap);
    let pitch = draft.layout().pitch;
    let mut cursor = limits.min;
    for &group in groups {
        let size = cell_size(draft, group);
        let mut at = cursor;
        while at.y < limits.max.y && !is_usable(draft, Bounds { min: at, max: at + size }, avoid) {
            at.x += pitch;
            if at.x + size.x > limits.max.x {
                at = dvec2(limits.min.x, at.y + pitch);
            }
        }
        if at.y < limits.max.y {
            draft.set_down(group, centred_on(draft, group, at + size / 2.0));
            cursor = at;
        } else {
            // No gap is large enough. The group is large, so others will lie on top of it.
            draft.set_down(group, draft.groups()[group].pose());
        }
    }
}

/// Boxes of these sizes, set like words in lines of about `width`.
fn rows(sizes: &[DVec2], width: f64) -> Vec<Bounds> {
    let (mut cursor, mut bottom) = (DVec2::ZERO, 0.0_f64);
    let set = |&size: &DVec2| {
        if cursor.x > 0.0 && cursor.x + size.x > width {
            cursor = dvec2(0.0, bottom);
        }
        let cell = Bounds { min: cursor, max: cursor + size };
        cursor.x = cell.max.x;
        bottom = bottom.max(cell.max.y);
        cell
    };
    sizes.iter().map(set).collect()
}

/// The cells on the rim of the square that reaches `radius` cells from the origin.
fn ring(radius: i32) -> impl Iterator<Item = IVec2> {
    (-radius..radius.max(1)).flat_map(move |along| {
        let cell = ivec2(radius, along);
        [cell, cell.perp(), -cell, -cell.perp()]
    })
}
