//! Picture formats that browsers do not decode. They are recognised so that the message can say
//! what the file is, rather than that it is no picture.

use image::ImageFormat;

/// An offset into a file, the bytes found there, and what such a file is.
const SIGNATURES: &[(usize, &[u8], &str)] = &[
    (0, b"8BPS\0", "a Photoshop picture"),
    (0, b"gimp xcf ", "a GIMP picture"),
    (0, b"PDN3", "a Paint.NET picture"),
    (0, b"\0\xffKA", "an Affinity document"),
    (0, b"CSFCHUNK", "a Clip Studio picture"),
    // These two are ZIP files whose first entry names their type.
    (30, b"mimetypeapplication/x-krita", "a Krita picture"),
    (30, b"mimetypeimage/openraster", "an OpenRaster picture"),
    (0, b"\0\0\0\x0cjP  ", "a JPEG 2000 picture"),
    (0, b"\xff\x4f\xff\x51", "a JPEG 2000 picture"),
    (0, b"II\xbc", "a JPEG XR picture"),
    (0, b"icns\0", "a macOS icon"),
    (0, b"\xc5\xd0\xd3\xc6", "an EPS drawing"),
    (14, b" EPSF-", "an EPS drawing"),
    (0, b"\xd7\xcd\xc6\x9a", "a Windows metafile drawing"),
    (40, b" EMF\0", "a Windows metafile drawing"),
];

/// What the file is, with its article, from its first bytes.
pub fn name_of(head: &[u8]) -> Option<&'static str> {
    let holds = |at: usize, bytes| head.get(at..).is_some_and(|rest| rest.starts_with(bytes));
    let listed = SIGNATURES.iter().find(|(at, bytes, _)| holds(*at, bytes));
    listed.map(|(.., name)| *name).or_else(|| match image::guess_format(head).ok()? {
        ImageFormat::OpenExr => Some("an OpenEXR picture"),
        ImageFormat::Hdr => Some("a Radiance HDR picture"),
        ImageFormat::Qoi => Some("a QOI picture"),
        ImageFormat::Farbfeld => Some("a farbfeld picture"),
        // Text can start with "DDS " or "P1" too, so what follows must fit.
        ImageFormat::Dds if holds(4, b"\x7c\0") => Some("a DDS texture"),
        ImageFormat::Pnm if has_netpbm_header(head) => Some("a Netpbm picture"),
        _ => None,
    })
}

/// After its two letters come a comment, or the width and the height.
fn has_netpbm_header(head: &[u8]) -> bool {
    let words = head[2..].split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    match words.take(2).collect::<Vec<_>>()[..] {
        [[b'#', ..], _] => true,
        [width, height] => width.iter().chain(height).all(u8::is_ascii_digit),
        _ => false,
    }
}
