//! The list of moves, and the checks that come before each.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::arrange::{self, Order};
use super::help::{self, Scope};
use super::{hidden, joining, scatter, sliding, space, trays};
use crate::rules::jigsaw::edits::{Committed, Draft};
use crate::rules::jigsaw::{Bounds, GroupId, PieceId, Pose, Refusal, Snap, Table, TrayId};

/// Far beyond any table, yet small enough that sums with it stay precise.
const MAX_COORDINATE: f64 = 1e9;
/// In pieces. A longer reach would have every side compared with every other.
const MAX_REACH: f64 = 4.0;

/// A piece stands for its whole group, except in `Detach` and `SetAside`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    /// Lays a group on the table, from a tray too. With a snap, it joins all that fits.
    Drop {
        piece: PieceId,
        pose: Pose,
        snap: Option<Snap>,
    },
    /// Slides a selection across the table. Nothing joins.
    Shift {
        pieces: Vec<PieceId>,
        by: DVec2,
    },
    /// Turns clockwise about a point of the table, or each group about its own middle.
    Turn {
        pieces: Vec<PieceId>,
        steps: i32,
        pivot: Option<DVec2>,
    },
    /// Frees a piece where it lies. The rest of its group splits into its connected parts.
    Detach {
        piece: PieceId,
    },
    /// Detaches a piece and moves it to the nearest free spot.
    SetAside {
        piece: PieceId,
    },
    /// Adds a tray at the end of `Table::trays`.
    AddTray {
        name: String,
    },
    RenameTray {
        tray: TrayId,
        name: String,
    },
    /// Removes a tray, and lays its pieces on free space outside the assembly area.
    RemoveTray {
        tray: TrayId,
    },
    /// Puts groups at the end of a tray, in the order given.
    PutInTray {
        pieces: Vec<PieceId>,
        tray: TrayId,
    },
    /// The same, for the tray of this name. It is added if there is none.
    PutInNamedTray {
        pieces: Vec<PieceId>,
        name: String,
        tint: Option<[u8; 3]>,
    },
    /// Lays groups from trays on free space near a point.
    TakeOut {
        pieces: Vec<PieceId>,
        near: DVec2,
    },
    /// Lays groups in rows on free space outside the assembly area.
    Arrange {
        pieces: Vec<PieceId>,
        order: Order,
    },
    /// Lays loose pieces on all sides of the assembly area, with like beside like.
    ArrangeAround {
        pieces: Vec<PieceId>,
        order: Order,
    },
    SetLocked {
        pieces: Vec<PieceId>,
        locked: bool,
    },
    SortTray {
        tray: TrayId,
        order: Order,
    },
    /// Scatters the table's loose pieces afresh.
    Rescatter {
        seed: u64,
    },
    /// Moves loose pieces out of the assembly area.
    ClearAssemblyArea,
    /// Brings far-off groups near, and uncovers mostly hidden ones.
    GatherStrays,
    /// Help: joins a piece to a neighbour's group, or else puts it home in the assembly area.
    Place {
        piece: PieceId,
    },
    /// Help: places so many of the pieces that the picture needs next.
    PlaceNext {
        scope: Scope,
        count: usize,
    },
    /// Help that moves nothing, such as pointing out a mate, still marks the puzzle as assisted.
    TakeHint,
    /// Puts the finished picture upright in the assembly area.
    Upright,
}

/// Plays all the moves, or none if one is refused.
pub fn play(table: &mut Table, moves: Vec<Move>) -> Result<Committed, Refusal> {
    let mut draft = Draft::new(table);
    match moves.into_iter().try_for_each(|action| play_one(&mut draft, action)) {
        Ok(()) => draft.commit(),
        Err(refusal) => {
            draft.abandon();
            Err(refusal)
        }
    }
}

/// A copy of the table as the moves would leave it.
pub fn table_after(table: &Table, moves: Vec<Move>) -> Result<Table, Refusal> {
    let mut copy = table.clone();
    play(&mut copy, moves)?;
    Ok(copy)
}

fn play_one(draft: &mut Draft, action: Move) -> Result<(), Refusal> {
    match action {
        Move::Drop { piece, pose, snap } => {
            check_coordinate(pose.offset)?;
            draft.check_turn(pose)?;
            if snap
                .is_some_and(|it| !(0.0..=MAX_REACH * draft.cut().piece_size()).contains(&it.reach))
            {
                return Err(Refusal::NoSuchPosition);
            }
            joining::drop_group(draft, draft.check_unlocked(piece)?, pose, snap);
        }
        Move::Shift { pieces, by } => {
            sliding::shift(draft, groups_of(draft, &pieces)?, check_coordinate(by)?);
        }
        Move::Turn { pieces, steps, pivot } => {
            let pivot = pivot.map(check_coordinate).transpose()?;
            sliding::turn(draft, &groups_of(draft, &pieces)?, steps, pivot)?;
        }
        Move::Detach { piece } => joining::detach(draft, draft.check_unlocked(piece)?),
        Move::SetAside { piece } => {
            joining::detach(draft, draft.check_unlocked(piece)?);
            space::move_to_nearest_space(draft, draft.group_id(piece));
        }
        Move::AddTray { name } => _ = trays::add(draft, &name, None)?,
        Move::RenameTray { tray, name } => trays::rename(draft, tray, &name)?,
        Move::RemoveTray { tray } => trays::remove(draft, tray)?,
        Move::PutInTray { pieces, tray } => {
            trays::put_in(draft, &groups_of(draft, &pieces)?, tray)?;
        }
        Move::PutInNamedTray { pieces, name, tint } => {
            let tray = trays::named(draft, &name, tint)?;
            trays::put_in(draft, &groups_of(draft, &pieces)?, tray)?;
        }
        Move::ArrangeAround { pieces, order } => {
            arrange::arrange_around(draft, groups_of(draft, &pieces)?, &order)?;
        }
        Move::SetLocked { pieces, locked } => {
            for piece in pieces {
                draft.set_locked(draft.check_piece(piece)?, locked);
            }
        }
        Move::TakeOut { pieces, near } => {
            trays::take_out(draft, groups_of(draft, &pieces)?, check_coordinate(near)?);
        }
        Move::Arrange { pieces, order } => {
            arrange::arrange(draft, groups_of(draft, &pieces)?, &order)?;
        }
        Move::SortTray { tray, order } => arrange::sort_tray(draft, tray, &order)?,
        Move::Rescatter { seed } => scatter::rescatter(draft, seed),
        Move::ClearAssemblyArea => scatter::clear_assembly_area(draft),
        Move::GatherStrays => hidden::gather_strays(draft),
        Move::Place { piece } => help::place(draft, draft.check_piece(piece)?)?,
        Move::PlaceNext { scope, count } => help::place_next(draft, scope, count),
        Move::TakeHint => help::mark_assisted(draft),
        Move::Upright if !draft.is_solved() => return Err(Refusal::NotSolved),
        Move::Upright => draft.set_down(draft.group_id(PieceId::FIRST), Pose::HOME),
    }
    Ok(())
}

/// The pieces' unlocked groups, once each, in the order first named. Refuses if all are locked.
fn groups_of(table: &Table, pieces: &[PieceId]) -> Result<Vec<GroupId>, Refusal> {
    let mut is_named = vec![false; table.cut().count()];
    let mut groups = Vec::new();
    for &piece in pieces {
        let group = table.group_id(table.check_piece(piece)?);
        if !table.is_locked(piece) && !std::mem::replace(&mut is_named[group], true) {
            groups.push(group);
        }
    }
    if groups.is_empty() && !pieces.is_empty() { Err(Refusal::Locked) } else { Ok(groups) }
}

fn check_coordinate(point: DVec2) -> Result<DVec2, Refusal> {
    let in_range = Bounds::around(DVec2::ZERO, MAX_COORDINATE).contains(point);
    if in_range { Ok(point) } else { Err(Refusal::NoSuchPosition) }
}
