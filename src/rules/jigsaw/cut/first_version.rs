//! A cut as version 1 of its record holds it.

use glam::{IVec2, UVec2};
use serde::Deserialize;

use super::data::{CutData, EdgeData};
use super::grid::Grid;
use super::mesh::Face;
use super::plan::Plan;
use super::style::{Outline, Style};

#[derive(Deserialize)]
pub struct CutDataV1 {
    size: UVec2,
    style: Style,
    grid: Grid,
    corners: Vec<IVec2>,
    /// Each with a field channel, which is now worked out when the cut is drawn.
    faces: Vec<(Vec<u32>, u8)>,
    edges: Vec<EdgeData>,
}

impl From<CutDataV1> for CutData {
    fn from(CutDataV1 { size, style, grid, corners, faces, edges }: CutDataV1) -> Self {
        let faces =
            faces.into_iter().map(|(corners, _)| Face { corners, centre: None, figure: None });
        let plan = Plan { size, style, grid, outline: Outline::Rectangle };
        Self { plan, corners, faces: faces.collect(), edges, border: Vec::new() }
    }
}
