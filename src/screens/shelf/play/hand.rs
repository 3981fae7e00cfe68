//! The player's hand: dragging, tap then tap, the keyboard's cursor, and scrolling.

use glam::{IVec2, Vec2, vec2};

use super::Play;
use crate::rules::shelf::{Move, Refusal, Slot, shelf_size};
use crate::screens::shelf::cabinet::ITEM;
use crate::screens::shelf::camera::{neighbour, rect_of};
use crate::screens::{Context, Haptic};
use crate::sound::Sound;
use crate::ui::{Input, Key, PointerButton, Rect};

/// How far from a free slot's middle a drop still lands in it, in stage units. It stops just
/// short of the next slot's middle, so that a drop squarely on an item is refused.
const REACH: Vec2 = vec2(80.0, 150.0);
/// How far from an item's middle a press still takes it.
const GRASP: Vec2 = vec2(64.0, 110.0);
/// A carried item this near the window's edge scrolls it, at so many pixels a second.
const EDGE: f32 = 44.0;
const EDGE_SPEED: f32 = 480.0;

#[derive(Clone, Copy, Debug)]
pub struct Grip {
    pub from: Slot,
    pub since: f64,
    /// From the pointer to the item's middle, in pixels, while the pointer is down.
    offset: Option<Vec2>,
    /// The item's middle on screen, once it is dragged.
    pub carried: Option<Vec2>,
    /// It was lifted before this press, so a tap puts it down.
    again: bool,
}

#[derive(Debug, Default)]
pub struct Hand {
    pub grip: Option<Grip>,
    /// Shown once the keyboard is used.
    pub cursor: Option<Slot>,
    pub hover: Option<Vec2>,
}

impl Hand {
    pub fn holds(&self) -> Option<Slot> {
        self.grip.map(|grip| grip.from)
    }
}

impl Play {
    pub(super) fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Press(pointer) if pointer.button == PointerButton::Primary => {
                self.press(pointer.at, cx);
            }
            Input::Drag { at, by, dragging: true } => match &mut self.hand.grip {
                Some(Grip { offset: Some(offset), carried, .. }) => *carried = Some(at + *offset),
                _ => drop(self.camera.scroll(by)),
            },
            Input::Release { at, clicks } => self.release(at, clicks > 0, cx),
            Input::Cancel if self.hand.grip.is_some_and(|grip| grip.offset.is_some()) => {
                self.put_back(cx);
            }
            Input::Hover(at) => self.hand.hover = at,
            Input::Wheel { by, .. } => drop(self.camera.scroll(-by)),
            Input::Pinch { by, .. } => drop(self.camera.scroll(by)),
            Input::Key(pressed) => match (pressed.key, pressed.key.direction()) {
                (_, Some(arrow)) => self.move_cursor(arrow, cx),
                (Key::Space | Key::Enter, _) => self.use_cursor(cx),
                _ => {}
            },
            _ => {}
        }
    }

    /// Whether any of the slot can be seen, scrolling aside.
    pub(super) fn is_on_stage(&self, at: Slot) -> bool {
        rect_of(self.game.stage().bounds()).meets(Rect::around(self.slot_centre(at), ITEM))
    }

    /// The front slots on the stage, each with its middle.
    fn slots(&self) -> impl Iterator<Item = (Slot, Vec2)> {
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

    /// Where the item from `from` would land. Its own shelf is not forgiving, since a slip there
    /// would cost a move and gain nothing.
    pub(super) fn landing(&self, from: Slot, point: Vec2) -> Option<Slot> {
        let under = self.slot_under(point);
        self.slot_near(point, REACH, |to| {
            let meant = to.shelf != from.shelf || under == Some(to);
            to == from || (meant && self.game.board().allows(Move { from, to }).is_ok())
        })
    }

    fn press(&mut self, at: Vec2, cx: &mut Context) {
        (self.hand.cursor, self.hand.hover) = (None, None);
        let Some(slot) = self.slot_under(at) else { return };
        if self.can_take(slot) {
            let again = self.hand.holds() == Some(slot) && self.look == 0;
            let offset = Some(self.camera.point(self.slot_centre(slot)) - at);
            self.lift(slot, cx);
            self.hand.grip = self.hand.grip.map(|grip| Grip { offset, again, ..grip });
        }
        self.look = 0;
    }

    fn lift(&mut self, from: Slot, cx: &mut Context) {
        if self.hand.holds() == Some(from) {
            return;
        }
        self.show.catch_up(cx);
        self.show.flight.take_if(|flight| flight.to == from);
        let since = cx.clock.now;
        self.hand.grip = Some(Grip { from, since, offset: None, carried: None, again: false });
        cx.play(Sound::PickUp);
        cx.vibrate(Haptic::Light);
        cx.announce(format!("Holding {}.", self.describe(from)));
    }

    fn release(&mut self, at: Vec2, tapped: bool, cx: &mut Context) {
        match self.hand.grip {
            Some(grip @ Grip { offset: Some(offset), .. }) => {
                // A flick can end before any of its motion is reported.
                let elsewhere = !tapped && self.slot_under(at) != Some(grip.from);
                if grip.carried.is_some() || elsewhere {
                    self.hand.grip = Some(Grip { carried: Some(at + offset), ..grip });
                    self.drop_at(grip.from, at + offset, cx);
                } else if grip.again {
                    self.put_back(cx);
                } else {
                    self.hand.grip = Some(Grip { offset: None, ..grip });
                }
            }
            Some(grip) if tapped => self.drop_at(grip.from, at, cx),
            None if tapped => {
                let is_locked = |at: &Slot| !self.game.board().shelves()[at.shelf].is_open();
                if let Some(slot) = self.slot_under(at).filter(is_locked) {
                    self.refuse(Refusal::Locked { shelf: slot.shelf }, slot, cx);
                }
            }
            _ => {}
        }
    }

    fn drop_at(&mut self, from: Slot, point: Vec2, cx: &mut Context) {
        let to = self.landing(from, point).or_else(|| self.slot_under(point));
        self.put_down(to.unwrap_or(from), cx);
    }

    pub(super) fn put_back(&mut self, cx: &mut Context) {
        self.hand.holds().into_iter().for_each(|from| self.put_down(from, cx));
    }

    fn put_down(&mut self, to: Slot, cx: &mut Context) {
        let Some(grip) = self.hand.grip.take() else { return };
        let start = self.camera.to_stage(self.held_at(grip, 1.0));
        self.try_move(Move { from: grip.from, to }, start, cx);
    }

    /// The held item's middle on screen, when it is `raised` from 0 to 1.
    pub(super) fn held_at(&self, grip: Grip, raised: f32) -> Vec2 {
        let above = self.slot_centre(grip.from) - vec2(0.0, 22.0 * raised);
        grip.carried.unwrap_or(self.camera.point(above))
    }

    pub(super) fn scroll_at_edges(&mut self, cx: &Context) {
        let Some(at) = self.hand.grip.and_then(|grip| grip.carried) else { return };
        let inner = self.camera.window.inset(EDGE, EDGE);
        let push = ((at.min(inner.max).max(inner.min) - at) / EDGE).clamp(Vec2::NEG_ONE, Vec2::ONE);
        if self.camera.scroll(push * EDGE_SPEED * cx.clock.delta.clamp(0.001, 0.05)) {
            cx.clock.keep_moving();
        }
    }

    fn move_cursor(&mut self, arrow: IVec2, cx: &mut Context) {
        let next = match self.hand.cursor {
            Some(cursor) => {
                neighbour(self.slot_centre(cursor), arrow, self.slots()).or(Some(cursor))
            }
            None => self.hand.holds().or_else(|| self.slots().next().map(|(slot, _)| slot)),
        };
        self.hand.cursor = next;
        if let Some(cursor) = next {
            self.camera.reveal(Rect::around(self.slot_centre(cursor), ITEM * 1.5));
            cx.announce(self.describe(cursor));
        }
    }

    /// Moves the cursor off a shelf that has vanished.
    pub(super) fn keep_cursor_on_a_shelf(&mut self) {
        let has_vanished = |at: &Slot| self.game.board().shelves()[at.shelf].has_vanished();
        if let Some(lost) = self.hand.cursor.filter(has_vanished).map(|at| self.slot_centre(at)) {
            let nearest = self.slots().min_by_key(|(_, at)| at.distance(lost) as u32);
            self.hand.cursor = nearest.map(|(slot, _)| slot);
        }
    }

    fn use_cursor(&mut self, cx: &mut Context) {
        let Some(cursor) = self.hand.cursor else { return self.move_cursor(IVec2::X, cx) };
        self.look = 0;
        match (self.hand.holds(), self.game.board().allows(Move { from: cursor, to: cursor })) {
            (held, Err(Refusal::PutBack)) if held != Some(cursor) => self.lift(cursor, cx),
            (Some(_), _) => self.put_down(cursor, cx),
            (None, Err(refusal)) => self.refuse(refusal, cursor, cx),
            (None, Ok(_)) => {}
        }
    }

    /// A slot in words, with what is in it and behind it.
    pub(super) fn describe(&self, at: Slot) -> String {
        let state = &self.game.board().shelves()[at.shelf];
        let name = |item| self.costume(item).name.as_str();
        let content = self.game.board().item_at(at).map_or("Empty", name);
        let mut text = format!("{content}, shelf {}, slot {}", at.shelf + 1, at.slot + 1);
        if let Some(next) = state.behind().first().and_then(|row| row[at.slot]) {
            text += &format!(", in front of {}", name(next));
        }
        if state.matches_to_open() > 0 {
            text += &format!(", locked for {} more", state.matches_to_open());
        }
        text
    }
}
