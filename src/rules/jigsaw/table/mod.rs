//! The table as it stands: where every piece lies and what is joined. Only edits change it.

mod data;
mod group;
mod groups;
mod scatter_layout;
mod score;
mod state;
mod tray;

pub use data::{TableData, TableDataV1};
pub use group::{Group, GroupLocation};
pub use scatter_layout::ScatterLayout;
pub use score::Score;
pub use state::Table;
pub use tray::{Tray, TrayId, check_trays, tray_name};
