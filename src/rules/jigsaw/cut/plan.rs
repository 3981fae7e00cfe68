//! What is to be cut: the picture's size, the style and the grid.

use glam::{DVec2, UVec2};
use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::style::Style;
use crate::rules::jigsaw::Bounds;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub size: UVec2,
    pub style: Style,
    pub grid: Grid,
}

impl Plan {
    pub fn frame(&self) -> Bounds {
        Bounds { min: DVec2::ZERO, max: self.size.as_dvec2() }
    }

    pub fn piece_size(&self) -> f64 {
        (self.frame().area() / self.grid.count() as f64).sqrt()
    }

    pub fn cell_size(&self) -> DVec2 {
        self.grid.cell_size(self.size.as_dvec2())
    }
}
