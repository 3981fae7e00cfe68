//! The widget kit: an immediate-mode pass that gathers shapes to paint and controls to mirror.
//!
//! `pass.rs` holds [`Ui`] itself. Each widget's file adds its own methods to that type.

pub mod art;
mod bar;
mod button;
mod card;
mod card_grid;
pub mod celebrate;
mod choice;
mod color;
mod contrast;
mod control;
mod damage;
mod detail;
mod dialog;
mod draw;
mod field;
mod font;
mod gesture;
mod guard;
pub mod icons;
mod image;
mod keys;
mod memory;
mod menu;
pub mod motion;
mod note;
mod pass;
mod phrasing;
mod placing;
mod rect;
mod result;
mod scroll;
mod shape;
mod stepper;
mod text;
pub mod theme;
mod toast;
mod tooltip;
mod waiting;
mod wheel;

pub use bar::Bar;
pub use button::Button;
pub use card_grid::CardGrid;
pub use color::Color;
pub use contrast::heighten_contrast;
pub use control::{Action, Control, Response, Role};
pub use damage::Damage;
pub use detail::{Cutting, Detail, TilePlace};
pub use dialog::Answer;
pub use field::LONGEST_NAME;
pub use font::{Align, Font, Measure};
pub use gesture::{Gestures, Input, Phase, Pointer, PointerButton};
pub use icons::Icon;
pub use image::{Image, ImageData, Source};
pub use keys::{Key, Modifiers, Shortcut};
pub use memory::Memory;
pub use menu::{MenuChoice, MenuItem};
pub use motion::Clock;
pub use note::Note;
pub use pass::{Cursor, Output, Ui};
pub use phrasing::isolated;
pub use rect::Rect;
pub use result::{Emblem, Figure, ResultCard};
pub use shape::{
    Form, LayerPaint, PieceLook, PieceQuad, PieceTextures, Pieces, Shape, Slab, Sprite, Stamp,
};
pub use toast::Toast;
pub use wheel::{Wheel, WheelMode, WheelTurn};
