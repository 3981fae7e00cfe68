//! Playing one jigsaw on several devices. The host's session decides, and each guest has a line to it.
//!
//! A guest comes by an invitation and a reply that the players carry, or by a link through a broker.
//! From then on they talk over a WebRTC data channel. Nothing that arrives is trusted.

mod allowance;
mod broker;
mod code;
mod description;
mod door;
mod guest;
mod host;
mod joining;
mod messages;
mod net;
mod news;
mod party;
mod presence;
#[cfg(test)]
mod tests;
mod wire;

pub use guest::Guest;
pub use host::{Host, MOST_PLAYERS};
pub use joining::{Joining, Stage};
pub use net::Net;
pub use news::{News, Trouble};
pub use party::Party;
pub use presence::{Carry, Pointing, Presence};
