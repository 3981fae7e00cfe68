//! Turns taps, drags and keys on the board into selections and swaps.

use glam::Vec2;

use crate::rules::swap::Grid;
use crate::screens::swap::cells::{cell_at, share_of};
use crate::ui::{Input, Key, PointerButton, Rect};

/// What the player means by an input. The numbers are cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Select(usize),
    Deselect,
    /// A drag begins.
    Lift,
    /// The keyboard's cursor moves.
    PointAt(usize),
    Swap(usize, usize),
}

#[derive(Clone, Copy, Debug)]
pub struct DraggedTile {
    pub cell: usize,
    /// In shares of the board.
    pub centre: Vec2,
}

/// The cells that are drawn in some special way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Marks {
    pub selected: Option<usize>,
    pub hovered: Option<usize>,
    pub cursor: Option<usize>,
    pub dragged: Option<DraggedTile>,
    /// Where the dragged tile would drop.
    pub target: Option<usize>,
}

/// A pointer that is down on a tile. Points are in shares of the board.
#[derive(Clone, Copy, Debug)]
struct Press {
    cell: usize,
    from: Vec2,
    at: Vec2,
    is_drag: bool,
    /// Letting go in the first cell is then a change of mind, and not a shaky tap.
    has_left_cell: bool,
}

#[derive(Debug)]
pub struct BoardInput {
    grid: Grid,
    selected: Option<usize>,
    hovered: Option<usize>,
    cursor: usize,
    uses_keys: bool,
    press: Option<Press>,
}

impl BoardInput {
    pub fn new(grid: Grid) -> Self {
        Self { grid, selected: None, hovered: None, cursor: 0, uses_keys: false, press: None }
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    /// Whether the last input was a key.
    pub fn uses_keys(&self) -> bool {
        self.uses_keys
    }

    pub fn dragged(&self) -> Option<DraggedTile> {
        let Press { cell, from, at, .. } = self.press.filter(|press| press.is_drag)?;
        Some(DraggedTile { cell, centre: share_of(self.grid, cell).centre() + at - from })
    }

    pub fn marks(&self, shows_cursor: bool) -> Marks {
        let drag = self.press.filter(|press| press.is_drag);
        Marks {
            selected: self.selected,
            hovered: self.hovered,
            cursor: shows_cursor.then_some(self.cursor),
            dragged: self.dragged(),
            target: drag.and_then(|it| cell_at(self.grid, it.at).filter(|cell| *cell != it.cell)),
        }
    }

    pub fn let_go(&mut self) {
        self.selected = None;
        self.press = None;
    }

    /// `None` if nothing was selected.
    pub fn deselect(&mut self) -> Option<Intent> {
        self.selected.take().map(|_| Intent::Deselect)
    }

    /// `board` is where the board is on screen.
    pub fn read(&mut self, input: Input, board: Rect) -> Option<Intent> {
        let share = |at: Vec2| (at - board.min) / board.size();
        match input {
            Input::Press(pointer) if pointer.button == PointerButton::Primary => {
                let at = share(pointer.at);
                self.uses_keys = false;
                let Some(cell) = cell_at(self.grid, at) else { return self.deselect() };
                self.cursor = cell;
                self.press =
                    Some(Press { cell, from: at, at, is_drag: false, has_left_cell: false });
                None
            }
            Input::Drag { at, dragging: true, .. } => {
                let press = self.press.as_mut()?;
                press.at = share(at);
                press.has_left_cell |= cell_at(self.grid, press.at) != Some(press.cell);
                self.hovered = None;
                let was_drag = std::mem::replace(&mut press.is_drag, true);
                (!was_drag).then_some(Intent::Lift)
            }
            Input::Release { at, clicks } => {
                let press = self.press.take()?;
                match cell_at(self.grid, share(at)) {
                    _ if clicks > 0 => Some(self.choose(press.cell)),
                    Some(cell) if cell != press.cell => Some(Intent::Swap(press.cell, cell)),
                    Some(cell) if !press.has_left_cell => Some(self.choose(cell)),
                    _ => None,
                }
            }
            Input::Cancel => {
                self.press = None;
                None
            }
            Input::Hover(at) => {
                self.hovered = at.and_then(|at| cell_at(self.grid, share(at)));
                None
            }
            Input::Key(pressed) if !pressed.command => self.read_key(pressed.key),
            _ => None,
        }
    }

    fn read_key(&mut self, key: Key) -> Option<Intent> {
        let intent = match key {
            Key::Enter | Key::Space => self.choose(self.cursor),
            _ => {
                let place = self.grid.place(self.cursor).as_ivec2() + key.direction()?;
                self.cursor = self.grid.nearest_cell(place);
                Intent::PointAt(self.cursor)
            }
        };
        self.uses_keys = true;
        Some(intent)
    }

    fn choose(&mut self, cell: usize) -> Intent {
        match self.selected.take() {
            Some(first) if first == cell => Intent::Deselect,
            Some(first) => Intent::Swap(first, cell),
            None => Intent::Select(*self.selected.insert(cell)),
        }
    }
}
