//! Paints layers as the app asks, and those parts of the screen that have changed.

use std::collections::VecDeque;

use glam::{UVec2, Vec2};
use piecebox::host::messages::Surface;
use piecebox::host::{Color, Damage, Form, Image, LayerPaint, Rect, Reply, Shape};

use super::backlog::{Backlog, start_drawing};
use super::mesh::Mesh;
use super::panes::Panes;
use super::program::Program;
use super::stamps::{self, Stamps};
use super::textures::Textures;

/// What the first screen is drawn with.
const FIRST_NEEDED: [Program; 3] = [Program::Slab, Program::Flat, Program::Tinted];

pub struct Painter {
    textures: Textures,
    /// `None` with a GPU, where redrawing a stamp is cheap and lets it move by fractions of a pixel.
    stamps: Option<Stamps>,
    /// `None` with a GPU, where drawing is the cheaper way to move a layer.
    panes: Option<Panes>,
    /// Layer paints wait here, in order, until their textures have loaded.
    jobs: VecDeque<(LayerPaint, Option<Reply<Vec<u8>>>)>,
    /// Images that the app waits for, so as not to hold up a paint with them.
    loads: Vec<(Image, Reply<()>)>,
    /// What is on the canvas now.
    shown: Vec<Shape>,
    shown_on: Option<(Surface, Color)>,
    backlog: Backlog,
    /// Where the screen is out of date for a reason that comparing shapes would not find.
    damage: Damage,
}

/// Adds to `damage` the parts of `shapes` that show `part` of an image, where `part` is in shares of it.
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
                damage.add(shape.bounds());
            }
            _ => {}
        }
    }
}

/// Paints into a layer and counts the quads, unless a texture that it needs is still loading.
fn paint_layer(textures: &mut Textures, paint: &LayerPaint, scale: f32) -> Option<usize> {
    let found: Vec<_> = paint.forms.iter().flat_map(|form| textures.of(form, scale)).collect();
    if found.iter().any(|found| !found.complete) {
        return None;
    }
    let region = paint.region.rounded_out().intersection(Rect::at(Vec2::ZERO, paint.layer.size()));
    let mut mesh = Mesh::default();
    if let Some((_, pass)) = textures.layer(&paint.layer).filter(|_| !region.is_empty()) {
        mesh.clear(region, paint.ground);
        for form in &paint.forms {
            mesh.add(form, scale, region, textures.ready_for(form, scale));
        }
        textures.gpu.draw(Some(pass), paint.layer.pixels(), &mesh);
    }
    Some(mesh.vertices.len() / 4)
}

impl Painter {
    pub fn new(fast_graphics: bool) -> Self {
        let mut textures = Textures::new(fast_graphics);
        // Without a GPU a program is compiled when it first draws. That takes another core about
        // as long as the first screen takes to lay out, so both start together.
        let sample = textures.gpu.backend.new_texture_from_rgba8(1, 1, &[0; 4]);
        textures.gpu.draw(None, UVec2::ONE, &Mesh::samples(&FIRST_NEEDED, sample));
        textures.gpu.backend.delete_texture(sample);
        start_drawing();
        Self {
            textures,
            stamps: (!fast_graphics).then(Stamps::default),
            panes: (!fast_graphics).then(Panes::default),
            jobs: VecDeque::new(),
            loads: Vec::new(),
            shown: Vec::new(),
            shown_on: None,
            backlog: Backlog::default(),
            damage: Damage::default(),
        }
    }

    pub fn is_loading(&self) -> bool {
        self.textures.is_loading()
    }

    /// The last frame was not shown, because earlier painting was still under way.
    pub fn is_behind(&self) -> bool {
        self.backlog.is_waited_for()
    }

    /// Replaces any waiting paint that this one covers. With a `reply`, the pixels are read back.
    pub fn queue(&mut self, paint: LayerPaint, reply: Option<Reply<Vec<u8>>>) {
        self.jobs.retain(|(earlier, _)| {
            earlier.layer != paint.layer || !paint.region.covers(earlier.region)
        });
        self.jobs.push_back((paint, reply));
    }

    pub fn load(&mut self, image: Image, reply: Reply<()>) {
        self.loads.push((image, reply));
    }

    /// Whether anything on screen changed.
    pub fn paint(&mut self, surface: Surface, mut ground: Color, shapes: Vec<Shape>) -> bool {
        if self.backlog.is_still_drawing() {
            return false;
        }
        let scale = surface.pixel_ratio;
        let arrivals = self.textures.take_arrivals();
        for (_, reply) in self.loads.extract_if(.., |(image, _)| self.textures.has_loaded(image)) {
            reply.send(Ok(()));
        }
        self.panes.iter_mut().for_each(Panes::begin_frame);
        let mut shapes = match &mut self.stamps {
            Some(stamps) => stamps.resolve(shapes, scale, |paint| {
                paint_layer(&mut self.textures, paint, scale).is_some()
            }),
            None => stamps::expand(shapes),
        };
        for image in arrivals {
            damage_image(&mut self.damage, &shapes, image, Rect::UNIT);
        }
        self.run_jobs(&shapes);
        let is_wiped = self.shown_on.is_none_or(|(shown_on, _)| shown_on != surface);
        if self.panes.is_some() && !is_wiped && self.backlog.begin_wait() {
            return false;
        }
        let mut damage = std::mem::take(&mut self.damage);
        let mut has_slid = false;
        if let Some(panes) = &mut self.panes {
            has_slid = panes.take(&mut shapes, ground, &mut self.textures);
            ground = if panes.show_ground() { Color::CLEAR } else { ground };
        }
        Damage::between(&self.shown, &shapes).regions().iter().for_each(|it| damage.add(*it));
        if self.shown_on.replace((surface, ground)) != Some((surface, ground)) {
            damage.add(Rect::at(Vec2::ZERO, surface.size.as_vec2() / scale));
        }
        let mesh = self.mesh_over(&damage, surface, ground, &shapes);
        let is_drawn = !mesh.steps.is_empty();
        if is_drawn {
            self.textures.gpu.draw(None, surface.size, &mesh);
        }
        self.backlog.end_frame(is_drawn);
        self.shown = shapes;
        self.textures.free_unused();
        has_slid || is_drawn
    }

    /// Redraws the damaged regions, leaving out what lies under something solid.
    fn mesh_over(
        &mut self,
        damage: &Damage,
        surface: Surface,
        ground: Color,
        shapes: &[Shape],
    ) -> Mesh {
        let (scale, screen) = (surface.pixel_ratio, Rect::at(Vec2::ZERO, surface.size.as_vec2()));
        // Also marks the textures as in use, for the shapes that are not redrawn.
        let solid_pixels = |shape: &Shape| {
            let [found, _] = self.textures.of(&shape.form, scale);
            let is_drawn = found.texture.is_some() || matches!(shape.form, Form::Slab(_));
            shape
                .solid()
                .filter(|_| is_drawn)
                .map_or(Rect::default(), |it| it.times(scale).rounded_in())
        };
        let solids: Vec<_> = shapes.iter().map(solid_pixels).collect();

        let mut mesh = Mesh::default();
        for region in damage.regions() {
            let pixels = region.times(scale).rounded_out().intersection(screen);
            // The largest solid part needs no clearing, and the topmost shape that covers the whole
            // region hides all before it.
            let covered = solids.iter().map(|solid| solid.intersection(pixels));
            let hole =
                covered.max_by(|a, b| a.area().total_cmp(&b.area())).filter(|it| !it.is_empty());
            let bare = hole.map_or(vec![pixels], |hole| pixels.without(hole).into());
            bare.into_iter().filter(|it| !it.is_empty()).for_each(|it| mesh.clear(it, ground));
            let lowest_seen = solids.iter().rposition(|solid| solid.covers(pixels)).unwrap_or(0);
            for shape in
                shapes[lowest_seen..].iter().filter(|it| it.bounds().times(scale).meets(pixels))
            {
                let scissor = shape.clip.times(scale).rounded().intersection(pixels);
                if !scissor.is_empty() {
                    mesh.add(
                        &shape.form,
                        scale,
                        scissor,
                        self.textures.ready_for(&shape.form, scale),
                    );
                }
            }
        }
        mesh
    }

    fn run_jobs(&mut self, shapes: &[Shape]) {
        while let Some((paint, _)) = self.jobs.front()
            && let Some(quads) = paint_layer(&mut self.textures, paint, 1.0)
            && let Some((LayerPaint { layer, region, .. }, reply)) = self.jobs.pop_front()
        {
            self.backlog.add(quads, region);
            let part = Rect::at(Vec2::ZERO, layer.size()).shares_of(region);
            damage_image(&mut self.damage, shapes, layer.id(), part);
            self.panes.iter_mut().for_each(|panes| panes.note_painted(&layer));
            if let Some(reply) = reply {
                reply.send(self.textures.read_layer(&layer));
            }
        }
    }
}
