//! How the screen is shared out between the table, the tray and the bars.

use super::tray_panel::{CELL, GUTTER, HEADER, TrayPanel};
use super::tray_strips::STRIP;
use crate::ui::theme::{BAR, GAP, MARGIN};
use crate::ui::{Rect, ResultCard};

/// Narrower than this, most tools move to a bar at the bottom.
const ONE_BAR_WIDTH: f32 = 800.0;
/// From this width on, a tray at the side has a fourth column.
const WIDE_TRAY_WIDTH: f32 = 1200.0;

/// How much of the table a tray covers when it is opened wide.
const WIDE_SHARE: f32 = 0.65;

/// The parts of the screen below the top bar. Those not in use are empty.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub table: Rect,
    pub tray: Rect,
    pub result: Rect,
    pub tools: Rect,
}

impl Layout {
    pub fn of(mut screen: Rect, tray: &TrayPanel, is_solved: bool, is_for_child: bool) -> Self {
        let mut layout = Self::default();
        let size = screen.size();
        screen.cut_top(BAR);
        if size.x < ONE_BAR_WIDTH && !is_for_child {
            layout.tools = screen.cut_bottom(BAR + GAP);
        }
        if is_solved {
            layout.result = cut_result(&mut screen);
        }
        if tray.is_open() {
            let cells_in = |room: f32, usual: f32| {
                let wide = (room * WIDE_SHARE / CELL).floor().max(usual + 1.0);
                CELL * if tray.is_wide() { wide } else { usual } + GUTTER
            };
            layout.tray = if size.x > size.y {
                screen.cut_right(cells_in(
                    screen.width(),
                    if size.x < WIDE_TRAY_WIDTH { 3.0 } else { 4.0 },
                ))
            } else {
                let bars = HEADER + if tray.strips().is_empty() { 0.0 } else { STRIP };
                screen.cut_bottom(
                    bars + cells_in(screen.height() - bars, if size.y < 700.0 { 1.0 } else { 2.0 }),
                )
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
