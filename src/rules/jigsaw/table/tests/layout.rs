//! Scattering, arranging, trays, picking, and keeping pieces from being lost.

use super::*;

/// The pieces touch no others, and lie within the limits but outside the assembly area.
fn assert_laid_out(table: &Table, pieces: &[PieceId]) {
    for &piece in pieces {
        let (bounds, name) = (table.piece_bounds(piece), describe(table.cut()));
        assert!(table.is_shown(piece) && table.limits().encloses(bounds), "{name}");
        assert!(!bounds.meets(table.cut().frame()), "{name}");
        assert!(
            table.pieces_in(bounds).all(|other| table.group_of(other) == table.group_of(piece)),
            "{name}"
        );
    }
}

fn in_reading_order(table: &Table, mut pieces: Vec<PieceId>) -> Vec<PieceId> {
    pieces.sort_by_key(|&piece| {
        let at = table.piece_bounds(piece).middle().round();
        (at.y as i64, at.x as i64)
    });
    pieces
}

/// The pose that puts a piece's centre on a point, upright.
fn on(table: &Table, piece: PieceId, point: DVec2) -> Pose {
    Pose::pinning(Turn::UPRIGHT, table.cut().piece(piece).centre, point)
}

#[test]
fn scattered_and_arranged_pieces_never_overlap() {
    for mut table in every_cut(&[4, 300]).chain([cut(PHOTO, CLASSIC, 10_000)]).map(scattered) {
        let pieces = all_pieces(&table);
        assert_laid_out(&table, &pieces);
        let tray = add_tray(&mut table, "All");
        let some = |step: usize| pieces.iter().copied().step_by(step).collect();
        table.play(Move::PutInTray { pieces: some(2), tray }).unwrap();
        for action in [
            Move::RemoveTray { tray },
            Move::Arrange { pieces: some(3), order: Order::Shape },
            Move::Arrange { pieces: some(1), order: Order::Grid },
            Move::Rescatter { seed: 5 },
        ] {
            assert!(table.play(action).unwrap().changed());
            assert_laid_out(&table, &pieces);
        }
    }
}

#[test]
fn the_scatter_is_compact_and_shaped_like_the_view() {
    let cut = Rc::new(cut(PHOTO, CLASSIC, 1000));
    for aspect in [0.5, 1.0, 1.6, 2.2] {
        let table = Table::scatter(cut.clone(), true, aspect, &mut seeded(1));
        let bounds = table.bounds();
        assert!((bounds.size().x / bounds.size().y / aspect - 1.0).abs() < 0.1);
        assert!(bounds.area() < 4.8 * cut.frame().area());
        assert!(table.limits().encloses(bounds.grown(0.6 * bounds.size().max_element())));
        for steps in 0..4 {
            assert!(
                (0..1000).filter(|&piece| table.pose_of(piece).turn == cut.turn(steps)).count()
                    > 200
            );
        }
    }
}

#[test]
fn a_small_scatter_spans_the_view_too() {
    for count in [12, 24, 48, 100] {
        let cut = Rc::new(cut(PHOTO, CLASSIC, count));
        let size = Table::scatter(cut, true, 1.72, &mut seeded(1)).bounds().size();
        assert!((size.x / size.y / 1.72 - 1.0).abs() < 0.12, "{count} pieces cover {size}");
    }
}

#[test]
fn arranging_follows_the_order_asked_for() {
    let mut table = ten_by_ten();
    let pieces = all_pieces(&table);
    let keys = (0..100).rev().collect();
    table.play(Move::Arrange { pieces: pieces.clone(), order: Order::Key(keys) }).unwrap();
    assert!(in_reading_order(&table, pieces.clone()).into_iter().eq((0..100).rev()));
    table.play(Move::Arrange { pieces: pieces.clone(), order: Order::Shape }).unwrap();
    let flat_sides = |piece: PieceId| 4 - table.cut().piece(piece).neighbours().count();
    assert!(in_reading_order(&table, pieces).into_iter().rev().map(flat_sides).is_sorted());
}

#[test]
fn arranging_finds_room_on_a_table_strewn_all_over() {
    let mut table = scattered(cut(PHOTO, CLASSIC, 600));
    let limits = table.limits();
    for piece in 0..225 {
        let cell = dvec2((piece % 15) as f64, (piece / 15) as f64);
        let pose = on(&table, piece, limits.min + (cell + 0.5) / 15.0 * limits.size());
        put(&mut table, piece, pose);
    }
    let rest: Vec<_> = (225..600).collect();
    table.play(Move::Arrange { pieces: rest.clone(), order: Order::Grid }).unwrap();
    assert_laid_out(&table, &rest);
}

#[test]
fn clearing_and_rescattering_leave_groups_where_they_are() {
    let mut table = ten_by_ten();
    build(&mut table, 0..3, Pose::HOME);
    for piece in [33, 55, 77] {
        put(&mut table, piece, Pose::HOME);
    }
    assert_eq!(table.play(Move::ClearAssemblyArea).unwrap().moved.len(), 3);
    assert_laid_out(&table, &[33, 55, 77]);
    assert_eq!(table.pose_of(0), Pose::HOME);
    let in_the_way = Pose::HOME.shifted(dvec2(-1200.0, 700.0));
    put(&mut table, 0, in_the_way);
    table.play(Move::Rescatter { seed: 1 }).unwrap();
    assert_laid_out(&table, &Vec::from_iter(3..100));
    assert_eq!(table.pose_of(0), in_the_way);
}

#[test]
fn a_piece_set_aside_lands_on_free_space_nearby() {
    let mut table = ten_by_ten();
    build(&mut table, 0..50, Pose::HOME);
    let before = table.centre_of(35);
    table.play(Move::SetAside { piece: 35 }).unwrap();
    assert!(table.pieces_in(table.piece_bounds(35)).eq([35]));
    assert!(table.centre_of(35).distance(before) < 3.5 * table.cut().piece_size());
}

#[test]
fn a_wholly_hidden_piece_slides_out_and_a_mostly_hidden_one_can_be_gathered() {
    let mut table = scattered(cut(SIZES[1], Style::Square, 100));
    let spot = DVec2::splat(1500.0);
    let [lower, exactly_over, partly_over] =
        [(11, spot), (55, spot), (55, spot + 30.0)].map(|(piece, at)| on(&table, piece, at));
    put(&mut table, 11, lower);
    assert_eq!(put(&mut table, 55, exactly_over).moved.len(), 2);
    assert!(table.pieces_in(table.piece_bounds(11)).eq([11]));
    table.undo().unwrap();
    put(&mut table, 55, partly_over);
    assert_eq!(table.pose_of(11), lower);
    table.play(Move::GatherStrays).unwrap();
    assert_laid_out(&table, &[11]);
    assert_eq!(table.pose_of(55), partly_over);
}

#[test]
fn pieces_stay_within_the_limits_and_strays_come_back() {
    let mut table = ten_by_ten();
    let start = table.bounds();
    assert!(!table.play(Move::GatherStrays).unwrap().changed());
    put(&mut table, 50, Pose::HOME.shifted(DVec2::splat(1e6)));
    build(&mut table, 0..2, Pose::HOME);
    table.play(Move::Shift { pieces: vec![0], by: DVec2::splat(-1e6) }).unwrap();
    assert!(table.bounds().min.abs_diff_eq(table.limits().min, 1e-6));
    assert!(table.bounds().max.abs_diff_eq(table.limits().max, 1e-6));
    assert_eq!(table.play(Move::GatherStrays).unwrap().moved.len(), 2);
    assert_laid_out(&table, &[0, 1, 50]);
    assert!(start.grown(1000.0).encloses(table.bounds()));
}

#[test]
fn picking_goes_by_outline_and_stacking() {
    let mut table = ten_by_ten();
    build(&mut table, 0..30, Pose::HOME);
    let random = &mut seeded(4);
    for _ in 0..300 {
        let point = point_in(Bounds::between(DVec2::ZERO, dvec2(3000.0, 1200.0)), random);
        assert_eq!(
            table.pick(point, 0.0),
            (0..30).find(|&piece| table.cut().contains(piece, point))
        );
    }
    assert_eq!([5.0, 12.0].map(|slack| table.pick(dvec2(-10.0, 150.0), slack)), [None, Some(0)]);

    let spot = table.centre_of(15);
    for piece in [77, 55] {
        let pose = on(&table, piece, spot + (piece as f64 - 66.0) * 2.0);
        put(&mut table, piece, pose);
    }
    table.raise(15);
    assert_eq!(table.pick(spot, 0.0), Some(55));
    table.raise(77);
    let stack = table.stack().flatten().filter(|piece| [15, 55, 77].contains(piece));
    assert_eq!(stack.copied().collect::<Vec<_>>(), [15, 55, 77]);
}

#[test]
fn the_edge_filter_hides_only_loose_interior_pieces() {
    let mut table = ten_by_ten();
    build(&mut table, 44..46, Pose::HOME);
    table.set_edges_only(true);
    assert_eq!(table.pieces_in(table.limits()).count(), 36 + 2);
    assert_eq!(table.pick(table.centre_of(11), 0.0), None);
    assert_eq!(table.best_fit(1, table.pose_of(11), 10.0), None);
    table.set_edges_only(false);
    assert!(table.best_fit(1, table.pose_of(11), 10.0).is_some());
}

#[test]
fn trays_keep_their_order_and_their_pieces_off_the_table() {
    let mut table = ten_by_ten();
    build(&mut table, 20..22, Pose::HOME);
    let tray = add_tray(&mut table, " Sky ");
    assert_eq!(table.trays()[0].name, "Sky");
    table.play(Move::PutInTray { pieces: vec![9, 21, 3, 7, 20], tray }).unwrap();
    table.play(Move::Turn { pieces: vec![3], steps: 1, pivot: None }).unwrap();
    assert_eq!(table.tray_contents(tray), [9, 20, 3, 7]);
    assert_eq!(table.pieces_in(table.limits()).count(), 95);
    assert_eq!(table.best_fit(8, table.pose_of(9), 10.0), None);

    let near = DVec2::splat(1500.0);
    table.play(Move::TakeOut { pieces: vec![3], near }).unwrap();
    assert!(table.piece_bounds(3).contains(near));
    assert_eq!(put(&mut table, 9, Pose::HOME).moved[0].tray, Some(tray));
    assert_eq!(table.tray_contents(tray), [20, 7]);

    for _ in 1..MAX_TRAYS {
        add_tray(&mut table, "More");
    }
    assert_eq!(table.play(Move::AddTray { name: "More".into() }), Err(Refusal::TooManyTrays));
}
