//! The faint lines that show on the preview where the picture will be cut.

use std::rc::Rc;

use glam::{UVec2, vec2};

use crate::rules::jigsaw::Cut;
use crate::ui::{Image, Rect, Source, Sprite, Ui};

/// Keeps the lines of the last cut drawn, since drawing thousands of pieces takes a while.
#[derive(Default)]
pub struct CutLines {
    drawn: Option<(Rc<Cut>, Image)>,
}

impl CutLines {
    pub fn draw(&mut self, ui: &mut Ui, rect: Rect, cut: &Rc<Cut>, pixel_ratio: f32) {
        let size = (rect.size() * pixel_ratio).round().as_uvec2().max(UVec2::ONE);
        self.drawn.take_if(|(drawn, lines)| !Rc::ptr_eq(drawn, cut) || lines.pixels() != size);
        let (_, lines) = self.drawn.get_or_insert_with(|| (cut.clone(), rasterise(cut, size)));
        ui.draw(Sprite::new(lines, rect));
    }
}

/// How much of each pixel the cut's lines cover.
pub fn coverage(cut: &Cut, size: UVec2) -> Vec<u8> {
    let scale = size.as_vec2() / cut.size().as_vec2();
    let mut cover = vec![0; size.element_product() as usize];
    for edge in cut.edges(0.25 / scale.x) {
        for pair in edge.windows(2) {
            // Half a pixel back, so that whole numbers are the centres of pixels.
            let [from, to] = [pair[0], pair[1]].map(|point| point * scale - 0.5);
            let along = to - from;
            let first = from.min(to).as_uvec2();
            let last = from.max(to).ceil().as_uvec2().min(size - 1);
            for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
                let point = vec2(x as f32, y as f32) - from;
                let share = (point.dot(along) / along.length_squared().max(1e-6)).clamp(0.0, 1.0);
                let pixel = &mut cover[(y * size.x + x) as usize];
                *pixel = (((1.0 - point.distance(along * share)) * 255.0) as u8).max(*pixel);
            }
        }
    }
    cover
}

/// A dark line with a light one under it, which shows on any colour and shifts none.
fn rasterise(cut: &Cut, size: UVec2) -> Image {
    let cover = coverage(cut, size);
    let piece_pixels = cut.piece_size() as f32 * size.x as f32 / cut.size().x as f32;
    // The lines of small pieces are fainter, or they would hide the picture.
    let strength = (piece_pixels * 2.5).clamp(56.0, 120.0) as u32;
    let mut rows = vec![0; cover.len() * 4];
    // The same lines, one pixel down and to the right.
    let lit = std::iter::repeat_n(&0, size.x as usize + 1).chain(&cover);
    for ((pixel, dark), light) in rows.chunks_exact_mut(4).zip(&cover).zip(lit) {
        let dark = (u32::from(*dark) * strength / 255) as u8;
        let light = (u32::from(*light) * strength / 400) as u8;
        pixel.copy_from_slice(&[light, light, light, dark + light]);
    }
    Image::new(size, Source::Pixels(vec![rows]))
}
