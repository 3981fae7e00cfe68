//! Tests of the table, which play it through its public moves.

mod history;
mod joining;
mod layout;
mod saving;
mod solving;

use glam::{DVec2, dvec2};
use rand::RngExt;

use super::*;
use crate::rules::jigsaw::fixtures::*;
use crate::rules::jigsaw::{Style, Turn};
use crate::rules::random::{Random, seeded};

fn scattered(cut: Cut) -> Table {
    Table::scatter(Rc::new(cut), true, 1.6, &mut seeded(7))
}

/// Ten rows of ten, so that piece 34 is in row 3 and column 4.
fn ten_by_ten() -> Table {
    scattered(cut(SIZES[1], CLASSIC, 100))
}

fn all_pieces(table: &Table) -> Vec<PieceId> {
    (0..table.cut().count()).collect()
}

fn put(table: &mut Table, piece: PieceId, pose: Pose) -> Outcome {
    table.play(Move::Drop { piece, pose, reach: None }).unwrap()
}

/// Drops a piece's group a little off a pose, as a hand would.
fn drop_near(table: &mut Table, piece: PieceId, pose: Pose) -> Outcome {
    let reach = table.reach(Difficulty::Normal, 100.0);
    let pose = pose.shifted(dvec2(0.4, -0.3) * reach);
    table.play(Move::Drop { piece, pose, reach: Some(reach) }).unwrap()
}

/// Joins pieces at a pose. Each must touch an earlier one.
fn build(table: &mut Table, pieces: impl IntoIterator<Item = PieceId>, pose: Pose) {
    let mut pieces = pieces.into_iter();
    put(table, pieces.next().unwrap(), pose);
    for piece in pieces {
        drop_near(table, piece, pose);
    }
}

/// A pose far from the scatter, and from those with other numbers.
fn apart(number: usize) -> Pose {
    Pose::HOME.shifted(dvec2(number as f64 * 400.0 - 2000.0, -6000.0))
}

fn add_tray(table: &mut Table, name: &str) -> TrayId {
    table.play(Move::AddTray { name: name.into() }).unwrap();
    table.trays().last().unwrap().id
}

/// All that undo must restore.
#[derive(Clone, Debug, PartialEq)]
struct State {
    pieces: Vec<(Pose, Option<TrayId>, Vec<PieceId>)>,
    trays: Vec<(Tray, Vec<PieceId>)>,
}

fn state(table: &Table) -> State {
    let piece = |piece| (table.pose_of(piece), table.tray_of(piece), table.members(piece).to_vec());
    State {
        pieces: (0..table.cut().count()).map(piece).collect(),
        trays: table
            .trays()
            .iter()
            .map(|tray| (tray.clone(), table.tray_contents(tray.id)))
            .collect(),
    }
}

/// Any move, most often one that joins. Some will be refused.
fn random_move(table: &Table, random: &mut Random) -> Move {
    let count = table.cut().count();
    let piece = random.random_range(0..count);
    let pieces =
        (0..random.random_range(0..count / 2)).map(|_| random.random_range(0..count)).collect();
    let point = point_in(table.limits().grown(500.0), random);
    let (tray, steps) = (random.random_range(0..3), random.random_range(-3..4));
    let reach = Some(table.reach(Difficulty::Relaxed, 1.0));
    match random.random_range(0..28) {
        0 => {
            Move::Drop { piece, pose: Pose { turn: table.cut().turn(steps), offset: point }, reach }
        }
        1 => Move::Shift { pieces, by: point / 4.0 },
        2 => Move::Turn { pieces, steps, pivot: random.random_bool(0.5).then_some(point) },
        3..=6 => Move::Detach { piece },
        7 | 8 => Move::SetAside { piece },
        9 => Move::AddTray { name: format!("Tray {piece}") },
        10 => Move::RenameTray { tray, name: format!("Sky {piece}") },
        11 => Move::RemoveTray { tray },
        12 => Move::PutInTray { pieces, tray },
        13 => Move::TakeOut { pieces, near: point },
        14 => Move::Arrange { pieces, order: if steps < 0 { Order::Grid } else { Order::Shape } },
        15 => Move::Rescatter { seed: random.random() },
        16 => Move::ClearAssemblyArea,
        17 => Move::GatherStrays,
        18 | 19 => Move::Place { piece },
        _ => {
            let pose = table.pose_of(table.mate_for(piece).unwrap_or(piece));
            Move::Drop { piece, pose: pose.shifted(DVec2::splat(0.5)), reach }
        }
    }
}

/// Checks the score and the index against a count made the slow way.
fn assert_consistent(table: &Table, random: &mut Random) {
    let pieces = all_pieces(table);
    let loose = pieces.iter().filter(|&&piece| table.is_loose(piece)).count();
    let groups = pieces
        .iter()
        .filter(|&&piece| matches!(table.members(piece), [first, _, ..] if *first == piece));
    assert_eq!(table.score().points, pieces.len() - loose - groups.count().saturating_sub(1));

    let small = Bounds::around(
        table.centre_of(random.random_range(0..pieces.len())),
        table.cut().piece_size(),
    );
    for area in [small, table.bounds()] {
        let mut found: Vec<_> = table.pieces_in(area).collect();
        found.sort_unstable();
        let mut expected = pieces.clone();
        expected.retain(|&piece| table.is_shown(piece) && table.piece_bounds(piece).meets(area));
        // A slanting piece's box has empty corners, which the index may see through.
        expected.retain(|&piece| {
            let pose = table.pose_of(piece);
            let reaches = |point: &glam::Vec2| area.contains(pose.to_table(point.as_dvec2()));
            pose.turn.0.is_multiple_of(3)
                || found.contains(&piece)
                || table.cut().outline(piece, 0.5).iter().any(reaches)
        });
        assert_eq!(found, expected);
    }
}
