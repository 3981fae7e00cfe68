//! Paints layers as the app asks, and those parts of the screen that have changed.

use std::collections::VecDeque;

use glam::Vec2;
use piecebox::host::{Color, Damage, Form, LayerPaint, Rect, Reply, Shape};

use super::Surface;
use super::mesh::Mesh;
use super::textures::Textures;

pub struct Painter {
    textures: Textures,
    /// Layer paints wait here, in order, until their textures have loaded.
    jobs: VecDeque<(LayerPaint, Option<Reply<Vec<u8>>>)>,
    shown: Vec<Shape>,
    shown_on: Option<(Surface, Color)>,
}

/// The parts of `shapes` that show `part` of an image, where `part` is in shares of it.
fn damage_image(damage: &mut Damage, shapes: &[Shape], image: usize, part: Rect) {
    for shape in shapes {
        match &shape.form {
            Form::Sprite(sprite) if sprite.image.id() == image => {
                let changed = sprite.rect.part(sprite.part.shares_of(part)).grown(2.0);
                let is_whole = part == Rect::UNIT || sprite.angle != 0.0;
                damage.add(if is_whole {
                    shape.bounds()
                } else {
                    changed.intersection(shape.bounds())
                });
            }
            Form::Pieces(pieces) if pieces.cardboard.picture.id() == image => {
                damage.add(shape.bounds())
            }
            _ => {}
        }
    }
}

impl Painter {
    pub fn new() -> Self {
        Self { textures: Textures::new(), jobs: VecDeque::new(), shown: Vec::new(), shown_on: None }
    }

    pub fn is_loading(&self) -> bool {
        self.textures.is_loading()
    }

    /// With a `reply`, the layer's pixels are read back.
    pub fn queue(&mut self, paint: LayerPaint, reply: Option<Reply<Vec<u8>>>) {
        self.jobs.retain(|(earlier, _)| {
            earlier.layer != paint.layer || !paint.region.covers(earlier.region)
        });
        self.jobs.push_back((paint, reply));
    }

    /// Whether anything on screen changed.
    pub fn paint(&mut self, surface: Surface, ground: Color, shapes: Vec<Shape>) -> bool {
        let (scale, screen) = (surface.pixel_ratio, Rect::at(Vec2::ZERO, surface.size.as_vec2()));
        let mut damage = Damage::between(&self.shown, &shapes);
        for image in self.textures.take_arrivals() {
            damage_image(&mut damage, &shapes, image, Rect::UNIT);
        }
        self.run_jobs(&shapes, &mut damage);
        if self.shown_on.replace((surface, ground)) != Some((surface, ground)) {
            damage.add(screen.times(1.0 / scale));
        }
        // Also marks the textures as in use, for the shapes that are not redrawn.
        let drawable = |shape: &Shape| self.textures.of(&shape.form, scale)[0].texture.is_some();
        let drawable: Vec<_> = shapes.iter().map(drawable).collect();

        let mut mesh = Mesh::default();
        for region in damage.regions() {
            let pixels = region.times(scale).rounded_out().intersection(screen);
            let region = pixels.times(1.0 / scale);
            let hides = |(shape, drawable): (&Shape, &bool)| {
                shape.hides(region) && (*drawable || matches!(shape.form, Form::Slab(_)))
            };
            let floor = shapes.iter().zip(&drawable).rposition(hides);
            if floor.is_none() && !pixels.is_empty() {
                mesh.clear(pixels, ground);
            }
            for shape in shapes[floor.unwrap_or(0)..].iter().filter(|it| it.bounds().meets(region))
            {
                let scissor = shape.clip.times(scale).rounded().intersection(pixels);
                if !scissor.is_empty() {
                    mesh.add(&shape.form, scale, scissor, &mut self.textures);
                }
            }
        }
        if !mesh.steps.is_empty() {
            self.textures.gpu.draw(None, surface.size, &mesh);
        }
        self.shown = shapes;
        self.textures.sweep();
        !mesh.steps.is_empty()
    }

    fn run_jobs(&mut self, shapes: &[Shape], damage: &mut Damage) {
        while let Some((paint, _)) = self.jobs.front() {
            let found: Vec<_> =
                paint.forms.iter().flat_map(|it| self.textures.of(it, 1.0)).collect();
            if found.iter().any(|found| !found.complete) {
                return;
            }
            let Some((LayerPaint { layer, region, ground, forms }, reply)) = self.jobs.pop_front()
            else {
                return;
            };
            let Some((texture, pass)) = self.textures.layer(&layer) else { continue };
            let whole = Rect::at(Vec2::ZERO, layer.size());
            let region = region.rounded_out().intersection(whole);
            if region.is_empty() {
                continue;
            }
            let mut mesh = Mesh::default();
            mesh.clear(region, ground);
            forms.iter().for_each(|form| mesh.add(form, 1.0, region, &mut self.textures));
            self.textures.gpu.draw(Some(pass), layer.pixels(), &mesh);
            damage_image(damage, shapes, layer.id(), whole.shares_of(region));
            if let Some(reply) = reply {
                let mut rows = vec![0; (layer.pixels().x * layer.pixels().y * 4) as usize];
                self.textures.gpu.backend.texture_read_pixels(texture, &mut rows);
                reply.send(Ok(rows));
            }
        }
    }
}
