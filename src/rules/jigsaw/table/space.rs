//! Finding free space on the table, and laying groups out in it.

use glam::{DVec2, IVec2, dvec2, ivec2};

use super::{GroupId, Place, Table};
use crate::rules::jigsaw::{Bounds, Pose};

/// Bounds a search for space, however small the pieces are beside the table.
const MAX_RINGS: i32 = 300;

impl Table {
    /// Takes groups out of the index, so that they do not stand in their own way.
    /// Each must then be set down.
    pub(super) fn lift(&mut self, groups: &[GroupId]) {
        for &group in groups {
            self.set_indexed(group, None);
        }
    }

    pub(super) fn set_down(&mut self, group: GroupId, pose: Pose) {
        self.lay(group, Place::on_table(pose));
        if self.groups[group].indexed.is_none() {
            self.reindex(group);
        }
    }

    /// The group's pose, slid so that the middle of its bounds is on a point.
    pub(super) fn centred_on(&self, group: GroupId, point: DVec2) -> Pose {
        self.pose(group).shifted(point - self.footprint(group).middle())
    }

    /// Pieces hidden by the edge filter take up space too.
    pub(super) fn is_free(&self, area: Bounds) -> bool {
        self.limits().encloses(area)
            && !self
                .groups_meeting(area)
                .any(|group| self.members_meeting(group, area).next().is_some())
    }

    pub(super) fn move_to_nearest_space(&mut self, group: GroupId) {
        self.lift(&[group]);
        let bounds = self.footprint(group);
        match self.nearest_space(bounds.size() + 2.0 * self.surround.gap, bounds.middle(), None) {
            Some(space) => self.set_down(group, self.centred_on(group, space.middle())),
            None => self.flow_around_obstacles(&[group], None),
        }
    }

    /// Lays groups in reading order, as one block on the free space nearest a point.
    pub(super) fn lay_in_rows(&mut self, groups: &[GroupId], near: DVec2, avoid: Option<Bounds>) {
        if groups.is_empty() {
            return;
        }
        self.lift(groups);
        let sizes: Vec<DVec2> = groups.iter().map(|&group| self.berth(group)).collect();
        let area: f64 = sizes.iter().map(|size| size.element_product()).sum();
        let berths = rows(&sizes, (area * self.surround.aspect).sqrt() + self.surround.pitch / 2.0);
        let block = Bounds::of_all(berths.iter().copied());
        let Some(space) = self.nearest_space(block.size(), near, avoid) else {
            return self.flow_around_obstacles(groups, avoid);
        };
        for (&group, berth) in groups.iter().zip(berths) {
            self.set_down(group, self.centred_on(group, space.min + berth.middle()));
        }
    }

    /// The room a group gets in a row. It is the same for all loose pieces, so columns line up.
    fn berth(&self, group: GroupId) -> DVec2 {
        (self.footprint(group).size() + self.surround.gap).max(DVec2::splat(self.surround.pitch))
    }

    fn is_usable(&self, area: Bounds, avoid: Option<Bounds>) -> bool {
        !avoid.is_some_and(|avoid| avoid.meets(area)) && self.is_free(area)
    }

    /// Searches outwards from `near` in square rings.
    fn nearest_space(&self, size: DVec2, near: DVec2, avoid: Option<Bounds>) -> Option<Bounds> {
        let start = near + Bounds::centred(near, size).shift_within(DVec2::ZERO, self.limits());
        let fine = (size.min_element() / 8.0).max(self.surround.pitch / 4.0);
        let mut best: Option<DVec2> = None;
        let mut radius = 0.0;
        for _ in 0..MAX_RINGS {
            if radius > best.map_or(self.limits().size().max_element(), DVec2::length) {
                break;
            }
            // Far from the start, a coarser search is as good and much shorter.
            let step = fine.max(radius / 24.0);
            let steps = (radius / step).round() as i32;
            for offset in ring(steps).map(|cell| cell.as_dvec2() * radius / f64::from(steps.max(1)))
            {
                let nearer =
                    best.is_none_or(|best| offset.length_squared() < best.length_squared());
                if nearer && self.is_usable(Bounds::centred(start + offset, size), avoid) {
                    best = Some(offset);
                }
            }
            radius += step;
        }
        best.map(|offset| Bounds::centred(start + offset, size))
    }

    /// For a table too cluttered to hold a block: fills its gaps row by row, from the top.
    fn flow_around_obstacles(&mut self, groups: &[GroupId], avoid: Option<Bounds>) {
        let (limits, pitch) = (self.limits().grown(-self.surround.gap), self.surround.pitch);
        let mut cursor = limits.min;
        for &group in groups {
            let size = self.berth(group);
            let mut at = cursor;
            while at.y < limits.max.y && !self.is_usable(Bounds { min: at, max: at + size }, avoid)
            {
                at.x += pitch;
                if at.x + size.x > limits.max.x {
                    at = dvec2(limits.min.x, at.y + pitch);
                }
            }
            if at.y < limits.max.y {
                self.set_down(group, self.centred_on(group, at + size / 2.0));
                cursor = at;
            } else {
                // No gap is large enough. The group is large, so others will lie on top of it.
                self.set_down(group, self.pose(group));
            }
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
        let berth = Bounds { min: cursor, max: cursor + size };
        cursor.x = berth.max.x;
        bottom = bottom.max(berth.max.y);
        berth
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
