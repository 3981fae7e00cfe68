//! From raw gestures and keys to the tools. Each kind of input has its file.

mod edge_scroll;
pub mod keyboard;
mod pointer;

pub use pointer::PointerInput;
