//! Undo and redo, and what outcomes report.

use super::*;

/// An outcome must list every piece that moved, once, with where it was, and name every group
/// that is stacked differently.
fn assert_reports(outcome: &Outcome, before: &State, after: &State) {
    let spot = |location: table::GroupLocation| (location.pose, location.tray);
    let mut rewound: Vec<_> = after.pieces.iter().map(|(location, _)| spot(*location)).collect();
    let mut listed = vec![false; rewound.len()];
    for moved in &outcome.moved {
        for &piece in &moved.pieces {
            assert!(!std::mem::replace(&mut listed[piece], true));
            rewound[piece] = spot(moved.from);
        }
    }
    for (piece, (location, members)) in before.pieces.iter().enumerate() {
        assert_eq!(rewound[piece], spot(*location));
        let (location_now, members_now) = &after.pieces[piece];
        let is_reported = listed[piece]
            || outcome.regrouped.contains(&id(piece))
            || outcome.restacked.contains(&members_now[0]);
        assert!(is_reported || (location_now, members_now) == (location, members));
    }
}

#[test]
fn undoing_random_play_passes_through_every_state_to_the_start() {
    for (seed, style) in (0..12).zip(STYLES.into_iter().cycle()) {
        let size = SIZES[seed as usize % 3];
        let (mut game, random) = (scattered(cut(size, style, 90)), &mut seeded(seed));
        game.play(Move::TakeHint);
        let mut states = vec![state(&game)];
        for _ in 0..300 {
            let moves = (0..random.random_range(1..3)).map(|_| random_move(&game, random));
            if let Ok(Some(outcome)) = game.submit(Request::Step(moves.collect())) {
                assert_reports(&outcome, states.last().unwrap(), &state(&game));
                states.push(state(&game));
            }
            assert!(state(&game) == *states.last().unwrap());
            assert_consistent(&game, random);
        }
        for pair in states.windows(2).rev() {
            assert_reports(&game.undo().unwrap(), &pair[1], &pair[0]);
            assert!(state(&game) == pair[0]);
            assert_consistent(&game, random);
        }
        assert_eq!(game.undo(), None);
        for expected in &states[1..] {
            game.redo().unwrap();
            assert!(state(&game) == *expected);
        }
        assert_eq!(game.redo(), None);
    }
}

#[test]
fn a_drag_with_its_detach_and_join_is_one_step() {
    let mut game = ten_by_ten();
    game.build(0..3, Pose::HOME);
    game.put(11, apart(0));
    let before = state(&game);
    let drag = vec![Move::Detach { piece: id(1) }, game.near_drop(1, apart(0))];
    game.submit(Request::Step(drag)).unwrap();
    assert_eq!(game.joined_to(1), [1, 11]);
    game.undo().unwrap();
    assert!(state(&game) == before);
}

#[test]
fn a_step_that_changes_nothing_is_dropped_and_keeps_the_redo() {
    let mut game = ten_by_ten();
    game.build(0..4, Pose::HOME);
    game.undo().unwrap();
    let logged = game.session.log().len();
    let out_and_back = vec![Move::Detach { piece: id(1) }, game.near_drop(1, Pose::HOME)];
    assert_eq!(game.submit(Request::Step(out_and_back)), Ok(None));
    assert_eq!(game.play(Move::Turn { pieces: ids([50]), steps: 4, pivot: None }), None);
    assert_eq!(game.put(0, Pose::HOME.shifted(DVec2::splat(1e-9))), None);
    assert_eq!(game.session.log().len(), logged);
    game.redo().unwrap();
    assert_eq!(game.joined_to(0), [0, 1, 2, 3]);
}

#[test]
fn a_hint_marks_the_puzzle_for_good_and_is_no_step() {
    let mut game = ten_by_ten();
    game.put(0, Pose::HOME);
    game.undo().unwrap();
    assert!(game.play(Move::TakeHint).unwrap().became_assisted);
    assert_eq!(game.undo(), None);
    assert!(game.redo().is_some() && game.assisted());
}

#[test]
fn turning_upright_is_undone_with_the_last_join() {
    let mut game = ten_by_ten();
    let upside_down = Pose::HOME.turned(game.cut().turn(2), DVec2::splat(1500.0));
    game.build(0..99, upside_down);
    let before = state(&game);
    game.drop_near(99, upside_down);
    game.submit(Request::Continue(vec![Move::Upright])).unwrap();
    game.undo().unwrap();
    assert!(state(&game) == before);
    game.redo().unwrap();
    assert!(game.is_solved() && game.is_home(id(0)));
}

#[test]
fn each_player_undoes_their_own_steps() {
    let mut game = ten_by_ten();
    let guest = PlayerId(3);
    let drop = Move::Drop { piece: id(77), pose: apart(1), snap: None };
    let before = game.pose_of(id(77));
    game.session.submit(guest, 0, Request::Step(vec![drop])).unwrap();
    game.put(0, Pose::HOME);
    game.session.submit(guest, 0, Request::Retrace(Way::Undo)).unwrap();
    assert!(game.pose_of(id(77)) == before && game.is_home(id(0)));
    let players: Vec<_> = game.session.log().iter().map(|change| change.player.0).collect();
    assert_eq!(players, [3, 0, 3]);
}

#[test]
fn a_thousand_steps_are_kept_in_a_checkpoint() {
    let mut game = ten_by_ten();
    for step in 0..1200 {
        game.put(0, Pose::HOME.shifted(DVec2::splat(step.into())));
    }
    game.session = Session::resume(game.cut().clone(), game.session.checkpoint()).unwrap();
    assert_eq!(std::iter::from_fn(|| game.undo()).count(), 1000);
    assert_eq!(game.pose_of(id(0)).offset, DVec2::splat(199.0));
}
