//! Each rule as a scenario, a move and the events expected.

use rand::seq::IteratorRandom;

use super::*;
use crate::rules::random::seeded;
use crate::rules::shelf::testing::{board, level, small_level};

const A: Item = Item(0);
const B: Item = Item(1);

/// The events that follow the move itself.
fn consequences(board: &mut Board, step: [usize; 4]) -> Vec<Event> {
    board.play(step.into()).unwrap().split_off(1)
}

#[test]
fn three_in_front_vanish() {
    let mut board = board("aa. a..");
    let matched = Event::Matched { shelf: 0, item: A, cascade: false };
    assert_eq!(consequences(&mut board, [1, 0, 0, 2]), [matched]);
    assert!(board.is_won());
}

#[test]
fn illegal_moves_are_refused_and_change_nothing() {
    let start = board("ab. a 1:bb. a..");
    for (step, refusal) in [
        ([0, 0, 0, 0], Refusal::PutBack),
        ([0, 0, 0, 1], Refusal::Occupied),
        ([0, 2, 3, 1], Refusal::NothingToTake),
        ([0, 0, 1, 1], Refusal::NoSuchSlot),
        ([9, 0, 0, 2], Refusal::NoSuchSlot),
        ([0, 1, 2, 2], Refusal::Locked { shelf: 2 }),
        ([2, 0, 0, 2], Refusal::Locked { shelf: 2 }),
    ] {
        let mut board = start.clone();
        assert_eq!(board.play(step.into()), Err(refusal));
        assert_eq!(board, start);
    }
}

#[test]
fn each_slot_brings_forward_its_own_nearest_item() {
    let mut board = board("a..|b..|ab. .ab");
    let front = [Some(B), Some(B), None];
    let advanced = Event::Advanced { shelf: 0, front, tied: [false; 3] };
    assert_eq!(consequences(&mut board, [0, 0, 1, 0]), [advanced]);
    assert_eq!(board.shelves()[0].behind(), [[Some(A), None, None]]);
}

#[test]
fn moving_along_a_shelf_does_not_advance_it() {
    assert_eq!(consequences(&mut board("a..|aa."), [0, 0, 0, 1]), []);
}

#[test]
fn an_empty_front_advances_and_cascades_at_load() {
    let (board, events) = Board::new(&level("...|aaa"));
    let advanced = Event::Advanced { shelf: 0, front: [Some(A); 3], tied: [false; 3] };
    assert_eq!(events, [advanced, Event::Matched { shelf: 0, item: A, cascade: true }]);
    assert!(board.is_won());
}

#[test]
fn every_match_counts_for_all_locks_and_a_freed_triple_cascades() {
    let mut board = board("aa. a 1:bbb 2:...");
    let expected = [
        Event::Matched { shelf: 0, item: A, cascade: false },
        Event::Unlocked { shelf: 2 },
        Event::LockCounted { shelf: 3, remaining: 1 },
        Event::Matched { shelf: 2, item: B, cascade: true },
        Event::Unlocked { shelf: 3 },
    ];
    assert_eq!(consequences(&mut board, [1, 0, 0, 2]), expected);
}

#[test]
fn a_shelf_despawns_only_when_a_match_empties_it() {
    let mut board = board("aa.|bb.! a..! b..");
    consequences(&mut board, [1, 0, 0, 2]);
    assert!(board.shelves().iter().all(ShelfState::is_open));
    assert!(consequences(&mut board, [2, 0, 0, 2]).contains(&Event::Vanished { shelf: 0 }));
    assert_eq!(board.shelves()[0].front(), []);
}

#[test]
fn a_sign_admits_only_its_item_and_lets_any_leave() {
    let mut board = board("ab.=a ab. ab.");
    assert_eq!(board.play([1, 1, 0, 2].into()), Err(Refusal::NotAccepted { shelf: 0 }));
    assert!(
        board.is_won_by(&[[0, 1, 1, 2], [1, 0, 0, 1], [2, 0, 0, 2], [2, 1, 1, 0]].map(Move::from))
    );
}

#[test]
fn a_tied_item_stays_until_it_is_matched_where_it_lies() {
    let mut board = board("b..|.A. aa. bb.");
    let advanced = Event::Advanced {
        shelf: 0,
        front: [None, Some(Item(1)), None],
        tied: [false, true, false],
    };
    assert_eq!(consequences(&mut board, [0, 0, 1, 2]), [advanced]);
    for step in [[0, 1, 2, 2], [0, 1, 0, 0], [0, 1, 0, 1]] {
        assert_eq!(board.play(step.into()), Err(Refusal::Tied));
    }
    consequences(&mut board, [1, 0, 0, 0]);
    consequences(&mut board, [1, 1, 0, 2]);
    // The tie goes with the match, so the next item in that slot is free.
    consequences(&mut board, [1, 2, 0, 1]);
    consequences(&mut board, [0, 1, 2, 2]);
    assert!(board.is_won());
}

#[test]
fn a_board_is_stuck_when_nothing_can_change_shelf() {
    assert!(board("aab bba").is_stuck());
    assert!(!board("aab bba .").is_stuck());
    assert!(!board("aaa").is_stuck());
    assert!(board("aab bba .=c").is_stuck());
    assert!(board("AA. A..").is_stuck());
}

#[test]
fn random_play_conserves_items() {
    let mut random = seeded(2);
    for _ in 0..500 {
        let level = small_level(&mut random);
        let (mut board, mut events) = Board::new(&level);
        for _ in 0..40 {
            let Some(step) = board.useful_moves().choose(&mut random) else { break };
            events.extend(board.play(step).unwrap());
        }
        let matched = events.iter().flat_map(|event| match *event {
            Event::Matched { item, .. } => vec![item; 3],
            _ => vec![],
        });
        let left = board.shelves().iter().flat_map(ShelfState::items);
        let mut after: Vec<&str> = matched.chain(left).map(|item| board.item_id(item)).collect();
        let placed = level.shelves.iter().flat_map(|shelf| &shelf.items);
        let mut before: Vec<&str> = placed.map(|placement| placement.id.as_str()).collect();
        after.sort_unstable();
        before.sort_unstable();
        assert_eq!(after, before);
    }
}
