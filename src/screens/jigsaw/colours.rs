//! What colour each piece is, judged from a small copy of the picture.

use glam::{DVec2, UVec2, Vec2, Vec3, uvec2};

use crate::host::Pending;
use crate::rules::jigsaw::{Cut, Piece};
use crate::screens::Context;
use crate::ui::{Image, Rect, Sprite};

/// Four pixels across even the smallest piece.
const SIZE: UVec2 = uvec2(480, 480);
/// Colours this close, in levels of 255, look the same on a piece.
const UNNOTICED: f32 = 4.0;

pub struct Colours(Vec<u8>);

/// A picture's colours, with each piece's worked out once.
pub struct PieceColours {
    pub picture: Colours,
    pub by_piece: Vec<Vec3>,
}

/// Colours that have been asked for.
pub struct Sampling(Pending<Vec<u8>>);

impl Sampling {
    pub fn start(picture: &Image, cx: &mut Context) -> Self {
        Self(cx.snapshot(
            SIZE,
            vec![Sprite::new(picture, Rect::at(Vec2::ZERO, SIZE.as_vec2())).into()],
        ))
    }

    pub fn take(&self) -> Option<Result<Colours, String>> {
        Some(self.0.take()?.map(Colours))
    }
}

/// What a puzzler would call a colour.
pub fn colour_name(colour: Vec3) -> &'static str {
    let (brightest, chroma) = (colour.max_element(), colour.max_element() - colour.min_element());
    let degrees = chroma_of(colour).to_angle().to_degrees().rem_euclid(360.0);
    match degrees {
        _ if brightest < 50.0 => english!("name-dark"),
        _ if chroma < 24.0 && brightest > 190.0 => english!("name-light"),
        _ if chroma < 18.0 => english!("name-grey"),
        12.0..55.0 if brightest < 170.0 => english!("name-brown"),
        12.0..40.0 => english!("name-orange"),
        40.0..68.0 => english!("name-yellow"),
        68.0..175.0 => english!("name-green"),
        175.0..255.0 => english!("name-blue"),
        255.0..320.0 => english!("name-purple"),
        _ => english!("name-red"),
    }
}

/// Its angle is the hue, from red through green, and its length the colourfulness.
fn chroma_of(colour: Vec3) -> Vec2 {
    Vec2::new(colour.x - (colour.y + colour.z) / 2.0, (colour.y - colour.z) * 0.866)
}

impl Colours {
    /// The mean colour of a piece's middle, and how far its pixels stray from that.
    fn of(&self, cut: &Cut, piece: &Piece) -> (Vec3, f32) {
        self.around(cut, piece.centre)
    }

    pub fn for_pieces(self, cut: &Cut) -> PieceColours {
        let by_piece = cut.pieces().iter().map(|piece| self.of(cut, piece).0).collect();
        PieceColours { picture: self, by_piece }
    }

    /// The colour that a piece would have at this point of the picture.
    pub fn at(&self, cut: &Cut, point: DVec2) -> Vec3 {
        self.around(cut, point).0
    }

    fn around(&self, cut: &Cut, point: DVec2) -> (Vec3, f32) {
        let to_sample = SIZE.as_dvec2() / cut.size().as_dvec2();
        let corner =
            |side: f64| ((point + side * cut.piece_size()) * to_sample).as_uvec2().min(SIZE - 1);
        let (first, last) = (corner(-0.38), corner(0.38));
        let pixels = (first.y..=last.y)
            .flat_map(|y| (first.x..=last.x).map(move |x| (y * SIZE.x + x) as usize * 4));
        let colours =
            pixels.map(|at| Vec3::from(std::array::from_fn(|it| f32::from(self.0[at + it]))));
        let count = (last - first + 1).element_product() as f32;
        let mean = colours.clone().sum::<Vec3>() / count;
        (mean, colours.map(|colour| (colour - mean).abs().max_element()).sum::<f32>() / count)
    }

    /// The share of pieces that are plain and look just like a neighbour.
    pub fn share_alike(&self, cut: &Cut) -> f32 {
        let looks: Vec<_> = cut.pieces().iter().map(|piece| self.of(cut, piece)).collect();
        let is_alike = |(piece, (mean, detail)): &(&Piece, &(Vec3, f32))| {
            *detail < UNNOTICED
                && piece.neighbours().any(|other| looks[other].0.abs_diff_eq(*mean, UNNOTICED))
        };
        cut.pieces().iter().zip(&looks).filter(is_alike).count() as f32 / cut.count() as f32
    }
}

impl PieceColours {
    /// A key for each piece that runs through the hues, light to dark in each, and then the greys.
    pub fn sort_keys(&self) -> Vec<u32> {
        const HUES: f32 = 12.0;
        let key = |&colour: &Vec3| {
            let chroma = chroma_of(colour);
            let hue = (chroma.to_angle() / std::f32::consts::TAU * HUES).round().rem_euclid(HUES);
            let band = if chroma.length() < 14.0 { HUES } else { hue };
            band as u32 * 1000 + (765.0 - colour.element_sum()) as u32
        };
        self.by_piece.iter().map(key).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::jigsaw::Style;
    use crate::rules::random::seeded;

    fn painted(colour: impl Fn(u32, u32) -> [u8; 3]) -> (Colours, Cut) {
        let pixels = (0..SIZE.element_product()).map(|at| colour(at % SIZE.x, at / SIZE.x));
        let cut = Cut::new(uvec2(3000, 3000), Style::Square, 100, &mut seeded(1));
        (Colours(pixels.flat_map(|[r, g, b]| [r, g, b, 255]).collect()), cut)
    }

    #[test]
    fn a_plain_sky_counts_as_alike_and_a_busy_ground_does_not() {
        let (colours, cut) =
            painted(
                |x, y| if y < 240 { [90, 150, 230] } else { [(x * 37) as u8, (y * 11) as u8, 0] },
            );
        assert_eq!(colours.share_alike(&cut), 0.5);
    }

    #[test]
    fn pieces_sort_from_red_through_blue_to_grey() {
        let (colours, cut) = painted(|x, _| {
            [[128; 3], [0, 0, 255], [0, 200, 0], [255, 0, 0], [255, 0, 0]][x as usize / 96]
        });
        let keys = colours.for_pieces(&cut).sort_keys();
        assert!(keys[6] < keys[4] && keys[4] < keys[2] && keys[2] < keys[0], "{keys:?}");
    }
}
