//! HEIC and HEIF: the primary image, a tile at a time.

use heic_rs::context::Context;
use heic_rs::props::ItemProps;
use heic_rs::{Error, Image, MatrixCoefficients, Nclx, PixelLayout, Range, color, hevc, transform};
use moxcms::ColorProfile;

use crate::outcome::Refusal;
use crate::pixels::Pixels;

/// Phones that give no `nclx` box write full range. The library would assume limited.
const AS_IN_JPEG: Nclx = Nclx {
    primaries: 1,
    transfer: 13,
    matrix: MatrixCoefficients::Bt601,
    matrix_code: 6,
    range: Range::Full,
};
const DISPLAY_P3: u16 = 12;
const BT_2020: u16 = 9;

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error {
            Error::Unsupported(_) => Self::Unsupported("a rare kind of HEIC picture".into()),
            _ => Self::Damaged("HEIC"),
        }
    }
}

pub fn decode(file: &[u8], progress: &dyn Fn(f32)) -> Result<Pixels, Refusal> {
    let file = Context::open(file)?;
    let primary = file.meta.primary;
    let properties = file.props(primary)?;
    let mut pixels = decode_item(&file, primary, progress)?;
    if let Some(item) = file.alpha_item(primary)? {
        let alpha = decode_item(&file, item, &|_| {})?;
        if (alpha.width, alpha.height) == (pixels.width, pixels.height) {
            for (pixel, grey) in pixels.rgba.chunks_exact_mut(4).zip(alpha.rgba.chunks_exact(4)) {
                pixel[3] = grey[0];
            }
        }
    }
    // Some phones describe the colours of a grid on its tiles alone.
    let first_tile = file.grid(primary)?.and_then(|(_, tiles)| tiles.first().copied());
    let of_tile = first_tile.map(|tile| file.props(tile)).transpose()?;
    if let Some(profile) = profile_of(&properties).or_else(|| profile_of(of_tile.as_ref()?)) {
        pixels.convert_from(&profile);
    }
    let Pixels { width, height, rgba: data } = pixels;
    let image = Image { data, width, height, layout: PixelLayout::Rgba8 };
    let Image { data: rgba, width, height, .. } =
        transform::apply_all(image, &properties.transforms)?;
    Ok(Pixels { width, height, rgba })
}

fn profile_of(properties: &ItemProps) -> Option<ColorProfile> {
    match (properties.icc, properties.nclx.map(|nclx| nclx.primaries)) {
        (Some(icc), _) => ColorProfile::new_from_slice(icc).ok(),
        (None, Some(DISPLAY_P3)) => Some(ColorProfile::new_display_p3()),
        (None, Some(BT_2020)) => Some(ColorProfile::new_bt2020()),
        _ => None,
    }
}

fn decode_item(file: &Context, item: u32, progress: &dyn Fn(f32)) -> Result<Pixels, Refusal> {
    let properties = file.props(item)?;
    let (width, height) = file.coded_size(item, &properties)?;
    Refusal::unless_small_enough(width, height)?;
    let (columns, tiles) = match file.grid(item)? {
        Some((grid, tiles)) => (grid.columns, tiles),
        None => (1, vec![item]),
    };
    if width == 0 || height == 0 {
        return Err(Refusal::Damaged("HEIC"));
    }
    let mut pixels = Pixels::white(width, height);
    for (index, &tile) in (0..).zip(&tiles) {
        let image = decode_tile(file, tile, properties.nclx)?;
        let left = (index % columns).saturating_mul(image.width);
        let top = (index / columns).saturating_mul(image.height);
        for (y, row) in (top..height).zip(image.data.chunks_exact(image.row_bytes())) {
            let target = pixels.row_from(left, y);
            let length = target.len().min(row.len());
            target[..length].copy_from_slice(&row[..length]);
        }
        progress((index + 1) as f32 / tiles.len() as f32);
    }
    Ok(pixels)
}

fn decode_tile(file: &Context, tile: u32, of_grid: Option<Nclx>) -> Result<Image, Refusal> {
    let properties = file.props(tile)?;
    let config = properties.hvcc.as_ref().ok_or(Error::Unsupported("a codec other than HEVC"))?;
    let parameters = config.parameter_sets();
    // The stream has a size of its own, which need not be the one that the container gives.
    let stream = hevc::probe(&parameters)?;
    Refusal::unless_small_enough(stream.width, stream.height)?;
    let data = file.item_data(tile)?;
    let frame =
        hevc::decode_still(&parameters, &config.split_nals(&data)?).map_err(
            |error| match stream.chroma {
                hevc::ChromaFormat::Yuv422 => {
                    Refusal::Unsupported(format!("a {}-bit 4:2:2 HEIF picture", stream.bit_depth))
                }
                _ => error.into(),
            },
        )?;
    let mut nclx = of_grid.or(properties.nclx).unwrap_or(AS_IN_JPEG);
    if nclx.matrix == MatrixCoefficients::Unspecified {
        nclx.matrix = AS_IN_JPEG.matrix;
    }
    Ok(color::convert(&frame, None, nclx, PixelLayout::Rgba8, u64::MAX, None)?)
}
