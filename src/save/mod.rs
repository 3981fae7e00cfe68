//! What is stored: versioned records, the store that keeps them, and backup files.

pub mod archive;
pub mod backup;
pub mod jigsaw;
pub mod library;
pub mod own_level;
pub mod puzzle_file;
mod record;
mod resume_point;
pub mod settings;
mod setup_picture;
pub mod shelf;
mod store;
pub mod swap;
pub mod wins;

pub use record::{Kind, Record, Unreadable, decode, encode};
pub use resume_point::ResumePoint;
pub use settings::Settings;
pub use setup_picture::SetupPicture;
pub use store::{Records, Store};

use crate::rules::jigsaw::{CutData, TableData};

/// Records under this prefix are large, and are read only when needed.
const BULK: &str = "bulk/";
/// Records that could not be read are kept under this prefix.
const ASIDE: &str = "aside/";

/// Every kind of record that this version knows.
const KINDS: &[Kind] = &[
    Kind::of::<ResumePoint>(),
    Kind::of::<SetupPicture>(),
    Kind::of::<wins::Wins>(),
    Kind::of::<jigsaw::Entry>(),
    Kind::of::<jigsaw::JigsawPicture>(),
    Kind::of::<CutData>(),
    Kind::of::<TableData>(),
    Kind::of::<crate::rules::swap::Progress>(),
    Kind::of::<swap::SavedBoard>(),
    Kind::of::<swap::OwnPicture>(),
    Kind::of::<shelf::Progress>(),
    Kind::of::<shelf::Attempt>(),
    Kind::of::<shelf::StoredLevel>(),
    Kind::of::<own_level::OwnLevel>(),
];

fn kind_of(key: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| (kind.owns)(key))
}
