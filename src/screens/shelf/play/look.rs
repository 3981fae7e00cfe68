//! Look, the tool that shows the hidden rows one at a time.

use super::aim::Aim;
use crate::rules::shelf::Board;
use crate::ui::{Input, Key};

/// The layers that there are to look past. A lock counts as one.
pub fn deepest(board: &Board) -> usize {
    let shelves = board.shelves().iter();
    let layers = shelves.map(|it| it.behind().len() + usize::from(it.matches_to_open() > 0));
    layers.max().unwrap_or(0)
}

#[derive(Debug, Default)]
pub struct Look {
    /// How many layers the player is looking past.
    depth: usize,
}

impl Look {
    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn is_on(&self) -> bool {
        self.depth > 0
    }

    /// Goes one layer on, or from the last back to the front.
    pub fn deepen(&mut self, board: &Board) {
        self.depth = (self.depth + 1) % (deepest(board) + 1);
    }

    pub fn leave(&mut self) {
        self.depth = 0;
    }

    /// Whether `input` ended it. Such an input must do nothing else, because the item that it
    /// would lift is not the one on show.
    pub fn leave_on(&mut self, input: Input, aim: Aim) -> bool {
        let ends = self.is_on()
            && match input {
                Input::Press(pointer) => aim.slot_under(pointer.at).is_some(),
                Input::Key(pressed) => matches!(pressed.key, Key::Space | Key::Enter),
                _ => false,
            };
        if ends {
            self.leave();
        }
        ends
    }

    pub fn text(&self, board: &Board) -> Option<String> {
        let (depth, deepest) = (self.depth, deepest(board));
        self.is_on().then(|| t!("looking-behind", depth, deepest))
    }
}
