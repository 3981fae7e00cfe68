//! Warns of a cut that would be no pleasure to solve.

use glam::{UVec2, vec2};

use crate::picture::LONGEST_SIDE;
use crate::rules::jigsaw::Cut;
use crate::screens::jigsaw::colours::Colours;
use crate::ui::theme::{self, GAP, MARGIN};
use crate::ui::{Font, Rect, Ui, icons};

/// With fewer picture pixels along a side, a piece shows a blur.
const FEWEST_PIXELS: f64 = 20.0;
const MOST_ALIKE: f32 = 0.15;
const INDENT: f32 = 28.0;

/// `colours` is given where only colour tells pieces apart.
pub fn about(cut: &Cut, picture: UVec2, colours: Option<&Colours>) -> Option<String> {
    let pixels = cut.piece_size() * f64::from(picture.max_element()) / f64::from(LONGEST_SIDE);
    if pixels < FEWEST_PIXELS {
        let pixels = pixels.max(1.0);
        return Some(format!(
            "Pieces would be only about {pixels:.0} pixels wide. Try fewer, or a larger picture."
        ));
    }
    let share = colours?.share_alike(cut);
    (share > MOST_ALIKE).then(|| {
        let percent = share * 100.0;
        format!("About {percent:.0}% of these pieces would look alike. Classic suits plain areas better.")
    })
}

/// Takes its room off the bottom of `area`.
pub fn show(ui: &mut Ui, area: &mut Rect, warning: &str) {
    let height = ui.paragraph_height(warning, Font::SMALL, area.width() - 2.0 * MARGIN - INDENT);
    let band = area.cut_bottom(height + 2.0 * GAP);
    ui.fill(band, 0.0, theme::SURFACE.mix(theme::YELLOW, 0.1));
    let mut words = band.inset(MARGIN, GAP);
    ui.icon(icons::WARNING, words.cut_left(INDENT).min + vec2(10.0, 9.0), 20.0, theme::YELLOW);
    ui.paragraph(&mut words, warning, Font::SMALL, theme::YELLOW);
}
