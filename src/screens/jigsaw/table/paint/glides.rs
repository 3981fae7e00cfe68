//! Draws the pieces that glide or flash.

use std::collections::HashMap;

use super::drawing::Drawing;
use crate::rules::jigsaw::Bounds;
use crate::screens::jigsaw::table::view::FLASH_SECONDS;
use crate::ui::Ui;
use crate::ui::motion::ease_out;

pub fn draw(ui: &mut Ui, drawing: Drawing) {
    let Drawing { table, view, .. } = drawing;
    let mut gliding = HashMap::new();
    for glide in view.animations.glides() {
        let centres = glide.pieces.iter().map(|&piece| table.cut().piece(piece).centre);
        let middle = Bounds::of_points(centres).middle();
        let share = ease_out(ui.clock.progress(glide.since, glide.seconds)).into();
        let placement = drawing.projection().placement_between(middle, glide.from, glide.to, share);
        let mut brush = drawing.brush();
        brush.group(&glide.pieces, placement, None);
        brush.draw(ui);
        gliding.extend(glide.pieces.iter().map(|&piece| (piece, placement)));
    }
    for flash in view.animations.flashes() {
        let color = flash.color.faded(0.55 * (1.0 - ui.clock.progress(flash.since, FLASH_SECONDS)));
        let mut brush = drawing.brush();
        for &piece in flash.pieces.iter().filter(|&&piece| view.visibility.shows(table, piece)) {
            let in_glide = gliding.get(&piece).map(|&placement| (piece, placement));
            brush.halo(in_glide.unwrap_or_else(|| drawing.at_rest(piece)), color, 1.0);
        }
        brush.draw(ui);
    }
}
