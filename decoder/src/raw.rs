//! A camera's raw file: its sensor data is left alone, and the preview that the camera made is used.

use crate::outcome::{Decoded, Refusal};
use crate::scan;
use crate::tags::{self, HEIGHT, PHOTOMETRIC, Tags, WIDTH};

const DNG_VERSION: u16 = 50_706;
/// The photometric values of sensor data: a colour filter array, and linear raw.
const SENSOR_DATA: [u32; 2] = [32_803, 34_892];
/// Stands in for the sensor's longest side, where the file's tags do not give it.
const USUAL_SIDE: u32 = 3000;

pub fn is_raw(file: &[u8], tags: &Tags) -> bool {
    let is_tiff = tags::is_plain_tiff(file) || file[2..4].contains(&b'+');
    !is_tiff
        || file.get(8..10) == Some(b"CR")
        || tags.of_main_image(DNG_VERSION).is_some()
        || tags.values(PHOTOMETRIC).any(|value| SENSOR_DATA.contains(&value))
}

/// A preview counts as full size from half the sensor's side on.
pub fn preview<'a>(
    file: &'a [u8],
    tags: Option<&Tags>,
    progress: &dyn Fn(f32),
) -> Result<Decoded<'a>, Refusal> {
    let sensor_side = tags.and_then(|tags| tags.values(WIDTH).chain(tags.values(HEIGHT)).max());
    let is_full_size = |side: u32| side >= sensor_side.unwrap_or(USUAL_SIDE) / 2;
    if let Some((_, bytes)) = largest_jpeg(file).filter(|(side, _)| is_full_size(*side)) {
        // A browser turns a JPEG by its own EXIF data, which must not be done twice.
        let has_exif = bytes.get(6..10) == Some(b"Exif");
        let orientation = tags.filter(|_| !has_exif).map_or(1, Tags::orientation);
        return Ok(Decoded::Jpeg { bytes, orientation });
    }
    // A DNG's first image is its preview, and need not be a JPEG.
    let value = |tag| Some(tags?.of_main_image(tag)?.value);
    let is_sensor_data = value(PHOTOMETRIC).is_none_or(|value| SENSOR_DATA.contains(&value));
    match tags {
        Some(tags)
            if !is_sensor_data && value(WIDTH).max(value(HEIGHT)).is_some_and(is_full_size) =>
        {
            scan::decode(file, tags, progress).map_err(|_| Refusal::NoPreview)
        }
        _ => Err(Refusal::NoPreview),
    }
}

/// Its longest side, and the file from its start on. Every maker keeps previews in a place of its
/// own, so the whole file is searched.
fn largest_jpeg(file: &[u8]) -> Option<(u32, &[u8])> {
    let starts = file.windows(3).enumerate().filter(|(_, bytes)| *bytes == b"\xff\xd8\xff");
    let jpegs = starts.map(|(at, _)| &file[at..]);
    jpegs.filter_map(|jpeg| Some((longest_side(jpeg)?, jpeg))).max_by_key(|(side, _)| *side)
}

/// `None` unless it is a JPEG that browsers decode. Sensor data is often a lossless one.
fn longest_side(jpeg: &[u8]) -> Option<u32> {
    let number = |at: usize| Some(u16::from_be_bytes(*jpeg.get(at..)?.first_chunk()?));
    let mut at = 2;
    loop {
        match number(at)? {
            0xffc0..=0xffc2 => {
                let is_8_bit = *jpeg.get(at + 4)? == 8;
                return is_8_bit.then_some(number(at + 5)?.max(number(at + 7)?).into());
            }
            0xffc4 | 0xffdb | 0xffdd | 0xffe0..=0xfffe => at += 2 + usize::from(number(at + 2)?),
            _ => return None,
        }
    }
}
