//! The board, and groups that hold still.

use super::*;

fn on_a_board() -> Game {
    Game::at(Table::clone(&ten_by_ten()).with_board(true))
}

#[test]
fn on_a_board_an_upright_piece_snaps_home_and_locks_until_undone() {
    let mut game = on_a_board();
    game.drop_near(55, Pose::HOME);
    assert!(game.is_home(id(55)) && game.is_locked(id(55)) && game.score().points == 0);
    game.drop_near(56, Pose::HOME);
    assert_eq!(game.joined_to(55), [55, 56]);
    game.undo();
    assert!(game.is_locked(id(55)) && !game.is_locked(id(56)));

    game.drop_near(0, Pose { turn: game.cut().turn(1), ..Pose::HOME });
    game.drop_near(9, apart(1));
    assert!(!game.is_locked(id(0)) && !game.is_locked(id(9)));
}

#[test]
fn on_a_free_table_nothing_snaps_home() {
    let mut game = ten_by_ten();
    game.drop_near(55, Pose::HOME);
    assert!(!game.is_home(id(55)) && !game.is_locked(id(55)));
}

#[test]
fn a_larger_group_that_joins_a_locked_piece_comes_to_it_and_is_locked() {
    let mut game = ten_by_ten();
    game.put(0, apart(1));
    game.play(Move::SetLocked { pieces: ids([0]), locked: true });
    game.build(1..5, apart(5));
    game.drop_near(1, apart(1));
    assert_eq!((game.pose_of(id(4)), game.joined_to(0).len()), (apart(1), 5));
    assert!(game.is_locked(id(4)));
    assert_eq!(
        game.submit(Request::Step(vec![Move::Detach { piece: id(4) }])),
        Err(Refusal::Locked)
    );
}

#[test]
fn no_move_but_help_or_unlocking_shifts_a_locked_piece() {
    let random = &mut seeded(3);
    for mut game in [ten_by_ten(), on_a_board()] {
        let mut locked_seen = 0;
        for _ in 0..600 {
            let action = random_move(&game, random);
            let may_shift = matches!(
                action,
                Move::SetLocked { .. }
                    | Move::Place { .. }
                    | Move::PlaceNext { .. }
                    | Move::Upright
            );
            let locked = game.cut().ids().filter(|&it| game.is_locked(it) && !may_shift);
            let before: Vec<_> = locked.map(|it| (it, game.pose_of(it))).collect();
            game.submit(Request::Step(vec![action.clone()])).ok();
            for &(piece, pose) in &before {
                assert!(game.is_locked(piece) && game.pose_of(piece) == pose, "{action:?}");
            }
            locked_seen += before.len();
        }
        assert!(locked_seen > 1000);
    }
}

#[test]
fn help_builds_in_the_assembly_area_wherever_the_largest_group_lies() {
    let mut game = ten_by_ten();
    game.build(0..2, apart(1));
    game.build(2..9, apart(9));
    game.play(Move::PlaceNext { scope: Scope::Border, count: 100 });
    assert!(game.cut().border().iter().all(|&piece| game.is_home(piece)));
}

#[test]
fn the_finished_picture_goes_into_no_tray() {
    let mut game = ten_by_ten();
    let tray = game.add_tray("Sky");
    game.play(Move::PlaceNext { scope: Scope::All, count: 100 });
    let put_in = Move::PutInTray { pieces: ids([0]), tray };
    assert_eq!(game.submit(Request::Step(vec![put_in])), Err(Refusal::AlreadySolved));
}

#[test]
fn arranging_around_uses_every_side_and_keeps_like_beside_like() {
    let mut game = scattered(cut(PHOTO, CLASSIC, 600));
    let keys = (0..600).map(|piece| piece % 6).collect();
    game.play(Move::ArrangeAround { pieces: ids(0..600), order: Order::Key(keys) });
    let frame = game.cut().frame();
    assert!(game.bounds().grown(-game.cut().piece_size()).encloses(frame));
    assert_eq!(game.pieces_in(frame).count(), 0);
    for key in 0..6 {
        let patch = Bounds::of_points((key..600).step_by(6).map(|it| game.centre_of(id(it))));
        assert!(patch.area() < game.bounds().area() / 3.0);
    }
}
