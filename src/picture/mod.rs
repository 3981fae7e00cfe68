//! Pictures to play with: telling what a file is before the browser decodes it, and the form in
//! which a picture is kept.

mod detail;
mod format;
pub mod generated;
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

pub use self::detail::{check_detail, kept_size, size_on_table};
pub use self::format::Format;
pub use self::vetting::{LARGEST_FILE, Vetted, may_have_detail, vet, vet_dimensions};
use crate::host::Prepared;
use crate::ui::{Detail, Image, Rect, Source, art};

/// The longest side of a picture that is kept, in pixels.
pub const LONGEST_SIDE: u32 = crate::rules::PICTURE_SIDE;

/// A picture file that is ready to draw: a clean JPEG or PNG, or one of the built-in drawings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PictureData {
    pub size: UVec2,
    pub bytes: Bytes,
}

impl PictureData {
    pub fn of_drawing(markup: impl Into<Bytes>, size: UVec2) -> Self {
        Self { size, bytes: markup.into() }
    }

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
        (is_whole && allowed(self.size)).then_some(()).ok_or(t!("picture-cannot-read").into())
    }
}

/// Where a picture can be had again.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// By its name under `assets/`.
    BuiltIn(String),
    /// By its id in the gallery.
    Own(String),
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub name: String,
    pub origin: Origin,
    pub data: PictureData,
    pub thumbnail: PictureData,
    pub image: Image,
    /// The whole original, if that has more pixels than the table.
    pub detail: Option<Detail>,
    /// The part of the original that this is, in shares of it.
    pub part: Rect,
}

impl Picture {
    pub fn new(name: String, origin: Origin, data: PictureData, thumbnail: PictureData) -> Self {
        Self { name, origin, image: data.image(), data, thumbnail, detail: None, part: Rect::UNIT }
    }

    /// Its id comes from its content, so that a photo opened twice is in the gallery once.
    pub fn from_file(file_name: &str, prepared: Prepared, detail: Option<Detail>) -> Self {
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).trim();
        let name = if stem.is_empty() { t!("my-picture") } else { stem };
        let name = name.chars().take(crate::ui::LONGEST_NAME).collect();
        let id = format!("{:08x}{:x}", crc32fast::hash(&prepared.bytes), prepared.bytes.len());
        let [data, thumbnail] = both_sizes(prepared);
        Self { detail, ..Self::new(name, Origin::Own(id), data, thumbnail) }
    }

    /// One of the drawings under `assets/`, or one that is generated.
    pub fn built_in(art_name: &str) -> Option<Self> {
        let (title, image) = match generated::draw(art_name) {
            Some((title, markup)) => (title.to_owned(), Image::svg(markup)?),
            None => (art::title(art_name)?, art::image(art_name)?),
        };
        let Source::Svg(markup) = image.source() else { return None };
        let size = image.pixels() * LONGEST_SIDE / image.pixels().max_element();
        let data = PictureData::of_drawing(markup.clone(), size);
        let origin = Origin::BuiltIn(art_name.to_owned());
        Some(Self { image, ..Self::new(title, origin, data.clone(), data) })
    }

    /// `None` for a photo, which must be read from storage.
    pub fn at(origin: &Origin) -> Option<Self> {
        match origin {
            Origin::BuiltIn(name) => Self::built_in(name),
            Origin::Own(_) => None,
        }
    }

    /// The part of this picture that the browser has `prepared`.
    pub fn cropped(&self, part: Rect, prepared: Prepared) -> Self {
        let [data, thumbnail] = both_sizes(prepared);
        Self { image: data.image(), data, thumbnail, part, ..self.clone() }
    }

    /// How many pixels the original has of it.
    pub fn source_size(&self) -> UVec2 {
        let of_detail =
            |detail: &Detail| (detail.size.as_vec2() * self.part.size()).round().as_uvec2();
        self.detail.as_ref().map_or(self.data.size, of_detail)
    }
}

fn both_sizes(Prepared { size, bytes, thumbnail }: Prepared) -> [PictureData; 2] {
    [bytes, thumbnail].map(|bytes| PictureData { size, bytes })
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

/// The size with no side longer than `longest`, in the same proportions.
pub fn size_within(size: UVec2, longest: u32) -> UVec2 {
    (size * longest.min(size.max_element()) / size.max_element()).max(UVec2::ONE)
}
