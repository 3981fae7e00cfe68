//! Colours, as sRGB with straight alpha.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const CLEAR: Self = Self([0; 4]);
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self([r, g, b, 255])
    }

    /// With its opacity multiplied by `share`.
    pub const fn faded(self, share: f32) -> Self {
        let [r, g, b, a] = self.0;
        Self([r, g, b, (a as f32 * share.clamp(0.0, 1.0) + 0.5) as u8])
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }

    pub fn is_opaque(self) -> bool {
        self.0[3] == 255
    }

    pub fn premultiplied(self) -> [u8; 4] {
        let [r, g, b, a] = self.0;
        let scale = |channel| ((u32::from(channel) * u32::from(a) + 127) / 255) as u8;
        [scale(r), scale(g), scale(b), a]
    }
}
