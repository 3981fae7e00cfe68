//! Judges a picture file by its content, and refuses what cannot be used before it is decoded.

use bytes::Bytes;
use glam::{UVec2, uvec2};
use image::ImageFormat;
use image::metadata::Orientation;

use super::structure;
use crate::ui::thousands;

pub const LARGEST_FILE: u64 = 100_000_000;
const MOST_PIXELS: u64 = 250_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Jpeg,
    Png,
    Gif,
    WebP,
    Avif,
    Heic,
    Svg,
    /// One that only some browsers decode, by its name and media type.
    Rare(&'static str, &'static str),
}

/// The brands that an ISO media file lists in its first box.
fn brands(head: &[u8]) -> impl Iterator<Item = &[u8]> {
    let length = head.first_chunk().map_or(0, |length| u32::from_be_bytes(*length) as usize);
    let listed = head.get(4..length.min(head.len())).and_then(|rest| rest.strip_prefix(b"ftyp"));
    listed.unwrap_or_default().chunks_exact(4)
}

fn is_svg(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(&head[..head.len().min(2048)]).to_ascii_lowercase();
    let markup = text.trim_start_matches('\u{feff}').trim_start();
    markup.starts_with('<') && markup.contains("<svg") && !markup.contains("<html")
}

impl Format {
    /// From the first few kilobytes of a file.
    pub fn of(head: &[u8]) -> Option<Self> {
        let has_brand = |names: &[&[u8]]| brands(head).any(|brand| names.contains(&brand));
        Some(match image::guess_format(head).ok() {
            _ if has_brand(&[b"avif", b"avis"]) => Self::Avif,
            _ if has_brand(&[b"heic", b"heix", b"hevc", b"heim", b"mif1", b"msf1"]) => Self::Heic,
            Some(ImageFormat::Jpeg) => Self::Jpeg,
            Some(ImageFormat::Png) => Self::Png,
            Some(ImageFormat::Gif) => Self::Gif,
            Some(ImageFormat::WebP) => Self::WebP,
            // Text can start with "BM" too; a bitmap has zeros in its header.
            Some(ImageFormat::Bmp) if head.iter().take(18).any(|byte| *byte == 0) => {
                Self::Rare("BMP", "image/bmp")
            }
            Some(ImageFormat::Ico) => Self::Rare("ICO", "image/x-icon"),
            Some(ImageFormat::Tiff) => Self::Rare("TIFF or camera raw", "image/tiff"),
            _ if head.starts_with(b"\xff\x0a") || head.starts_with(b"\0\0\0\x0cJXL ") => {
                Self::Rare("JPEG XL", "image/jxl")
            }
            _ if is_svg(head) => Self::Svg,
            _ => return None,
        })
    }

    pub fn mime(self) -> &'static str {
        match self {
            Self::Jpeg => "image/jpeg",
            Self::Png => "image/png",
            Self::Gif => "image/gif",
            Self::WebP => "image/webp",
            Self::Avif => "image/avif",
            Self::Heic => "image/heic",
            Self::Svg => "image/svg+xml",
            Self::Rare(_, mime) => mime,
        }
    }

    /// What to say, after the file's name, when the browser cannot decode a file that looks whole.
    pub fn undecodable(self) -> String {
        match self {
            Self::Heic => "is a HEIC picture, which this browser cannot open. Export it as a JPEG \
                from your photo app, or on an iPhone choose Settings, Camera, Formats, Most Compatible."
                .into(),
            Self::Rare(name, _) => {
                format!("is a {name} picture that this browser cannot open. Save it as a JPEG or PNG.")
            }
            _ => "is damaged, or too large for this browser to decode. Try another copy of it.".into(),
        }
    }
}

pub(super) fn claimed_size(format: Format, file: &[u8]) -> Option<UVec2> {
    let size = imagesize::blob_size(file).ok()?;
    let size = uvec2(size.width.try_into().ok()?, size.height.try_into().ok()?);
    Some(match format {
        // A negative height says that the rows run from the top.
        Format::Rare("BMP", _) => uvec2(size.x, size.y.cast_signed().unsigned_abs()),
        _ => size,
    })
}

/// Works on the start of a file too. The error follows the file's name in a sentence.
pub fn vet_dimensions(format: Format, file: &[u8]) -> Result<(), String> {
    match claimed_size(format, file) {
        Some(size) if u64::from(size.x) * u64::from(size.y) > MOST_PIXELS => {
            let (width, height) = (thousands(size.x), thousands(size.y));
            Err(format!(
                "is too large: {width} × {height} pixels, and the limit is 250 megapixels."
            ))
        }
        _ => Ok(()),
    }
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
        return Err("is cut short: its end is missing. Download or copy it again.".into());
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
