//! The one door into a jigsaw, and the log of what has passed through it.

mod change;
mod guesses;
mod live;
mod players;
mod request;
mod timeline;
mod touched;

pub use change::{Change, PlayerId};
pub use live::{Checkpoint, Role, Session};
pub use request::Request;
pub use timeline::Timeline;
