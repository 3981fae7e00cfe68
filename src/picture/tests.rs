//! Identification, limits and cut-short detection, on files that are made here.

use std::io::Cursor;

use bytes::Bytes;
use image::{ImageFormat, Rgb, RgbImage};
use rand::RngExt;

use super::{Format, vet, vet_dimensions};
use crate::rules::random::seeded;

fn encoded(format: ImageFormat) -> Vec<u8> {
    let picture =
        RgbImage::from_fn(24, 16, |x, y| Rgb([x as u8 * 10, y as u8 * 15, (x * y) as u8]));
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn gif(width: u16, height: u16) -> Vec<u8> {
    let size = [width.to_le_bytes(), height.to_le_bytes()].concat();
    let (palette, control) = (b"\x80\0\0\0\0\0\xff\xff\xff", b"\x21\xf9\x04\0\0\0\0\0");
    [&b"GIF89a"[..], &size, palette, control, b",\0\0\0\0", &size, b"\0\x02\x02\x44\x01\0;"]
        .concat()
}

fn bmp(width: i32, height: i32) -> Vec<u8> {
    let fields = [58, 0, 54, 40, width, height, 24 << 16 | 1, 0, 0, 0, 0, 0, 0, 0];
    b"BM".iter().copied().chain(fields.into_iter().flat_map(i32::to_le_bytes)).collect()
}

fn media_box(name: &[u8], body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32 + 8).to_be_bytes(), name, body].concat()
}

fn media(brand: &[u8; 4], width: u32, height: u32) -> Vec<u8> {
    let extent = media_box(b"ispe", &[0, width, height].map(u32::to_be_bytes).concat());
    let properties = media_box(b"iprp", &media_box(b"ipco", &extent));
    [
        media_box(b"ftyp", &[brand, &[0; 4], b"mif1", brand].map(|it| *it).concat()),
        media_box(b"meta", &[&[0; 4][..], &properties].concat()),
        media_box(b"mdat", &[7; 64]),
    ]
    .concat()
}

fn exif(orientation: u8) -> Vec<u8> {
    [&b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"[..], &[orientation], &[0; 7]].concat()
}

fn turned_png(orientation: u8) -> Vec<u8> {
    let (mut file, body) = (encoded(ImageFormat::Png), [&b"eXIf"[..], &exif(orientation)].concat());
    let (length, checksum) = (body.len() as u32 - 4, crc32fast::hash(&body));
    file.splice(33..33, [&length.to_be_bytes()[..], &body, &checksum.to_be_bytes()].concat());
    file
}

fn turned_webp(orientation: u8) -> Vec<u8> {
    let mut file = encoded(ImageFormat::WebP);
    file.extend([&b"EXIF\x1a\0\0\0"[..], &exif(orientation)].concat());
    let length = file.len() as u32 - 8;
    file[4..8].copy_from_slice(&length.to_le_bytes());
    file
}

/// A JPEG that carries a whole smaller one, as a camera's does.
fn jpeg_with_thumbnail() -> Vec<u8> {
    let mut file = encoded(ImageFormat::Jpeg);
    let segment = [&b"\xff\xe1"[..], &(file.len() as u16 + 2).to_be_bytes(), &file].concat();
    file.splice(2..2, segment);
    file
}

fn whole_files() -> Vec<(Format, Vec<u8>)> {
    vec![
        (Format::Jpeg, jpeg_with_thumbnail()),
        (Format::Png, turned_png(6)),
        (Format::WebP, turned_webp(6)),
        (Format::Gif, gif(1, 1)),
        (Format::Avif, media(b"avif", 24, 16)),
        (Format::Heic, media(b"heic", 24, 16)),
        (Format::Bmp, bmp(1, -1)),
    ]
}

fn fault(file: &[u8]) -> Option<String> {
    vet(Format::of(file).unwrap(), Bytes::copy_from_slice(file)).err()
}

#[test]
fn whole_files_are_known_by_content_whatever_trails_them() {
    for (format, file) in whole_files() {
        assert_eq!(Format::of(&file), Some(format));
        assert_eq!(fault(&file), None, "{format:?}");
        assert_eq!(fault(&[&file, &b"a motion photo's film"[..]].concat()), None, "{format:?}");
    }
    assert_eq!(Format::of(b"\xef\xbb\xbf <?xml version='1.0'?><SVG/>"), Some(Format::Svg));
}

#[test]
fn other_files_are_not_taken_for_pictures() {
    let film = media_box(b"ftyp", b"isom\0\0\0\0mp41");
    let texts =
        ["", "BMW owners' club, minutes", "P1 is urgent", "<html><svg/></html>", "%PDF-1.7"];
    for file in texts.map(str::as_bytes).into_iter().chain([&film[..]]) {
        assert_eq!(Format::of(file), None, "{}", String::from_utf8_lossy(file));
    }
}

#[test]
fn a_picture_that_no_browser_opens_is_named_for_what_it_is() {
    let zip = |kind: &[u8]| [&b"PK\x03\x04"[..], &[0; 26], b"mimetype", kind].concat();
    for (head, name) in [
        (&b"8BPS\0\x01\0\0\0\0\0\0\0\x03"[..], "is a Photoshop picture"),
        (b"8BPS\0\x02", "is a Photoshop picture"),
        (b"gimp xcf v011\0", "GIMP"),
        (&zip(b"application/x-krita"), "Krita"),
        (b"\0\0\0\x0cjP  \r\n\x87\n", "JPEG 2000"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n", "EPS"),
        (b"\x76\x2f\x31\x01\x02", "is an OpenEXR"),
        (b"P6\n640 480\n255\n", "Netpbm"),
    ] {
        let said = fault(head).unwrap();
        assert!(said.contains(name) && said.contains("JPEG or PNG"), "{said}");
    }
    assert_eq!(Format::of(&zip(b"application/epub+zip")), None);
}

#[test]
fn raw_files_and_scans_go_to_the_decoder() {
    let canon = media_box(b"ftyp", b"crx \0\0\0\x01crx isom");
    for head in [&canon[..], b"FUJIFILMCCD-RAW 0201", b"II*\0\x08\0\0\0", b"MM\0+\0\x08"] {
        assert!(Format::of(head).unwrap().has_decoder(), "{head:?}");
    }
}

#[test]
fn a_file_cut_anywhere_in_its_picture_is_called_cut_short() {
    for (format, file) in whole_files() {
        // The last four bytes may be no more than a closing mark.
        for length in 24..file.len() - 4 {
            // A file that ends with its list of contents can be whole: small pictures lie inside it.
            if file[length..].starts_with(b"\0\0\0\x48mdat") {
                continue;
            }
            let said = fault(&file[..length]).unwrap_or_default();
            assert!(said.contains("cut short"), "{format:?} at {length}: {said}");
        }
    }
}

#[test]
fn huge_dimensions_are_refused_from_the_header_alone() {
    let mut png = encoded(ImageFormat::Png);
    png[16..24].copy_from_slice(&[60_000_u32; 2].map(u32::to_be_bytes).concat());
    let mut jpeg = encoded(ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    jpeg[frame + 5..frame + 9].fill(0xea);
    let mut webp = encoded(ImageFormat::WebP);
    webp[21..25].copy_from_slice(&0x0fff_ffff_u32.to_le_bytes());
    let (avif, heic) = (media(b"avif", 60_000, 60_000), media(b"heic", u32::MAX, u32::MAX));
    for file in [png, jpeg, webp, gif(60_000, 60_000), bmp(60_000, -60_000), avif, heic] {
        let (format, head) = (Format::of(&file).unwrap(), &file[..file.len().min(256)]);
        let said = vet_dimensions(format, head).err().unwrap_or_default();
        assert!(said.contains("250 megapixels"), "{format:?}");
    }
    assert_eq!(fault(&gif(25_000, 10_000)), None);
    assert!(fault(&gif(25_001, 10_000)).is_some());
}

#[test]
fn the_orientation_of_a_png_or_webp_is_taken_out_for_us_to_apply() {
    for orientation in 1..=8 {
        for (format, turned) in
            [(Format::Png, turned_png as fn(_) -> _), (Format::WebP, turned_webp)]
        {
            let vetted = vet(format, turned(orientation).into()).unwrap();
            assert_eq!(vetted.orientation, orientation);
            assert_eq!(vetted.bytes, turned(1));
        }
    }
}

#[test]
fn mutated_pictures_are_judged_without_a_panic() {
    let (random, mut passed, mut refused) = (&mut seeded(8), 0, 0);
    for (_, whole) in whole_files() {
        for _ in 0..3000 {
            let mut file = whole.clone();
            for _ in 0..random.random_range(1..4) {
                let at = random.random_range(0..file.len() - 4);
                match random.random_range(0..3) {
                    0 => file[at] = random.random(),
                    1 => file[at..at + 4].fill(0xff),
                    _ => file[at..at + 4].fill(0),
                }
            }
            match Format::of(&file).map(|format| vet(format, file.into())) {
                Some(Ok(vetted)) => passed += usize::from((1..=8).contains(&vetted.orientation)),
                _ => refused += 1,
            }
        }
    }
    assert_eq!(passed + refused, 3000 * whole_files().len());
    assert!(passed > 1000 && refused > 1000, "{passed} passed, {refused} refused");
}
