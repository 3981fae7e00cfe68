//! The jigsaw: cutting a picture, and the table on which its pieces are joined.
//!
//! Lengths are picture pixels, with y pointing down. Pieces keep their picture coordinates for
//! good, and a [`Pose`] carries them to where they lie on the table.

mod cut;
mod field;
#[cfg(test)]
mod fixtures;
mod geometry;
mod spatial;
mod table;

pub use cut::{
    Cut, CutData, Knobs, MAX_PIECES, MIN_PIECES, Piece, PieceId, Side, Style, table_size,
};
pub use field::FieldBuilder;
pub use geometry::{Bounds, Pose, Turn};
pub use table::{
    Difficulty, Fit, GroupId, Move, Order, Outcome, Scope, Score, Table, TableData, TrayId,
};

/// Why a saved cut or table cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damaged(&'static str);

impl std::fmt::Display for Damaged {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.0)
    }
}

impl std::error::Error for Damaged {}

fn require(holds: bool, otherwise: &'static str) -> Result<(), Damaged> {
    if holds { Ok(()) } else { Err(Damaged(otherwise)) }
}
