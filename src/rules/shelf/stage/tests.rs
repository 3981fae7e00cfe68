//! Each kind of motion, and the stage that holds it.

use super::*;
use crate::rules::shelf::Direction;
use crate::rules::shelf::testing::{level, samples};

fn moving(x: f32, kind: MovementKind, distance: f32) -> Level {
    let mut level = level("aaa");
    level.shelves[0].position = Vec2::new(x, 600.0);
    let direction = Direction::Right;
    level.shelves[0].movement = Some(Movement { kind, direction, speed: 100.0, distance });
    level
}

fn xs<const N: usize>(level: &Level, times: [f64; N]) -> [f32; N] {
    times.map(|time| Stage::new(level).centre(0, time, &[]).x.round())
}

#[test]
fn a_patrol_turns_at_its_ends_and_the_stage_holds_it() {
    let level = moving(800.0, MovementKind::BackAndForth, 400.0);
    assert_eq!(xs(&level, [0.0, 2.0, 4.0, 6.0, 8.0]), [800.0, 1000.0, 1200.0, 1000.0, 800.0]);
    assert_eq!(Stage::new(&level).bounds().max.x, 1347.0);
}

#[test]
fn a_long_loop_is_centred_on_the_stage_and_wraps_out_of_sight() {
    let level = moving(1000.0, MovementKind::Carousel, 1800.0);
    assert_eq!(xs(&level, [0.0, 4.0, 5.0, 18.0]), [1000.0, 1400.0, -300.0, 1000.0]);
    let view = Stage::new(&level).view();
    assert_eq!((view.min, view.max), (Vec2::new(0.0, 505.0), Vec2::new(1080.0, 695.0)));
}

#[test]
fn a_short_loop_snaps_back_and_is_always_within_reach() {
    let level = moving(-900.0, MovementKind::Carousel, 300.0);
    assert_eq!(xs(&level, [0.0, 2.0, 3.5]), [-900.0, -700.0, -850.0]);
    assert_eq!(Stage::new(&level).bounds().min.x, -747.0);
}

#[test]
fn a_shelf_falls_first_and_then_moves() {
    let mut level = moving(200.0, MovementKind::Carousel, 300.0);
    level.shelves[0].fall_target_y = Some(800.0);
    let centres = [1.0, 3.0].map(|time| Stage::new(&level).centre(0, time, &[]));
    assert_eq!(centres, [Vec2::new(200.0, 700.0), Vec2::new(300.0, 800.0)]);
}

#[test]
fn a_stack_drops_one_place_for_each_shelf_that_vanishes_below() {
    let stage = Stage::new(&level("...! ... ... ...! ... ... ...!"));
    let heights = |time| {
        [0, 1, 3].map(|at| {
            stage.centre(at, time, &[None, None, None, Some(10.0), None, None, Some(1.0)]).y
        })
    };
    assert_eq!(heights(2.0), [400.0, 300.0, 650.0]);
    assert_eq!(heights(9.0), [550.0, 300.0, 800.0]);
    assert_eq!(heights(20.0)[0], 800.0);
}

#[test]
fn a_path_through_another_shelf_is_a_collision() {
    let mut level = level("... ... ...");
    assert_eq!(Stage::new(&level).collisions().count(), 0);
    level.shelves[0].movement = moving(0.0, MovementKind::BackAndForth, 100.0).shelves[0].movement;
    assert_eq!(Stage::new(&level).collisions().collect::<Vec<_>>(), [(0, 1)]);
}

#[test]
#[cfg_attr(not(has_samples), ignore = "PIECEBOX_SAMPLES is not set")]
fn real_levels_never_overlap_and_their_carousels_are_trains() {
    for (name, level) in samples() {
        let stage = Stage::new(&level);
        assert_eq!(stage.collisions().next(), None, "{name}");
        for (index, shelf) in level.shelves.iter().enumerate() {
            assert_eq!(stage.is_train_car(index), shelf.movement.is_some(), "{name}");
        }
    }
}
