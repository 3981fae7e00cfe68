//! Sorting groups into tidy rows.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{scatter, space, trays};
use crate::rules::jigsaw::edits::Draft;
use crate::rules::jigsaw::{Bounds, GroupId, Piece, Refusal, Table, TrayId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    /// As they now lie, in reading order.
    Grid,
    /// By rising key, such as a colour. There is one for every piece of the puzzle, by `PieceId`.
    Key(Vec<u32>),
    /// Corners, then edges, then by the pattern of knobs and dents.
    Shape,
}

pub fn arrange(draft: &mut Draft, mut groups: Vec<GroupId>, order: &Order) -> Result<(), Refusal> {
    let middle = |&group: &GroupId| draft.groups()[group].bounds().middle();
    let lying = Bounds::of_points(groups.iter().map(middle));
    // Ties keep reading order, which unlike the pieces' numbers tells nothing about the picture.
    groups.sort_by_cached_key(|group| {
        let at = middle(group) - lying.min;
        ((at.y / draft.layout().pitch).round() as u32, at.x.round() as u32)
    });
    sort(draft, &mut groups, order)?;
    space::lay_in_rows(draft, &groups, lying.middle(), Some(draft.layout().keep_clear));
    Ok(())
}

pub fn arrange_around(
    draft: &mut Draft,
    mut groups: Vec<GroupId>,
    order: &Order,
) -> Result<(), Refusal> {
    groups.retain(|&group| draft.groups()[group].is_loose());
    groups.sort_by_cached_key(|&it| scatter::bearing(draft, draft.groups()[it].bounds().middle()));
    sort(draft, &mut groups, order)?;
    scatter::lay_in_ring(draft, &groups);
    Ok(())
}

pub fn sort_tray(draft: &mut Draft, tray: TrayId, order: &Order) -> Result<(), Refusal> {
    let before = trays::groups_in(draft, tray);
    let mut groups = before.clone();
    sort(draft, &mut groups, order)?;
    trays::put_in(draft, if groups == before { &[] } else { &groups }, tray)
}

fn sort(table: &Table, groups: &mut [GroupId], order: &Order) -> Result<(), Refusal> {
    let first = |group: GroupId| table.groups()[group].first();
    match order {
        Order::Grid => {}
        Order::Key(keys) if keys.len() != table.cut().count() => {
            return Err(Refusal::MissingSortKeys);
        }
        Order::Key(keys) => groups.sort_by_key(|&group| keys[first(group)]),
        Order::Shape => groups.sort_by_cached_key(|&it| shape_key(table.cut().piece(first(it)))),
    }
    // Joined groups go last, where they do not break up the columns.
    groups.sort_by_key(|&group| table.groups()[group].size());
    Ok(())
}

/// The same for pieces that have the same run of knobs, dents and flat sides at some turn.
fn shape_key(piece: &Piece) -> (Reverse<usize>, usize, u32) {
    let sides = &piece.sides;
    let count = |polarity: i8| sides.iter().filter(|side| side.polarity == polarity).count();
    let run_from = |start: usize| {
        let run = sides[start..].iter().chain(&sides[..start]);
        run.fold(0, |code, side| code * 3 + (side.polarity + 1) as u32)
    };
    (Reverse(count(0)), count(1), (0..sides.len()).map(run_from).fold(u32::MAX, u32::min))
}
