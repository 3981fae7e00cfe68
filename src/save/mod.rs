//! What is stored: versioned records, the store that keeps them, and backup files.

pub mod archive;
pub mod backup;
mod bundle;
pub mod dailies;
pub mod gift;
pub mod jigsaw;
mod jigsaw_settings;
pub mod library;
pub mod own_level;
pub mod photos;
pub mod puzzle_file;
mod record;
pub mod restore;
mod resume_point;
mod schema;
pub mod settings;
mod setup_picture;
pub mod shelf;
mod store;
pub mod swap;
pub mod tallies;
pub mod wins;

pub use record::{Kind, Record, Records, Unreadable, decode, encode};
pub use resume_point::ResumePoint;
pub use settings::Settings;
pub use setup_picture::SetupPicture;
pub use store::Store;

use self::schema::{BULK, Family, Schema};
use crate::rules::jigsaw::{Checkpoint, CutData};

pub const SCHEMA: Schema = Schema { kinds: KINDS, family_of };

/// Every kind of record that this version knows.
const KINDS: &[Kind] = &[
    Kind::of::<ResumePoint>(),
    Kind::of::<SetupPicture>(),
    Kind::of::<wins::Wins>(),
    Kind::of::<dailies::Dailies>(),
    Kind::of::<tallies::DeletedPuzzles>(),
    Kind::of::<jigsaw::Entry>(),
    Kind::of::<jigsaw::JigsawPicture>(),
    Kind::of::<crate::ui::Detail>(),
    Kind::of::<CutData>(),
    Kind::of::<Checkpoint>(),
    Kind::of::<jigsaw::Log>(),
    Kind::of::<jigsaw::History>(),
    Kind::of::<photos::PhotoEntry>(),
    Kind::of::<photos::StoredPhoto>(),
    Kind::of::<photos::Thumbnail>(),
    Kind::of::<crate::rules::swap::Progress>(),
    Kind::of::<swap::SavedBoard>(),
    Kind::of::<swap::OwnPicture>(),
    Kind::of::<shelf::Progress>(),
    Kind::of::<shelf::Attempt>(),
    Kind::of::<shelf::StoredLevel>(),
    Kind::of::<own_level::OwnLevel>(),
];

fn family_of(key: &str) -> Option<Family> {
    let id = jigsaw::id_in(key)?;
    Some(Family {
        keys: jigsaw::keys(id).into_iter().collect(),
        required: jigsaw::required_keys(id).into_iter().collect(),
        progress: jigsaw::progress_keys(id).into_iter().collect(),
    })
}
