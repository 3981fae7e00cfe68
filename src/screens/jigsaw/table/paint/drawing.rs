//! All that the drawing functions read, borrowed for one frame.

use super::brush::{Brush, Materials, Placed};
use super::table_theme::TableTheme;
use crate::rules::jigsaw::{PieceId, Table};
use crate::save::settings::JigsawSettings;
use crate::screens::Context;
use crate::screens::jigsaw::table::view::{PlayerView, Projection};

#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    pub table: &'a Table,
    pub view: &'a PlayerView,
    pub materials: Materials<'a>,
    pub pixel_ratio: f32,
    pub settings: JigsawSettings,
}

impl<'a> Drawing<'a> {
    pub fn new(
        table: &'a Table,
        view: &'a PlayerView,
        materials: Materials<'a>,
        cx: &Context,
    ) -> Self {
        Self { table, view, materials, pixel_ratio: cx.pixel_ratio, settings: cx.settings.jigsaw }
    }

    pub fn theme(&self) -> TableTheme {
        TableTheme::of(self.settings.table)
    }

    /// From the table to the screen.
    pub fn projection(&self) -> Projection {
        self.view.camera.projection()
    }

    /// A brush for drawing straight to the screen.
    pub fn brush(&self) -> Brush<'a> {
        Brush::new(self.table.cut(), self.materials, self.theme(), 1.0, self.pixel_ratio)
    }

    /// A brush for a layer that has `unit` pixels to a CSS pixel.
    pub fn layer_brush(&self, unit: f32) -> Brush<'a> {
        Brush::new(self.table.cut(), self.materials, self.theme(), unit, 1.0)
    }

    /// The piece on screen, where the table has it.
    pub fn at_rest(&self, piece: PieceId) -> Placed {
        (piece, self.projection().placement(self.table.pose_of(piece)))
    }
}
