//! Dropping, joining and detaching.

use std::mem;

use super::{hidden, space};
use crate::rules::jigsaw::edits::{Draft, Edit};
use crate::rules::jigsaw::fit::fits;
use crate::rules::jigsaw::table::GroupLocation;
use crate::rules::jigsaw::{PieceId, Pose, Snap, best_fit};

pub fn drop_group(draft: &mut Draft, piece: PieceId, pose: Pose, snap: Option<Snap>) {
    if let Some(snap) = snap.filter(|snap| draft.snaps_home(pose, snap.reach)) {
        return put_home(draft, piece, snap);
    }
    if let Some(snap) = snap
        && let Some(fit) = best_fit(draft, piece, pose, snap)
    {
        join(draft, piece, fit.stationary, snap);
        return raise(draft, piece);
    }
    let group = draft.group_id(piece);
    draft.set_on_top(group, space::within_limits(draft, group, pose));
    hidden::uncover_beneath(draft, &[group]);
}

/// Lays a group at its own place, where on a board it locks, and gathers what fits it there.
pub fn put_home(draft: &mut Draft, piece: PieceId, snap: Snap) {
    draft.set_on_top(draft.group_id(piece), Pose::HOME);
    draft.set_locked(piece, draft.is_board());
    gather_fitting(draft, draft.members(piece).to_vec(), snap);
}

/// Brings the piece's group above all others of its size.
pub fn raise(draft: &mut Draft, piece: PieceId) {
    draft.set_on_top(draft.group_id(piece), draft.pose_of(piece));
}

/// Snaps the group of `moving` onto that of `stationary`, then gathers what that brings in reach.
pub fn join(draft: &mut Draft, moving: PieceId, stationary: PieceId, snap: Snap) {
    let arrived = draft.members(moving).to_vec();
    merge(draft, moving, stationary);
    gather_fitting(draft, arrived, snap);
}

/// Joins every group that fits the pieces that have just arrived, and what fits those in turn.
pub fn gather_fitting(draft: &mut Draft, mut arrived: Vec<PieceId>, snap: Snap) {
    while let Some(&anchor) = arrived.first() {
        for fit in fits(draft, &mem::take(&mut arrived), draft.pose_of(anchor), snap) {
            if draft.are_joined(fit.stationary, anchor) {
                continue;
            }
            if draft.pose_of(fit.stationary) != draft.pose_of(anchor) {
                if draft.is_locked(fit.stationary) {
                    continue;
                }
                arrived.extend(draft.members(fit.stationary));
            }
            merge(draft, fit.stationary, anchor);
        }
    }
}

/// The smaller group is the one that changes hands, which keeps a join to a large group cheap.
fn merge(draft: &mut Draft, moving: PieceId, stationary: PieceId) {
    let locked = draft.is_locked(moving) || draft.is_locked(stationary);
    if draft.group(moving).size() <= draft.group(stationary).size() {
        draft.edit(Edit::Join { moving, onto: stationary });
    } else {
        draft.set_down(draft.group_id(moving), draft.pose_of(stationary));
        draft.edit(Edit::Join { moving: stationary, onto: moving });
    }
    draft.set_locked(moving, locked);
}

pub fn detach(draft: &mut Draft, piece: PieceId) {
    if draft.is_loose(piece) {
        return;
    }
    let mut seen = vec![false; draft.cut().count()];
    seen[piece] = true;
    let neighbours =
        draft.cut().piece(piece).neighbours().filter(|&it| draft.are_joined(it, piece));
    let mut parts: Vec<_> =
        neighbours.map(|start| draft.groups().connected_part(start, &mut seen)).collect();
    // The largest part stays behind as the group.
    parts.sort_by_key(Vec::len);
    parts.pop();
    parts.retain(|part| !part.is_empty());
    parts.push(vec![piece]);
    let whole = draft.group(piece).location();
    for mut pieces in parts {
        pieces.sort_unstable();
        let location = GroupLocation { order: draft.groups().next_order(), ..whole };
        draft.edit(Edit::Split { pieces, location });
    }
}
