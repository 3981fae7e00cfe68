//! Hands sliding layers to the page, which shows them as panes beneath or above the canvas.
//! Without a GPU, the browser moves a pane for a fraction of what drawing it anew would cost.

use std::rc::Weak;

use piecebox::host::messages::{Arrangement, Command, Loan, Pane};
use piecebox::host::{Color, Form, Image, ImageData, Rect, Shape, Sprite};

use super::page::tell;
use super::textures::Textures;

/// The page's copy of a layer, which lasts as long as this does.
struct LayerCopy {
    id: u32,
    layer: Weak<ImageData>,
}

impl LayerCopy {
    fn is_of(&self, layer: &Image) -> bool {
        self.layer.ptr_eq(&layer.watch())
    }
}

impl Drop for LayerCopy {
    fn drop(&mut self) {
        tell(&Command::DropPane { id: self.id });
    }
}

#[derive(Default)]
pub struct Panes {
    copies: Vec<LayerCopy>,
    /// A layer that is painted again gets a new id, so that the page shows the new copy.
    last_id: u32,
    /// The layers painted since the last frame began. Reading one back now would wait for the painting.
    just_painted: Vec<usize>,
    shown: Arrangement,
}

/// A 2D canvas takes straight alpha.
fn unpremultiply(pixels: &mut [u8]) {
    for pixel in pixels.as_chunks_mut::<4>().0 {
        if let [.., alpha @ 1..=254] = *pixel {
            let straight = |level: u8| (u32::from(level) * 255 / u32::from(alpha)).min(255) as u8;
            *pixel = [straight(pixel[0]), straight(pixel[1]), straight(pixel[2]), alpha];
        }
    }
}

impl Panes {
    pub fn begin_frame(&mut self) {
        self.just_painted.clear();
        self.copies.retain(|it| it.layer.strong_count() > 0);
    }

    pub fn note_painted(&mut self, layer: &Image) {
        self.just_painted.push(layer.id());
        self.copies.retain(|it| !it.is_of(layer));
    }

    /// Takes the sliding layers from both ends of `shapes`, and says whether any pane has changed.
    pub fn take(
        &mut self,
        shapes: &mut Vec<Shape>,
        ground: Color,
        textures: &mut Textures,
    ) -> bool {
        let beneath: Vec<_> = shapes.iter().map_while(|it| self.pane(it, textures)).collect();
        shapes.drain(..beneath.len());
        let above = shapes.last().and_then(|shape| self.pane(shape, textures));
        shapes.pop_if(|_| above.is_some());
        let ground = (!beneath.is_empty()).then_some(ground.0);
        self.show(Arrangement { ground, beneath, above })
    }

    /// Whether the canvas must let the ground show through.
    pub fn show_ground(&self) -> bool {
        self.shown.ground.is_some()
    }

    fn show(&mut self, arrangement: Arrangement) -> bool {
        let has_changed = arrangement != self.shown;
        if has_changed {
            tell(&Command::ArrangePanes(&arrangement));
            self.shown = arrangement;
        }
        has_changed
    }

    fn pane(&mut self, shape: &Shape, textures: &mut Textures) -> Option<Pane> {
        let Form::Sprite(Sprite { image, rect, opaque, sliding: true, .. }) = &shape.form else {
            return None;
        };
        if self.just_painted.contains(&image.id()) {
            return None;
        }
        let known = self.copies.iter().find(|it| it.is_of(image)).map(|it| it.id);
        let id = known.or_else(|| self.copy_to_page(image, *opaque, textures))?;
        let measures = |it: Rect| [it.min.x, it.min.y, it.width(), it.height()];
        Some(Pane { id, rect: measures(*rect), clip: measures(shape.clip) })
    }

    fn copy_to_page(
        &mut self,
        layer: &Image,
        opaque: bool,
        textures: &mut Textures,
    ) -> Option<u32> {
        let mut pixels = textures.read_layer(layer).ok()?;
        if !opaque {
            unpremultiply(&mut pixels);
        }
        self.last_id += 1;
        let id = self.last_id;
        tell(&Command::FillPane { id, size: layer.pixels().into(), bytes: Loan::of(&pixels) });
        self.copies.push(LayerCopy { id, layer: layer.watch() });
        Some(id)
    }
}

impl Drop for Panes {
    fn drop(&mut self) {
        self.show(Arrangement::default());
    }
}
