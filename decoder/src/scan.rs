//! TIFF, as scanners and photo editors write it: the first page, a strip or tile at a time.

use std::borrow::Cow;
use std::io::{Cursor, ErrorKind};

use moxcms::ColorProfile;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError};

use crate::outcome::{Decoded, Refusal};
use crate::pixels::Pixels;
use crate::tags::{PHOTOMETRIC, Tags};

const PALETTE: u32 = 3;
const SEPARATE_PLANES: u16 = 2;
const PREMULTIPLIED: u16 = 1;
/// A single strip of 64 megapixels in 16-bit RGBA.
const MOST_CHUNK_BYTES: usize = 520_000_000;

impl From<TiffError> for Refusal {
    fn from(error: TiffError) -> Self {
        match error {
            TiffError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => Self::CutShort,
            TiffError::UnsupportedError(_) => rare(),
            _ => Self::Damaged("TIFF"),
        }
    }
}

fn rare() -> Refusal {
    Refusal::Unsupported("a rare kind of TIFF picture".into())
}

pub fn decode<'a>(
    file: &[u8],
    tags: &Tags,
    progress: &dyn Fn(f32),
) -> Result<Decoded<'a>, Refusal> {
    let mut limits = Limits::default();
    limits.decoding_buffer_size = MOST_CHUNK_BYTES;
    let mut tiff = Decoder::new(Cursor::new(with_palette_as_grey(file, tags)))?.with_limits(limits);
    let (width, height) = tiff.dimensions()?;
    Refusal::unless_small_enough(width, height)?;
    let colour_type = tiff.colortype()?;
    let has_planes = tiff.find_tag_unsigned(Tag::PlanarConfiguration)? == Some(SEPARATE_PLANES);
    let channels = usize::from(colour_type.num_samples()).min(4);
    let (planes, samples_in_pixel) =
        if has_planes { (channels, 1) } else { (1, colour_type.num_samples().into()) };

    let (chunk_width, chunk_height) = tiff.chunk_dimensions();
    let columns = width.div_ceil(chunk_width.max(1));
    let chunks = columns * height.div_ceil(chunk_height.max(1));
    let mut pixels = Pixels::white(width, height);
    for index in 0..chunks * planes as u32 {
        let (plane, chunk) = ((index / chunks) as usize, index % chunks);
        let (data_width, data_height) = tiff.chunk_data_dimensions(chunk);
        let row_length = data_width as usize * samples_in_pixel;
        let samples = to_bytes(tiff.read_chunk(index)?, colour_type.bit_depth(), row_length)?;
        let rows = samples.chunks_exact(row_length.max(1)).take(data_height as usize);
        for (y, row) in (chunk / columns * chunk_height..).zip(rows) {
            let target = pixels.row_from(chunk % columns * chunk_width, y).chunks_exact_mut(4);
            for (pixel, samples) in target.zip(row.chunks_exact(samples_in_pixel)) {
                let count = samples.len().min(4);
                pixel[plane..][..count].copy_from_slice(&samples[..count]);
            }
        }
        progress((index + 1) as f32 / (chunks * planes as u32) as f32);
    }

    let palette = tiff.find_tag_unsigned_vec::<u16>(Tag::ColorMap)?.filter(|_| has_palette(tags));
    make_rgba(&mut pixels.rgba, colour_type, palette.as_deref())?;
    let extra = tiff.find_tag_unsigned_vec::<u16>(Tag::ExtraSamples)?;
    if extra.is_some_and(|extra| extra.first() == Some(&PREMULTIPLIED)) {
        lay_on_white(&mut pixels.rgba);
    }
    let icc = tiff.get_tag_u8_vec(Tag::IccProfile).ok();
    if let Some(profile) = icc.and_then(|icc| ColorProfile::new_from_slice(&icc).ok()) {
        pixels.convert_from(&profile);
    }
    Ok(Decoded::Pixels { pixels, orientation: tags.orientation() })
}

fn has_palette(tags: &Tags) -> bool {
    tags.of_main_image(PHOTOMETRIC).is_some_and(|entry| entry.value == PALETTE)
}

/// The library refuses a palette, but decodes the same indices as levels of grey.
fn with_palette_as_grey<'a>(file: &'a [u8], tags: &Tags) -> Cow<'a, [u8]> {
    let mut file = Cow::Borrowed(file);
    if let Some(entry) = tags.of_main_image(PHOTOMETRIC).filter(|_| has_palette(tags)) {
        file.to_mut()[entry.at + usize::from(tags.is_big_endian)] = 1;
    }
    file
}

/// Each sample from 0 to 255.
fn to_bytes(samples: DecodingResult, bits: u8, row_length: usize) -> Result<Vec<u8>, Refusal> {
    Ok(match (samples, bits) {
        (DecodingResult::U8(bytes), 8) => bytes,
        (DecodingResult::U8(packed), 1 | 2 | 4) => {
            let (bits, most) = (usize::from(bits), (1 << bits) - 1);
            let rows = packed.chunks_exact((row_length * bits).div_ceil(8).max(1));
            let level = |row: &[u8], bit: usize| {
                (row[bit / 8] >> (8 - bits - bit % 8) & most) * (255 / most)
            };
            rows.flat_map(|row| (0..row_length).map(move |at| level(row, at * bits))).collect()
        }
        (DecodingResult::U16(words), 16) => words.iter().map(|word| (word >> 8) as u8).collect(),
        // Floating-point pictures hold linear light, which their profile then says.
        (DecodingResult::F32(levels), _) => {
            levels.iter().map(|it| (it * 255.0).round() as u8).collect()
        }
        _ => return Err(rare()),
    })
}

/// Each pixel holds its first four samples, and white for any that it lacks.
fn make_rgba(
    rgba: &mut [u8],
    colour_type: ColorType,
    palette: Option<&[u16]>,
) -> Result<(), Refusal> {
    let mut convert = |convert: &dyn Fn([u8; 4]) -> [u8; 4]| {
        for pixel in rgba.as_chunks_mut().0 {
            *pixel = convert(*pixel);
        }
    };
    match (colour_type, palette) {
        (ColorType::Gray(bits @ 1..=8), Some(palette)) if palette.len() == 3 << bits => {
            convert(&|[level, ..]| {
                let index = usize::from(level >> (8 - bits));
                let [r, g, b] = [0, 1, 2].map(|it| (palette[(it << bits) + index] >> 8) as u8);
                [r, g, b, 255]
            });
        }
        (
            ColorType::Gray(_) | ColorType::GrayA(_) | ColorType::Multiband { num_samples: 2, .. },
            _,
        ) => {
            convert(&|[grey, alpha, ..]| [grey, grey, grey, alpha]);
        }
        (ColorType::RGB(_) | ColorType::RGBA(_), _) => {}
        (ColorType::CMYK(_) | ColorType::CMYKA(_), _) => convert(&|[c, m, y, k]| {
            let [r, g, b] = [c, m, y].map(|ink| (u16::from(!ink) * u16::from(!k) / 255) as u8);
            [r, g, b, 255]
        }),
        (ColorType::YCbCr(_), _) => convert(&|[y, cb, cr, _]| {
            let (y, cb, cr) = (f32::from(y) + 0.5, f32::from(cb) - 128.0, f32::from(cr) - 128.0);
            [y + 1.402 * cr, y - 0.344 * cb - 0.714 * cr, y + 1.772 * cb, 255.0].map(|it| it as u8)
        }),
        _ => return Err(rare()),
    }
    Ok(())
}

fn lay_on_white(premultiplied: &mut [u8]) {
    for [r, g, b, alpha] in premultiplied.as_chunks_mut().0 {
        for level in [r, g, b] {
            *level = level.saturating_add(!*alpha);
        }
        *alpha = 255;
    }
}
