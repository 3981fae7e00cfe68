//! Which slot a point on screen means, with allowance for a rough aim.

use glam::{Vec2, vec2};

use super::stage_view::StageView;
use crate::rules::shelf::{Game, Move, Refusal, Slot, shelf_size};
use crate::ui::Rect;

/// How far from a free slot's middle a drop still lands in it, in stage units.
const REACH: Vec2 = vec2(80.0, 150.0);
/// How far from an item's middle a press still takes it.
const GRASP: Vec2 = vec2(64.0, 110.0);

/// Why the item in a slot cannot be lifted, if it cannot.
pub fn why_not_lift(game: &Game, at: Slot) -> Option<Refusal> {
    game.board().allows(Move { from: at, to: at }).err().filter(|it| *it != Refusal::PutBack)
}

/// A game, and where it is on screen.
#[derive(Clone, Copy)]
pub struct Aim<'a> {
    pub game: &'a Game,
    pub view: &'a StageView,
}

impl Aim<'_> {
    pub fn slot_under(self, point: Vec2) -> Option<Slot> {
        self.slot_near(point, GRASP, |_| true)
    }

    /// Where the item from `from` would land: in a gap nearby, or else in any gap of the shelf
    /// that it is over. Its own shelf is not forgiving, since a slip there would cost a move and
    /// gain nothing.
    pub fn landing(self, from: Slot, point: Vec2) -> Option<Slot> {
        let under = self.slot_under(point);
        let takes_it = |to: Slot| {
            let meant = to.shelf != from.shelf || under == Some(to);
            meant && self.game.board().allows(Move { from, to }).is_ok()
        };
        self.slot_near(point, REACH, |to| to == from || takes_it(to)).or_else(|| {
            let shelf = under?.shelf;
            self.slot_near(point, Vec2::INFINITY, |to| to.shelf == shelf && takes_it(to))
        })
    }

    /// The nearest wanted slot within `reach` of a point on screen. A point on a shelf stays there.
    /// Of shelves at one spot it means the last, which is drawn on top.
    fn slot_near(self, point: Vec2, reach: Vec2, wanted: impl Fn(Slot) -> bool) -> Option<Slot> {
        let Self { game, view } = self;
        let point = view.camera().to_stage(point);
        let is_under = |slot: Slot| {
            let size = shelf_size(game.level().shelves[slot.shelf].slots);
            Rect::around(game.shelf_centre(slot.shelf), size).contains(point)
        };
        let on_a_shelf = view.slots(game).any(|(slot, _)| is_under(slot));
        view.slots(game)
            .filter(|&(slot, at)| (at - point).abs().cmple(reach).all() && wanted(slot))
            .filter(|&(slot, _)| !on_a_shelf || is_under(slot))
            .max_by(|a, b| b.1.distance(point).total_cmp(&a.1.distance(point)))
            .map(|(slot, _)| slot)
    }
}
