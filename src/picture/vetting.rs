//! Refuses a picture file that cannot be used, before the browser spends time and memory on it.

use bytes::Bytes;
use glam::{UVec2, uvec2};
use image::metadata::Orientation;

use super::format::Format;
use super::structure;
use crate::language::thousands;
use crate::rules::PICTURE_SIDE;

pub const LARGEST_FILE: u64 = 100_000_000;
const MOST_PIXELS: u64 = 250_000_000;

/// The width and height that the file's header gives.
pub(super) fn claimed_size(format: Format, file: &[u8]) -> Option<UVec2> {
    let size = imagesize::blob_size(file).ok()?;
    let size = uvec2(size.width.try_into().ok()?, size.height.try_into().ok()?);
    Some(match format {
        // A negative height says that the rows run from the top.
        Format::Bmp => uvec2(size.x, size.y.cast_signed().unsigned_abs()),
        _ => size,
    })
}

/// Refuses by the header alone: a format that no browser opens, or too many pixels. The error
/// follows the file's name in a sentence.
pub fn vet_dimensions(format: Format, file: &[u8]) -> Result<(), String> {
    if let Format::Unsupported(_) = format {
        return Err(format.undecodable());
    }
    match claimed_size(format, file) {
        Some(size) if u64::from(size.x) * u64::from(size.y) > MOST_PIXELS => {
            let [width, height] = size.to_array().map(thousands);
            Err(t!("file-too-large-the", width, height))
        }
        _ => Ok(()),
    }
}

/// Whether the file may have more pixels than the table shows, which are then kept as detail.
pub fn may_have_detail(format: Format, file: &[u8]) -> bool {
    let is_large = claimed_size(format, file).is_none_or(|size| size.max_element() > PICTURE_SIDE);
    format.has_decoder() || format != Format::Svg && is_large
}

/// A file that is worth handing to the browser.
#[derive(Debug)]
pub struct Vetted {
    pub bytes: Bytes,
    /// The EXIF orientation that is left for us to apply.
    pub orientation: u8,
}

/// The error follows the file's name in a sentence.
pub fn vet(format: Format, file: Bytes) -> Result<Vetted, String> {
    vet_dimensions(format, &file)?;
    if structure::is_cut_short(format, &file) {
        return Err(t!("cause-cut-short").into());
    }
    // Browsers disagree on whether the orientation of these two counts, so none gets to see it.
    let exif = match format {
        Format::WebP => structure::webp_exif(&file),
        Format::Png => structure::png_exif(&file),
        _ => None,
    };
    let Some(chunk) = exif else { return Ok(Vetted { bytes: file, orientation: 1 }) };
    let mut file = Vec::from(file);
    let exif = &mut file[chunk.clone()];
    let tiff_start = if exif.starts_with(b"Exif\0\0") { 6 } else { 0 };
    let orientation = Orientation::remove_from_exif_chunk(&mut exif[tiff_start..]);
    if format == Format::Png {
        let checksum = crc32fast::hash(&file[chunk.start - 4..chunk.end]);
        file[chunk.end..][..4].copy_from_slice(&checksum.to_be_bytes());
    }
    Ok(Vetted { bytes: file.into(), orientation: orientation.map_or(1, Orientation::to_exif) })
}
