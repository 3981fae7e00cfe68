//! The table's colour, and what shows against it.

use glam::Vec3;

use crate::save::settings::{JigsawSettings, Surface};
use crate::ui::{Color, theme};

/// The surfaces that "To suit" chooses from. Of equals, the first wins.
const CANDIDATES: [Surface; 5] =
    [Surface::Felt, Surface::Walnut, Surface::Slate, Surface::Linen, Surface::Cork];
/// A piece this far from the table's colour, in levels of 255, stands out well.
const CLEAR_DIFFERENCE: f32 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TableTheme {
    pub ground: Color,
    pub ink: Color,
}

impl TableTheme {
    pub fn of(settings: JigsawSettings) -> Self {
        let [r, g, b] = settings.own_colour;
        let ground = colour_of(settings.surface).unwrap_or(Color([r, g, b, 255]));
        let is_light = lightness(levels(ground)) > 140.0;
        Self { ground, ink: if is_light { theme::INK } else { Color::WHITE } }
    }

    pub fn mat(self) -> Color {
        self.ground.mix(Color::BLACK, 0.1)
    }
}

/// `None` for a surface that stands for another, or for the player's own colour.
pub fn colour_of(surface: Surface) -> Option<Color> {
    Some(match surface {
        Surface::Dark => theme::BACKGROUND,
        Surface::Slate => Color::hex(0x4c5663),
        Surface::Felt => Color::hex(0x2b5c47),
        Surface::Walnut => Color::hex(0x6a4830),
        Surface::Cork => Color::hex(0xb98e5e),
        Surface::Linen => Color::hex(0xd9d2c3),
        Surface::ToSuit | Surface::OwnColour => return None,
    })
}

/// The surface against which the fewest of these pieces' colours are lost.
pub fn surface_to_suit(colours: &[Vec3]) -> Surface {
    let lost_on = |surface: &Surface| {
        let ground = colour_of(*surface).map_or(Vec3::ZERO, levels);
        let loss = |colour: &Vec3| (1.0 - difference(*colour, ground) / CLEAR_DIFFERENCE).max(0.0);
        let mean = colours.iter().map(loss).sum::<f32>() / colours.len() as f32;
        // Rounded, so that a slight gain does not outweigh the order of preference.
        (mean * 20.0) as u32
    };
    CANDIDATES.into_iter().min_by_key(lost_on).unwrap_or(Surface::Felt)
}

fn levels(color: Color) -> Vec3 {
    Vec3::from_array(std::array::from_fn(|channel| f32::from(color.0[channel])))
}

fn lightness(colour: Vec3) -> f32 {
    colour.dot(Vec3::new(0.3, 0.59, 0.11))
}

/// Lightness counts most, as it does for an eye that tells few colours apart.
fn difference(one: Vec3, other: Vec3) -> f32 {
    let lighter = lightness(one - other);
    lighter.hypot(0.4 * (one - other - lighter).length())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_contrasts_with_the_picture() {
        let suiting = |colours: &[[f32; 3]]| {
            surface_to_suit(&colours.iter().copied().map(Vec3::from).collect::<Vec<_>>())
        };
        assert_eq!(suiting(&[[5.0, 8.0, 20.0], [30.0, 40.0, 70.0]]), Surface::Linen);
        assert_eq!(suiting(&[[250.0, 250.0, 255.0], [190.0, 205.0, 230.0]]), Surface::Felt);
        assert_eq!(suiting(&[[40.0, 90.0, 50.0], [70.0, 110.0, 60.0]]), Surface::Linen);
    }
}
