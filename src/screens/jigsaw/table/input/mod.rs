//! From raw gestures and keys to the tools. Each kind of input has its file.

mod dropping;
mod edge_scroll;
mod fingers;
pub mod keyboard;
mod pointer;

pub use pointer::PointerInput;
