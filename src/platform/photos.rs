//! Asks the page to decode, crop and scale pictures.

use bytes::Bytes;
use glam::UVec2;
use piecebox::host::messages::{
    CropDetail, DetailParcels, DetailPart, JoinDetail, Loan, PhotoOutcome, PreparePhoto,
    PreparePicture, PreparedParcels, ScaleDetail, TileSizes,
};
use piecebox::host::{Detail, PICTURE_SIDE, Prepared, PreparedPhoto, Rect, Reply, SCRAMBLED};

use super::page::{ask, take_bytes};

fn picture_request(
    bytes: &[u8],
    mime: &'static str,
    orientation: u8,
    part: Rect,
) -> PreparePicture {
    let part = [part.min.into(), part.size().into()];
    PreparePicture { bytes: Loan::of(bytes), mime, orientation, part, longest_side: PICTURE_SIDE }
}

pub fn prepare_picture(
    bytes: &[u8],
    mime: &'static str,
    orientation: u8,
    part: Rect,
    reply: Reply<Prepared>,
) {
    ask(picture_request(bytes, mime, orientation, part), reply, |it| {
        take_picture(it.ok_or(SCRAMBLED)?)
    });
}

pub fn prepare_photo(
    bytes: &[u8],
    mime: &'static str,
    orientation: u8,
    may_need_decoder: bool,
    reply: Reply<PreparedPhoto>,
) {
    let request = PreparePhoto {
        picture: picture_request(bytes, mime, orientation, Rect::UNIT),
        may_need_decoder,
        most_pixels: Detail::MOST_PIXELS,
        tile_sizes: TileSizes::OF_DETAIL,
    };
    ask(request, reply, |outcome| match outcome {
        PhotoOutcome::Ready { picture, detail } => {
            Ok(PreparedPhoto::Ready(take_picture(picture)?, detail.map(take_detail).transpose()?))
        }
        PhotoOutcome::Refused { reason } => Ok(PreparedPhoto::Refused(reason)),
        PhotoOutcome::Scrambled => Err(SCRAMBLED.into()),
    });
}

pub fn crop(detail: &Detail, part: Rect, size: UVec2, reply: Reply<Prepared>) {
    let request = CropDetail { part: DetailPart::new(detail, part, size) };
    ask(request, reply, |it| take_picture(it.ok_or(SCRAMBLED)?));
}

pub fn scale(detail: &Detail, part: Rect, size: UVec2, reply: Reply<Detail>) {
    let part = DetailPart::new(detail, part, size);
    let request = ScaleDetail { part, tile_sizes: TileSizes::OF_DETAIL };
    ask(request, reply, |it| take_detail(it.ok_or(SCRAMBLED)?));
}

pub fn join(detail: &Detail, reply: Reply<Bytes>) {
    let request = JoinDetail { part: DetailPart::new(detail, Rect::UNIT, detail.size) };
    ask(request, reply, |it| take_bytes(it.ok_or(SCRAMBLED)?));
}

fn take_picture(
    PreparedParcels { size, bytes, thumbnail }: PreparedParcels,
) -> Result<Prepared, String> {
    Ok(Prepared { size: size.into(), bytes: take_bytes(bytes)?, thumbnail: take_bytes(thumbnail)? })
}

fn take_detail(DetailParcels { size, tiles }: DetailParcels) -> Result<Detail, String> {
    // All are taken before any failure counts, or the page would hold the rest for good.
    let tiles: Vec<_> = tiles.into_iter().map(take_bytes).collect();
    Ok(Detail { size: size.into(), tiles: tiles.into_iter().collect::<Result<_, _>>()? })
}
