//! Files of four flat quadrants, in each form that the decoder takes.

use std::io::Cursor;

use crate::{Decoded, Pixels, Refusal, decode};

const QUADRANTS: [[u8; 3]; 4] = [[200, 40, 40], [40, 160, 60], [40, 90, 200], [230, 180, 30]];

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../tests/fixtures/photos/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn pixels_of(file: &[u8]) -> (Pixels, u8) {
    match decode(file, &|share| assert!((0.0..=1.0).contains(&share))) {
        Ok(Decoded::Pixels { pixels, orientation }) => (pixels, orientation),
        other => panic!("{:?}", other.err()),
    }
}

#[track_caller]
fn assert_quadrants(name: &str, expected: [[u8; 3]; 4]) {
    let (Pixels { width, height, rgba }, _) = pixels_of(&fixture(name));
    for (quadrant, colour) in (0..).zip(expected) {
        let [x, y] = [(quadrant % 2 * 2 + 1) * width / 4, (quadrant / 2 * 2 + 1) * height / 4];
        let pixel = &rgba[(y * width + x) as usize * 4..][..4];
        let is_near = colour.iter().zip(pixel).all(|(a, b)| a.abs_diff(*b) <= 5);
        assert!(is_near && pixel[3] == 255, "{name}: {pixel:?}, not {colour:?}");
    }
}

#[test]
fn every_kind_of_tiff_gives_the_same_picture() {
    for kind in ["lzw", "16-bit", "big-endian", "tiled", "planes", "palette", "cmyk", "jpeg", "big"]
    {
        assert_quadrants(&format!("{kind}.tiff"), QUADRANTS);
    }
}

#[test]
fn grey_and_black_and_white_scans_open() {
    assert_quadrants("grey.tiff", [20, 90, 160, 230].map(|grey| [grey; 3]));
    assert_quadrants("fax.tiff", [0, 0, 255, 255].map(|grey| [grey; 3]));
}

#[test]
fn a_tiff_tells_its_orientation() {
    assert_eq!(pixels_of(&fixture("turned.tiff")).1, 6);
}

#[cfg(feature = "heic")]
#[test]
fn every_kind_of_heic_gives_the_same_picture() {
    for kind in ["plain", "limited-range", "no-nclx", "display-p3", "with-thumbnail", "grid"] {
        assert_quadrants(&format!("{kind}.heic"), QUADRANTS);
    }
    assert_quadrants("turned.heic", [2, 0, 3, 1].map(|it| QUADRANTS[it]));
}

#[test]
fn a_tiff_that_lacks_its_end_is_cut_short() {
    for name in ["lzw.tiff", "16-bit.tiff"] {
        let file = fixture(name);
        assert_eq!(decode(&file[..file.len() / 2], &|_| {}).err(), Some(Refusal::CutShort));
    }
}

/// A little-endian TIFF with these short values in its one directory, and then `data`.
fn with_tags(tags: &[(u16, u16)], data: &[u8]) -> Vec<u8> {
    let entries = tags.iter().flat_map(|&(tag, value)| [tag, 3, 1, 0, value, 0]);
    let words = [0x4949, 42, 8, 0, tags.len() as u16].into_iter().chain(entries).chain([0, 0]);
    words.flat_map(u16::to_le_bytes).chain(data.iter().copied()).collect()
}

fn jpeg(width: u32, height: u32) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image::RgbImage::new(width, height).write_to(&mut file, image::ImageFormat::Jpeg).unwrap();
    file.into_inner()
}

#[test]
fn a_raw_file_gives_its_full_size_preview_and_never_its_thumbnail() {
    let tags = [(256, 400), (257, 300), (262, 32_803), (274, 8), (50_706, 1)];
    let (thumbnail, preview) = (jpeg(40, 30), jpeg(400, 300));
    let file = with_tags(&tags, &[&thumbnail[..], &preview].concat());
    let Ok(Decoded::Jpeg { bytes, orientation }) = decode(&file, &|_| {}) else { panic!() };
    assert_eq!((bytes, orientation), (&preview[..], 8));
    assert_eq!(decode(&with_tags(&tags, &thumbnail), &|_| {}).err(), Some(Refusal::NoPreview));
}

#[test]
fn a_picture_past_the_limit_is_refused_by_its_header() {
    let tags = [(256, 10_000), (257, 7000), (258, 8), (262, 1), (273, 8), (279, 1)];
    let refusal = decode(&with_tags(&tags, &[]), &|_| {}).err();
    assert_eq!(refusal, Some(Refusal::TooLarge { megapixels: 70 }));
}
