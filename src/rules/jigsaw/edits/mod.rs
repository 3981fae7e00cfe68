//! Edits: the few exact, reversible operations that every change of the table is made of.

mod draft;
mod edit;
mod outcome;

pub use draft::{Committed, Draft, apply_edits, take_back};
pub use edit::Edit;
pub use outcome::Outcome;
