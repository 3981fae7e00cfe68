//! One player's view of the table. Nothing here is shared with other players, or undone.

mod animations;
mod camera;
mod finale;
mod hand;
mod hands;
mod layout;
mod momentum;
mod others;
mod overview_map;
mod player_view;
mod projection;
mod reference;
mod selection;
mod tray_panel;
mod tray_strips;
mod visibility;

pub use animations::FLASH_SECONDS;
pub use finale::{Finale, Rise};
pub use hand::{Hand, Holder};
pub use momentum::Momentum;
pub use overview_map::OverviewMap;
pub use player_view::{PlayerView, ShownMate};
pub use projection::Projection;
pub use reference::{Grab, ReferenceWindow};
pub use tray_panel::{HEADER, TrayPanel};
pub use tray_strips::TrayStrip;
pub use visibility::Changes;
