//! The jigsaw: cutting a picture, and the table on which its pieces are joined.
//!
//! A player asks for [`Move`]s. The [`Session`] works out their results as `Edit`s of the
//! [`Table`], and logs those as a [`Change`].
//!
//! Lengths are picture pixels, with y pointing down. Pieces keep their picture coordinates for
//! good, and a [`Pose`] carries them to where they lie on the table.

mod cut;
mod edits;
mod errors;
mod field;
mod fit;
#[cfg(test)]
mod fixtures;
mod geometry;
mod ids;
mod moves;
mod picking;
mod session;
mod spatial;
mod table;
#[cfg(test)]
mod tests;

pub use cut::{
    Cut, CutData, CutDataV1, Grid, Knobs, MAX_PIECES, MIN_PIECES, Outline, Piece, Recipe, Side,
    Style, table_size,
};
pub use edits::Outcome;
pub use errors::{Damaged, Refusal};
pub use field::{FieldBuilder, FieldSlot};
pub use fit::{Difficulty, Fit, Snap, best_fit, best_fit_alone};
pub use geometry::{Bounds, Pose, Turn};
pub use ids::{GroupId, PieceId};
pub use moves::{Move, Order, Scope, mate_for, next_to_place, scatter, table_after};
pub use picking::{Filter, pick};
pub use session::{Change, Checkpoint, PlayerId, Request, Role, Session, Timeline};
pub use table::{Group, Score, Table, TableData, TableDataV1, TrayId};
