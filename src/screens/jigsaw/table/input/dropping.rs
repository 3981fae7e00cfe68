//! Where a pointer's piece lands when it is let go.

use glam::Vec2;

use super::edge_scroll::EDGE_ZONE;
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::screens::jigsaw::table::tools::carrying;
use crate::screens::jigsaw::table::view::{Holder, PlayerView};
use crate::ui::Rect;

/// Nothing is left under a bar, where it could not be seen or picked up.
pub fn let_go(
    puzzle: &mut Puzzle,
    view: &mut PlayerView,
    holder: Holder,
    at: Vec2,
    cx: &mut Context,
) {
    carrying::track_hands(puzzle, view, cx);
    let area = view.camera.area();
    let is_astray = !area.contains(at) && !view.layout.tray.contains(at);
    if let Some(hand) = view.hands.get_mut(holder).filter(|hand| is_astray && !hand.would_snap()) {
        if puzzle.table().tray_of(hand.lead()).is_some() {
            view.hands.remove(holder);
            return;
        }
        hand.point_at(Rect::around(at, Vec2::splat(EDGE_ZONE)).kept_inside(area).centre());
    }
    carrying::put_down(puzzle, view, holder, cx);
}
