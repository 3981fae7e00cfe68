//! Draws the table as one player sees it. Nothing here changes the puzzle.

mod atlas;
mod brush;
mod cache;
mod close_ups;
mod drag_layer;
mod drawing;
mod finale;
mod frame;
mod glides;
mod lifted;
pub mod loupe;
pub mod marks;
mod materials;
mod painter;
pub mod postcard;
mod repairs;
mod scene;
mod sharp_part;
mod sharp_pieces;
mod sheet;
mod surface;
mod table_theme;

pub use drawing::Drawing;
pub use painter::Painter;
