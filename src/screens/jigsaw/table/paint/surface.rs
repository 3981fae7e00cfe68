//! The table's surface, laid as repeating tiles.

use glam::{DVec2, UVec2, Vec2, dvec2, vec2};

use super::materials::{self, Pattern};
use crate::save::settings::Surface;
use crate::screens::jigsaw::table::view::Projection;
use crate::ui::{Form, Image, Rect, Source, Sprite};

const FIGURE_TEXELS: u32 = 512;
/// In picture pixels.
const FIGURE_TILE: f64 = 3600.0;
const GRAIN_TEXELS: u32 = 256;

pub struct SurfaceTiles {
    surface: Surface,
    figure: Option<Image>,
    grain: Option<Image>,
}

impl SurfaceTiles {
    pub fn of(surface: Surface) -> Self {
        Self {
            surface,
            figure: materials::figure(surface).map(|pattern| tile(pattern, FIGURE_TEXELS)),
            grain: materials::grain(surface).map(|pattern| tile(pattern, GRAIN_TEXELS)),
        }
    }

    pub fn surface(&self) -> Surface {
        self.surface
    }

    pub fn figure(&self, projection: Projection, region: Rect) -> Vec<Form> {
        let side = FIGURE_TILE * projection.scale;
        self.figure.iter().flat_map(|tile| lay(tile, projection.origin, side, region)).collect()
    }

    /// The grain zooms with the table, and halves whenever it has doubled, so it never blurs.
    pub fn grain(&self, projection: Projection, region: Rect, unit: f32) -> Vec<Form> {
        let stretch = projection.scale / projection.scale.log2().floor().exp2();
        let side = f64::from(GRAIN_TEXELS) * stretch * f64::from((0.7 * unit).max(1.0));
        self.grain.iter().flat_map(|tile| lay(tile, projection.origin, side, region)).collect()
    }
}

/// With a texel of its neighbours all round, so that tiles blend into each other.
fn tile(pattern: Pattern, texels: u32) -> Image {
    let side = texels + 2;
    let pixel = |index: u32| {
        let shade =
            pattern((vec2((index % side) as f32, (index / side) as f32) - 0.5) / texels as f32);
        // White shows more on a dark ground than black does.
        let light = (shade.max(0.0) * 150.0) as u8;
        [light, light, light, light + (shade.min(0.0) * -255.0) as u8]
    };
    let rows = (0..side * side).flat_map(pixel).collect();
    Image::new(UVec2::splat(side), Source::Pixels(vec![rows]))
}

fn lay(tile: &Image, origin: DVec2, side: f64, region: Rect) -> impl Iterator<Item = Form> {
    let cell = |point: Vec2| ((point.as_dvec2() - origin) / side).floor().as_ivec2();
    let (first, last) = (cell(region.min - 1.0), cell(region.max + 1.0));
    let part = Rect::UNIT.grown(-1.0 / tile.size().x);
    let corner =
        move |x: i32, y: i32| (origin + dvec2(x.into(), y.into()) * side).round().as_vec2();
    let cells = (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| (x, y)));
    cells.map(move |(x, y)| {
        Sprite::new(tile, Rect { min: corner(x, y), max: corner(x + 1, y + 1) }).part(part).into()
    })
}
