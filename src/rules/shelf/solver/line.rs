//! A win that is remembered by its items and shelves, so that it holds whichever gaps are used.

use super::position::Step;
use crate::rules::shelf::{Board, Item, Move, Slot};

#[derive(Clone, Debug, Default)]
pub struct Line(Vec<Step>);

impl Line {
    /// The moves, as far as they can be made from `board`.
    pub fn new(board: &Board, moves: &[Move]) -> Line {
        let mut board = board.clone();
        let steps = moves.iter().map_while(|&next| {
            let kind = board.item_at(next.from)?.0 + 1;
            board.play(next).ok()?;
            Some(Step { kind, from: next.from.shelf as u8, to: next.to.shelf as u8 })
        });
        Line(steps.collect())
    }

    /// Its shortest ending that wins `board`, however a game came there.
    pub fn rest_from(&self, board: &Board) -> Option<Vec<Move>> {
        (0..=self.0.len()).rev().find_map(|start| replay(board, &self.0[start..]))
    }
}

/// Chooses slots for the steps by playing them on the real board, which they must win.
pub fn replay(board: &Board, steps: &[Step]) -> Option<Vec<Move>> {
    let mut board = board.clone();
    let mut moves = Vec::new();
    for step in steps {
        let find = |shelf: u8, content: Option<Item>| {
            let shelf = usize::from(shelf);
            let slots = (0..board.shelves()[shelf].front().len()).map(|slot| Slot { shelf, slot });
            slots.into_iter().find(|&at| board.item_at(at) == content && !board.is_tied(at))
        };
        let next =
            Move { from: find(step.from, Some(Item(step.kind - 1)))?, to: find(step.to, None)? };
        board.play(next).ok()?;
        moves.push(next);
    }
    board.is_won().then_some(moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::shelf::testing::board;

    #[test]
    fn a_line_goes_on_after_another_gap_or_order_but_not_after_another_move() {
        let start = board("a.. a.. a.. bb. b..");
        let line = Line::new(&start, &[[1, 0, 0, 1], [4, 0, 3, 2], [2, 0, 0, 2]].map(Move::from));
        let after = |moves: &[[usize; 4]]| {
            let mut board = start.clone();
            for &step in moves {
                board.play(step.into()).unwrap();
            }
            line.rest_from(&board).inspect(|rest| assert!(board.is_won_by(rest))).map(|it| it.len())
        };
        assert_eq!(after(&[[1, 0, 0, 2]]), Some(2));
        assert_eq!(after(&[[4, 0, 3, 2], [1, 0, 0, 2]]), Some(1));
        assert_eq!(after(&[[0, 0, 1, 2]]), None);
    }
}
