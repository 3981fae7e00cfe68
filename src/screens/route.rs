//! The ways into a game from outside it. Within a game, screens make each other.

use bytes::Bytes;

use super::shelf::route::ShelfRoute;
use crate::picture::Picture;
use crate::rules::day::Day;
use crate::rules::swap::Stage;
use crate::save::ResumePoint;

#[derive(Debug)]
pub enum Route {
    Home,
    Resume(ResumePoint),
    /// With the picture to start from, or else the first built-in one.
    JigsawSetup(Option<Picture>),
    JigsawLibrary,
    /// With the link that leads there, if one does.
    Join(Option<String>),
    DailyJigsaw(Day),
    DailyShelf(Day),
    Records,
    DeviceCheck,
    /// With the level to bring into view.
    SwapLevels(Option<u8>),
    SwapStage(Stage),
    /// The setup screen, with Tile swap chosen.
    SwapSetup,
    ShelfLevels,
    Shelf(ShelfRoute),
    ShelfFile {
        name: String,
        bytes: Bytes,
    },
}
