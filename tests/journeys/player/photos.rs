//! Stands in for the browser's work on pictures. Sizes are real, and large pictures are blank.

use std::collections::HashMap;

use bytes::Bytes;
use glam::{UVec2, uvec2};
use image::ImageFormat;
use piecebox::host::{Detail, PICTURE_SIDE, Prepared, PreparedPhoto};

use super::photo;

pub fn prepare(bytes: Bytes) -> Result<Prepared, String> {
    let image = image::load_from_memory(&bytes).map_err(|error| error.to_string())?;
    Ok(Prepared { size: uvec2(image.width(), image.height()), thumbnail: bytes.clone(), bytes })
}

pub fn prepare_photo(bytes: Bytes) -> Result<PreparedPhoto, String> {
    let size = prepare(bytes)?.size;
    let coarse = (size * PICTURE_SIDE / size.max_element()).max(UVec2::ONE);
    Ok(PreparedPhoto::Ready(prepared(coarse)?, Some(detail(size))))
}

pub fn prepared(size: UVec2) -> Result<Prepared, String> {
    Ok(Prepared { size, ..prepare(photo(8, 8, ImageFormat::Png).into())? })
}

pub fn detail(size: UVec2) -> Detail {
    let mut made = HashMap::new();
    let tiles = Detail::places(size).map(|place| {
        let size = place.with_overlap.size().as_uvec2();
        let make = || Bytes::from(photo(size.x, size.y, ImageFormat::Jpeg));
        made.entry(size).or_insert_with(make).clone()
    });
    Detail { size, tiles: tiles.collect() }
}
