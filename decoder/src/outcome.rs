//! What comes of a file.

use std::fmt;

use crate::pixels::Pixels;

const MOST_MEGAPIXELS: u64 = 64;

/// `orientation` is an EXIF value that is still to be applied.
#[derive(Debug)]
pub enum Decoded<'a> {
    Pixels {
        pixels: Pixels,
        orientation: u8,
    },
    /// For the browser to decode.
    Jpeg {
        bytes: &'a [u8],
        orientation: u8,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    CutShort,
    /// With the name of its format.
    Damaged(&'static str),
    TooLarge {
        megapixels: u64,
    },
    /// What the file is, with its article.
    Unsupported(String),
    NoPreview,
}

impl Refusal {
    pub(crate) fn unless_small_enough(width: u32, height: u32) -> Result<(), Self> {
        // Rounded as cameras do: their "64 megapixels" are 64.1 million.
        let megapixels = (u64::from(width) * u64::from(height) + 500_000) / 1_000_000;
        if megapixels > MOST_MEGAPIXELS { Err(Self::TooLarge { megapixels }) } else { Ok(()) }
    }
}

/// The game translates these by their English words, which `locales/en.ftl` has too.
impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::CutShort => {
                write!(out, "The file is cut short: its end is missing. Download or copy it again.")
            }
            Self::Damaged(format) => {
                write!(
                    out,
                    "The file is a {format} picture that cannot be read. Try another copy, or export it as a JPEG."
                )
            }
            Self::TooLarge { megapixels } => write!(
                out,
                "The file is too large: {megapixels} megapixels, and the limit for its format is \
                 {MOST_MEGAPIXELS}. Export it as a JPEG."
            ),
            Self::Unsupported(what) => {
                write!(out, "The file is {what}, which Piecebox cannot open. Export it as a JPEG.")
            }
            Self::NoPreview => write!(
                out,
                "The file is a camera raw picture with no full-size preview inside. Export it as a JPEG."
            ),
        }
    }
}
