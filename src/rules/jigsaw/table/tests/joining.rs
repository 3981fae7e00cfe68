//! The join rule, the ways groups form, and detaching.

use super::*;
use crate::rules::jigsaw::table::fit::compare;
use crate::rules::jigsaw::table::journal::Moved;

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
                .pieces()
                .iter()
                .enumerate()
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
        let table = scattered(cut(PHOTO, style, count));
        let (cut, reach) = (table.cut(), table.reach(Difficulty::Exact, 100.0));
        for (id, piece) in cut.pieces().iter().enumerate() {
            for (index, side) in piece.sides.iter().enumerate() {
                let Some(mate) = side.neighbour else { continue };
                let pose = table.pose_of(mate);
                let mate_fit = |pose, reach| {
                    table.fits(&[id], pose, reach).into_iter().find(|fit| fit.stationary == mate)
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
    let table = ten_by_ten();
    assert_eq!(
        [Difficulty::Relaxed, Difficulty::Normal, Difficulty::Exact]
            .map(|difficulty| table.reach(difficulty, 1.0).round()),
        [105.0, 66.0, 30.0]
    );
    assert_eq!(table.reach(Difficulty::Exact, 0.1), 60.0);
    assert!(table.reach(Difficulty::Exact, 0.001) < 150.0);
}

#[test]
fn pieces_and_groups_join_in_all_four_ways() {
    for (moving, stationary) in [(2..3, 3..4), (0..3, 3..4), (2..3, 3..6), (0..3, 3..5)] {
        let mut table = ten_by_ten();
        let pose = apart(0).turned(table.cut().turn(1), DVec2::ZERO);
        build(&mut table, stationary.clone(), pose);
        build(&mut table, moving.clone(), apart(3));
        let outcome = drop_near(&mut table, 2, pose);
        assert_eq!(table.members(2), Vec::from_iter(moving.start..stationary.end));
        assert_eq!(table.pose_of(2), pose);
        assert_eq!(outcome.moved, [Moved { pieces: moving.collect(), pose: apart(3), tray: None }]);
        assert_eq!(outcome.seams, [2, 3]);
    }
}

#[test]
fn the_best_fit_fixes_the_place_and_the_others_snap_to_it() {
    let mut table = ten_by_ten();
    let at = |x: f64| Pose::HOME.shifted(dvec2(x, 0.0));
    for (piece, x) in [(33, 30.0), (35, 5.0), (24, -40.0), (14, -50.0), (44, 120.0)] {
        put(&mut table, piece, at(x));
    }
    assert_eq!(table.best_fit(34, at(0.0), 66.0).map(|fit| fit.stationary), Some(35));
    let outcome = table.play(Move::Drop { piece: 34, pose: at(0.0), reach: Some(66.0) }).unwrap();
    assert_eq!(table.members(34), [14, 24, 33, 34, 35]);
    assert_eq!(outcome.seams, [14, 24, 33, 34, 35]);
    assert_eq!((table.pose_of(34), table.pose_of(44)), (at(5.0), at(120.0)));
}

#[test]
fn a_shift_or_a_drop_without_reach_never_joins() {
    let mut table = ten_by_ten();
    put(&mut table, 0, Pose::HOME);
    put(&mut table, 1, Pose::HOME);
    put(&mut table, 10, Pose::HOME.shifted(DVec2::splat(900.0)));
    table.play(Move::Shift { pieces: vec![10], by: DVec2::splat(-900.0) }).unwrap();
    assert_eq!((table.pose_of(10), table.score().points), (Pose::HOME, 0));
}

#[test]
fn detaching_splits_the_rest_into_its_connected_parts() {
    let mut table = ten_by_ten();
    build(&mut table, [34, 33, 32, 35, 36, 37, 24], Pose::HOME);
    let outcome = table.play(Move::Detach { piece: 34 }).unwrap();
    assert_eq!(
        [34, 24, 32, 37].map(|piece| table.members(piece)),
        [&[34][..], &[24], &[32, 33], &[35, 36, 37]]
    );
    assert_eq!((outcome.moved.len(), outcome.regrouped.len(), table.score().points), (0, 4, 4));
    assert!(!table.group_bounds(37).contains(table.centre_of(33)));
}

#[test]
fn refused_moves_change_nothing() {
    let mut table = Table::scatter(Rc::new(cut(PHOTO, CLASSIC, 24)), false, 1.6, &mut seeded(1));
    let start = state(&table);
    assert!(start.pieces.iter().all(|(pose, ..)| pose.turn == Turn::UPRIGHT));
    let drop_at = |turn, offset| Move::Drop { piece: 0, pose: Pose { turn, offset }, reach: None };
    for (action, refusal) in [
        (Move::Shift { pieces: vec![0, 24], by: DVec2::ONE }, Refusal::NoSuchPiece),
        (Move::Turn { pieces: vec![0], steps: 1, pivot: None }, Refusal::RotationLocked),
        (drop_at(Turn(3), DVec2::ZERO), Refusal::RotationLocked),
        (drop_at(Turn(2), DVec2::ZERO), Refusal::NoSuchPosition),
        (drop_at(Turn(0), DVec2::NAN), Refusal::NoSuchPosition),
        (Move::PutInTray { pieces: vec![0], tray: 0 }, Refusal::NoSuchTray),
        (Move::AddTray { name: "  ".into() }, Refusal::BadTrayName),
        (Move::Arrange { pieces: vec![0], order: Order::Key(vec![1]) }, Refusal::MissingSortKeys),
        (Move::Upright, Refusal::NotSolved),
    ] {
        assert_eq!(table.play(action), Err(refusal));
    }
    assert!(state(&table) == start && !table.can_undo());
}
