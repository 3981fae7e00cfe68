//! Turns shapes into quads in device pixels, batched by what they are drawn with.

use std::ops::Range;

use glam::{Vec2, Vec4, vec2};
use macroquad::miniquad::TextureId;
use piecebox::host::{Color, Form, Pieces, Rect, Slab, Sprite};

use super::masks::mask_rect;
use super::program::Program;

/// From the piece towards the lamp, on screen.
const LIGHT: Vec2 = vec2(-0.55, -0.835);
/// A slab this large is worth splitting, so that its plain middle skips the slab shader, and if
/// opaque is worth a clear, which needs no shader at all.
const LARGE_AREA: f32 = 40_000.0;

/// What `point`, `shift`, `first` and `second` mean is up to each shader.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Vertex {
    position: [f32; 2],
    point: [f32; 2],
    shift: [f32; 4],
    first: [f32; 4],
    second: [f32; 4],
    color: [u8; 4],
    wash: [u8; 4],
}

/// All that quads must share to be drawn in one call.
#[derive(Clone, Copy, PartialEq)]
pub struct Material {
    pub program: Program,
    pub textures: [Option<TextureId>; 2],
    pub uniforms: [[f32; 4]; 3],
}

impl Material {
    fn new(program: Program, texture: Option<TextureId>) -> Self {
        Self { program, textures: [texture, None], uniforms: Default::default() }
    }
}

pub struct Batch {
    pub material: Material,
    pub scissor: Rect,
    pub quads: Range<usize>,
}

pub enum Step {
    Clear(Rect, Color),
    Draw(Batch),
}

#[derive(Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub steps: Vec<Step>,
    scissor: Rect,
}

impl Mesh {
    pub fn clear(&mut self, region: Rect, color: Color) {
        self.steps.push(Step::Clear(region, color));
    }

    /// One pixel from each program, in the corner.
    pub fn samples(programs: &[Program], texture: TextureId) -> Self {
        let mut mesh = Self { scissor: Rect::UNIT, ..Self::default() };
        for &program in programs {
            let material =
                Material { textures: [Some(texture); 2], ..Material::new(program, None) };
            mesh.textured(material, Rect::UNIT, Rect::UNIT, Color::CLEAR);
        }
        mesh
    }

    /// Adds a form whose units are `scale` device pixels. One whose texture is not there yet is
    /// left out.
    pub fn add(
        &mut self,
        form: &Form,
        scale: f32,
        scissor: Rect,
        textures: [Option<TextureId>; 2],
    ) {
        self.scissor = scissor;
        let [texture, field] = textures;
        match (form, texture, field) {
            (Form::Slab(slab), ..) => self.slab(slab, scale),
            (Form::Sprite(sprite), Some(texture), _) => self.sprite(sprite, scale, texture),
            (Form::Text { color, .. } | Form::Icon { color, .. }, Some(_), _) => {
                let material = Material::new(Program::Tinted, texture);
                self.textured(material, mask_rect(form, scale), Rect::UNIT, *color);
            }
            (Form::Pieces(pieces), Some(_), Some(_)) => {
                self.pieces(pieces, scale, textures);
            }
            _ => {}
        }
    }

    fn quad(&mut self, material: Material, corners: [Vertex; 4]) {
        let quad = self.vertices.len() / 4;
        let scissor = self.scissor;
        self.vertices.extend(corners);
        match self.steps.last_mut() {
            Some(Step::Draw(last)) if last.material == material && last.scissor == scissor => {
                last.quads.end += 1;
            }
            _ => self.steps.push(Step::Draw(Batch { material, scissor, quads: quad..quad + 1 })),
        }
    }

    fn textured(&mut self, material: Material, rect: Rect, part: Rect, color: Color) {
        let (corners, points) = (rect.corners(), part.corners());
        let vertex = |corner: usize| Vertex {
            position: corners[corner].into(),
            point: points[corner].into(),
            color: color.premultiplied(),
            ..Vertex::default()
        };
        self.quad(material, std::array::from_fn(vertex));
    }

    fn flat(&mut self, rect: Rect, color: Color) {
        let shown = rect.intersection(self.scissor);
        if color.is_opaque() && shown.area() >= LARGE_AREA {
            self.clear(shown, color);
        } else {
            self.textured(Material::new(Program::Flat, None), rect, rect, color);
        }
    }

    fn slab(&mut self, slab: &Slab, scale: f32) {
        let mut rect = slab.rect.times(scale);
        if slab.is_flat() {
            return self.flat(rect.rounded(), slab.top);
        }
        // Large slabs get sharp edges. Small ones would jitter as they move.
        if slab.angle == 0.0 && rect.size().min_element() > 16.0 {
            rect = rect.rounded();
        }
        let half = rect.size() / 2.0;
        let radius = (slab.radius * scale).min(half.min_element());
        let blur = (slab.blur * scale).max(0.7);
        // A filled slab is one whose outline is wider than itself.
        let stroke = if slab.stroke > 0.0 { slab.stroke * scale } else { 1e5 };
        let turn = Vec2::from_angle(slab.angle);
        let vertex = |corner: Vec2| {
            let local = corner - rect.centre();
            let down = (0.5 + local.y / rect.height().max(1.0)).clamp(0.0, 1.0);
            let top = Color(slab.top.premultiplied());
            let bottom = Color(slab.bottom.premultiplied());
            Vertex {
                position: (rect.centre() + turn.rotate(local)).into(),
                first: [local.x, local.y, half.x, half.y],
                second: [radius, stroke, blur, 0.0],
                color: top.mix(bottom, down).0,
                ..Vertex::default()
            }
        };
        let material = Material::new(Program::Slab, None);
        let mut outer = rect.grown(blur.ceil());
        let rim = (blur.ceil() * 2.0 + radius + slab.stroke * scale).ceil();
        if outer.grown(-rim).area() < LARGE_AREA {
            return self.quad(material, outer.corners().map(vertex));
        }
        for cut in [Rect::cut_top, Rect::cut_bottom, Rect::cut_left, Rect::cut_right] {
            self.quad(material, cut(&mut outer, rim).corners().map(vertex));
        }
        if slab.stroke == 0.0 && slab.angle == 0.0 && slab.top == slab.bottom {
            self.flat(outer, slab.top);
        } else if slab.stroke == 0.0 {
            self.quad(Material::new(Program::Flat, None), outer.corners().map(vertex));
        }
    }

    fn sprite(&mut self, sprite: &Sprite, scale: f32, texture: TextureId) {
        let rect = sprite.rect.times(scale);
        if sprite.radius == 0.0 && sprite.saturation == 1.0 && sprite.angle == 0.0 {
            let program = if sprite.opaque && sprite.tint == Color::WHITE {
                Program::Copy
            } else {
                Program::Tinted
            };
            return self.textured(
                Material::new(program, Some(texture)),
                rect,
                sprite.part,
                sprite.tint,
            );
        }
        let half = rect.size() / 2.0;
        let turn = Vec2::from_angle(sprite.angle);
        let radius = (sprite.radius * scale).min(half.min_element());
        let vertex = |corner: Vec2| {
            let local = corner - rect.centre();
            Vertex {
                position: (rect.centre() + turn.rotate(local)).into(),
                point: (sprite.part.centre() + local / rect.size() * sprite.part.size()).into(),
                first: [local.x, local.y, half.x, half.y],
                second: [radius, sprite.saturation, 0.0, 0.0],
                color: sprite.tint.premultiplied(),
                ..Vertex::default()
            }
        };
        self.quad(
            Material::new(Program::Rounded, Some(texture)),
            rect.grown(1.0).corners().map(vertex),
        );
    }

    fn pieces(
        &mut self,
        Pieces { cardboard, quads }: &Pieces,
        scale: f32,
        textures: [Option<TextureId>; 2],
    ) {
        // The scale and the offset that take picture pixels to a texture that covers `area`.
        let map = |area: Rect| {
            let per_pixel = area.size().recip();
            let origin = -area.min / area.size();
            [per_pixel.x, per_pixel.y, origin.x, origin.y]
        };
        let measures = [cardboard.band, cardboard.bevel, 0.0, 0.0];
        let uniforms = [map(cardboard.picture_area), map(cardboard.field_area), measures];
        let material = Material { program: Program::Piece, textures, uniforms };
        self.vertices.reserve(quads.len() * 4);
        for quad in quads {
            let axes = quad.placement.matrix2;
            let look = quad.look;
            let zoom = axes.x_axis.length();
            let light = axes.transpose() * LIGHT / zoom;
            let rim_blur = (look.rim_blur * scale).max(1.0) * if look.hollow { -1.0 } else { 1.0 };
            let shared = Vertex {
                shift: Vec4::from((quad.picture_shift, quad.field_shift)).into(),
                first: [zoom * scale, light.x, light.y, f32::from(quad.channel)],
                second: [look.shadow, look.rim_width * scale, rim_blur, look.face],
                color: look.rim.premultiplied(),
                wash: look.wash.premultiplied(),
                ..Vertex::default()
            };
            let vertex = |point: Vec2| Vertex {
                position: (quad.placement.transform_point2(point) * scale).into(),
                point: point.into(),
                ..shared
            };
            self.quad(material, quad.area.corners().map(vertex));
        }
    }
}
