//! What is to be cut: the picture's size, the style, the outline and the grid.

use glam::{DVec2, UVec2};
use serde::{Deserialize, Serialize};

use super::figures::FIGURE_SHARE;
use super::grid::{Grid, MAX_PIECES, MIN_PIECES};
use super::style::{Outline, Recipe, Style};
use crate::rules::jigsaw::Bounds;

/// In picture pixels. A thinner picture is cut as a rectangle, whatever outline is asked for.
const SMALLEST_OUTLINE: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub size: UVec2,
    pub style: Style,
    pub grid: Grid,
    pub outline: Outline,
}

impl Plan {
    /// The plan that gives about `requested` pieces.
    pub fn choose(
        size: UVec2,
        Recipe { style, outline, figures }: Recipe,
        requested: usize,
    ) -> Self {
        let outline =
            if size.min_element() < SMALLEST_OUTLINE { Outline::Rectangle } else { outline };
        let per_cell = style.pieces_per_cell() * if figures { 1.0 + FIGURE_SHARE } else { 1.0 };
        let cells = requested.clamp(MIN_PIECES, MAX_PIECES) as f64 / per_cell;
        let grid = if outline == Outline::Rectangle {
            Grid::choose(size, style, cells.round() as usize)
        } else {
            Grid::in_square(style, cells / outline.share_of_square())
        };
        Self { size, style, grid, outline }
    }

    pub fn frame(&self) -> Bounds {
        Bounds { min: DVec2::ZERO, max: self.size.as_dvec2() }
    }

    /// The part of the picture that the grid covers.
    pub fn area(&self) -> Bounds {
        match self.outline {
            Outline::Rectangle => self.frame(),
            _ => Bounds::around(self.frame().middle(), f64::from(self.size.min_element()) / 2.0),
        }
    }

    pub fn piece_size(&self) -> f64 {
        (self.area().area() / (self.grid.count() as f64 * self.style.pieces_per_cell())).sqrt()
    }

    pub fn cell_size(&self) -> DVec2 {
        self.grid.cell_size(self.area().size())
    }
}
