//! The jigsaw's part of `inspect()`.

use std::borrow::Cow;
use std::collections::HashMap;

use glam::{DVec2, UVec2, Vec2};
use serde::Serialize;

use super::company::roster;
use super::tools::trays;
use super::view::{PlayerView, TrayPanel};
use crate::rules::jigsaw::{GroupId, Move, PieceId, Table, table_after};
use crate::save::jigsaw::Puzzle;

#[derive(Serialize)]
pub struct Snapshot {
    score: usize,
    total: usize,
    solved: bool,
    picture: UVec2,
    steps: u8,
    /// This player first.
    players: Vec<PlayerSnapshot>,
    scale: f64,
    frame: DVec2,
    seconds: f64,
    pieces: Vec<PieceSnapshot>,
}

#[derive(Serialize)]
struct PlayerSnapshot {
    name: String,
    placed: i32,
}

#[derive(Serialize)]
struct PieceSnapshot {
    at: Vec2,
    home: DVec2,
    turns: u8,
    group: GroupId,
    neighbours: Vec<PieceId>,
    tray: Option<String>,
    selected: bool,
    locked: bool,
    figure: Option<&'static str>,
}

impl Snapshot {
    pub fn of(puzzle: &Puzzle, view: &PlayerView, own_name: &str) -> Self {
        let player = |player| {
            let has_own_name = player == view.player && !own_name.is_empty();
            let name =
                if has_own_name { own_name.into() } else { roster::name_of(&puzzle.entry, player) };
            PlayerSnapshot { name, placed: puzzle.session().points(player) }
        };
        let others = view.others.iter().map(|other| other.player);
        let table = table_as_seen(puzzle.table(), view);
        let projection = view.camera.projection();
        Self {
            score: table.score().points,
            total: table.cut().count(),
            solved: table.is_solved(),
            picture: table.cut().size(),
            steps: table.cut().turn_steps(),
            players: [view.player].into_iter().chain(others).map(player).collect(),
            scale: projection.scale,
            frame: projection.origin,
            seconds: puzzle.entry.seconds,
            pieces: pieces(puzzle.table(), &table, view),
        }
    }
}

/// A piece that is being pulled out already counts as detached.
fn table_as_seen<'a>(table: &'a Table, view: &PlayerView) -> Cow<'a, Table> {
    let pulled_out = view.hands.iter().filter(|hand| hand.detaches());
    let moves: Vec<_> = pulled_out.map(|hand| Move::Detach { piece: hand.lead() }).collect();
    if moves.is_empty() {
        return Cow::Borrowed(table);
    }
    table_after(table, moves).map_or(Cow::Borrowed(table), Cow::Owned)
}

fn pieces(table: &Table, as_seen: &Table, view: &PlayerView) -> Vec<PieceSnapshot> {
    let cells: HashMap<_, _> = view.tray.cells().collect();
    let carried: HashMap<_, _> = (view.all_lifted().flat_map(|hand| hand.contents(table)))
        .flat_map(|(pieces, pose)| pieces.iter().map(move |&piece| (piece, pose)))
        .collect();
    let snapshot = |id: PieceId| {
        let piece = table.cut().piece(id);
        let pose = carried.get(&id).copied().unwrap_or(table.pose_of(id));
        let projection = match cells.get(&table.group(id).first()) {
            Some(&cell) if !carried.contains_key(&id) => {
                TrayPanel::cell_projection(table, id, cell)
            }
            _ => view.camera.projection(),
        };
        PieceSnapshot {
            at: projection.point(pose.to_table(piece.centre)),
            home: piece.centre,
            turns: table.cut().steps(pose.turn),
            group: as_seen.group_id(id),
            neighbours: piece.neighbours().fold(Vec::new(), |mut distinct, other| {
                distinct.extend(Some(other).filter(|it| !distinct.contains(it)));
                distinct
            }),
            tray: table.tray_of(id).map(|tray| trays::name_of(table, tray)),
            figure: table.cut().figure(id),
            locked: table.is_locked(id),
            selected: carried.contains_key(&id) && view.others.holder_of(table, id).is_none()
                || view.selection.holds(table, id),
        }
    };
    table.cut().ids().map(snapshot).collect()
}
