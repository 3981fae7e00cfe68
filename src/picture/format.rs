//! Tells a picture's format from its content, whatever the file is called.

use image::ImageFormat;

use super::unsupported;
use crate::host::SCRAMBLED;
use crate::language;
use crate::language::Family;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Jpeg,
    Png,
    Gif,
    WebP,
    Avif,
    Heic,
    Tiff,
    /// A camera's raw file that is not a TIFF inside.
    Raw,
    Svg,
    Bmp,
    /// One that only some browsers decode. `name` has its article: "a JPEG XL picture".
    Rare {
        name: &'static str,
        mime: &'static str,
    },
    /// One that no browser decodes, by its name.
    Unsupported(&'static str),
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

/// Most cameras' raw files are TIFF. These are Canon's, Fujifilm's, Olympus's, Panasonic's and Sigma's.
fn is_raw(head: &[u8]) -> bool {
    const SIGNATURES: [(usize, &[u8]); 8] = [
        (4, b"ftypcrx "),
        (6, b"HEAPCCDR"),
        (0, b"FUJIFILMCCD-RAW"),
        (0, b"IIRO\x08"),
        (0, b"IIRS\x08"),
        (0, b"MMOR\0"),
        (0, b"IIU\0"),
        (0, b"FOVb"),
    ];
    SIGNATURES.iter().any(|(at, bytes)| head.get(*at..).is_some_and(|it| it.starts_with(bytes)))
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
            Some(ImageFormat::Bmp) if head.iter().take(18).any(|byte| *byte == 0) => Self::Bmp,
            Some(ImageFormat::Ico) => {
                Self::Rare { name: t!("a-windows-icon"), mime: "image/x-icon" }
            }
            Some(ImageFormat::Tiff) => Self::Tiff,
            _ if head.starts_with(b"II+\0") || head.starts_with(b"MM\0+") => Self::Tiff,
            _ if is_raw(head) => Self::Raw,
            _ if head.starts_with(b"\xff\x0a") || head.starts_with(b"\0\0\0\x0cJXL ") => {
                Self::Rare { name: t!("a-jpeg-xl-picture"), mime: "image/jxl" }
            }
            _ if is_svg(head) => Self::Svg,
            _ => Self::Unsupported(unsupported::name_of(head)?),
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
            Self::Tiff => "image/tiff",
            Self::Svg => "image/svg+xml",
            Self::Bmp => "image/bmp",
            Self::Rare { mime, .. } => mime,
            Self::Raw | Self::Unsupported(_) => "application/octet-stream",
        }
    }

    /// Whether the game's own decoder takes it, where the browser does not.
    pub fn has_decoder(self) -> bool {
        matches!(self, Self::Heic | Self::Tiff | Self::Raw)
    }

    /// What to say, after the file's name, when the browser fails with a file that looks whole.
    pub fn why_not_prepared(self, cause: &str) -> String {
        // A browser's own words for a decoding fault tell a player nothing.
        if cause == language::translated(Family::Cause, SCRAMBLED) {
            t!("file-cannot-opened", cause)
        } else {
            self.undecodable()
        }
    }

    pub(super) fn undecodable(self) -> String {
        match self {
            Self::Heic => t!("file-heic-picture-cannot").into(),
            Self::Tiff | Self::Raw => t!("file-tiff-or-camera").into(),
            Self::Rare { name, .. } | Self::Unsupported(name) => {
                t!("file-name-which-browser", name)
            }
            _ => t!("file-damaged-or-too-the").into(),
        }
    }
}
