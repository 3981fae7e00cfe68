//! One player's view of the table. Nothing here is shared with other players, or undone.

mod animations;
mod camera;
mod finale;
mod hand;
mod hands;
mod layout;
mod player_view;
mod projection;
mod reference;
mod selection;
mod tray_panel;
mod visibility;

pub use animations::FLASH_SECONDS;
pub use finale::{Finale, Rise};
pub use hand::{Hand, Holder};
pub use player_view::{PlayerView, ShownMate};
pub use projection::Projection;
pub use reference::{Grab, ReferenceWindow};
pub use tray_panel::{HEADER, TrayPanel};
pub use visibility::Changes;
