//! Tests of the jigsaw's rules, which play it through a session.

mod history;
mod joining;
mod layout;
mod locks;
mod saving;
mod solving;

use std::ops::Deref;
use std::rc::Rc;

use glam::{DVec2, dvec2};
use rand::RngExt;

use super::fixtures::*;
use super::*;
use crate::rules::history::Way;
use crate::rules::random::{Random, seeded};

fn id(number: usize) -> PieceId {
    PieceId::new(number)
}

fn ids(numbers: impl IntoIterator<Item = usize>) -> Vec<PieceId> {
    numbers.into_iter().map(id).collect()
}

fn snap(reach: f64) -> Snap {
    Snap { reach, filter: Filter::All }
}

/// A session with one player, whose clock goes on by a second with every request.
#[derive(Clone)]
struct Game {
    session: Session,
    milliseconds: u64,
}

impl Deref for Game {
    type Target = Table;

    fn deref(&self) -> &Table {
        self.session.table()
    }
}

impl Game {
    fn at(table: Table) -> Self {
        Self { session: Session::new(table), milliseconds: 0 }
    }

    fn submit(&mut self, request: Request) -> Result<Option<Outcome>, Refusal> {
        self.milliseconds += 1000;
        self.session.submit(PlayerId(0), self.milliseconds, request)
    }

    /// `None` if the move changes nothing. It must not be refused.
    fn play(&mut self, action: Move) -> Option<Outcome> {
        self.submit(Request::Step(vec![action])).unwrap()
    }

    fn undo(&mut self) -> Option<Outcome> {
        self.submit(Request::Retrace(Way::Undo)).unwrap()
    }

    fn redo(&mut self) -> Option<Outcome> {
        self.submit(Request::Retrace(Way::Redo)).unwrap()
    }

    fn put(&mut self, piece: usize, pose: Pose) -> Option<Outcome> {
        self.play(Move::Drop { piece: id(piece), pose, snap: None })
    }

    /// A drop a little off a pose, as a hand would make it.
    fn near_drop(&self, piece: usize, pose: Pose) -> Move {
        let reach = Difficulty::Normal.reach(self.cut(), 100.0);
        let pose = pose.shifted(dvec2(0.4, -0.3) * reach);
        Move::Drop { piece: id(piece), pose, snap: Some(snap(reach)) }
    }

    fn drop_near(&mut self, piece: usize, pose: Pose) -> Outcome {
        self.play(self.near_drop(piece, pose)).unwrap()
    }

    /// Joins pieces at a pose. Each must touch an earlier one.
    fn build(&mut self, pieces: impl IntoIterator<Item = usize>, pose: Pose) {
        let mut pieces = pieces.into_iter();
        self.put(pieces.next().unwrap(), pose);
        for piece in pieces {
            self.drop_near(piece, pose);
        }
    }

    fn add_tray(&mut self, name: &str) -> TrayId {
        self.play(Move::AddTray { name: name.into() });
        self.trays().last().unwrap().id
    }

    fn joined_to(&self, piece: usize) -> Vec<usize> {
        self.members(id(piece)).iter().map(|piece| piece.index()).collect()
    }

    /// The assembly area and every piece on the table.
    fn bounds(&self) -> Bounds {
        let on_table = self.groups().iter().filter(|group| group.is_on_table());
        Bounds::of_all(on_table.map(Group::bounds)).union(self.cut().frame())
    }

    fn play_at_random(&mut self, requests: usize, random: &mut Random) {
        for _ in 0..requests {
            self.submit(random_request(self, random)).ok();
        }
        assert_consistent(self, random);
    }
}

fn scattered(cut: Cut) -> Game {
    Game::at(scatter(Rc::new(cut), true, 1.6, &mut seeded(7)))
}

/// Ten rows of ten, so that piece 34 is in row 3 and column 4.
fn ten_by_ten() -> Game {
    scattered(cut(SIZES[1], CLASSIC, 100))
}

/// A pose far from the scatter, and from those with other numbers.
fn apart(number: usize) -> Pose {
    Pose::HOME.shifted(dvec2(number as f64 * 400.0 - 2000.0, -6000.0))
}

/// All that undo must restore: the trays, and each piece's location and group.
#[derive(Clone, Debug, PartialEq)]
struct State {
    pieces: Vec<(table::GroupLocation, Vec<PieceId>)>,
    trays: Vec<table::Tray>,
}

fn state(table: &Table) -> State {
    let piece = |piece| (table.group(piece).location(), table.members(piece).to_vec());
    State { pieces: table.cut().ids().map(piece).collect(), trays: table.trays().to_vec() }
}

/// Any move, most often one that joins. Some will be refused.
fn random_move(table: &Table, random: &mut Random) -> Move {
    let count = table.cut().count();
    let piece = id(random.random_range(0..count));
    let pieces = ids((0..random.random_range(0..count / 2)).map(|_| random.random_range(0..count)));
    let point = point_in(table.limits().grown(500.0), random);
    let (tray, steps) = (random.random_range(0..3), random.random_range(-3..4));
    let snap = Some(snap(Difficulty::Relaxed.reach(table.cut(), 1.0)));
    match random.random_range(0..35) {
        0 => {
            Move::Drop { piece, pose: Pose { turn: table.cut().turn(steps), offset: point }, snap }
        }
        1 => Move::Shift { pieces, by: point / 4.0 },
        2 => Move::Turn { pieces, steps, pivot: random.random_bool(0.5).then_some(point) },
        3..=6 => Move::Detach { piece },
        7 | 8 => Move::SetAside { piece },
        9 => Move::AddTray { name: format!("Tray {}", piece.index()) },
        10 => Move::RenameTray { tray, name: format!("Sky {}", piece.index()) },
        11 => Move::RemoveTray { tray },
        12 => Move::PutInTray { pieces, tray },
        13 => Move::TakeOut { pieces, near: point },
        14 => Move::Arrange { pieces, order: if steps < 0 { Order::Grid } else { Order::Shape } },
        15 => Move::Rescatter { seed: random.random() },
        16 => Move::ClearAssemblyArea,
        17 => Move::GatherStrays,
        18 => Move::Place { piece },
        19 => Move::PlaceNext { scope: Scope::Border, count: 3 },
        20 => Move::SortTray { tray, order: Order::Shape },
        21 => Move::TakeHint,
        22 => Move::Upright,
        23 => Move::SetLocked { pieces: vec![piece], locked: steps > 0 },
        24 => Move::ArrangeAround { pieces, order: Order::Shape },
        25 => Move::PutInNamedTray { pieces, name: "Reds".into(), tint: Some([tray as u8; 3]) },
        _ => {
            let pose = table.pose_of(mate_for(table, piece, |_| true).unwrap_or(piece));
            Move::Drop { piece, pose: pose.shifted(DVec2::splat(0.5)), snap }
        }
    }
}

fn random_request(table: &Table, random: &mut Random) -> Request {
    let kind = random.random_range(0..12);
    let mut moves = |count| (0..count).map(|_| random_move(table, random)).collect();
    match kind {
        0 | 1 => Request::Retrace(Way::Undo),
        2 => Request::Retrace(Way::Redo),
        3 => Request::Continue(moves(1)),
        4 => Request::Step(moves(3)),
        _ => Request::Step(moves(1)),
    }
}

/// Checks the score and the index against a count made the slow way.
fn assert_consistent(game: &Game, random: &mut Random) {
    let pieces: Vec<_> = game.cut().ids().collect();
    let loose = pieces.iter().filter(|&&piece| game.is_loose(piece)).count();
    let groups = pieces
        .iter()
        .filter(|&&piece| matches!(game.members(piece), [first, _, ..] if *first == piece));
    assert_eq!(game.score().points, pieces.len() - loose - groups.count().saturating_sub(1));

    let some_piece = id(random.random_range(0..pieces.len()));
    let small = Bounds::around(game.centre_of(some_piece), game.cut().piece_size());
    for area in [small, game.bounds()] {
        let mut found: Vec<_> = game.pieces_in(area).collect();
        found.sort_unstable();
        let mut expected = pieces.clone();
        expected.retain(|&it| game.tray_of(it).is_none() && game.piece_bounds(it).meets(area));
        // A slanting piece's box has empty corners, which the index may see through.
        expected.retain(|&piece| {
            let pose = game.pose_of(piece);
            let reaches = |point: &glam::Vec2| area.contains(pose.to_table(point.as_dvec2()));
            pose.turn.0.is_multiple_of(3)
                || found.contains(&piece)
                || game.cut().outline(piece, 0.5).iter().any(reaches)
        });
        assert_eq!(found, expected);
    }
}
