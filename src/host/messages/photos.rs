//! Requests about photos that have more pixels than the table. A rectangle is its left, top, width
//! and height, in pixels.

use glam::UVec2;
use serde::{Deserialize, Serialize};

use super::bytes::{Loan, Parcel};
use super::requests::{PreparePicture, PreparedParcels, Request};
use crate::ui::{Cutting, Detail, Rect};

fn numbers(rect: Rect) -> [f32; 4] {
    [rect.min.x, rect.min.y, rect.width(), rect.height()]
}

/// How the page cuts a photo into the tiles of a [`Detail`].
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TileSizes {
    side: u32,
    overlap: f32,
}

impl TileSizes {
    pub const OF_DETAIL: Self = Self { side: Detail::TILE, overlap: Detail::OVERLAP };
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TileLoan {
    bytes: Loan,
    own: [f32; 4],
    with_overlap: [f32; 4],
}

impl TileLoan {
    fn of(detail: &Detail, is_needed: impl Fn(Rect) -> bool) -> Vec<Self> {
        let needed = detail.placed_tiles().filter(|(place, _)| is_needed(place.own));
        let loans = needed.map(|(place, bytes)| Self {
            bytes: Loan::of(bytes),
            own: numbers(place.own),
            with_overlap: numbers(place.with_overlap),
        });
        loans.collect()
    }
}

/// A part of a photo, and the size to give it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DetailPart {
    tiles: Vec<TileLoan>,
    from: [f32; 4],
    size: [u32; 2],
}

impl DetailPart {
    /// `part` is in shares of the photo.
    pub fn new(detail: &Detail, part: Rect, size: UVec2) -> Self {
        // On whole pixels, so that a crop at full size copies them as they are.
        let corner = detail.whole().part(part).min.round();
        let from = Rect::at(corner, (detail.whole().size() * part.size()).round());
        let from = from.kept_inside(detail.whole());
        let tiles = TileLoan::of(detail, |tile| tile.meets(from));
        Self { tiles, from: numbers(from), size: size.into() }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PreparePhoto {
    pub picture: PreparePicture,
    pub may_need_decoder: bool,
    pub most_pixels: u32,
    pub tile_sizes: TileSizes,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DetailParcels {
    pub size: [u32; 2],
    pub tiles: Vec<Parcel>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PhotoOutcome {
    Ready {
        picture: PreparedParcels,
        detail: Option<DetailParcels>,
    },
    Refused {
        reason: String,
    },
    /// The browser scrambles what is read from a canvas.
    Scrambled,
}

impl Request for PreparePhoto {
    const NAME: &str = "preparePhoto";
    type Result = PhotoOutcome;
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CropDetail {
    pub part: DetailPart,
}

impl Request for CropDetail {
    const NAME: &str = "cropDetail";
    /// `None` where the browser scrambles what is read from a canvas, as for the two below.
    type Result = Option<PreparedParcels>;
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ScaleDetail {
    pub part: DetailPart,
    pub tile_sizes: TileSizes,
}

impl Request for ScaleDetail {
    const NAME: &str = "scaleDetail";
    type Result = Option<DetailParcels>;
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JoinDetail {
    pub part: DetailPart,
}

impl Request for JoinDetail {
    const NAME: &str = "joinDetail";
    type Result = Option<Parcel>;
}

/// Fills a WebGL texture with parts of a photo.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LoadCuttings {
    texture: u32,
    size: [u32; 2],
    tiles: Vec<TileLoan>,
    /// Each is from where, and to where.
    cuttings: Vec<[[f32; 4]; 2]>,
}

impl LoadCuttings {
    pub fn new(texture: u32, size: UVec2, detail: &Detail, cuttings: &[Cutting]) -> Self {
        Self {
            texture,
            size: size.into(),
            tiles: TileLoan::of(detail, |tile| cuttings.iter().any(|it| it.from.meets(tile))),
            cuttings: cuttings.iter().map(|it| [it.from, it.to].map(numbers)).collect(),
        }
    }
}

impl Request for LoadCuttings {
    const NAME: &str = "loadCuttings";
    type Result = ();
}
