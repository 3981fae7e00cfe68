//! Walks the containers of picture files. Some browsers decode half a file without complaint,
//! and the rest do not say why they refused it.

use std::ops::Range;

use super::format::Format;

fn big_endian(file: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_be_bytes(*file.get(at..)?.first_chunk()?) as usize)
}

fn little_endian(file: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*file.get(at..)?.first_chunk()?) as usize)
}

pub fn is_cut_short(format: Format, file: &[u8]) -> bool {
    let end = match format {
        Format::Jpeg => jpeg_end(file),
        Format::Png => png_end(file),
        Format::Gif => first_gif_frame_end(file),
        Format::WebP => little_endian(file, 4).and_then(|length| length.checked_add(8)),
        Format::Avif | Format::Heic => media_data_end(file),
        Format::Bmp => little_endian(file, 2),
        Format::Tiff | Format::Raw | Format::Svg | Format::Rare { .. } | Format::Unsupported(_) => {
            Some(0)
        }
    };
    end.is_none_or(|end| end > file.len())
}

/// Skips segments by their length, because the thumbnail inside one has an end marker of its own.
fn jpeg_end(file: &[u8]) -> Option<usize> {
    let mut at = 2;
    loop {
        at += file.get(at..)?.iter().position(|byte| *byte == 0xff)? + 1;
        match *file.get(at)? {
            0xd9 => return Some(at),
            0x00 | 0x01 | 0xd0..=0xd8 | 0xff => {}
            _ => at += 1 + usize::from(u16::from_be_bytes(*file.get(at + 1..)?.first_chunk()?)),
        }
    }
}

fn png_end(file: &[u8]) -> Option<usize> {
    let mut at = 8;
    loop {
        let length = big_endian(file, at)?;
        if file.get(at + 4..at + 8)? == b"IEND" {
            return Some(at);
        }
        at = length.checked_add(at + 12)?;
    }
}

/// Only the first frame is used, so an animation that is cut after it will do.
fn first_gif_frame_end(file: &[u8]) -> Option<usize> {
    let palette = |flags: u8| if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) };
    let mut at = 13 + palette(*file.get(10)?);
    loop {
        let is_frame = *file.get(at)? == b',';
        at += if is_frame { 11 + palette(*file.get(at + 9)?) } else { 2 };
        while *file.get(at)? != 0 {
            at += 1 + usize::from(file[at]);
        }
        at += 1;
        if is_frame {
            return Some(at);
        }
    }
}

/// The end of an ISO media file's `mdat` box, which holds the picture itself.
fn media_data_end(file: &[u8]) -> Option<usize> {
    let mut at = 0;
    loop {
        let end = match big_endian(file, at)? {
            0 => return Some(at),
            1 => big_endian(file, at + 12)?.max(16).checked_add(at)?,
            length => length.max(8).checked_add(at)?,
        };
        if file.get(at + 4..at + 8)? == b"mdat" || end == file.len() && at > 0 {
            return Some(end);
        }
        at = end;
    }
}

/// Where a PNG file keeps its EXIF data. The chunk's name lies before it, and its checksum after.
pub fn png_exif(file: &[u8]) -> Option<Range<usize>> {
    let mut at = 8;
    loop {
        let next = big_endian(file, at)?.checked_add(at + 12).filter(|end| *end <= file.len())?;
        if &file[at + 4..at + 8] == b"eXIf" {
            return Some(at + 8..next - 4);
        }
        at = next;
    }
}

/// Where a WebP file keeps its EXIF data.
pub fn webp_exif(file: &[u8]) -> Option<Range<usize>> {
    let mut at = 12;
    loop {
        let length = little_endian(file, at + 4)?;
        let end = length.checked_add(at + 8).filter(|end| *end <= file.len())?;
        if &file[at..at + 4] == b"EXIF" {
            return Some(at + 8..end);
        }
        at = end + length % 2;
    }
}
