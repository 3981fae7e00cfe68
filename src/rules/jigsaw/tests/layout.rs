//! Scattering, arranging, trays, picking, and keeping pieces from being lost.

use super::*;

/// The pieces touch no others, and lie within the limits but outside the assembly area.
fn assert_laid_out(game: &Game, pieces: &[PieceId]) {
    for &piece in pieces {
        let (bounds, name) = (game.piece_bounds(piece), describe(game.cut()));
        assert!(game.tray_of(piece).is_none() && game.limits().encloses(bounds), "{name}");
        assert!(!bounds.meets(game.cut().frame()), "{name}");
        assert!(game.pieces_in(bounds).all(|other| game.are_joined(other, piece)), "{name}");
    }
}

fn in_reading_order(game: &Game, mut pieces: Vec<PieceId>) -> Vec<PieceId> {
    pieces.sort_by_key(|&piece| {
        let at = game.piece_bounds(piece).middle().round();
        (at.y as i64, at.x as i64)
    });
    pieces
}

fn pick_at(game: &Game, point: DVec2, slack: f64) -> Option<PieceId> {
    pick(game, point, slack, Filter::All, Group::height)
}

/// The pose that puts a piece's centre on a point, upright.
fn on(game: &Game, piece: usize, point: DVec2) -> Pose {
    Pose::pinning(Turn::UPRIGHT, game.cut().piece(id(piece)).centre, point)
}

#[test]
fn scattered_and_arranged_pieces_never_overlap() {
    for mut game in every_cut(&[4, 300]).chain([cut(PHOTO, CLASSIC, 10_000)]).map(scattered) {
        let pieces = Vec::from_iter(game.cut().ids());
        assert_laid_out(&game, &pieces);
        let tray = game.add_tray("All");
        let some = |step: usize| pieces.iter().copied().step_by(step).collect();
        game.play(Move::PutInTray { pieces: some(2), tray }).unwrap();
        for action in [
            Move::RemoveTray { tray },
            Move::Arrange { pieces: some(3), order: Order::Shape },
            Move::Arrange { pieces: some(1), order: Order::Grid },
            Move::Rescatter { seed: 5 },
        ] {
            assert!(game.play(action).is_some());
            assert_laid_out(&game, &pieces);
        }
    }
}

#[test]
fn the_scatter_is_compact_and_shaped_like_the_view() {
    let cut = Rc::new(cut(PHOTO, CLASSIC, 1000));
    for aspect in [0.5, 1.0, 1.6, 2.2] {
        let game = Game::at(scatter(cut.clone(), true, aspect, &mut seeded(1)));
        let bounds = game.bounds();
        assert!((bounds.size().x / bounds.size().y / aspect - 1.0).abs() < 0.1);
        assert!(bounds.area() < 4.8 * cut.frame().area());
        assert!(game.limits().encloses(bounds.grown(0.6 * bounds.size().max_element())));
        for steps in 0..4 {
            assert!(
                cut.ids().filter(|&piece| game.pose_of(piece).turn == cut.turn(steps)).count()
                    > 200
            );
        }
    }
}

#[test]
fn a_small_scatter_spans_the_view_too() {
    for count in [12, 24, 48, 100] {
        let cut = Rc::new(cut(PHOTO, CLASSIC, count));
        let size = Game::at(scatter(cut, true, 1.72, &mut seeded(1))).bounds().size();
        assert!((size.x / size.y / 1.72 - 1.0).abs() < 0.12, "{count} pieces cover {size}");
    }
}

#[test]
fn arranging_follows_the_order_asked_for() {
    let mut game = ten_by_ten();
    let pieces = Vec::from_iter(game.cut().ids());
    let keys = (0..100).rev().collect();
    game.play(Move::Arrange { pieces: pieces.clone(), order: Order::Key(keys) }).unwrap();
    assert_eq!(in_reading_order(&game, pieces.clone()), ids((0..100).rev()));
    game.play(Move::Arrange { pieces: pieces.clone(), order: Order::Shape }).unwrap();
    let flat_sides = |piece: PieceId| 4 - game.cut().piece(piece).neighbours().count();
    assert!(in_reading_order(&game, pieces).into_iter().rev().map(flat_sides).is_sorted());
}

#[test]
fn arranging_finds_room_on_a_table_strewn_all_over() {
    let mut game = scattered(cut(PHOTO, CLASSIC, 600));
    let limits = game.limits();
    for piece in 0..225 {
        let cell = dvec2((piece % 15) as f64, (piece / 15) as f64);
        let pose = on(&game, piece, limits.min + (cell + 0.5) / 15.0 * limits.size());
        game.put(piece, pose);
    }
    let rest = ids(225..600);
    game.play(Move::Arrange { pieces: rest.clone(), order: Order::Grid }).unwrap();
    assert_laid_out(&game, &rest);
}

#[test]
fn clearing_and_rescattering_leave_groups_where_they_are() {
    let mut game = ten_by_ten();
    game.build(0..3, Pose::HOME);
    for piece in [33, 55, 77] {
        game.put(piece, Pose::HOME);
    }
    assert_eq!(game.play(Move::ClearAssemblyArea).unwrap().moved.len(), 3);
    assert_laid_out(&game, &ids([33, 55, 77]));
    assert_eq!(game.pose_of(id(0)), Pose::HOME);
    let in_the_way = Pose::HOME.shifted(dvec2(-1200.0, 700.0));
    game.put(0, in_the_way);
    game.play(Move::Rescatter { seed: 1 }).unwrap();
    assert_laid_out(&game, &ids(3..100));
    assert_eq!(game.pose_of(id(0)), in_the_way);
}

#[test]
fn a_piece_set_aside_lands_on_free_space_nearby() {
    let mut game = ten_by_ten();
    game.build(0..50, Pose::HOME);
    let before = game.centre_of(id(35));
    game.play(Move::SetAside { piece: id(35) }).unwrap();
    assert!(game.pieces_in(game.piece_bounds(id(35))).eq([id(35)]));
    assert!(game.centre_of(id(35)).distance(before) < 3.5 * game.cut().piece_size());
}

#[test]
fn a_wholly_hidden_piece_slides_out_and_a_mostly_hidden_one_can_be_gathered() {
    let mut game = scattered(cut(SIZES[1], Style::Square, 100));
    let spot = DVec2::splat(1500.0);
    let [lower, exactly_over, partly_over] =
        [(11, spot), (55, spot), (55, spot + 30.0)].map(|(piece, at)| on(&game, piece, at));
    game.put(11, lower);
    assert_eq!(game.put(55, exactly_over).unwrap().moved.len(), 2);
    assert!(game.pieces_in(game.piece_bounds(id(11))).eq([id(11)]));
    game.undo().unwrap();
    game.put(55, partly_over);
    assert_eq!(game.pose_of(id(11)), lower);
    game.play(Move::GatherStrays).unwrap();
    assert_laid_out(&game, &ids([11]));
    assert_eq!(game.pose_of(id(55)), partly_over);
}

#[test]
fn pieces_stay_within_the_limits_and_strays_come_back() {
    let mut game = ten_by_ten();
    let start = game.bounds();
    assert_eq!(game.play(Move::GatherStrays), None);
    game.put(50, Pose::HOME.shifted(DVec2::splat(1e6)));
    game.build(0..2, Pose::HOME);
    game.play(Move::Shift { pieces: ids([0]), by: DVec2::splat(-1e6) }).unwrap();
    assert!(game.bounds().min.abs_diff_eq(game.limits().min, 1e-6));
    assert!(game.bounds().max.abs_diff_eq(game.limits().max, 1e-6));
    assert_eq!(game.play(Move::GatherStrays).unwrap().moved.len(), 2);
    assert_laid_out(&game, &ids([0, 1, 50]));
    assert!(start.grown(1000.0).encloses(game.bounds()));
}

#[test]
fn picking_goes_by_outline_and_stacking() {
    let mut game = ten_by_ten();
    game.build(0..30, Pose::HOME);
    let random = &mut seeded(4);
    for _ in 0..300 {
        let point = point_in(Bounds::between(DVec2::ZERO, dvec2(3000.0, 1200.0)), random);
        assert_eq!(
            pick_at(&game, point, 0.0),
            (0..30).map(id).find(|&piece| game.cut().contains(piece, point))
        );
    }
    assert_eq!(
        [5.0, 12.0].map(|slack| pick_at(&game, dvec2(-10.0, 150.0), slack)),
        [None, Some(id(0))]
    );

    let spot = game.centre_of(id(15));
    for piece in [77, 55] {
        let pose = on(&game, piece, spot + (piece as f64 - 66.0) * 2.0);
        game.put(piece, pose);
    }
    game.put(15, Pose::HOME.shifted(DVec2::ONE));
    assert_eq!(pick_at(&game, spot, 0.0), Some(id(55)));
    assert!([15, 77, 55].map(|piece| game.group(id(piece)).height()).is_sorted());
}

#[test]
fn the_edge_filter_hides_only_loose_interior_pieces() {
    let mut game = ten_by_ten();
    game.build(44..46, Pose::HOME);
    let filter = Filter::EdgesOnly;
    assert_eq!(game.cut().ids().filter(|&piece| filter.admits(&game, piece)).count(), 36 + 2);
    assert_eq!(pick(&game, game.centre_of(id(11)), 0.0, filter, Group::height), None);
    assert_eq!(best_fit(&game, id(1), game.pose_of(id(11)), Snap { reach: 10.0, filter }), None);
    assert!(best_fit(&game, id(1), game.pose_of(id(11)), snap(10.0)).is_some());
}

#[test]
fn trays_keep_their_order_and_their_pieces_off_the_table() {
    let mut game = ten_by_ten();
    game.build(20..22, Pose::HOME);
    let tray = game.add_tray(" Sky ");
    assert_eq!(game.trays()[0].name, "Sky");
    game.play(Move::PutInTray { pieces: ids([9, 21, 3, 7, 20]), tray }).unwrap();
    game.play(Move::Turn { pieces: ids([3]), steps: 1, pivot: None }).unwrap();
    assert_eq!(game.tray_contents(tray), ids([9, 20, 3, 7]));
    assert_eq!(game.pieces_in(game.limits()).count(), 95);
    assert_eq!(best_fit(&game, id(8), game.pose_of(id(9)), snap(10.0)), None);

    let near = DVec2::splat(1500.0);
    game.play(Move::TakeOut { pieces: ids([3]), near }).unwrap();
    assert!(game.piece_bounds(id(3)).contains(near));
    assert_eq!(game.put(9, Pose::HOME).unwrap().moved[0].from.tray, Some(tray));
    assert_eq!(game.tray_contents(tray), ids([20, 7]));

    for _ in 1..errors::MAX_TRAYS {
        game.add_tray("More");
    }
    let one_more = Request::Step(vec![Move::AddTray { name: "More".into() }]);
    assert_eq!(game.submit(one_more), Err(Refusal::TooManyTrays));
}
