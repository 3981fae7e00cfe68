//! The solver's claims, held against brute force through the real rules.

use std::collections::HashSet;

use super::*;
use crate::rules::random::seeded;
use crate::rules::shelf::testing::{
    board, medium_level, samples, small_level, small_level_with_signs_and_ties,
};

/// The length of the shortest win, by breadth-first search. It shares no code with the solver.
fn brute_force(start: &Board) -> Option<u32> {
    let key = |board: &Board| -> Vec<_> {
        let shelves = board.shelves().iter().map(|shelf| {
            let mut front: Vec<_> = shelf.front().iter().copied().zip(shelf.tied_in(0)).collect();
            front.sort();
            (front, shelf.behind().len())
        });
        shelves.collect()
    };
    let mut seen = HashSet::from([key(start)]);
    let mut frontier = vec![start.clone()];
    let mut moves = 0;
    while !frontier.iter().any(Board::is_won) {
        let mut next = Vec::new();
        for board in &frontier {
            for step in board.useful_moves() {
                let mut child = board.clone();
                child.play(step).unwrap();
                if seen.insert(key(&child)) {
                    next.push(child);
                }
            }
        }
        if next.is_empty() {
            return None;
        }
        (frontier, moves) = (next, moves + 1);
    }
    Some(moves)
}

/// The depth-first search by itself: on small boards the beam would usually finish before it.
fn first_win_by_proof(board: &Board, most_moves: u32) -> Option<u32> {
    let puzzle = Puzzle::new(board);
    let mut proof = ExactSearch::new(&puzzle);
    (LowerBound::default().count(&puzzle, &puzzle.start)..=most_moves).find(|&moves| {
        let outcome =
            std::iter::repeat_with(|| proof.step(&puzzle, moves, &mut 0)).flatten().next();
        matches!(outcome, Some(Outcome::Won(steps)) if line::replay(board, &steps).is_some())
    })
}

#[test]
fn claims_and_bounds_agree_with_brute_force() {
    let mut random = seeded(1);
    let (mut unsolvable, mut above_count) = (0, 0);
    for round in 0..900 {
        let make = if round % 2 == 0 { small_level } else { small_level_with_signs_and_ties };
        let level = make(&mut random);
        let (board, _) = Board::new(&level);
        let shortest = brute_force(&board);
        let mut solver = Solver::new(&board, DEFAULT_BUDGET);
        while !solver.advance(200) {
            assert!(solver.solution().lower_bound <= shortest.unwrap_or(u32::MAX), "{level:?}");
        }
        let solution = solver.solution();
        assert_eq!(solution.par(), shortest, "{level:?}");
        let Some(shortest) = shortest else {
            assert_eq!(solution.verdict, Verdict::Unsolvable);
            unsolvable += 1;
            continue;
        };
        assert_eq!((solution.verdict, solution.lower_bound), (Verdict::Optimal, shortest));
        assert!(board.is_won_by(&solution.moves));
        assert_eq!(first_win_by_proof(&board, shortest), Some(shortest), "{level:?}");
        above_count += u32::from(shortest > items_to_move(&board));
    }
    assert!(unsolvable > 30 && above_count > 30, "too easy: {unsolvable}, {above_count}");
}

/// Too large for brute force, but a wide beam uses none of the bounds that the proof does.
#[test]
fn no_bound_rules_out_a_win_that_the_beam_finds() {
    let (mut won, mut above_count) = (0, 0);
    let mut random = seeded(2);
    for round in 0..300 {
        let level = medium_level(&mut random, round % 2 == 1);
        let (board, _) = Board::new(&level);
        let puzzle = Puzzle::new(&board);
        let mut beam = Beam::new(&puzzle, 60, Weights::UNCOVER_ROWS);
        let outcome = std::iter::repeat_with(|| beam.step(&puzzle, 40, &mut 0)).flatten().next();
        let Some(Outcome::Won(steps)) = outcome else { continue };
        let (found, count) = (steps.len() as u32, items_to_move(&board));
        if found <= count + 3 {
            let proved = first_win_by_proof(&board, found).unwrap_or_else(|| panic!("{level:?}"));
            won += 1;
            above_count += u32::from(proved > count);
        }
    }
    assert!(won > 100 && above_count > 50, "too easy: {won}, {above_count}");
}

#[test]
fn slicing_does_not_change_the_answer() {
    let board = board("abc|def|gh. bca|fde|.hg c.b|efd a..|g.h|iii");
    let mut solver = Solver::new(&board, HINT_BUDGET);
    while !solver.advance(1) {}
    assert_eq!(*solver.solution(), solve(&board, HINT_BUDGET));
}

#[test]
fn a_spent_budget_claims_nothing() {
    let solution = solve(&board("ab. ba. ab."), 1);
    assert_eq!((solution.verdict, solution.par()), (Verdict::Unknown, None));
}

#[test]
fn a_won_board_takes_no_moves() {
    assert_eq!(solve(&board("aaa"), 1).par(), Some(0));
}

#[test]
#[cfg_attr(not(has_samples), ignore = "PIECEBOX_SAMPLES is not set")]
fn a_hint_wins_every_real_level_within_its_published_par() {
    for (name, level) in samples() {
        let (board, _) = Board::new(&level);
        let solution = solve(&board, HINT_BUDGET);
        assert!(board.is_won_by(&solution.moves), "{name}");
        assert!(solution.par() <= Some(level.thresholds.par()), "{name}");
    }
}
