//! Whole puzzles solved by hand and by help, and the score on the way.

use rand::seq::SliceRandom;

use super::*;

/// Picks, turns and drops, in random order, each piece beside a mate.
fn solve_by_hand(game: &mut Game) {
    let mut pieces = Vec::from_iter(game.cut().ids());
    pieces.shuffle(&mut seeded(3));
    for piece in pieces {
        let Some(mate) = mate_for(game, piece, |_| true) else { break };
        while game.pose_of(piece).turn != game.pose_of(mate).turn {
            game.play(Move::Turn { pieces: vec![piece], steps: 1, pivot: None }).unwrap();
        }
        let (before, target) = (game.members(piece).len(), game.pose_of(mate));
        let outcome = game.drop_near(piece.index(), target);
        assert!(game.members(piece).len() > before && !outcome.seams.is_empty());
    }
    assert!(game.is_solved() && !game.assisted(), "{}", describe(game.cut()));
}

fn solve_by_help(game: &mut Game, scope: Scope) {
    for _ in 0..2 * game.cut().count() {
        let Some(piece) = next_to_place(game, scope) else { return };
        assert!(game.play(Move::Place { piece }).is_some());
    }
    panic!("help never finished {}", describe(game.cut()));
}

#[test]
fn a_thousand_pieces_are_solved_by_hand() {
    let mut game = scattered(cut(PHOTO, CLASSIC, 1000));
    assert_eq!(game.score().to_string(), "0 / 1000 (0.0%)");
    solve_by_hand(&mut game);
    assert_eq!(game.score().to_string(), "1000 / 1000 (100.0%)");
}

#[test]
fn every_cut_is_solved_by_hand() {
    for cut in every_cut(&[4, 50, 500]) {
        solve_by_hand(&mut scattered(cut));
    }
}

#[test]
fn help_solves_the_border_and_then_the_rest() {
    for mut game in every_cut(&[4, 200]).map(scattered) {
        solve_by_help(&mut game, Scope::Border);
        assert_eq!(game.members(PieceId::FIRST), game.cut().border());
        solve_by_help(&mut game, Scope::All);
        assert!(game.is_solved() && game.assisted());
        assert_eq!(game.pose_of(id(0)), Pose::HOME);
        let again = Request::Step(vec![Move::Place { piece: id(0) }]);
        assert_eq!(game.submit(again), Err(Refusal::AlreadySolved));
    }
}

#[test]
fn help_finishes_whatever_was_played_before() {
    for (seed, style) in (0..24).zip(STYLES.into_iter().cycle()) {
        let (mut game, random) = (scattered(cut(PHOTO, style, 60)), &mut seeded(seed));
        game.play_at_random(50, random);
        solve_by_help(&mut game, Scope::Border);
        assert!(game.cut().border().iter().all(|&piece| game.are_joined(piece, id(0))));
        solve_by_help(&mut game, Scope::All);
        assert!(game.is_solved());
    }
}

#[test]
fn solving_ten_thousand_pieces_can_be_one_undo_step() {
    let mut game = scattered(cut(PHOTO, CLASSIC, 10_000));
    let start = state(&game);
    let some = || vec![Move::PlaceNext { scope: Scope::All, count: 300 }];
    game.submit(Request::Step(some())).unwrap();
    while game.submit(Request::Continue(some())).unwrap().is_some() {}
    assert!(game.is_solved());
    game.undo().unwrap();
    assert!(state(&game) == start && game.undo().is_none() && game.assisted());
}

#[test]
fn the_score_matches_the_worked_examples() {
    let score = |groups: &[std::ops::Range<usize>]| {
        let mut game = ten_by_ten();
        for (number, pieces) in groups.iter().enumerate() {
            game.build(pieces.clone(), apart(number));
        }
        game.score().to_string()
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
