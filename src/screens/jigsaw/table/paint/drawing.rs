//! All that the drawing functions read, borrowed for one frame.

use super::brush::{Brush, Materials, Placed};
use super::surface::SurfaceTiles;
use super::table_theme::TableTheme;
use crate::rules::jigsaw::{PieceId, Table};
use crate::save::settings::JigsawSettings;
use crate::screens::jigsaw::table::view::{PlayerView, Projection};
use crate::ui::{Color, theme};

#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    pub table: &'a Table,
    pub view: &'a PlayerView,
    pub materials: Materials<'a>,
    pub surface: &'a SurfaceTiles,
    pub pixel_ratio: f32,
    pub settings: JigsawSettings,
}

impl<'a> Drawing<'a> {
    pub fn theme(&self) -> TableTheme {
        TableTheme::of(self.settings)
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

    /// The colour and width of the halo that marks a group, on a ground where `ink` shows.
    pub fn halo_of(&self, piece: PieceId, ink: Color) -> Option<(Color, f32)> {
        if self.view.selection.holds(self.table, piece) {
            Some((ink, 3.5))
        } else if !self.table.is_loose(piece) {
            None
        } else if self.settings.highlight_edges && self.table.cut().piece(piece).is_border {
            Some((theme::ACCENT, 3.0))
        } else {
            self.settings.piece_outlines.then_some((ink.faded(0.75), 2.0))
        }
    }

    /// The piece on screen, where the table has it.
    pub fn at_rest(&self, piece: PieceId) -> Placed {
        (piece, self.projection().placement(self.table.pose_of(piece)))
    }
}
