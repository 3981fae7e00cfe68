//! One texture with the detail of some pieces, side by side.
//!
//! Loose pieces in view come from all over the photo, so its own tiles would all be needed at once.

use std::collections::HashMap;
use std::rc::Rc;

use glam::Vec2;

use crate::rules::jigsaw::{Cut, PieceId};
use crate::ui::{Cutting, Detail, Image, PieceTextures, Rect, Source};

const LONGEST_SIDE: f32 = 4096.0;
const MOST_TEXELS: f32 = 8e6;
/// In texels. A piece's face is drawn a little past its outline.
const MARGIN: f32 = 3.0;

pub struct Atlas {
    /// Texels to a picture pixel.
    density: f32,
    textures: Rc<PieceTextures>,
    /// From each piece to its place here, in picture pixels.
    shifts: HashMap<PieceId, Vec2>,
}

impl Atlas {
    /// Takes as many of the pieces as it has room for, and at least one.
    pub fn new(
        pieces: &[PieceId],
        density: f32,
        cut: &Cut,
        detail: &Detail,
        coarse: &PieceTextures,
    ) -> Self {
        let whole = Rect::at(Vec2::ZERO, cut.size().as_vec2() * density).rounded_out();
        let to_detail = detail.size.as_vec2() / cut.size().as_vec2() / density;
        // On whole texels, so that two neighbours get the same colours along their seam.
        let texels_of = |&piece: &PieceId| {
            let bounds = cut.piece(piece).bounds;
            let bounds = Rect { min: bounds.min.as_vec2(), max: bounds.max.as_vec2() };
            bounds.times(density).grown(MARGIN).rounded_out()
        };
        let area: f32 = pieces.iter().map(|piece| texels_of(piece).area()).sum();
        let width = (area.min(MOST_TEXELS).sqrt() * 1.2).min(LONGEST_SIDE);

        let (mut cuttings, mut shifts) = (Vec::new(), HashMap::new());
        let (mut corner, mut size) = (Vec2::ZERO, Vec2::ZERO);
        for piece in pieces {
            let texels = texels_of(piece);
            if corner.x + texels.width() > width {
                corner = Vec2::new(0.0, size.y);
            }
            let grown = size.max(corner + texels.size());
            if !shifts.is_empty()
                && (grown.y > LONGEST_SIDE || grown.element_product() > MOST_TEXELS)
            {
                break;
            }
            let inside = texels.intersection(whole);
            let from = Rect { min: inside.min * to_detail, max: inside.max * to_detail };
            cuttings.push(Cutting { from, to: inside.moved(corner - texels.min) });
            shifts.insert(*piece, (corner - texels.min) / density);
            size = grown;
            corner.x += texels.width();
        }
        let picture = Image::new(size.as_uvec2(), Source::Cuttings(detail.clone(), cuttings));
        let picture_area = Rect::at(Vec2::ZERO, size / density);
        let textures = Rc::new(PieceTextures { picture, picture_area, ..coarse.clone() });
        Self { density, textures, shifts }
    }

    pub fn density(&self) -> f32 {
        self.density
    }

    pub fn textures(&self) -> &Rc<PieceTextures> {
        &self.textures
    }

    pub fn texels(&self) -> u32 {
        self.textures.picture.pixels().element_product()
    }

    pub fn shift_of(&self, piece: PieceId) -> Option<Vec2> {
        self.shifts.get(&piece).copied()
    }

    pub fn pieces(&self) -> impl Iterator<Item = PieceId> {
        self.shifts.keys().copied()
    }
}
