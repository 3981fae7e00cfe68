//! Undo and redo, and what outcomes report.

use super::*;

/// An outcome must list every piece that moved, once, with where it was.
fn assert_reports(outcome: &Outcome, before: &State, after: &State) {
    let mut rewound: Vec<_> = after.pieces.iter().map(|&(pose, tray, _)| (pose, tray)).collect();
    let mut listed = vec![false; rewound.len()];
    for moved in &outcome.moved {
        for &piece in &moved.pieces {
            assert!(!std::mem::replace(&mut listed[piece], true));
            rewound[piece] = (moved.pose, moved.tray);
        }
    }
    for (piece, (pose, tray, members)) in before.pieces.iter().enumerate() {
        assert_eq!(rewound[piece], (*pose, *tray));
        let now = &after.pieces[piece].2;
        assert!(now == members || outcome.regrouped.iter().any(|piece| now.contains(piece)));
    }
}

#[test]
fn undoing_random_play_passes_through_every_state_to_the_start() {
    for (seed, style) in (0..12).zip(STYLES.into_iter().cycle()) {
        let size = SIZES[seed as usize % 3];
        let (mut table, random) = (scattered(cut(size, style, 90)), &mut seeded(seed));
        let mut states = vec![state(&table)];
        for _ in 0..300 {
            let Ok(outcome) = table.play(random_move(&table, random)) else { continue };
            assert_reports(&outcome, states.last().unwrap(), &state(&table));
            assert_consistent(&table, random);
            if outcome.changed() {
                states.push(state(&table));
            }
        }
        for pair in states.windows(2).rev() {
            assert_reports(&table.undo().unwrap(), &pair[1], &pair[0]);
            assert!(state(&table) == pair[0]);
            assert_consistent(&table, random);
        }
        assert_eq!(table.undo(), None);
        for expected in &states[1..] {
            table.redo().unwrap();
            assert!(state(&table) == *expected);
        }
        assert_eq!(table.redo(), None);
    }
}

#[test]
fn a_drag_with_its_detach_turn_and_join_is_one_step() {
    let mut table = ten_by_ten();
    build(&mut table, 0..3, Pose::HOME);
    put(&mut table, 11, apart(0));
    let before = state(&table);
    let drag = |table: &mut Table| {
        table.begin_step();
        table.play(Move::Detach { piece: 1 }).unwrap();
        table.play(Move::Turn { pieces: vec![1], steps: 1, pivot: None }).unwrap();
        drop_near(table, 1, apart(0));
        assert_eq!(table.members(1), [1, 11]);
    };
    drag(&mut table);
    assert!(table.cancel_step().changed());
    assert!(state(&table) == before && !table.can_redo());
    drag(&mut table);
    table.end_step();
    table.undo().unwrap();
    assert!(state(&table) == before && table.can_redo());
}

#[test]
fn a_step_that_changes_nothing_is_dropped_and_keeps_the_redo() {
    let mut table = ten_by_ten();
    build(&mut table, 0..4, Pose::HOME);
    table.undo().unwrap();
    table.begin_step();
    table.play(Move::Detach { piece: 1 }).unwrap();
    drop_near(&mut table, 1, Pose::HOME);
    for _ in 0..4 {
        table.play(Move::Turn { pieces: vec![50], steps: 1, pivot: None }).unwrap();
    }
    table.end_step();
    assert!(!put(&mut table, 0, Pose::HOME).changed());
    table.redo().unwrap();
    assert_eq!(table.members(0), [0, 1, 2, 3]);
}

#[test]
fn turning_upright_is_undone_with_the_last_join() {
    let mut table = ten_by_ten();
    let upside_down = Pose::HOME.turned(table.cut().turn(2), DVec2::splat(1500.0));
    build(&mut table, 0..99, upside_down);
    let before = state(&table);
    assert!(drop_near(&mut table, 99, upside_down).solved);
    table.play(Move::Upright).unwrap();
    assert!(!table.undo().unwrap().solved && state(&table) == before);
    assert!(table.redo().unwrap().solved && table.pose_of(0) == Pose::HOME);
}

#[test]
fn a_thousand_steps_are_kept() {
    let mut table = ten_by_ten();
    for step in 0..1200 {
        put(&mut table, 0, Pose::HOME.shifted(DVec2::splat(step.into())));
    }
    assert_eq!(std::iter::from_fn(|| table.undo()).count(), 1000);
    assert_eq!(table.pose_of(0).offset, DVec2::splat(199.0));
}
