//! Pictures to play with: telling what a file is before the browser decodes it, and the form in
//! which a picture is kept.

mod format;
mod structure;
#[cfg(test)]
mod tests;
mod unsupported;
mod vetting;

use bytes::Bytes;
use glam::UVec2;
use image::ImageEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use serde::{Deserialize, Serialize};

pub use self::format::Format;
pub use self::vetting::{LARGEST_FILE, Vetted, vet, vet_dimensions};
use crate::host::Prepared;
use crate::ui::{Image, Source, art};

/// The longest side of a picture that is kept, in pixels.
pub const LONGEST_SIDE: u32 = crate::rules::PICTURE_SIDE;

/// A picture file that is ready to draw: a clean JPEG or PNG, or one of the built-in drawings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PictureData {
    pub size: UVec2,
    pub bytes: Bytes,
}

impl PictureData {
    pub fn image(&self) -> Image {
        let source = match Format::of(&self.bytes) {
            Some(Format::Svg) => Source::Svg,
            _ => Source::Encoded,
        };
        Image::new(self.size, source(self.bytes.clone()))
    }

    /// Guards the painter against a stored or imported picture that is not what it says.
    pub fn check(&self) -> Result<(), String> {
        let allowed = |size: UVec2| size.min_element() > 0 && size.max_element() <= LONGEST_SIDE;
        let is_whole = match Format::of(&self.bytes) {
            Some(Format::Svg) => true,
            Some(format @ (Format::Jpeg | Format::Png)) => {
                vetting::claimed_size(format, &self.bytes).is_some_and(allowed)
                    && !structure::is_cut_short(format, &self.bytes)
            }
            _ => false,
        };
        (is_whole && allowed(self.size)).then_some(()).ok_or("its picture cannot be read".into())
    }
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub name: String,
    pub data: PictureData,
    pub thumbnail: PictureData,
    pub image: Image,
}

impl Picture {
    pub fn from_file(file_name: &str, prepared: Prepared) -> Self {
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).trim();
        Self::new(if stem.is_empty() { "My picture" } else { stem }, prepared)
    }

    pub fn new(name: &str, Prepared { size, bytes, thumbnail }: Prepared) -> Self {
        let data = PictureData { size, bytes };
        Self {
            name: name.chars().take(crate::ui::LONGEST_NAME).collect(),
            image: data.image(),
            thumbnail: PictureData { size, bytes: thumbnail },
            data,
        }
    }

    /// One of the drawings under `assets/`.
    pub fn built_in(art_name: &str) -> Option<Self> {
        let image = art::image(art_name)?;
        let Source::Svg(markup) = image.source() else { return None };
        let size = image.pixels() * LONGEST_SIDE / image.pixels().max_element();
        let data = PictureData { size, bytes: markup.clone() };
        Some(Self { name: art::title(art_name)?, thumbnail: data.clone(), data, image })
    }
}

/// A PNG file of opaque RGBA rows.
pub fn to_png(size: UVec2, rgba: &[u8]) -> Result<Vec<u8>, String> {
    let rgb: Vec<u8> =
        rgba.chunks_exact(4).flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
    let mut png = Vec::new();
    PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Paeth)
        .write_image(&rgb, size.x, size.y, image::ExtendedColorType::Rgb8)
        .map_err(|error| error.to_string())?;
    Ok(png)
}
