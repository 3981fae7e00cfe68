//! Piece counts, the soundness of outlines, and saved cuts.

use glam::{IVec2, uvec2};

use super::*;
use crate::rules::jigsaw::Damaged;
use crate::rules::jigsaw::Pose;
use crate::rules::jigsaw::fixtures::*;
use crate::rules::jigsaw::geometry::signed_area;
use crate::rules::random::seeded;

/// All styles and sizes, and each knob pattern on the most stretched cells there are.
fn sample_cuts() -> impl Iterator<Item = Cut> {
    let styles = Knobs::ALL.map(Style::Classic).into_iter().chain([Style::Wild]);
    let stretched = styles.map(|style| cut(uvec2(3000, 12), style, 800));
    every_cut(&[4, 30, 400]).chain(stretched)
}

#[test]
fn pictures_are_3000_long_and_at_least_12_thick() {
    assert_eq!(table_size(600, 400), uvec2(3000, 2000));
    assert_eq!(table_size(3024, 4032), uvec2(2250, 3000));
    assert_eq!(table_size(u32::MAX, 1), uvec2(3000, 12));
    assert_eq!(table_size(0, 0), uvec2(3000, 3000));
}

#[test]
fn the_grid_is_the_closest_one_with_nearly_square_pieces() {
    assert_eq!(Grid::choose(PHOTO, CLASSIC, 1000), Grid { columns: 40, rows: 25 });
    assert_eq!(Grid::choose(PHOTO, CLASSIC, 4), Grid { columns: 3, rows: 2 });
    for size in SIZES {
        let grids = (1..=10_000)
            .flat_map(|rows| (1..=10_000 / rows).map(move |columns| Grid { columns, rows }));
        let acceptable = |grid: &Grid| {
            let (wide, high) = (size.x * grid.rows, size.y * grid.columns);
            grid.count() >= 4 && 4 * wide.max(high) <= 5 * wide.min(high)
        };
        let grids: Vec<Grid> = grids.filter(acceptable).collect();
        for requested in [4, 5, 50, 99, 500, 1234, 9999, 10_000] {
            let chosen = Grid::choose(size, Style::Square, requested);
            let least_miss = grids.iter().map(|grid| grid.count().abs_diff(requested)).min();
            assert!(grids.contains(&chosen));
            assert_eq!(Some(chosen.count().abs_diff(requested)), least_miss);
        }
    }
}

#[test]
fn every_picture_size_has_a_grid() {
    for short in (12..60).chain((60..=3000).step_by(49)) {
        for size in [uvec2(3000, short), uvec2(short, 3000)] {
            for (style, requested) in
                [(CLASSIC, 0), (Style::Hexagon, 0), (Style::Hexagon, usize::MAX)]
            {
                assert!(
                    (MIN_PIECES..=MAX_PIECES)
                        .contains(&Grid::choose(size, style, requested).count())
                );
            }
        }
    }
}

#[test]
fn no_outline_crosses_itself() {
    // Pieces share their edges, so simple outlines that add up to the picture cannot overlap.
    let straddles = |[a, b]: [DVec2; 2], [c, d]: [DVec2; 2]| {
        (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0
    };
    for cut in sample_cuts() {
        let mut area = 0.0;
        for piece in cut.ids() {
            let outline = cut.outline(piece, cut.piece_size() as f32 / 200.0);
            let outline: Vec<DVec2> = outline.iter().map(Vec2::as_dvec2).collect();
            let lines: Vec<_> = segments(&outline).collect();
            for (at, &line) in lines.iter().enumerate() {
                let crossed = lines[..at]
                    .iter()
                    .any(|&other| straddles(line, other) && straddles(other, line));
                assert!(!crossed, "piece {piece:?} of {}", describe(&cut));
            }
            assert!(signed_area(&outline) > 0.0);
            area += signed_area(&outline);
        }
        assert!((area / cut.frame().area() - 1.0).abs() < 1e-9, "{}", describe(&cut));
    }
}

#[test]
fn every_point_of_the_picture_is_in_exactly_one_piece() {
    let random = &mut seeded(2);
    for cut in sample_cuts() {
        for _ in 0..500 {
            let point = point_in(cut.frame().grown(0.1 * cut.piece_size()), random);
            let owners: Vec<_> = cut.ids().filter(|&piece| cut.contains(piece, point)).collect();
            assert_eq!(
                owners.len(),
                usize::from(cut.frame().contains(point)),
                "{}",
                describe(&cut)
            );
            for piece in owners {
                assert!(
                    signed_distance(&fine_outline(&cut, piece), point) > -cut.piece_size() / 500.0
                );
            }
        }
    }
}

#[test]
fn bounds_hold_the_outline_and_the_centre_is_well_inside() {
    for cut in sample_cuts() {
        for (id, piece) in cut.ids().zip(cut.pieces()) {
            let outline = fine_outline(&cut, id);
            let pose = Pose { turn: cut.turn(id.index() as i32), offset: DVec2::ONE };
            assert!(
                outline.iter().all(|&point| piece.bounds_at(pose).contains(pose.to_table(point)))
            );
            let depth = signed_distance(&outline, piece.centre) / cut.piece_size();
            assert!(depth > 0.08, "{depth} in piece {id:?} of {}", describe(&cut));
            let on_frame = outline.iter().any(|&point| !cut.frame().grown(-0.01).contains(point));
            assert_eq!(piece.is_border, on_frame);
        }
    }
}

#[test]
fn pieces_of_one_channel_keep_out_of_each_others_bounds() {
    for cut in sample_cuts().chain(STYLES.map(|style| cut(PHOTO, style, 10_000))) {
        for (id, piece) in cut.ids().zip(cut.pieces()) {
            let area = piece.bounds.grown((0.15 + 0.03) * cut.piece_size());
            let is_rival = |&other: &PieceId| {
                other != id
                    && cut.piece(other).channel == piece.channel
                    && cut.piece(other).bounds.meets(area)
            };
            for other in cut.pieces_near(area).filter(is_rival) {
                let intrudes = segments(&fine_outline(&cut, other))
                    .any(|[a, b]| Bounds::between(a, b).meets(area));
                assert!(!intrudes, "pieces {id:?} and {other:?} of {}", describe(&cut));
            }
        }
    }
}

#[test]
fn neighbours_share_the_very_same_line() {
    for cut in STYLES.map(|style| cut(PHOTO, style, 50)) {
        let mut shared = 0;
        for (id, piece) in cut.ids().zip(cut.pieces()) {
            for (index, side) in piece.sides.iter().enumerate() {
                let Some(other) = side.neighbour else { continue };
                let facing =
                    cut.piece(other).sides.iter().position(|side| side.neighbour == Some(id));
                let mut line = cut.side_curve(other, facing.unwrap(), 0.1);
                line.reverse();
                assert_eq!(line, cut.side_curve(id, index, 0.1));
                shared += 1;
            }
        }
        assert_eq!(cut.edges(0.1).count() * 2, shared);
    }
}

#[test]
fn a_saved_cut_comes_back_the_same() {
    for cut in every_cut(&[4, 300]).chain(STYLES.map(|style| cut(SIZES[4], style, 10_000))) {
        let bytes = postcard::to_allocvec(&cut.to_data()).unwrap();
        let restored = Cut::from_data(postcard::from_bytes(&bytes).unwrap());
        let restored = restored.unwrap_or_else(|why| panic!("{why}: {}", describe(&cut)));
        assert!(cut.ids().all(|piece| restored.outline(piece, 0.5) == cut.outline(piece, 0.5)));
        assert!(bytes.len() < 300 * cut.count(), "{} bytes: {}", bytes.len(), describe(&cut));
    }
}

#[test]
fn a_damaged_cut_is_refused_with_its_cause() {
    let refusal = |damage: fn(&mut CutData)| {
        let mut data = cut(PHOTO, Style::Square, 24).to_data();
        damage(&mut data);
        Cut::from_data(data).err().map(|Damaged(cause)| cause)
    };
    assert_eq!(refusal(|data| data.plan.size.x = 1 << 30), Some("the picture's size is wrong"));
    assert_eq!(refusal(|data| data.faces.truncate(9)), Some("the number of pieces is wrong"));
    assert_eq!(
        refusal(|data| data.corners[8] = IVec2::MAX),
        Some("a corner lies outside the picture")
    );
    assert_eq!(refusal(|data| data.corners[1].y = 900), Some("there is a gap between pieces"));
    assert_eq!(
        refusal(|data| data.faces[3].corners[0] = 999),
        Some("a piece names a missing corner")
    );
    assert_eq!(refusal(|data| data.faces[3] = data.faces[2].clone()), Some("two pieces overlap"));
    assert_eq!(refusal(|data| data.edges[2] = data.edges[0].clone()), Some("two edges are alike"));
    assert_eq!(
        refusal(|data| data.edges[0].steps = vec![IVec2::MIN; 2]),
        Some("an edge is too long")
    );
    assert_eq!(
        refusal(|data| data.edges[0].steps = vec![IVec2::ONE]),
        Some("an edge's curve is malformed")
    );
}
