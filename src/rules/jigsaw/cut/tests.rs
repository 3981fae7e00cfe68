//! Piece counts, the soundness of outlines, and saved cuts.

use glam::{IVec2, uvec2};

use super::*;
use crate::rules::jigsaw::Damaged;
use crate::rules::jigsaw::Pose;
use crate::rules::jigsaw::fixtures::*;
use crate::rules::jigsaw::geometry::{segments, signed_area};
use crate::rules::random::seeded;

/// All styles and sizes, and each knob pattern on the most stretched cells there are.
fn sample_cuts() -> impl Iterator<Item = Cut> {
    let styles = Knobs::ALL.map(Style::Classic).into_iter().chain([Style::Wild]);
    let stretched = styles.map(|style| cut(uvec2(3000, 12), style, 800));
    every_cut(&[4, 30, 400])
        .chain(stretched)
        .chain(every_irregular_cut(&[4, 13, 30, 57, 100, 170, 400]))
}

/// The outline that the whole puzzle should have.
fn outline_of(cut: &Cut) -> Vec<DVec2> {
    let Bounds { min, max } = cut.frame();
    match silhouette::Silhouette::of_outline(cut.shape(), cut.data.plan.area()) {
        Some(outline) => outline.with_nodes_every(20.0).nodes(),
        None => vec![min, min.with_x(max.x), max, min.with_y(max.y)],
    }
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
        let whole = outline_of(&cut);
        let slack = if cut.shape() == Outline::Rectangle { 1e-9 } else { 5e-3 };
        assert!((area / signed_area(&whole) - 1.0).abs() < slack, "{}", describe(&cut));
    }
}

#[test]
fn every_point_of_the_picture_is_in_exactly_one_piece() {
    let random = &mut seeded(2);
    for cut in sample_cuts() {
        let whole = outline_of(&cut);
        for _ in 0..200 {
            let point = point_in(cut.data.plan.area().grown(0.1 * cut.piece_size()), random);
            let depth = signed_distance(&whole, point);
            if depth.abs() < 0.5 {
                continue;
            }
            let owners: Vec<_> = cut.ids().filter(|&piece| cut.contains(piece, point)).collect();
            assert_eq!(owners.len(), usize::from(depth > 0.0), "{}", describe(&cut));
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
            assert!(depth > 0.05, "{depth} in piece {id:?} of {}", describe(&cut));
            let on_frame = outline.iter().any(|&point| !cut.frame().grown(-0.01).contains(point));
            assert!(piece.is_border == on_frame || cut.shape() != Outline::Rectangle);
        }
    }
}

#[test]
fn no_piece_is_a_sliver_and_the_count_is_near_the_request() {
    for requested in [100, 500, 10_000] {
        for cut in every_irregular_cut(&[requested]).step_by(if requested > 500 { 4 } else { 1 }) {
            assert!(cut.count().abs_diff(requested) <= requested / 6, "{}", describe(&cut));
            for piece in cut.ids().filter(|&piece| cut.figure(piece).is_none()) {
                let area = cut.piece(piece).area / cut.piece_size().powi(2);
                assert!((0.22..3.0).contains(&area), "{area} in {}", describe(&cut));
            }
        }
    }
}

#[test]
fn five_in_a_hundred_are_figures_all_different_and_none_on_the_border() {
    let mut seen = std::collections::BTreeSet::new();
    for (style, seed) in STYLES.into_iter().flat_map(|style| (0..4).map(move |seed| (style, seed)))
    {
        for requested in [100, 600] {
            let cut = Cut::new(PHOTO, with_figures(style), requested, &mut seeded(seed));
            let mut names: Vec<_> = cut.ids().filter_map(|piece| cut.figure(piece)).collect();
            assert!(
                names.len().abs_diff(cut.count() / 20) <= 1,
                "{} in {}",
                names.len(),
                describe(&cut)
            );
            assert!(cut.border().iter().all(|&piece| cut.figure(piece).is_none()));
            names.sort_unstable();
            assert!(
                names.windows(2).all(|pair| pair[0] != pair[1]),
                "{names:?} in {}",
                describe(&cut)
            );
            seen.extend(names);
        }
    }
    assert_eq!(seen.len(), 36);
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
    for cut in every_cut(&[4, 300])
        .chain(STYLES.map(|style| cut(SIZES[4], style, 10_000)))
        .chain(every_irregular_cut(&[4, 20, 50, 300]))
    {
        let bytes = postcard::to_allocvec(&cut.to_data()).unwrap();
        let restored = Cut::from_data(postcard::from_bytes(&bytes).unwrap());
        let restored = restored.unwrap_or_else(|why| panic!("{why}: {}", describe(&cut)));
        assert!(cut.ids().all(|piece| restored.outline(piece, 0.5) == cut.outline(piece, 0.5)));
        assert!(bytes.len() < 800 * cut.count(), "{} bytes: {}", bytes.len(), describe(&cut));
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
    assert_eq!(refusal(|data| data.faces.truncate(8)), Some("the number of pieces is wrong"));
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
