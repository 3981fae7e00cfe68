//! Shifting and turning groups, which joins nothing.

use glam::DVec2;

use super::{hidden, space};
use crate::rules::jigsaw::edits::Draft;
use crate::rules::jigsaw::table::GroupLocation;
use crate::rules::jigsaw::{Bounds, GroupId, Refusal, Turn};

pub fn shift(draft: &mut Draft, mut groups: Vec<GroupId>, by: DVec2) {
    groups.retain(|&group| draft.groups()[group].is_on_table());
    groups.sort_by_key(|&group| draft.groups()[group].height());
    let bounds = Bounds::of_all(groups.iter().map(|&group| draft.groups()[group].bounds()));
    // A join may have left a group over the limits; it need not come back, but goes no further.
    let by = bounds.shift_within(by, draft.limits().union(bounds));
    if by == DVec2::ZERO {
        return;
    }
    for &group in &groups {
        draft.set_on_top(group, draft.groups()[group].pose().shifted(by));
    }
    hidden::uncover_beneath(draft, &groups);
}

pub fn turn(
    draft: &mut Draft,
    groups: &[GroupId],
    steps: i32,
    pivot: Option<DVec2>,
) -> Result<(), Refusal> {
    if !draft.rotation() {
        return Err(Refusal::RotationLocked);
    }
    let by = draft.cut().turn(steps);
    if by == Turn::UPRIGHT {
        return Ok(());
    }
    for &group in groups {
        let location = draft.groups()[group].location();
        let middle = draft.middle_of(draft.groups()[group].first());
        let pose = match location.tray {
            Some(_) => location.pose.turned(by, middle),
            None => space::within_limits(
                draft,
                group,
                location.pose.turned(by, pivot.unwrap_or(middle)),
            ),
        };
        draft.lay(group, GroupLocation { pose, ..location });
    }
    Ok(())
}
