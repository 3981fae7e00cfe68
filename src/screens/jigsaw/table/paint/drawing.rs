//! All that the drawing functions read, borrowed for one frame.

use std::rc::Rc;

use super::brush::{Brush, Placed};
use super::table_theme::TableTheme;
use crate::rules::jigsaw::{PieceId, Table};
use crate::save::settings::JigsawSettings;
use crate::screens::jigsaw::table::view::{PlayerView, Projection};
use crate::ui::PieceTextures;

#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    pub table: &'a Table,
    pub view: &'a PlayerView,
    pub textures: &'a Rc<PieceTextures>,
    pub settings: JigsawSettings,
}

impl<'a> Drawing<'a> {
    pub fn theme(&self) -> TableTheme {
        TableTheme::of(self.settings.table)
    }

    /// From the table to the screen.
    pub fn projection(&self) -> Projection {
        self.view.camera.projection()
    }

    /// A brush for drawing straight to the screen.
    pub fn brush(&self) -> Brush<'a> {
        self.layer_brush(1.0)
    }

    /// A brush for a layer that has `unit` pixels to a CSS pixel.
    pub fn layer_brush(&self, unit: f32) -> Brush<'a> {
        Brush::new(self.table.cut(), self.textures, self.theme(), unit)
    }

    /// The piece on screen, where the table has it.
    pub fn at_rest(&self, piece: PieceId) -> Placed {
        (piece, self.projection().placement(self.table.pose_of(piece)))
    }
}
