//! What is made from a puzzle's picture and cut when it is opened.

use std::rc::Rc;

use glam::Vec2;

use super::colours::{Colours, PieceColours};
use crate::rules::jigsaw::{Cut, FieldBuilder, FieldSlot};
use crate::ui::{Image, PieceTextures, Rect, Source};

pub struct Artwork {
    pub textures: Rc<PieceTextures>,
    /// By piece.
    pub slots: Rc<[FieldSlot]>,
    /// Or why the browser would not give them.
    pub colours: Result<PieceColours, String>,
}

impl Artwork {
    pub fn new(
        cut: &Cut,
        picture: Image,
        field: FieldBuilder,
        colours: Result<Colours, String>,
    ) -> Self {
        let layout = field.layout().clone();
        let textures = PieceTextures {
            picture,
            picture_area: Rect::at(Vec2::ZERO, cut.size().as_vec2()),
            field: Image::new(layout.size, Source::Pixels(field.finish())),
            field_area: Rect::at(Vec2::ZERO, layout.size.as_vec2() / layout.scale),
            band: layout.band,
            bevel: (0.045 * cut.piece_size() as f32).min(0.7 * layout.band),
        };
        let colours = colours.map(|it| it.for_pieces(cut));
        Self { textures: Rc::new(textures), slots: layout.slots, colours }
    }
}
