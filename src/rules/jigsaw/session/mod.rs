//! The one door into a jigsaw, and the log of what has passed through it.

mod change;
mod live;
mod timeline;

pub use change::{Change, PlayerId};
pub use live::{Checkpoint, Request, Session};
pub use timeline::Timeline;
