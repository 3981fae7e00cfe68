//! How the screen is shared out between the table, the tray and the bars.

use super::tray_panel::{CELL, GUTTER, HEADER};
use crate::ui::theme::{BAR, GAP, MARGIN};
use crate::ui::{Rect, ResultCard};

/// Narrower than this, most tools move to a bar at the bottom.
const ONE_BAR_WIDTH: f32 = 800.0;
/// From this width on, a tray at the side has a fourth column.
const WIDE_TRAY_WIDTH: f32 = 1200.0;

/// The parts of the screen below the top bar. Those not in use are empty.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub table: Rect,
    pub tray: Rect,
    pub result: Rect,
    pub tools: Rect,
}

impl Layout {
    pub fn of(mut screen: Rect, has_tray: bool, is_solved: bool) -> Self {
        let mut layout = Self::default();
        let size = screen.size();
        screen.cut_top(BAR);
        if size.x < ONE_BAR_WIDTH {
            layout.tools = screen.cut_bottom(BAR + GAP);
        }
        if is_solved {
            layout.result = cut_result(&mut screen);
        }
        if has_tray {
            layout.tray = if size.x > size.y {
                screen.cut_right(if size.x < WIDE_TRAY_WIDTH { 3.0 } else { 4.0 } * CELL + GUTTER)
            } else {
                screen.cut_bottom(HEADER + if size.y < 700.0 { 1.0 } else { 2.0 } * CELL + GUTTER)
            };
        }
        Self { table: screen, ..layout }
    }
}

/// Takes the result card's place off `screen`, on the side where the picture loses least.
fn cut_result(screen: &mut Rect) -> Rect {
    if screen.width() > screen.height() {
        screen.cut_right(ResultCard::SIZE.x + 2.0 * MARGIN)
    } else {
        screen.cut_bottom(ResultCard::SIZE.y.min(screen.height() * 0.55))
    }
}
