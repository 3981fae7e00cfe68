//! A saved jigsaw: a small entry for the library, and its bulk records beside it.

mod entry;
mod history;
mod journal;
mod keys;
mod puzzle;
mod shared;

pub use self::journal::Standing;
pub use self::shared::{MOST_SEATS, Room, Seat, Shared, player_name};
pub use entry::{Entry, Finish, Gift, LONGEST_MESSAGE, OpenTray, marked};
pub use history::History;
pub use journal::Log;
pub use keys::{id_in, keys, log_key, progress_keys, required_keys, thumbnail_key};
pub use puzzle::{JigsawPicture, Puzzle};
