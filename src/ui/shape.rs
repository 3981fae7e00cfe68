//! What a frame asks the painter to draw.

use std::rc::Rc;

use glam::{Affine2, Vec2};

use super::{Color, Font, Icon, Image, Rect};

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub clip: Rect,
    pub form: Form,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Slab(Slab),
    Sprite(Sprite),
    Text { text: Rc<str>, font: Font, rect: Rect, color: Color },
    Icon { icon: Icon, rect: Rect, color: Color },
    Pieces(Pieces),
    Stamp(Stamp),
}

/// Forms that tend to stay the same for many frames, even as they move together, so that the
/// painter may keep a copy. They are placed from the rectangle's top left, and lie inside it.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    pub rect: Rect,
    /// Promises that the forms cover the rectangle.
    pub opaque: bool,
    pub forms: Vec<Form>,
}

/// A rounded rectangle: filled, outlined or blurred. Lines and circles are slabs too.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slab {
    pub rect: Rect,
    pub radius: f32,
    pub top: Color,
    pub bottom: Color,
    /// The width of an outline just inside the rectangle; zero fills it.
    pub stroke: f32,
    pub blur: f32,
    /// Clockwise, in radians, about the centre.
    pub angle: f32,
}

impl Slab {
    pub fn new(rect: Rect, radius: f32, color: Color) -> Self {
        Self { rect, radius, top: color, bottom: color, ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    pub image: Image,
    pub rect: Rect,
    /// The part of the image that is shown, in shares of it.
    pub part: Rect,
    pub radius: f32,
    /// Multiplies the image's colours and opacity.
    pub tint: Color,
    pub saturation: f32,
    /// Clockwise, in radians, about the centre.
    pub angle: f32,
    /// Promises that nothing shows through, which spares the painter all that lies beneath.
    pub opaque: bool,
    /// See [`Self::sliding`].
    pub sliding: bool,
}

impl Sprite {
    pub fn new(image: &Image, rect: Rect) -> Self {
        Self {
            image: image.clone(),
            rect,
            part: Rect::UNIT,
            radius: 0.0,
            tint: Color::WHITE,
            saturation: 1.0,
            angle: 0.0,
            opaque: false,
            sliding: false,
        }
    }

    /// A whole layer, just as it is, that is to move for many frames. The painter has a cheap way
    /// to show it where it lies beneath all else or above all else.
    pub fn sliding(layer: &Image, rect: Rect) -> Self {
        Self { sliding: true, ..Self::new(layer, rect) }
    }

    /// Fills the rectangle, cropping the image about its centre.
    pub fn covering(image: &Image, rect: Rect) -> Self {
        let whole = Rect::at(Vec2::ZERO, image.size());
        Self::new(image, rect).part(whole.shares_of(whole.fit(rect.size().max(Vec2::ONE))))
    }

    pub fn part(self, part: Rect) -> Self {
        Self { part, ..self }
    }

    pub fn rounded(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    pub fn saturated(self, saturation: f32) -> Self {
        Self { saturation, ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn opaque(self) -> Self {
        Self { opaque: true, ..self }
    }
}

/// What jigsaw pieces are drawn from: the picture, and their outlines as a distance field.
#[derive(Clone, Debug, PartialEq)]
pub struct PieceTextures {
    pub picture: Image,
    /// Where the picture and the field lie, in picture pixels.
    pub picture_area: Rect,
    pub field: Image,
    pub field_area: Rect,
    /// The greatest distance that the field holds, in picture pixels.
    pub band: f32,
    /// The width of the bevel, in picture pixels.
    pub bevel: f32,
}

/// The layers of one piece, from the bottom up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PieceLook {
    /// The opacity of the contact shadow.
    pub shadow: f32,
    /// The silhouette, grown by `rim_width` and fading over `rim_blur`.
    pub rim: Color,
    pub rim_width: f32,
    pub rim_blur: f32,
    /// Leaves out the silhouette's inside, so that the rim is a line.
    pub hollow: bool,
    /// The opacity of the bevelled picture. At 2 it fills the whole quad, past the outline.
    pub face: f32,
    /// Laid over the face.
    pub wash: Color,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PieceQuad {
    /// The piece's bounds in picture pixels, with room for the field's band.
    pub area: Rect,
    pub channel: u8,
    /// From picture pixels to the surface drawn on.
    pub placement: Affine2,
    /// From the piece to where the picture holds it, in picture pixels.
    pub picture_shift: Vec2,
    /// The same for the field.
    pub field_shift: Vec2,
    pub look: PieceLook,
}

impl PieceQuad {
    pub fn corners(&self) -> [Vec2; 4] {
        self.area.corners().map(|corner| self.placement.transform_point2(corner))
    }

    pub fn bounds(&self) -> Rect {
        let [a, b, c, d] = self.corners();
        Rect::spanning(a, c).union(Rect::spanning(b, d))
    }
}

#[derive(Clone, Debug)]
pub struct Pieces {
    pub cardboard: Rc<PieceTextures>,
    pub quads: Vec<PieceQuad>,
}

impl PartialEq for Pieces {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.cardboard, &other.cardboard) && self.quads == other.quads
    }
}

impl From<Slab> for Form {
    fn from(slab: Slab) -> Self {
        Self::Slab(slab)
    }
}

impl From<Sprite> for Form {
    fn from(sprite: Sprite) -> Self {
        Self::Sprite(sprite)
    }
}

impl From<Pieces> for Form {
    fn from(pieces: Pieces) -> Self {
        Self::Pieces(pieces)
    }
}

impl Form {
    pub fn moved(mut self, by: Vec2) -> Self {
        match &mut self {
            Self::Slab(Slab { rect, .. })
            | Self::Sprite(Sprite { rect, .. })
            | Self::Text { rect, .. }
            | Self::Icon { rect, .. }
            | Self::Stamp(Stamp { rect, .. }) => *rect = rect.moved(by),
            Self::Pieces(pieces) => {
                pieces.quads.iter_mut().for_each(|it| it.placement.translation += by);
            }
        }
        self
    }
}

fn turned_bounds(rect: Rect, angle: f32) -> Rect {
    let (turn, size) = (Vec2::from_angle(angle).abs(), rect.size());
    rect.centred(Vec2::new(size.dot(turn), size.dot(Vec2::new(turn.y, turn.x))))
}

impl Shape {
    /// Every pixel that the shape may touch lies in here.
    pub fn bounds(&self) -> Rect {
        let bounds = match &self.form {
            Form::Slab(slab) => turned_bounds(slab.rect.grown(slab.blur), slab.angle),
            Form::Sprite(sprite) => turned_bounds(sprite.rect, sprite.angle),
            Form::Text { rect, font, .. } => rect.grown(font.overhang()),
            Form::Icon { rect, .. } | Form::Stamp(Stamp { rect, .. }) => *rect,
            Form::Pieces(pieces) => {
                pieces.quads.iter().map(PieceQuad::bounds).reduce(Rect::union).unwrap_or_default()
            }
        };
        bounds.grown(2.0).intersection(self.clip)
    }

    /// The rectangle in which nothing drawn earlier can show, if there is one.
    pub fn solid(&self) -> Option<Rect> {
        let solid = match &self.form {
            Form::Sprite(sprite) if sprite.opaque => sprite.rect,
            Form::Slab(slab) if slab.top.is_opaque() && slab.is_flat() => slab.rect,
            _ => return None,
        };
        Some(solid.intersection(self.clip))
    }
}

impl Slab {
    /// One colour in an upright rectangle with sharp corners, the cheapest thing to draw.
    pub fn is_flat(&self) -> bool {
        *self == Self::new(self.rect, 0.0, self.top)
    }
}

/// Repaints one region of a layer. Coordinates are the layer's own pixels.
#[derive(Clone, Debug)]
pub struct LayerPaint {
    pub layer: Image,
    pub region: Rect,
    pub ground: Color,
    pub forms: Vec<Form>,
}
