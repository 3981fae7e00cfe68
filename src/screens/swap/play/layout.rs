//! Where the board, its figures, its buttons and its tip go.

use glam::{Vec2, vec2};

use crate::screens::swap::scenery::{FRAME, fit_framed};
use crate::ui::Rect;
use crate::ui::theme::{BAR, GAP, MARGIN, TARGET};

const FIGURE_HEIGHT: f32 = 72.0;
const BUTTON_HEIGHT: f32 = 52.0;
/// The least and the greatest width of a column beside the board.
const COLUMN_WIDTHS: [f32; 2] = [136.0, 168.0];
/// The shares of a row that the moves, the time and the tiles in place need.
const FIGURE_SHARES: [f32; 3] = [0.39, 0.29, 0.32];
/// Enough for a tip of one line.
const TIP_HEIGHT: f32 = 44.0;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub board: Rect,
    pub figures: [Rect; 3],
    /// Peek, then Hint.
    pub buttons: [Rect; 2],
    /// Clear of all the rest.
    pub tip: Rect,
}

impl Layout {
    /// Whichever arrangement shows a picture of this shape larger.
    pub fn new(mut screen: Rect, shape: Vec2) -> Self {
        screen.cut_top(BAR);
        let margin = if screen.size().min_element() < 500.0 { GAP } else { MARGIN };
        let room = screen.inset(margin, margin);
        let in_columns = Self::in_columns(room, shape);
        let in_rows = Self::in_rows(room, shape);
        if in_columns.board.width() > in_rows.board.width() { in_columns } else { in_rows }
    }

    /// The figures left of the board, and the tip and the buttons right of it.
    fn in_columns(room: Rect, shape: Vec2) -> Self {
        let [least, most] = COLUMN_WIDTHS;
        let board = fit_framed(room.inset(least + MARGIN, 0.0), shape);
        let width = (board.min.x - FRAME - MARGIN - room.min.x).min(most);
        let height = (board.height() + 2.0 * FRAME).max(300.0).min(room.height());
        let mut row = room.centred(vec2(board.width() + 2.0 * (FRAME + MARGIN + width), height));

        let mut left = row.cut_start(width);
        let figure_height = ((height - 2.0 * GAP) / 3.0).min(FIGURE_HEIGHT);
        let figures = [(); 3].map(|()| left.cut_top(figure_height + GAP).cut_top(figure_height));

        let mut right = row.cut_end(width);
        let button_height = if height < 260.0 { TARGET } else { BUTTON_HEIGHT };
        let mut next_up = || right.cut_bottom(button_height + GAP).cut_bottom(button_height);
        let hint = next_up();
        let peek = next_up();
        Self { board, figures, buttons: [peek, hint], tip: right }
    }

    /// The figures above the board, and the tip and the buttons below it.
    fn in_rows(mut room: Rect, shape: Vec2) -> Self {
        let mut row = room.cut_bottom(BUTTON_HEIGHT + GAP).cut_top(BUTTON_HEIGHT).narrowed(420.0);
        let width = row.column_width(2, GAP);
        let buttons = [row.cut_start(width), row.cut_end(width)];
        room.cut_bottom(GAP);

        let mut middle = room;
        middle.cut_top(FIGURE_HEIGHT + MARGIN);
        middle.cut_bottom(TIP_HEIGHT + GAP);
        let centred = fit_framed(middle, shape);
        // Lifted a little, so that a longer tip finds room underneath.
        let lift = ((centred.min.y - FRAME - middle.min.y) * 0.3).round();
        let board = centred.moved(vec2(0.0, -lift));

        let top = board.min.y - FRAME - MARGIN - FIGURE_HEIGHT;
        let mut row = Rect::new(room.min.x, top, room.width(), FIGURE_HEIGHT).narrowed(520.0);
        let widths = FIGURE_SHARES.map(|share| share * (row.width() - 2.0 * GAP));
        let figures = widths.map(|width| row.cut_start(width + GAP).cut_start(width));

        room.cut_top(board.max.y + FRAME + GAP - room.min.y);
        Self { board, figures, buttons, tip: room.narrowed(640.0) }
    }
}
