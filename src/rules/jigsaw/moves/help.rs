//! Help: finding a piece's mate, and placing pieces one by one until the puzzle is solved.

use serde::{Deserialize, Serialize};

use super::joining;
use crate::rules::jigsaw::edits::{Draft, Edit};
use crate::rules::jigsaw::{Filter, PieceId, Refusal, Snap, Table};

/// Help joins only what already lies exactly in place, give or take rounding.
const EXACT: Snap = Snap { reach: 1e-3, filter: Filter::All };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    Border,
    All,
}

/// A piece that joins this one, or else one that joins its group; if possible a preferred one.
pub fn mate_for(
    table: &Table,
    piece: PieceId,
    is_preferred: impl Fn(PieceId) -> bool,
) -> Option<PieceId> {
    let mate = |piece| unjoined_neighbours(table, piece).min_by_key(|&other| !is_preferred(other));
    mate(piece).or_else(|| table.members(piece).iter().find_map(|&member| mate(member)))
}

/// The piece to place next, until everything in scope is one group. That group grows from the
/// first piece, a corner.
pub fn next_to_place(table: &Table, scope: Scope) -> Option<PieceId> {
    let is_placed = |piece| table.are_joined(piece, PieceId::FIRST);
    let next = match scope {
        Scope::All => table.check_piece(first_gap(table.members(PieceId::FIRST))).ok(),
        Scope::Border => (table.cut().border().iter().copied())
            .find(|&it| !is_placed(it) && table.cut().piece(it).neighbours().any(is_placed)),
    };
    next.map(|piece| if can_be_built_on(table, PieceId::FIRST) { piece } else { PieceId::FIRST })
}

pub fn place(draft: &mut Draft, piece: PieceId) -> Result<(), Refusal> {
    if draft.is_solved() {
        return Err(Refusal::AlreadySolved);
    }
    mark_assisted(draft);
    let partners = unjoined_neighbours(draft, piece).filter(|&it| can_be_built_on(draft, it));
    let weight = |piece| (draft.is_locked(piece), draft.group(piece).size());
    match partners.max_by_key(|&partner| weight(partner)).filter(|_| !draft.is_board()) {
        Some(partner) if draft.group(piece).is_on_table() && weight(piece) > weight(partner) => {
            joining::join(draft, partner, piece, EXACT);
        }
        Some(partner) => joining::join(draft, piece, partner, EXACT),
        None => joining::put_home(draft, piece, EXACT),
    }
    joining::raise(draft, piece);
    Ok(())
}

/// Builds in the assembly area, from the first corner on. What is locked elsewhere comes too.
pub fn place_next(draft: &mut Draft, scope: Scope, count: usize) {
    for _ in 0..count {
        let Some(piece) = next_to_place(draft, scope) else { break };
        mark_assisted(draft);
        if !draft.is_home(PieceId::FIRST) {
            joining::put_home(draft, PieceId::FIRST, EXACT);
        } else if !draft.are_joined(piece, PieceId::FIRST) {
            joining::join(draft, piece, PieceId::FIRST, EXACT);
        }
    }
}

pub fn mark_assisted(draft: &mut Draft) {
    if !draft.assisted() {
        draft.edit(Edit::MarkAssisted);
    }
}

fn unjoined_neighbours(table: &Table, piece: PieceId) -> impl Iterator<Item = PieceId> {
    table.cut().piece(piece).neighbours().filter(move |&other| !table.are_joined(other, piece))
}

/// Joined pieces on the table, or a piece at home.
fn can_be_built_on(table: &Table, piece: PieceId) -> bool {
    table.is_home(piece) || table.group(piece).is_on_table() && !table.is_loose(piece)
}

/// The lowest number missing from a sorted list. Every piece but the first has a neighbour with
/// a lower number, so that piece touches the list's group.
fn first_gap(members: &[PieceId]) -> PieceId {
    let (mut low, mut high) = (0, members.len());
    while low < high {
        let middle = low.midpoint(high);
        if members[middle].index() == middle { low = middle + 1 } else { high = middle }
    }
    PieceId::new(low)
}
