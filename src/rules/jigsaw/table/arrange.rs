//! Sorting groups into tidy rows.

use std::cmp::Reverse;

use super::{GroupId, Refusal, Table, TrayId};
use crate::rules::jigsaw::{Bounds, Piece};

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// As they now lie, in reading order.
    Grid,
    /// By rising key, such as a colour. There is one for every piece of the puzzle, by `PieceId`.
    Key(Vec<u32>),
    /// Corners, then edges, then by the pattern of knobs and dents.
    Shape,
}

impl Table {
    pub(super) fn arrange(
        &mut self,
        mut groups: Vec<GroupId>,
        order: &Order,
    ) -> Result<(), Refusal> {
        // Ties keep this order, which unlike the pieces' numbers tells nothing about the picture.
        let pitch = self.surround.pitch;
        let lying = Bounds::of_points(groups.iter().map(|&group| self.footprint(group).middle()));
        groups.sort_by_cached_key(|&group| {
            let at = self.footprint(group).middle() - lying.min;
            ((at.y / pitch).round() as u32, at.x.round() as u32)
        });
        self.sort(&mut groups, order)?;
        self.lay_in_rows(&groups, lying.middle(), Some(self.surround.keep_clear));
        Ok(())
    }

    pub(super) fn sort_tray(&mut self, tray: TrayId, order: &Order) -> Result<(), Refusal> {
        let before: Vec<_> =
            self.tray_contents(tray).into_iter().map(|piece| self.group_of[piece]).collect();
        let mut groups = before.clone();
        self.sort(&mut groups, order)?;
        self.put_in_tray(if groups == before { &[] } else { &groups }, tray)
    }

    fn sort(&self, groups: &mut [GroupId], order: &Order) -> Result<(), Refusal> {
        let first = |group: GroupId| self.groups[group].members[0];
        match order {
            Order::Grid => {}
            Order::Key(keys) if keys.len() != self.cut.count() => {
                return Err(Refusal::MissingSortKeys);
            }
            Order::Key(keys) => groups.sort_by_key(|&group| keys[first(group)]),
            Order::Shape => {
                groups.sort_by_cached_key(|&group| shape_key(self.cut.piece(first(group))));
            }
        }
        // Joined groups go last, where they do not break up the columns.
        groups.sort_by_key(|&group| self.size(group));
        Ok(())
    }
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
