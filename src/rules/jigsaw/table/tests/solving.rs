//! Whole puzzles solved by hand and by help, and the score on the way.

use rand::seq::SliceRandom;

use super::*;

/// Picks, turns and drops, in random order, each piece beside a mate.
fn solve_by_hand(table: &mut Table) {
    let mut pieces = all_pieces(table);
    pieces.shuffle(&mut seeded(3));
    for piece in pieces {
        let Some(mate) = table.mate_for(piece) else { break };
        while table.pose_of(piece).turn != table.pose_of(mate).turn {
            table.play(Move::Turn { pieces: vec![piece], steps: 1, pivot: None }).unwrap();
        }
        let (before, target) = (table.members(piece).len(), table.pose_of(mate));
        let outcome = drop_near(table, piece, target);
        assert!(table.members(piece).len() > before && !outcome.seams.is_empty());
        assert_eq!(outcome.solved, table.is_solved());
    }
    assert!(table.is_solved() && !table.assisted(), "{}", describe(table.cut()));
}

fn solve_by_help(table: &mut Table, scope: Scope) {
    for _ in 0..2 * table.cut().count() {
        let Some(piece) = table.next_to_place(scope) else { return };
        assert!(table.play(Move::Place { piece }).unwrap().changed());
    }
    panic!("help never finished {}", describe(table.cut()));
}

#[test]
fn a_thousand_pieces_are_solved_by_hand() {
    let mut table = scattered(cut(PHOTO, CLASSIC, 1000));
    assert_eq!(table.score().to_string(), "0 / 1000 (0.0%)");
    solve_by_hand(&mut table);
    assert_eq!(table.score().to_string(), "1000 / 1000 (100.0%)");
}

#[test]
fn every_cut_is_solved_by_hand() {
    for cut in every_cut(&[4, 50, 500]) {
        solve_by_hand(&mut scattered(cut));
    }
}

#[test]
fn help_solves_the_border_and_then_the_rest() {
    for mut table in every_cut(&[4, 200]).map(scattered) {
        solve_by_help(&mut table, Scope::Border);
        assert_eq!(table.members(0), table.cut().border());
        solve_by_help(&mut table, Scope::All);
        assert!(table.is_solved() && table.assisted());
        assert_eq!(table.pose_of(0), Pose::HOME);
        assert_eq!(table.play(Move::Place { piece: 0 }), Err(Refusal::AlreadySolved));
    }
}

#[test]
fn help_finishes_whatever_was_played_before() {
    for (seed, style) in (0..24).zip(STYLES.into_iter().cycle()) {
        let (mut table, random) = (scattered(cut(PHOTO, style, 60)), &mut seeded(seed));
        for _ in 0..40 {
            table.play(random_move(&table, random)).ok();
        }
        table.set_edges_only(seed % 3 == 0);
        solve_by_help(&mut table, Scope::Border);
        assert!(
            table.cut().border().iter().all(|&piece| table.group_of(piece) == table.group_of(0))
        );
        solve_by_help(&mut table, Scope::All);
        assert!(table.is_solved());
    }
}

#[test]
fn solving_ten_thousand_pieces_can_be_one_undo_step() {
    let mut table = scattered(cut(PHOTO, CLASSIC, 10_000));
    let start = state(&table);
    table.begin_step();
    solve_by_help(&mut table, Scope::All);
    table.end_step();
    assert!(table.is_solved());
    table.undo().unwrap();
    assert!(state(&table) == start && !table.can_undo() && table.assisted());
}

#[test]
fn the_score_matches_the_worked_examples() {
    let score = |groups: &[std::ops::Range<usize>]| {
        let mut table = ten_by_ten();
        for (number, pieces) in groups.iter().enumerate() {
            build(&mut table, pieces.clone(), apart(number));
        }
        table.score().to_string()
    };
    let rows: Vec<_> = (0..10).map(|row| row * 10..row * 10 + 10).collect();
    let (seventy, all) = (0..70, 0..100);
    assert_eq!(score(&[]), "0 / 100 (0.0%)");
    assert_eq!(score(&rows), "91 / 100 (91.0%)");
    assert_eq!(score(&[0..40, 40..70]), "69 / 100 (69.0%)");
    assert_eq!(score(&[seventy]), "70 / 100 (70.0%)");
    assert_eq!(score(&[all]), "100 / 100 (100.0%)");
}

#[test]
fn the_percentage_rounds_but_never_up_to_a_hundred() {
    assert_eq!(Score { points: 345, total: 1000 }.to_string(), "345 / 1000 (34.5%)");
    assert_eq!(Score { points: 4, total: 6 }.to_string(), "4 / 6 (66.7%)");
    assert_eq!(Score { points: 9999, total: 10_000 }.to_string(), "9999 / 10000 (99.9%)");
}
