//! Why a move is not played, and why a save is not opened.

use std::fmt;

use serde::{Deserialize, Serialize};

pub const MAX_TRAYS: usize = 32;
/// In characters.
pub const MAX_TRAY_NAME: usize = 40;

/// Why a move was not played. The table is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    NoSuchPiece,
    NoSuchTray,
    NoSuchPosition,
    RotationLocked,
    Locked,
    TooManyTrays,
    BadTrayName,
    MissingSortKeys,
    AlreadySolved,
    NotSolved,
    /// A logged change, or a step to undo, was made for a table that differs from this one.
    DoesNotApply,
    BuiltOn,
    Held,
    HostOnly,
    HostAway,
    TooFast,
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoSuchPiece => out.write_str(t!("piece-not-puzzle")),
            Self::NoSuchTray => out.write_str(t!("that-tray-is-gone")),
            Self::NoSuchPosition => out.write_str(t!("piece-cannot-lie-like")),
            Self::RotationLocked => out.write_str(t!("pieces-do-not-turn")),
            Self::Locked => out.write_str(t!("that-piece-is-locked")),
            Self::TooManyTrays => out.write_str(&t!("puzzle-can-have-at", max_trays = MAX_TRAYS)),
            Self::BadTrayName => {
                out.write_str(&t!("trays-name-needs-1", max_tray_name = MAX_TRAY_NAME))
            }
            Self::MissingSortKeys => out.write_str(t!("sorting-needs-one-key")),
            Self::AlreadySolved => out.write_str(t!("puzzle-already-finished")),
            Self::NotSolved => out.write_str(t!("puzzle-not-finished-yet")),
            Self::DoesNotApply => out.write_str(t!("step-no-longer-fits")),
            Self::BuiltOn => out.write_str(t!("another-player-built-on")),
            Self::Held => out.write_str(t!("another-player-holding-piece")),
            Self::HostOnly => out.write_str(t!("only-host-can-do")),
            Self::HostAway => out.write_str(t!("table-waits-until-host")),
            Self::TooFast => out.write_str(t!("was-too-many-moves")),
        }
    }
}

impl std::error::Error for Refusal {}

/// Why a saved cut or table cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damaged(pub(super) &'static str);

impl fmt::Display for Damaged {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0)
    }
}

impl std::error::Error for Damaged {}

pub fn require(holds: bool, otherwise: &'static str) -> Result<(), Damaged> {
    if holds { Ok(()) } else { Err(Damaged(otherwise)) }
}
