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
            Self::NoSuchPiece => write!(out, "That piece is not in this puzzle."),
            Self::NoSuchTray => write!(out, "That tray is gone."),
            Self::NoSuchPosition => write!(out, "A piece cannot lie like that."),
            Self::RotationLocked => write!(out, "Pieces do not turn in this puzzle."),
            Self::Locked => write!(out, "That piece is locked. Unlock it first."),
            Self::TooManyTrays => write!(out, "A puzzle can have at most {MAX_TRAYS} trays."),
            Self::BadTrayName => {
                write!(out, "A tray's name needs 1 to {MAX_TRAY_NAME} characters on one line.")
            }
            Self::MissingSortKeys => write!(out, "Sorting needs one key for every piece."),
            Self::AlreadySolved => write!(out, "The puzzle is already finished."),
            Self::NotSolved => write!(out, "The puzzle is not finished yet."),
            Self::DoesNotApply => write!(out, "That step no longer fits the table."),
            Self::BuiltOn => write!(out, "Another player has built on that move, so it stays."),
            Self::Held => write!(out, "Another player is holding that piece."),
            Self::HostOnly => write!(out, "Only the host can do that."),
            Self::HostAway => write!(out, "The table waits until the host is back."),
            Self::TooFast => write!(out, "That was too many moves at once. Try again."),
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
