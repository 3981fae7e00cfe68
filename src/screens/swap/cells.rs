//! Where a grid's cells lie in the picture, in shares of its width and height.

use glam::Vec2;

use crate::rules::swap::Grid;
use crate::ui::Rect;

/// The part of the picture that a cell covers.
pub fn share_of(grid: Grid, cell: usize) -> Rect {
    let size = grid.size().as_vec2().recip();
    Rect::at(grid.place(cell).as_vec2() * size, size)
}

pub fn cell_at(grid: Grid, share: Vec2) -> Option<usize> {
    let place = (share * grid.size().as_vec2()).as_ivec2();
    Rect::UNIT.contains(share).then(|| grid.nearest_cell(place))
}
