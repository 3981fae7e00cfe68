//! The player's hand: dragging, tap then tap, and scrolling.

use glam::{Vec2, vec2};

use super::Play;
use crate::rules::shelf::{Move, Refusal, Slot};
use crate::screens::{Context, Haptic};
use crate::sound::Sound;
use crate::ui::{Input, Key, PointerButton};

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

    pub(super) fn lift(&mut self, from: Slot, cx: &mut Context) {
        if self.hand.holds() == Some(from) {
            return;
        }
        self.shown.catch_up(cx);
        self.shown.flight.take_if(|flight| flight.to == from);
        let since = cx.clock.now;
        self.hand.grip = Some(Grip { from, since, offset: None, carried: None, again: false });
        cx.play_sound(Sound::PickUp);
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
        if let Some(from) = self.hand.holds() {
            self.put_down(from, cx);
        }
    }

    pub(super) fn put_down(&mut self, to: Slot, cx: &mut Context) {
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
}
