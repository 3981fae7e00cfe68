//! The colours and measures that every screen shares.

use super::Color;

pub const BACKGROUND: Color = Color::hex(0x1e1e1e);
pub const SURFACE: Color = Color::hex(0x29292b);
pub const RAISED: Color = Color::hex(0x38383b);
pub const WELL: Color = Color::hex(0x171718);
pub const HAIRLINE: Color = Color::WHITE.faded(0.09);
pub const TEXT: Color = Color::hex(0xf4f1ec);
pub const MUTED: Color = Color::hex(0xb4b0aa);
pub const DISABLED: Color = Color::hex(0x74726f);
pub const ACCENT: Color = Color::hex(0xff9e6b);
/// Text on the accent and on the state colours.
pub const INK: Color = Color::hex(0x24140b);

// Kept for states.
pub const GREEN: Color = Color::hex(0x4fd67f);
pub const YELLOW: Color = Color::hex(0xffd24a);
pub const BLUE: Color = Color::hex(0x5ab0ff);
pub const RED: Color = Color::hex(0xff7b72);

/// The least size of anything that can be pressed.
pub const TARGET: f32 = 44.0;
pub const BAR: f32 = 56.0;
pub const GAP: f32 = 8.0;
pub const MARGIN: f32 = 16.0;
/// The line above a field or a choice.
pub const CAPTION: f32 = 28.0;
/// A caption, a control beneath it, and the gap that follows.
pub const FIELD: f32 = CAPTION + TARGET + GAP;
pub const RADIUS: f32 = 10.0;
pub const CARD_RADIUS: f32 = 16.0;

#[cfg(test)]
mod tests {
    use super::*;

    fn luminance(Color([r, g, b, _]): Color) -> f32 {
        let linear = |channel| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b)
    }

    #[test]
    fn text_has_enough_contrast_on_every_ground() {
        let light = [TEXT, MUTED, ACCENT, GREEN, YELLOW, BLUE, RED];
        for dark in [BACKGROUND, SURFACE, RAISED, WELL, INK] {
            for light in light {
                let contrast = (luminance(light) + 0.05) / (luminance(dark) + 0.05);
                assert!(contrast >= 4.5, "{light:?} on {dark:?} has {contrast}");
            }
        }
    }
}
