//! Properties of shuffles, hints and look-alikes, and the campaign's bookkeeping.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::attempt::Refusal;
use super::*;
use crate::rules::random::seeded;

const HINT: Move = Move::Hint { unlimited: true };

fn deal(grid: Grid, seed: u64) -> Board {
    Board::shuffled(grid, Looks::all_different(grid), &mut seeded(seed)).unwrap()
}

fn tiles(board: &Board) -> Vec<usize> {
    (0..board.grid().cells()).map(|cell| board.tile_in(cell)).collect()
}

fn play(attempt: &mut Attempt, chosen: Move) -> Result<[usize; 2], Refusal> {
    attempt.play(chosen, &mut seeded(attempt.moves().into()))
}

/// An Easy board won in `seconds`, after `detours` swaps that were made and taken back.
fn won(seconds: f64, detours: u32) -> Attempt {
    let mut attempt = Attempt::new(deal(Difficulty::Easy.grid(), 1), Challenge::None);
    attempt.pass_time(seconds);
    for _ in 0..2 * detours {
        play(&mut attempt, Move::Swap(0, 1)).unwrap();
    }
    while let Some(cell) = (0..6).find(|cell| !attempt.board().is_placed(*cell)) {
        let home = attempt.board().tile_in(cell);
        play(&mut attempt, Move::Swap(cell, home)).unwrap();
    }
    attempt
}

fn any_grid() -> impl Strategy<Value = Grid> {
    (2..=12u8, 2..=12u8).prop_map(|(rows, columns)| Grid { rows, columns })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(128)
    })]

    #[test]
    fn campaign_shuffles_are_far_from_solved(seed: u64) {
        for (difficulty, least) in Difficulty::ALL.into_iter().zip([3, 8, 20]) {
            prop_assert!(deal(difficulty.grid(), seed).swaps_needed() >= least);
        }
    }

    #[test]
    fn any_shuffle_has_every_tile_and_needs_half_as_many_swaps(grid in any_grid(), seed: u64) {
        let board = deal(grid, seed);
        prop_assert_eq!(board.check(), Ok(()));
        prop_assert!(board.swaps_needed() as usize * 2 >= grid.cells());
    }

    #[test]
    fn each_hint_places_a_tile_and_wastes_no_move(grid in any_grid(), seed: u64) {
        let mut attempt = Attempt::new(deal(grid, seed), Challenge::None);
        while !attempt.board().is_solved() {
            let before = attempt.board().clone();
            let [from, to] = play(&mut attempt, HINT).unwrap();
            prop_assert!(!before.is_placed(from) && !before.is_placed(to));
            prop_assert!(attempt.board().is_placed(to));
        }
        prop_assert_eq!(attempt.moves(), attempt.fewest());
        prop_assert_eq!(play(&mut attempt, HINT), Err(Refusal::Solved));
    }

    #[test]
    fn a_tile_that_looks_right_is_right(
        looks in prop::collection::vec(0..4u8, 12),
        swaps in prop::collection::vec((0..12usize, 0..12usize), 20),
        seed: u64,
    ) {
        let board = Board::shuffled(Difficulty::Normal.grid(), Looks(looks.clone()), &mut seeded(seed));
        let mut board = board.unwrap();
        let seen = |board: &Board| tiles(board).iter().map(|it| looks[*it]).collect::<Vec<_>>();
        for (a, b) in swaps {
            let mut expected = seen(&board);
            expected.swap(a, b);
            board.swap(a, b);
            prop_assert_eq!(&seen(&board), &expected);
            for cell in 0..12 {
                prop_assert_eq!(board.is_placed(cell), expected[cell] == looks[cell]);
            }
        }
    }
}

#[test]
fn the_fewest_swaps_agree_with_a_search_of_every_easy_board() {
    let mut solved = deal(Difficulty::Easy.grid(), 0);
    while let Some(cell) = (0..6).find(|cell| !solved.is_placed(*cell)) {
        solved.swap(cell, solved.tile_in(cell));
    }
    let (mut seen, mut ring) = (HashSet::from([tiles(&solved)]), vec![solved]);
    for distance in 0..6 {
        for board in std::mem::take(&mut ring) {
            assert_eq!(board.swaps_needed(), distance);
            for pair in 0..36 {
                let mut next = board.clone();
                next.swap(pair / 6, pair % 6);
                ring.extend(seen.insert(tiles(&next)).then_some(next));
            }
        }
    }
    assert_eq!(seen.len(), 720);
}

#[test]
fn hints_choose_among_all_misplaced_tiles_and_stop_at_three() {
    let mut attempt = Attempt::new(deal(Difficulty::Normal.grid(), 5), Challenge::None);
    let first_hint = |seed| attempt.clone().play(HINT, &mut seeded(seed)).unwrap();
    let chosen: HashSet<_> = (0..200).map(first_hint).collect();
    assert_eq!(chosen.len(), 12 - attempt.board().placed());
    let refusals = [(); 4].map(|()| play(&mut attempt, Move::Hint { unlimited: false }).err());
    assert_eq!(refusals, [None, None, None, Some(Refusal::NoHintsLeft)]);
}

#[test]
fn a_swap_needs_two_cells_of_the_board() {
    let mut attempt = Attempt::new(deal(Difficulty::Easy.grid(), 1), Challenge::None);
    for swap in [Move::Swap(2, 2), Move::Swap(0, 6)] {
        assert_eq!(play(&mut attempt, swap), Err(Refusal::NotTwoCells));
    }
    assert_eq!(attempt.moves(), 0);
}

#[test]
fn faint_noise_leaves_tiles_alike_and_a_small_mark_does_not() {
    let grid = Grid { rows: 2, columns: 2 };
    let size = Looks::sample_size(grid);
    let mut rgba: Vec<_> = (0..size.element_product() * 4).map(|at| 200 + (at % 7) as u8).collect();
    assert_eq!(Board::shuffled(grid, Looks::of_sample(grid, &rgba), &mut seeded(1)), None);
    rgba[(size.y * 3 / 4 * size.x + size.x / 4) as usize * 4] = 120;
    let looks = Looks::of_sample(grid, &rgba);
    assert_eq!(looks, Looks(vec![0, 0, 2, 0]));
    assert_eq!(Board::shuffled(grid, looks, &mut seeded(1)).unwrap().swaps_needed(), 1);
}

#[test]
fn a_lost_challenge_stops_play_until_it_is_dropped() {
    for (difficulty, limit) in Difficulty::ALL.into_iter().zip([60.0, 240.0, 600.0]) {
        let mut attempt = Attempt::new(deal(difficulty.grid(), 1), Challenge::Timed);
        attempt.pass_time(limit - 1.0);
        assert!(!attempt.is_lost());
        attempt.pass_time(5.0);
        assert_eq!(attempt.seconds(), limit);
        assert_eq!(play(&mut attempt, HINT), Err(Refusal::ChallengeLost));
        attempt.drop_challenge();
        assert!(play(&mut attempt, HINT).is_ok());
    }
}

#[test]
fn the_last_allowed_move_may_still_win() {
    let boards = (0..).map(|seed| deal(Difficulty::Easy.grid(), seed));
    let board = { boards }.find(|board| board.swaps_needed() == 4).unwrap();
    let mut attempt = Attempt::new(board, Challenge::MoveLimit);
    assert_eq!(attempt.move_limit(), Some(6));
    for chosen in [Move::Swap(0, 1), Move::Swap(0, 1), HINT, HINT, HINT, HINT] {
        play(&mut attempt, chosen).unwrap();
    }
    assert!(attempt.board().is_solved() && !attempt.is_lost());
}

#[test]
fn the_best_time_and_the_best_moves_are_kept_apart() {
    let (mut progress, stage) = (Progress::default(), Stage::easy(1));
    let gains = [won(30.0, 1), won(20.0, 2), won(40.0, 0)].map(|it| progress.win(stage, &it));
    let gains = gains.map(|it| [it.first_win, it.best_time, it.best_moves]);
    assert_eq!(gains, [[true, false, false], [false, true, false], [false, false, true]]);
    let best = progress.best(stage).unwrap();
    assert_eq!((best.seconds, best.moves, best.no_hints), (20, best.fewest, true));
}

#[test]
fn a_win_with_hints_meets_no_challenge_and_never_outranks_one_without() {
    let mut helped = Attempt::new(deal(Difficulty::Easy.grid(), 1), Challenge::Timed);
    helped.pass_time(1.0);
    while play(&mut helped, HINT).is_ok() {}
    let unhelped = won(50.0, 2);
    let stage = Stage::easy(1);
    let after = |wins: &[&Attempt]| {
        let mut progress = Progress::default();
        let gains: Vec<_> = wins.iter().map(|win| progress.win(stage, win)).collect();
        (progress, gains[gains.len() - 1])
    };
    let (only_helped, _) = after(&[&helped]);
    let best = only_helped.best(stage).unwrap();
    assert!(!best.no_hints && !best.timed && only_helped.stars(1) == 1);

    let (only_unhelped, _) = after(&[&unhelped]);
    let (helped_last, gains) = after(&[&unhelped, &helped]);
    assert_eq!(gains, Gains::default());
    let (helped_first, gains) = after(&[&helped, &unhelped]);
    assert!(gains.best_time && gains.best_moves);
    for progress in [helped_last, helped_first, only_helped.merged(only_unhelped.clone())] {
        assert_eq!(progress.best(stage), only_unhelped.best(stage));
    }
}

#[test]
fn merging_keeps_every_win_and_the_later_streak() {
    let (mut ours, mut theirs) = (Progress::default(), Progress::default());
    ours.win(Stage::easy(1), &won(30.0, 0));
    ours.win(Stage::easy(2), &won(30.0, 0));
    theirs.win(Stage::easy(1), &won(10.0, 3));
    theirs.give_up();
    theirs.win(Stage { level: 1, difficulty: Difficulty::Normal }, &won(90.0, 0));
    let merged = ours.clone().merged(theirs.clone());
    assert_eq!(merged, theirs.merged(ours));
    assert_eq!((merged.total_stars(), merged.streak(), merged.longest_streak()), (3, 1, 2));
    let best = merged.best(Stage::easy(1)).unwrap();
    assert_eq!((best.seconds, best.moves), (10, best.fewest));
}
