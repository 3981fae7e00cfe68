//! How much of a photo's detail a puzzle keeps, and the check of detail that was stored.

use glam::{UVec2, Vec2};

use super::format::Format;
use super::vetting::claimed_size;
use crate::rules::PICTURE_SIDE;
use crate::ui::Detail;

const PIXELS_ALONG_A_PIECE: f32 = 120.0;
const MOST_KEPT_PIXELS: f32 = 50e6;

/// `source` at no more than the table's size.
pub fn size_on_table(source: UVec2) -> UVec2 {
    scaled(source, PICTURE_SIDE as f32 / source.max_element() as f32)
}

/// The size to keep of `source`, for pieces whose side is `piece_size` on the table.
pub fn kept_size(source: UVec2, piece_size: f32) -> UVec2 {
    let side = PICTURE_SIDE as f32 * (PIXELS_ALONG_A_PIECE / piece_size).max(1.0);
    // The sides are rounded, which must not take the area past the limit.
    let for_most_pixels = (MOST_KEPT_PIXELS / source.as_vec2().element_product()).sqrt() * 0.9998;
    scaled(source, (side / source.max_element() as f32).min(for_most_pixels))
}

/// Never larger than it is.
fn scaled(source: UVec2, scale: f32) -> UVec2 {
    (source.as_vec2() * scale.min(1.0)).round().max(Vec2::ONE).as_uvec2()
}

/// Guards the page against stored or imported detail that is not what it says.
pub fn check_detail(detail: &Detail) -> Result<(), String> {
    let pixels = u64::from(detail.size.x) * u64::from(detail.size.y);
    let is_whole = (1..=Detail::MOST_PIXELS.into()).contains(&pixels)
        && Detail::places(detail.size).count() == detail.tiles.len()
        && detail.placed_tiles().all(|(place, file)| {
            Format::of(file) == Some(Format::Jpeg)
                && claimed_size(Format::Jpeg, file) == Some(place.with_overlap.size().as_uvec2())
        });
    is_whole.then_some(()).ok_or(t!("detail-picture-cannot-read").into())
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;

    #[test]
    fn detail_follows_the_piece_count_within_its_limits() {
        for (source, piece_size, kept) in [
            (uvec2(8000, 6000), 260.0, uvec2(3000, 2250)),
            (uvec2(8000, 6000), 60.0, uvec2(6000, 4500)),
            (uvec2(8000, 6000), 26.0, uvec2(8000, 6000)),
            (uvec2(900, 600), 26.0, uvec2(900, 600)),
            (uvec2(8000, 8000), 30.0, uvec2(7070, 7070)),
        ] {
            assert_eq!(kept_size(source, piece_size), kept);
        }
    }
}
