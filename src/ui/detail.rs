//! A photo at more than the table's size. It is kept in small JPEG tiles, so that a part of it can
//! be decoded without the rest.

use std::rc::Rc;

use bytes::Bytes;
use glam::{UVec2, Vec2, uvec2};
use serde::{Deserialize, Serialize};

use super::Rect;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Detail {
    pub size: UVec2,
    /// Row by row.
    pub tiles: Rc<[Bytes]>,
}

/// Where a tile lies, in the photo's pixels.
#[derive(Clone, Copy, Debug)]
pub struct TilePlace {
    pub own: Rect,
    pub with_overlap: Rect,
}

/// Part of a photo, and where it goes in an image that is made of such parts. Both are in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Cutting {
    pub from: Rect,
    pub to: Rect,
}

impl Detail {
    /// The side of the square that a tile stands for, in pixels.
    pub const TILE: u32 = 240;
    /// A tile's file holds this much of its neighbours too, so that no seam shows when it is scaled.
    pub const OVERLAP: f32 = 8.0;
    /// A larger photo is scaled down to this many pixels when it is opened.
    pub const MOST_PIXELS: u32 = 64_500_000;

    /// The tiles of a photo of `size`, in order.
    pub fn places(size: UVec2) -> impl Iterator<Item = TilePlace> {
        let whole = Rect::at(Vec2::ZERO, size.as_vec2());
        let [columns, rows] = size.to_array().map(|side| side.div_ceil(Self::TILE));
        (0..rows).flat_map(move |row| {
            (0..columns).map(move |column| {
                let own = Rect::at(
                    (uvec2(column, row) * Self::TILE).as_vec2(),
                    Vec2::splat(Self::TILE as f32),
                );
                TilePlace {
                    own: own.intersection(whole),
                    with_overlap: own.grown(Self::OVERLAP).intersection(whole),
                }
            })
        })
    }

    pub fn whole(&self) -> Rect {
        Rect::at(Vec2::ZERO, self.size.as_vec2())
    }

    pub fn placed_tiles(&self) -> impl Iterator<Item = (TilePlace, &Bytes)> {
        Self::places(self.size).zip(self.tiles.iter())
    }
}
