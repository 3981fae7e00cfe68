//! The picture with faint lines where it will be cut.

use std::rc::Rc;

use glam::{UVec2, Vec2, vec2};

use super::options::{Game, Options};
use crate::rules::jigsaw::Cut;
use crate::ui::{Color, Control, Image, Rect, Role, Source, Sprite, Ui};

/// The lines of the last cut shown, at the size they were shown at.
#[derive(Default)]
pub struct Lines(Option<(Rc<Cut>, Image)>);

impl Lines {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        picture: &Image,
        cut: Option<&Rc<Cut>>,
        options: &Options,
        pixel_ratio: f32,
    ) {
        let rect = area.fit(picture.size()).rounded();
        let rect = Rect::at(rect.min, rect.size().max(Vec2::ONE));
        ui.draw(Sprite::new(picture, rect));
        ui.control(Control::new(Role::Img, "Picture preview", rect));
        match (options.game, cut) {
            (Game::TileSwap, _) => tile_lines(ui, rect, options),
            (Game::Jigsaw, Some(cut)) => {
                let size = (rect.size() * pixel_ratio).round().as_uvec2().max(UVec2::ONE);
                self.0.take_if(|(drawn, lines)| !Rc::ptr_eq(drawn, cut) || lines.pixels() != size);
                let (_, lines) = self.0.get_or_insert_with(|| (cut.clone(), rasterise(cut, size)));
                ui.draw(Sprite::new(lines, rect));
            }
            (Game::Jigsaw, None) => {}
        }
    }
}

fn tile_lines(ui: &mut Ui, rect: Rect, options: &Options) {
    for (count, across, along) in
        [(options.columns, Vec2::X, Vec2::Y), (options.rows, Vec2::Y, Vec2::X)]
    {
        for line in 1..count {
            let start = rect.min + rect.size() * across * f32::from(line) / f32::from(count);
            ui.fill(
                Rect::at(start - across, rect.size() * along + across * 2.0),
                0.0,
                Color::BLACK.faded(0.5),
            );
        }
    }
}

/// How much of each pixel the cut's lines cover.
fn coverage(cut: &Cut, size: UVec2) -> Vec<u8> {
    let scale = size.as_vec2() / cut.size().as_vec2();
    let mut cover = vec![0; size.element_product() as usize];
    for edge in cut.edges(0.25 / scale.x) {
        for pair in edge.windows(2) {
            let (from, to) = (pair[0] * scale - 0.5, pair[1] * scale - 0.5);
            let (along, first) = (to - from, from.min(to).as_uvec2());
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
    let strength = (piece_pixels * 2.5).clamp(56.0, 120.0) as u32;
    let mut rows = vec![0; cover.len() * 4];
    let lit = std::iter::repeat_n(&0, size.x as usize + 1).chain(&cover);
    for ((pixel, dark), light) in rows.chunks_exact_mut(4).zip(&cover).zip(lit) {
        let dark = (u32::from(*dark) * strength / 255) as u8;
        let light = (u32::from(*light) * strength / 400) as u8;
        pixel.copy_from_slice(&[light, light, light, dark + light]);
    }
    Image::new(size, Source::Pixels(vec![rows]))
}
