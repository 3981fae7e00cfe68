//! The table's colour, and what shows against it.

use crate::save::settings::TableColor;
use crate::ui::{Color, theme};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TableTheme {
    pub ground: Color,
    pub ink: Color,
}

impl TableTheme {
    pub fn of(color: TableColor) -> Self {
        let (ground, ink) = match color {
            TableColor::Dark => (theme::BACKGROUND, Color::WHITE),
            TableColor::Slate => (Color::hex(0x3b4654), Color::WHITE),
            TableColor::Felt => (Color::hex(0x1f4a38), Color::WHITE),
            TableColor::Walnut => (Color::hex(0x4a3324), Color::WHITE),
            TableColor::Linen => (Color::hex(0xd9d2c3), theme::INK),
        };
        Self { ground, ink }
    }

    pub fn assembly_area(self) -> Color {
        self.ground.mix(Color::BLACK, 0.14)
    }
}
