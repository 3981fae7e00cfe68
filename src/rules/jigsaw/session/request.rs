//! What a player asks of a session, and how much of it is theirs to ask.

use serde::{Deserialize, Serialize};

use crate::rules::history::Way;
use crate::rules::jigsaw::{Move, PieceId, Scope};

/// Sorting into trays takes the most.
const MOST_MOVES: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Moves that are played together, and undone together.
    Step(Vec<Move>),
    /// Further moves that are undone with the player's last step.
    Continue(Vec<Move>),
    Retrace(Way),
}

impl Request {
    fn moves(&self) -> &[Move] {
        match self {
            Self::Step(moves) | Self::Continue(moves) => moves,
            Self::Retrace(_) => &[],
        }
    }

    pub fn is_open_to_guests(&self) -> bool {
        let is_hosts = |it: &Move| {
            matches!(it, Move::Rescatter { .. } | Move::PlaceNext { scope: Scope::All, .. })
        };
        self.moves().len() <= MOST_MOVES && !self.moves().iter().any(is_hosts)
    }

    /// Work on the whole table takes pieces out of players' hands. All else waits for them.
    pub(super) fn overrides_holds(&self) -> bool {
        use Move::{ClearAssemblyArea, GatherStrays, PlaceNext, Rescatter, Upright};
        let sweeps = |it: &Move| {
            matches!(
                it,
                Rescatter { .. } | ClearAssemblyArea | GatherStrays | PlaceNext { .. } | Upright
            )
        };
        self.moves().iter().any(sweeps)
    }

    /// Sorting goes ahead without these pieces.
    pub(super) fn leave_out(&mut self, is_left_out: impl Fn(PieceId) -> bool) {
        let (Self::Step(moves) | Self::Continue(moves)) = self else { return };
        for action in moves {
            if let Move::PutInTray { pieces, .. }
            | Move::PutInNamedTray { pieces, .. }
            | Move::Arrange { pieces, .. }
            | Move::ArrangeAround { pieces, .. } = action
                && pieces.len() > 1
            {
                pieces.retain(|&piece| !is_left_out(piece));
            }
        }
    }
}
