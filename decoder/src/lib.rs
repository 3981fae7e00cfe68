//! Decodes HEIC and TIFF, and finds the preview in a camera's raw file.
//!
//! The page runs this as a WebAssembly module of its own, in a worker that it ends after each
//! file. So a panic here stops nothing else, and the memory is given back.

#[cfg(target_arch = "wasm32")]
mod exports;
#[cfg(feature = "heic")]
mod heic;
mod outcome;
mod pixels;
mod raw;
mod scan;
mod tags;
#[cfg(test)]
mod tests;

pub use outcome::{Decoded, Refusal};
pub use pixels::Pixels;

use self::tags::Tags;

/// `progress` is told the share that is done, from 0 to 1.
pub fn decode<'a>(file: &'a [u8], progress: &dyn Fn(f32)) -> Result<Decoded<'a>, Refusal> {
    let is_heic = file.get(4..8) == Some(b"ftyp") && file.get(8..12) != Some(b"crx ");
    match Tags::read(file) {
        Some(tags) if !raw::is_raw(file, &tags) => scan::decode(file, &tags, progress),
        None if is_heic => decode_heic(file, progress),
        None if tags::is_plain_tiff(file) => Err(Refusal::CutShort),
        tags => raw::preview(file, tags.as_ref(), progress),
    }
}

#[cfg(feature = "heic")]
fn decode_heic<'a>(file: &[u8], progress: &dyn Fn(f32)) -> Result<Decoded<'a>, Refusal> {
    Ok(Decoded::Pixels { pixels: heic::decode(file, progress)?, orientation: 1 })
}

#[cfg(not(feature = "heic"))]
fn decode_heic<'a>(_: &[u8], _: &dyn Fn(f32)) -> Result<Decoded<'a>, Refusal> {
    Err(Refusal::Unsupported("a HEIC picture".into()))
}
