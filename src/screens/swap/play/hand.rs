//! The player's hold on the board: taps, drags and keys become swaps.

use glam::Vec2;

use super::layout::{cell_at, share_of};
use crate::rules::swap::Grid;
use crate::ui::{Input, Key, PointerButton, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Selected(usize),
    Deselected,
    Lifted,
    /// The keyboard's cursor moved.
    Pointed(usize),
    Swap(usize, usize),
}

/// A tile under a pointer that is down. Points are in shares of the board.
#[derive(Clone, Copy, Debug)]
struct Grip {
    cell: usize,
    from: Vec2,
    at: Vec2,
    dragging: bool,
    /// It has left its cell, so letting go there is a change of mind and no shaky tap.
    strayed: bool,
}

#[derive(Debug, Default)]
pub struct Hand {
    pub selected: Option<usize>,
    pub hovered: Option<usize>,
    pub cursor: usize,
    /// The last input was a key.
    pub uses_keys: bool,
    grip: Option<Grip>,
}

impl Hand {
    /// The cell whose tile is being dragged, and the tile's centre in shares of the board.
    pub fn dragged(&self, grid: Grid) -> Option<(usize, Vec2)> {
        let grip = self.grip.filter(|grip| grip.dragging)?;
        Some((grip.cell, share_of(grid, grip.cell).centre() + grip.at - grip.from))
    }

    /// The cell that the dragged tile would drop into.
    pub fn target(&self, grid: Grid) -> Option<usize> {
        let grip = self.grip.filter(|grip| grip.dragging)?;
        cell_at(grid, grip.at).filter(|cell| *cell != grip.cell)
    }

    pub fn let_go(&mut self) {
        (self.selected, self.grip) = (None, None);
    }

    pub fn input(&mut self, input: Input, grid: Grid, board: Rect) -> Option<Deed> {
        let share = |at: Vec2| (at - board.min) / board.size();
        match input {
            Input::Press(pointer) if pointer.button == PointerButton::Primary => {
                let at = share(pointer.at);
                self.uses_keys = false;
                let Some(cell) = cell_at(grid, at) else {
                    return self.selected.take().map(|_| Deed::Deselected);
                };
                self.cursor = cell;
                self.grip = Some(Grip { cell, from: at, at, dragging: false, strayed: false });
                None
            }
            Input::Drag { at, dragging: true, .. } => {
                let grip = self.grip.as_mut()?;
                grip.at = share(at);
                grip.strayed |= cell_at(grid, grip.at) != Some(grip.cell);
                self.hovered = None;
                (!std::mem::replace(&mut grip.dragging, true)).then_some(Deed::Lifted)
            }
            Input::Release { at, clicks } => {
                let grip = self.grip.take()?;
                match cell_at(grid, share(at)) {
                    _ if clicks > 0 => Some(self.choose(grip.cell)),
                    Some(cell) if cell != grip.cell => Some(Deed::Swap(grip.cell, cell)),
                    Some(cell) if !grip.strayed => Some(self.choose(cell)),
                    _ => None,
                }
            }
            Input::Cancel => {
                self.grip = None;
                None
            }
            Input::Hover(at) => {
                self.hovered = at.and_then(|at| cell_at(grid, share(at)));
                None
            }
            Input::Key(pressed) if !pressed.command => self.key(pressed.key, grid),
            _ => None,
        }
    }

    fn key(&mut self, key: Key, grid: Grid) -> Option<Deed> {
        let deed = match key {
            Key::Enter | Key::Space => self.choose(self.cursor),
            _ => {
                self.cursor =
                    grid.nearest_cell(grid.place(self.cursor).as_ivec2() + key.direction()?);
                Deed::Pointed(self.cursor)
            }
        };
        self.uses_keys = true;
        Some(deed)
    }

    fn choose(&mut self, cell: usize) -> Deed {
        match self.selected.take() {
            Some(first) if first == cell => Deed::Deselected,
            Some(first) => Deed::Swap(first, cell),
            None => Deed::Selected(*self.selected.insert(cell)),
        }
    }
}
