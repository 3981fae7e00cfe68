//! A decoded picture, and the way of its colours into sRGB.

use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

/// Rows of RGBA, with straight alpha.
#[derive(Debug)]
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Pixels {
    pub(crate) fn white(width: u32, height: u32) -> Self {
        Self { width, height, rgba: vec![255; width as usize * height as usize * 4] }
    }

    /// The part of a row from `left` on. It is empty outside the picture.
    pub(crate) fn row_from(&mut self, left: u32, y: u32) -> &mut [u8] {
        if left >= self.width || y >= self.height {
            return &mut [];
        }
        let length = self.width as usize * 4;
        &mut self.rgba[y as usize * length..][left as usize * 4..length]
    }

    /// A profile that is not for RGB, or cannot be applied, leaves the colours as they are.
    pub(crate) fn convert_from(&mut self, profile: &ColorProfile) {
        let srgb = ColorProfile::new_srgb();
        let options = TransformOptions::default();
        let transform = profile.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, options);
        let (DataColorSpace::Rgb, Ok(transform)) = (profile.color_space, transform) else { return };
        let mut source = Vec::new();
        for part in self.rgba.chunks_mut(1 << 16) {
            part.clone_into(&mut source);
            transform.transform(&source, part).expect("both are whole pixels, and as many");
        }
    }
}
