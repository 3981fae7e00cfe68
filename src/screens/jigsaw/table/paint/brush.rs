//! How pieces look: at rest, marked, and in the air.

use std::rc::Rc;

use glam::{Affine2, Vec2};

use super::sharp_pieces::SharpPieces;
use super::table_theme::TableTheme;
use crate::rules::jigsaw::{Cut, FieldSlot, PieceId};
use crate::ui::{Color, Form, PieceLook, PieceQuad, PieceTextures, Pieces, Rect, Ui};

/// The furthest that any rim or halo reaches past a piece's band, in CSS pixels.
pub const WIDEST_HALO: f32 = 6.0;

/// A piece, and the placement that takes it from the picture to the surface.
pub type Placed = (PieceId, Affine2);

/// What pieces are drawn from.
#[derive(Clone, Copy)]
pub struct Materials<'a> {
    pub coarse: &'a Rc<PieceTextures>,
    pub sharp: &'a SharpPieces,
    pub slots: &'a [FieldSlot],
}

/// Gathers the quads of pieces, from the bottom up.
pub struct Brush<'a> {
    cut: &'a Cut,
    materials: Materials<'a>,
    theme: TableTheme,
    /// The surface's units to a CSS pixel, and device pixels to one of its units.
    unit: f32,
    pixels_in_unit: f32,
    runs: Vec<Pieces>,
}

impl<'a> Brush<'a> {
    pub fn new(
        cut: &'a Cut,
        materials: Materials<'a>,
        theme: TableTheme,
        unit: f32,
        pixels_in_unit: f32,
    ) -> Self {
        Self { cut, materials, theme, unit, pixels_in_unit, runs: Vec::new() }
    }

    pub fn finish(self) -> impl Iterator<Item = Form> + use<> {
        self.runs.into_iter().map(Form::from)
    }

    pub fn draw(self, ui: &mut Ui) {
        for form in self.finish() {
            ui.draw(form);
        }
    }

    fn push(&mut self, (id, placement): Placed, look: PieceLook) {
        let bounds = self.cut.piece(id).bounds;
        let area = Rect { min: bounds.min.as_vec2(), max: bounds.max.as_vec2() };
        self.push_part((id, placement), area.grown(self.materials.coarse.band), look);
    }

    fn push_part(&mut self, (id, placement): Placed, area: Rect, look: PieceLook) {
        let Materials { coarse, sharp, slots } = self.materials;
        let scale = placement.matrix2.x_axis.length() * self.pixels_in_unit;
        let (textures, picture_shift) = sharp.find(id, scale).unwrap_or((coarse, Vec2::ZERO));
        let FieldSlot { channel, shift: field_shift } = slots[id.index()];
        let quad = PieceQuad { area, channel, placement, picture_shift, field_shift, look };
        match self.runs.last_mut() {
            Some(run) if Rc::ptr_eq(&run.cardboard, textures) => run.quads.push(quad),
            _ => self.runs.push(Pieces { cardboard: textures.clone(), quads: vec![quad] }),
        }
    }

    /// For a ground of another colour than the table's.
    pub fn with_ink(self, ink: Color) -> Self {
        Self { theme: TableTheme { ink, ..self.theme }, ..self }
    }

    /// The contact shadow, and the faint rim that shows a black piece on a dark table.
    fn backing_look(&self) -> PieceLook {
        PieceLook {
            shadow: 0.55,
            rim: self.theme.ink.faded(0.27),
            rim_width: 0.7 + 0.8 * self.unit,
            ..PieceLook::default()
        }
    }

    /// A loose piece, in one quad.
    pub fn loose(&mut self, piece: Placed) {
        self.push(piece, PieceLook { face: 1.0, ..self.backing_look() });
    }

    /// A loose piece, or the rim of a group, that is marked by a halo or else rests plainly.
    pub fn underlay(&mut self, piece: Placed, halo: Option<(Color, f32)>) {
        match halo {
            Some((color, width)) => self.halo(piece, color, width),
            None => self.backing(piece),
        }
    }

    /// Joined pieces get all their backings first, or those would fall on their neighbours.
    pub fn group(&mut self, pieces: &[PieceId], placement: Affine2, halo: Option<(Color, f32)>) {
        for &piece in pieces {
            self.underlay((piece, placement), halo);
        }
        for &piece in pieces {
            self.face((piece, placement), Color::CLEAR);
        }
    }

    pub fn backing(&mut self, piece: Placed) {
        self.push(piece, self.backing_look());
    }

    pub fn face(&mut self, piece: Placed, wash: Color) {
        self.push(piece, PieceLook { face: 1.0, wash, ..PieceLook::default() });
    }

    /// Fills the pinhole that shows, from close by, where joined pieces meet at a corner.
    pub fn plug(&mut self, piece: Placed, corner: Vec2) {
        let area = Rect::around(corner, Vec2::splat(self.plug_size()));
        self.push_part(piece, area, PieceLook { face: 2.0, ..PieceLook::default() });
    }

    /// In picture pixels. The field rounds a corner off by up to a texel.
    pub fn plug_size(&self) -> f32 {
        let coarse = self.materials.coarse;
        2.0 * coarse.field_area.width() / coarse.field.size().x
    }

    /// The silhouette, `width` CSS pixels larger all round.
    pub fn halo(&mut self, (piece, placement): Placed, color: Color, width: f32) {
        let width = width * self.unit;
        let band = (self.materials.coarse.band * placement.matrix2.x_axis.length()).max(1.5);
        let look = PieceLook { rim: color, rim_width: width.min(band), ..PieceLook::default() };
        if band >= width {
            return self.push((piece, placement), look);
        }
        // The field does not reach that far from so small a piece, so the piece is enlarged.
        let bounds = self.cut.piece(piece).bounds;
        let middle = placement.transform_point2(bounds.middle().as_vec2());
        let across = bounds.size().max_element() as f32 * placement.matrix2.x_axis.length();
        let growth = Vec2::splat(1.0 + 2.0 * (width - band) / across);
        let enlarged = Affine2::from_scale_angle_translation(growth, 0.0, middle - middle * growth);
        self.push((piece, enlarged * placement), look);
    }

    /// A line along the outline.
    pub fn outline(&mut self, piece: Placed, color: Color, width: f32) {
        self.push(
            piece,
            PieceLook {
                rim: color,
                rim_width: 0.5 + width * self.unit,
                hollow: true,
                ..PieceLook::default()
            },
        );
    }

    /// The soft shadow of a piece that is `height` CSS pixels above the table.
    pub fn shadow(&mut self, (piece, placement): Placed, height: f32) {
        let band = self.materials.coarse.band * placement.matrix2.x_axis.length();
        let blur = (height * self.unit).min(band);
        let look = PieceLook {
            rim: Color::BLACK.faded(0.5),
            rim_width: blur,
            rim_blur: 2.0 * blur,
            ..PieceLook::default()
        };
        self.push(
            (
                piece,
                Affine2::from_translation(Vec2::new(0.5, 0.9) * height * self.unit) * placement,
            ),
            look,
        );
    }
}
