//! Caches each stamp (a group of forms that move together) in a layer while it stays the same.
//! Without a GPU, copying one layer costs a fraction of blending all that is in it.

use glam::Vec2;
use piecebox::host::{Color, Form, Image, LayerPaint, Rect, Shape, Source, Sprite, Stamp};

struct KnownStamp {
    forms: Vec<Form>,
    pixels: Vec2,
    /// Painted once the stamp has been the same for two frames.
    layer: Option<Image>,
}

/// The stamps of the last frame.
#[derive(Default)]
pub struct Stamps(Vec<KnownStamp>);

fn placed(forms: &[Form], corner: Vec2, clip: Rect) -> impl Iterator<Item = Shape> {
    forms.iter().map(move |form| Shape { clip, form: form.clone().moved(corner) })
}

/// Replaces each stamp by its forms.
pub fn expand(shapes: Vec<Shape>) -> Vec<Shape> {
    let mut plain = Vec::with_capacity(shapes.len());
    for shape in shapes {
        match &shape.form {
            Form::Stamp(stamp) => {
                plain.extend(placed(&stamp.forms, stamp.rect.min, shape.clip));
            }
            _ => plain.push(shape),
        }
    }
    plain
}

impl Stamps {
    /// Replaces each stamp by its layer, or by its forms while it changes or `paint` cannot yet
    /// paint it.
    pub fn resolve(
        &mut self,
        shapes: Vec<Shape>,
        scale: f32,
        mut paint: impl FnMut(&LayerPaint) -> bool,
    ) -> Vec<Shape> {
        let mut earlier = std::mem::take(&mut self.0);
        let mut plain = Vec::with_capacity(shapes.len());
        for Shape { clip, form } in shapes {
            let Form::Stamp(Stamp { rect, opaque, forms }) = form else {
                plain.push(Shape { clip, form });
                continue;
            };
            // On whole pixels, where a copy is exact. Rounding must not change the size as it moves.
            let pixels = (rect.size() * scale + 0.01).round().max(Vec2::ONE);
            let rect = Rect::at((rect.min * scale).round(), pixels).times(1.0 / scale);
            // Equal stamps share one layer. With one each they would swap layers from frame to
            // frame, and be repainted as if they had changed.
            let is_same = |known: &KnownStamp| known.pixels == pixels && known.forms == forms;
            let index = self.0.iter().position(is_same);
            let known = earlier.iter().position(is_same).map(|index| earlier.swap_remove(index));
            let index = index.unwrap_or_else(|| {
                let layer = known.and_then(|known| {
                    known.layer.or_else(|| paint_layer(&forms, pixels, &mut paint))
                });
                self.0.push(KnownStamp { forms, pixels, layer });
                self.0.len() - 1
            });
            let KnownStamp { forms, layer, .. } = &self.0[index];
            match layer {
                Some(layer) => plain.push(Shape {
                    clip,
                    form: Sprite { opaque, ..Sprite::new(layer, rect) }.into(),
                }),
                None => plain.extend(placed(forms, rect.min, clip)),
            }
        }
        plain
    }
}

fn paint_layer(
    forms: &[Form],
    pixels: Vec2,
    paint: impl FnOnce(&LayerPaint) -> bool,
) -> Option<Image> {
    let layer = Image::new(pixels.as_uvec2(), Source::Layer);
    let region = Rect::at(Vec2::ZERO, pixels);
    let job = LayerPaint { layer, region, ground: Color::CLEAR, forms: forms.to_vec() };
    paint(&job).then_some(job.layer)
}

#[cfg(test)]
mod tests {
    use piecebox::host::Slab;

    use super::*;

    #[test]
    fn equal_stamps_are_painted_once_and_then_stay_the_same() {
        let rect = Rect::at(Vec2::ZERO, Vec2::splat(10.0));
        let stamp =
            Stamp { rect, opaque: false, forms: vec![Slab::new(rect, 0.0, Color::WHITE).into()] };
        let shapes = vec![Shape { clip: rect, form: Form::Stamp(stamp) }; 5];
        let (mut stamps, mut painted) = (Stamps::default(), 0);
        let frames = [(); 3].map(|()| {
            stamps.resolve(shapes.clone(), 1.0, |_| {
                painted += 1;
                true
            })
        });
        assert_eq!(painted, 1);
        assert_eq!(frames[1], frames[2]);
    }
}
