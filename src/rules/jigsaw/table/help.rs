//! Help: finding a piece's mate, and placing pieces one by one until the puzzle is solved.

use super::{GroupId, Place, Refusal, Table};
use crate::rules::jigsaw::{PieceId, Pose};

/// Help joins only what already lies exactly in place, give or take rounding.
const EXACT_REACH: f64 = 1e-3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Border,
    All,
}

impl Table {
    /// A piece that joins this one, or else one that joins its group; if possible a shown one.
    pub fn mate_for(&self, piece: PieceId) -> Option<PieceId> {
        let mate = |piece: PieceId| {
            self.unjoined_neighbours(piece).min_by_key(|&other| !self.is_shown(other))
        };
        mate(piece).or_else(|| self.members(piece).iter().find_map(|&member| mate(member)))
    }

    /// The piece to give to `Move::Place` next, until everything in scope is one group.
    /// That group grows from the first piece, a corner.
    pub fn next_to_place(&self, scope: Scope) -> Option<PieceId> {
        let anchor = self.group_of[0];
        let next = match scope {
            Scope::All => {
                Some(first_gap(self.members(0))).filter(|&piece| piece < self.cut.count())
            }
            Scope::Border => self.cut.border().iter().copied().find(|&piece| {
                self.group_of[piece] != anchor
                    && self
                        .cut
                        .piece(piece)
                        .neighbours()
                        .any(|other| self.group_of[other] == anchor)
            }),
        };
        next.map(|piece| if self.is_settled(anchor) { piece } else { 0 })
    }

    pub(super) fn place(&mut self, piece: PieceId) -> Result<(), Refusal> {
        if self.is_solved() {
            return Err(Refusal::AlreadySolved);
        }
        self.assisted = true;
        let own = self.group_of[piece];
        let partners = self.unjoined_neighbours(piece).map(|other| self.group_of[other]);
        match partners.filter(|&group| self.is_settled(group)).max_by_key(|&group| self.size(group))
        {
            Some(partner) if self.on_table(own) && self.size(own) > self.size(partner) => {
                self.join(partner, own, EXACT_REACH);
            }
            Some(partner) => self.join(own, partner, EXACT_REACH),
            None => {
                self.lay(own, Place::on_table(Pose::HOME));
                self.gather_fitting(self.groups[own].members.clone(), EXACT_REACH);
            }
        }
        self.raise(piece);
        Ok(())
    }

    fn unjoined_neighbours(&self, piece: PieceId) -> impl Iterator<Item = PieceId> {
        self.cut
            .piece(piece)
            .neighbours()
            .filter(move |&other| self.group_of[other] != self.group_of[piece])
    }

    /// Whether a group is something to build on: joined pieces on the table, or a piece at home.
    fn is_settled(&self, group: GroupId) -> bool {
        self.on_table(group) && (self.size(group) > 1 || self.pose(group) == Pose::HOME)
    }
}

/// The lowest number missing from a sorted list. Every piece but the first has a neighbour with
/// a lower number, so that piece touches the list's group.
fn first_gap(members: &[PieceId]) -> PieceId {
    let (mut low, mut high) = (0, members.len());
    while low < high {
        let middle = low.midpoint(high);
        if members[middle] == middle { low = middle + 1 } else { high = middle }
    }
    low
}
