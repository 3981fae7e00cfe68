//! Which slot a point on screen means, with allowance for a rough aim.

use glam::{Vec2, vec2};

use super::Play;
use crate::rules::shelf::{Move, Refusal, Slot, shelf_size};
use crate::screens::shelf::camera::rect_of;
use crate::screens::shelf::painter::ITEM;
use crate::ui::Rect;

/// How far from a free slot's middle a drop still lands in it, in stage units.
const REACH: Vec2 = vec2(80.0, 150.0);
/// How far from an item's middle a press still takes it.
const GRASP: Vec2 = vec2(64.0, 110.0);

impl Play {
    /// Whether any of the slot can be seen, scrolling aside.
    pub(super) fn is_on_stage(&self, at: Slot) -> bool {
        rect_of(self.game.stage().bounds()).meets(Rect::around(self.slot_centre(at), ITEM))
    }

    /// The front slots on the stage, each with its middle.
    pub(super) fn slots(&self) -> impl Iterator<Item = (Slot, Vec2)> {
        let shelves = self.game.board().shelves().iter().enumerate();
        shelves
            .flat_map(|(shelf, state)| {
                (0..state.front().len()).map(move |slot| Slot { shelf, slot })
            })
            .filter(|slot| self.is_on_stage(*slot))
            .map(|slot| (slot, self.slot_centre(slot)))
    }

    /// The nearest wanted slot within `reach` of a point on screen. A point on a shelf stays there.
    fn slot_near(&self, point: Vec2, reach: Vec2, wanted: impl Fn(Slot) -> bool) -> Option<Slot> {
        let point = self.camera.to_stage(point);
        let is_under = |slot: Slot| {
            let size = shelf_size(self.game.level().shelves[slot.shelf].slots);
            Rect::around(self.game.shelf_centre(slot.shelf), size).contains(point)
        };
        let on_a_shelf = self.slots().any(|(slot, _)| is_under(slot));
        self.slots()
            .filter(|&(slot, at)| (at - point).abs().cmple(reach).all() && wanted(slot))
            .filter(|&(slot, _)| !on_a_shelf || is_under(slot))
            .min_by(|a, b| a.1.distance(point).total_cmp(&b.1.distance(point)))
            .map(|(slot, _)| slot)
    }

    pub(super) fn slot_under(&self, point: Vec2) -> Option<Slot> {
        self.slot_near(point, GRASP, |_| true)
    }

    pub(super) fn can_take(&self, at: Slot) -> bool {
        self.game.board().allows(Move { from: at, to: at }) == Err(Refusal::PutBack)
    }

    /// Where the item from `from` would land: in a gap nearby, or else in any gap of the shelf
    /// that it is over. Its own shelf is not forgiving, since a slip there would cost a move and
    /// gain nothing.
    pub(super) fn landing(&self, from: Slot, point: Vec2) -> Option<Slot> {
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
}
