//! Where the board, its figures and its buttons go, and where each cell is.

use glam::{Vec2, vec2};

use crate::rules::swap::Grid;
use crate::screens::swap::scenery::{FRAME, fit_framed};
use crate::ui::Rect;
use crate::ui::theme::{BAR, GAP, MARGIN};

/// The height of a figure's plate, and of a button.
pub const FIGURE: f32 = 72.0;
pub const BUTTON: f32 = 52.0;
const COLUMN: f32 = 136.0;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub board: Rect,
    pub figures: Rect,
    pub buttons: Rect,
    pub tip: Rect,
    /// The figures and buttons stand in columns beside the board, not in rows above and below.
    pub beside: bool,
}

impl Layout {
    /// Whichever arrangement shows a picture of this shape larger.
    pub fn new(mut screen: Rect, shape: Vec2) -> Self {
        screen.cut_top(BAR);
        let margin = if screen.size().min_element() < 500.0 { GAP } else { MARGIN };
        let room = screen.inset(margin, margin);
        let (beside, stacked) = (Self::beside(room, shape), Self::stacked(room, shape));
        if beside.board.width() > stacked.board.width() { beside } else { stacked }
    }

    fn beside(room: Rect, shape: Vec2) -> Self {
        let board = fit_framed(room.inset(COLUMN + MARGIN, 0.0), shape);
        let width = (board.min.x - FRAME - MARGIN - room.min.x).min(168.0);
        let height = (board.height() + 2.0 * FRAME).max(300.0).min(room.height());
        let mut row = room.centred(vec2(board.width() + 2.0 * (FRAME + MARGIN + width), height));
        let (figures, mut tip) = (row.cut_left(width), row.cut_right(width));
        let buttons = tip.cut_bottom(2.0 * BUTTON + GAP);
        Self { board, figures, buttons, tip, beside: true }
    }

    fn stacked(mut room: Rect, shape: Vec2) -> Self {
        let buttons = room.cut_bottom(BUTTON + GAP).cut_top(BUTTON).narrowed(420.0);
        room.cut_bottom(MARGIN);
        let mut below_figures = room;
        below_figures.cut_top(FIGURE + MARGIN);
        let board = fit_framed(below_figures, shape);
        // Lifted a little, so that a tip finds room underneath.
        let board =
            board.moved(Vec2::NEG_Y * ((board.min.y - FRAME - below_figures.min.y) * 0.3).round());
        let top = board.min.y - FRAME - MARGIN - FIGURE;
        let figures = Rect::new(room.min.x, top, room.width(), FIGURE).narrowed(520.0);
        // A tip may hide the figures, but never a tile.
        if room.max.y - board.max.y - FRAME < FIGURE {
            room.max.y = figures.max.y;
        }
        Self { board, figures, buttons, tip: room.grown(MARGIN), beside: false }
    }
}

/// The part of the picture that a cell covers, in shares of it.
pub fn share_of(grid: Grid, cell: usize) -> Rect {
    let size = grid.size().as_vec2().recip();
    Rect::at(grid.place(cell).as_vec2() * size, size)
}

pub fn cell_at(grid: Grid, share: Vec2) -> Option<usize> {
    let place = (share * grid.size().as_vec2()).as_ivec2();
    Rect::UNIT.contains(share).then(|| grid.nearest_cell(place))
}
