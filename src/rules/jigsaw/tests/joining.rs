//! The join rule, the ways groups form, and detaching.

use super::*;
use crate::rules::jigsaw::fit::{compare, fits};

#[test]
fn only_true_mates_pass_the_rule() {
    let kinds = STYLES
        .map(|style| (style, 1000))
        .into_iter()
        .chain([(CLASSIC, 10_000), (Style::Square, 10_000)]);
    for (style, count) in kinds {
        let cut = cut(PHOTO, style, count);
        let sides = |polarity: i8| {
            let sides = cut
                .ids()
                .zip(cut.pieces())
                .flat_map(|(id, piece)| piece.sides.iter().map(move |side| (id, side)));
            sides.filter(|(_, side)| side.polarity == polarity).collect::<Vec<_>>()
        };
        let (knobs, dents) = (sides(1), sides(-1));
        let shapes: Vec<_> = dents.iter().map(|(_, dent)| dent.signature).collect();
        for (piece, knob) in knobs {
            // With endless reach, shape alone decides.
            let (forwards, backwards) = (knob.signature, knob.signature.reversed());
            let alike = shapes
                .iter()
                .zip(&dents)
                .filter(|(shape, _)| shape.matches(forwards) || shape.matches(backwards));
            let passing = alike.filter(|(_, (_, dent))| {
                compare(knob, knob.corners, dent, f64::INFINITY).is_some()
            });
            let passing: Vec<_> =
                passing.map(|(_, &(id, dent))| (Some(id), dent.neighbour)).collect();
            assert_eq!(passing, [(knob.neighbour, Some(piece))], "{}", describe(&cut));
        }
    }
}

#[test]
fn every_true_pair_fits_within_reach_and_not_beyond_or_turned() {
    for (style, count) in STYLES.map(|style| (style, 1000)).into_iter().chain([(CLASSIC, 10_000)]) {
        let game = scattered(cut(PHOTO, style, count));
        let (cut, reach) = (game.cut(), Difficulty::Exact.reach(game.cut(), 100.0));
        for (id, piece) in cut.ids().zip(cut.pieces()) {
            for (index, side) in piece.sides.iter().enumerate() {
                let Some(mate) = side.neighbour else { continue };
                let pose = game.pose_of(mate);
                let mate_fit = |pose, reach| {
                    fits(&game, &[id], pose, snap(reach))
                        .into_iter()
                        .find(|fit| fit.stationary == mate)
                };
                let fit = mate_fit(pose.shifted(dvec2(0.6, 0.79) * reach), reach).unwrap();
                assert_eq!((fit.moving, fit.moving_side, fit.pose), (id, index, pose));
                assert_eq!(cut.piece(mate).sides[fit.stationary_side].neighbour, Some(id));
                assert_eq!(mate_fit(pose.shifted(dvec2(0.6, 0.81) * reach), reach), None);
                let middle = pose.to_table(side.corners[0].midpoint(side.corners[1]));
                for steps in 1..=cut.turn_steps() / 2 {
                    assert_eq!(
                        mate_fit(pose.turned(cut.turn(steps.into()), middle), f64::INFINITY),
                        None
                    );
                }
            }
        }
    }
}

#[test]
fn reach_follows_difficulty_and_grows_when_zoomed_out() {
    let game = ten_by_ten();
    assert_eq!(
        [Difficulty::Relaxed, Difficulty::Normal, Difficulty::Exact]
            .map(|difficulty| difficulty.reach(game.cut(), 1.0).round()),
        [105.0, 66.0, 30.0]
    );
    assert_eq!(Difficulty::Exact.reach(game.cut(), 0.1), 60.0);
    assert!(Difficulty::Exact.reach(game.cut(), 0.001) < 150.0);
}

#[test]
fn pieces_and_groups_join_in_all_four_ways() {
    for (moving, stationary) in [(2..3, 3..4), (0..3, 3..4), (2..3, 3..6), (0..3, 3..5)] {
        let mut game = ten_by_ten();
        let pose = apart(0).turned(game.cut().turn(1), DVec2::ZERO);
        game.build(stationary.clone(), pose);
        game.build(moving.clone(), apart(3));
        let outcome = game.drop_near(2, pose);
        assert_eq!(game.joined_to(2), Vec::from_iter(moving.start..stationary.end));
        assert_eq!(game.pose_of(id(2)), pose);
        let moved: Vec<_> = outcome.moved.into_iter().map(|it| (it.pieces, it.from.pose)).collect();
        assert_eq!(moved, [(ids(moving), apart(3))]);
        assert_eq!(outcome.seams, ids([2, 3]));
    }
}

#[test]
fn the_best_fit_fixes_the_place_and_the_others_snap_to_it() {
    let mut game = ten_by_ten();
    let at = |x: f64| Pose::HOME.shifted(dvec2(x, 0.0));
    for (piece, x) in [(33, 30.0), (35, 5.0), (24, -40.0), (14, -50.0), (44, 120.0)] {
        game.put(piece, at(x));
    }
    assert_eq!(best_fit(&game, id(34), at(0.0), snap(66.0)).unwrap().stationary, id(35));
    let outcome =
        game.play(Move::Drop { piece: id(34), pose: at(0.0), snap: Some(snap(66.0)) }).unwrap();
    assert_eq!(game.joined_to(34), [14, 24, 33, 34, 35]);
    assert_eq!(outcome.seams, ids([14, 24, 33, 34, 35]));
    assert_eq!((game.pose_of(id(34)), game.pose_of(id(44))), (at(5.0), at(120.0)));
}

#[test]
fn a_shift_or_a_drop_without_a_snap_never_joins() {
    let mut game = ten_by_ten();
    game.put(0, Pose::HOME);
    game.put(1, Pose::HOME);
    game.put(10, Pose::HOME.shifted(DVec2::splat(900.0)));
    game.play(Move::Shift { pieces: ids([10]), by: DVec2::splat(-900.0) }).unwrap();
    assert_eq!((game.pose_of(id(10)), game.score().points), (Pose::HOME, 0));
}

#[test]
fn detaching_splits_the_rest_into_its_connected_parts() {
    let mut game = ten_by_ten();
    game.build([34, 33, 32, 35, 36, 37, 24], Pose::HOME);
    let outcome = game.play(Move::Detach { piece: id(34) }).unwrap();
    assert_eq!(
        [34, 24, 32, 37].map(|piece| game.joined_to(piece)),
        [vec![34], vec![24], vec![32, 33], vec![35, 36, 37]]
    );
    assert_eq!((outcome.moved.len(), outcome.regrouped.len(), game.score().points), (0, 4, 4));
    assert!(!game.group(id(37)).bounds().contains(game.centre_of(id(33))));
}

#[test]
fn a_piece_that_is_being_detached_fits_the_place_that_it_leaves() {
    let mut game = ten_by_ten();
    game.build(0..2, Pose::HOME);
    let nearby = Pose::HOME.shifted(DVec2::ONE);
    assert_eq!(best_fit(&game, id(1), nearby, snap(10.0)), None);
    assert_eq!(best_fit_alone(&game, id(1), nearby, snap(10.0)).unwrap().stationary, id(0));
}

#[test]
fn a_refused_move_changes_nothing_and_takes_back_those_of_its_step() {
    let mut game = Game::at(scatter(Rc::new(cut(PHOTO, CLASSIC, 24)), false, 1.6, &mut seeded(1)));
    let start = state(&game);
    assert!(start.pieces.iter().all(|(location, _)| location.pose.turn == Turn::UPRIGHT));
    let drop_at =
        |turn, offset| Move::Drop { piece: id(0), pose: Pose { turn, offset }, snap: None };
    for (action, refusal) in [
        (Move::Shift { pieces: ids([0, 24]), by: DVec2::ONE }, Refusal::NoSuchPiece),
        (Move::Turn { pieces: ids([0]), steps: 1, pivot: None }, Refusal::RotationLocked),
        (drop_at(Turn(3), DVec2::ZERO), Refusal::RotationLocked),
        (drop_at(Turn(2), DVec2::ZERO), Refusal::NoSuchPosition),
        (drop_at(Turn(0), DVec2::NAN), Refusal::NoSuchPosition),
        (Move::PutInTray { pieces: ids([0]), tray: 0 }, Refusal::NoSuchTray),
        (Move::AddTray { name: "  ".into() }, Refusal::BadTrayName),
        (Move::Arrange { pieces: ids([0]), order: Order::Key(vec![1]) }, Refusal::MissingSortKeys),
        (Move::Upright, Refusal::NotSolved),
    ] {
        let moves = vec![Move::Place { piece: id(0) }, action];
        assert_eq!(game.submit(Request::Step(moves)), Err(refusal));
    }
    assert!(state(&game) == start && !game.assisted() && game.undo().is_none());
}
