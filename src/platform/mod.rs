//! The app's host in a browser: painting through macroquad, and the bridge to the page.

mod backlog;
mod clips;
mod effects;
mod exports;
mod gpu;
mod host;
mod links;
mod masks;
mod mesh;
mod page;
mod painter;
mod panes;
mod photos;
mod program;
mod stamps;
mod textures;

pub use exports::{start, with_app};
pub use host::Host;
pub use page::measure;
