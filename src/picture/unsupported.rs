//! Picture formats that browsers do not decode. They are recognised so that the message can say
//! what the file is, rather than that it is no picture.

use image::ImageFormat;

/// An offset into a file, the bytes found there, and what such a file is.
fn signatures() -> Vec<(usize, &'static [u8], &'static str)> {
    vec![
        (0, b"8BPS\0", t!("a-photoshop-picture")),
        (0, b"gimp xcf ", t!("a-gimp-picture")),
        (0, b"PDN3", t!("a-paint-net-picture")),
        (0, b"\0\xffKA", t!("an-affinity-document")),
        (0, b"CSFCHUNK", t!("a-clip-studio-picture")),
        // These two are ZIP files whose first entry names their type.
        (30, b"mimetypeapplication/x-krita", t!("a-krita-picture")),
        (30, b"mimetypeimage/openraster", t!("an-openraster-picture")),
        (0, b"\0\0\0\x0cjP  ", t!("a-jpeg-2000-picture")),
        (0, b"\xff\x4f\xff\x51", t!("a-jpeg-2000-picture")),
        (0, b"II\xbc", t!("a-jpeg-xr-picture")),
        (0, b"icns\0", t!("a-macos-icon")),
        (0, b"\xc5\xd0\xd3\xc6", t!("an-eps-drawing")),
        (14, b" EPSF-", t!("an-eps-drawing")),
        (0, b"\xd7\xcd\xc6\x9a", t!("a-windows-metafile-drawing")),
        (40, b" EMF\0", t!("a-windows-metafile-drawing")),
    ]
}

/// What the file is, with its article, from its first bytes.
pub fn name_of(head: &[u8]) -> Option<&'static str> {
    let holds = |at: usize, bytes| head.get(at..).is_some_and(|rest| rest.starts_with(bytes));
    let listed = signatures().into_iter().find(|(at, bytes, _)| holds(*at, bytes));
    listed.map(|(.., name)| name).or_else(|| match image::guess_format(head).ok()? {
        ImageFormat::OpenExr => Some(t!("an-openexr-picture")),
        ImageFormat::Hdr => Some(t!("a-radiance-hdr-picture")),
        ImageFormat::Qoi => Some(t!("a-qoi-picture")),
        ImageFormat::Farbfeld => Some(t!("a-farbfeld-picture")),
        // Text can start with "DDS " or "P1" too, so what follows must fit.
        ImageFormat::Dds if holds(4, b"\x7c\0") => Some(t!("a-dds-texture")),
        ImageFormat::Pnm if has_netpbm_header(head) => Some(t!("a-netpbm-picture")),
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
