//! Where the editor's four areas lie in a window of any shape.

use crate::ui::Rect;
use crate::ui::theme::{BAR, GAP, TARGET};

/// The narrowest panel that holds the row stepper beside three slots.
const LEAST_PANEL: f32 = 312.0;
const WIDEST_PANEL: f32 = 380.0;
/// The narrowest toolbar that holds all its buttons.
const LEAST_TOOLBAR: f32 = 320.0;
/// In a lower window the panel needs the toolbar's height too.
const LOW_WINDOW: f32 = 380.0;

pub struct Layout {
    pub toolbar: Rect,
    pub canvas: Rect,
    pub strip: Rect,
    pub panel: Rect,
}

impl Layout {
    pub fn of(screen: Rect) -> Self {
        let mut rest = screen;
        let side_width = (screen.width() * 0.44).clamp(LEAST_PANEL, WIDEST_PANEL).round();
        let toolbar_fits_beside = screen.width() - side_width >= LEAST_TOOLBAR;
        let is_low = screen.height() < LOW_WINDOW && toolbar_fits_beside;
        let full_height_panel = is_low.then(|| rest.cut_end(side_width));
        let toolbar = rest.cut_top(BAR);
        let panel = full_height_panel.unwrap_or_else(|| {
            if rest.width() > rest.height() && rest.width() >= 1.5 * LEAST_PANEL {
                rest.cut_end(side_width)
            } else {
                rest.cut_bottom((rest.height() * 0.5).round())
            }
        });
        let strip = rest.cut_bottom(TARGET + GAP);
        Self { toolbar, canvas: rest, strip, panel }
    }
}
