//! Turns drags, taps and keys into moves, and keeps what is held in between.

use glam::{IVec2, Vec2};

use super::aim::{Aim, why_not_lift};
use super::scene::{Held, Overlay};
use super::stage_view::slot_centre;
use crate::rules::shelf::{Move, Refusal, Slot};
use crate::screens::shelf::camera::neighbour;
use crate::ui::{Color, Input, Key, PointerButton, theme};

/// What the player has done with the hand.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    Lift(Slot),
    /// The item sets off from `start`, on the stage. It may be put back, or refused.
    PutDown {
        step: Move,
        start: Vec2,
    },
    Refused(Refusal, Slot),
    /// The keyboard's cursor has come to a slot.
    Point(Slot),
    /// The input was not for the hand, and may scroll or zoom.
    Pass,
}

#[derive(Clone, Copy, Debug)]
struct Grip {
    held: Held,
    /// From the pointer to the item's middle, in pixels, while the pointer is down.
    offset: Option<Vec2>,
    /// It was lifted before this press, so a tap puts it down.
    pressed_again: bool,
}

#[derive(Debug, Default)]
pub struct Hand {
    grip: Option<Grip>,
    /// Shown once the keyboard is used.
    cursor: Option<Slot>,
    hover: Option<Vec2>,
    /// The pointer is down, and the hand saw it go down.
    pressed: bool,
}

impl Hand {
    pub fn held(&self) -> Option<Held> {
        self.grip.map(|grip| grip.held)
    }

    fn holds(&self) -> Option<Slot> {
        self.held().map(|held| held.from)
    }

    /// Lets go without a move.
    pub fn empty(&mut self) {
        self.grip = None;
    }

    pub fn handle(&mut self, input: Input, aim: Aim, now: f64) -> Option<Action> {
        match input {
            Input::Press(pointer) if pointer.button == PointerButton::Primary => {
                self.press(pointer.at, aim, now)
            }
            Input::Drag { at, dragging: true, .. } => match &mut self.grip {
                Some(Grip { offset: Some(offset), held, .. }) => {
                    held.carried = Some(at + *offset);
                    None
                }
                _ => Some(Action::Pass),
            },
            Input::Release { at, clicks } if std::mem::take(&mut self.pressed) => {
                self.release(at, clicks > 0, aim)
            }
            Input::Cancel => {
                self.pressed = false;
                self.grip?.offset.and_then(|_| self.put_back(aim))
            }
            Input::Hover(at) => {
                self.hover = at;
                None
            }
            Input::Key(pressed) => match (pressed.key, pressed.key.direction()) {
                (_, Some(arrow)) => self.move_cursor(arrow, aim),
                (Key::Space | Key::Enter, _) => self.use_cursor(aim, now),
                _ => None,
            },
            _ => Some(Action::Pass),
        }
    }

    fn press(&mut self, at: Vec2, aim: Aim, now: f64) -> Option<Action> {
        self.cursor = None;
        self.hover = None;
        self.pressed = true;
        let slot = aim.slot_under(at).filter(|slot| why_not_lift(aim.game, *slot).is_none())?;
        let pressed_again = self.holds() == Some(slot);
        let action = (!pressed_again).then(|| self.lift(slot, now));
        let offset = Some(aim.view.slot_on_screen(aim.game, slot) - at);
        self.grip = self.grip.map(|grip| Grip { offset, pressed_again, ..grip });
        action
    }

    fn lift(&mut self, from: Slot, since: f64) -> Action {
        let held = Held { from, since, carried: None };
        self.grip = Some(Grip { held, offset: None, pressed_again: false });
        Action::Lift(from)
    }

    fn release(&mut self, at: Vec2, tapped: bool, aim: Aim) -> Option<Action> {
        let Some(grip) = &mut self.grip else {
            let slot = aim.slot_under(at).filter(|_| tapped)?;
            let refusal =
                why_not_lift(aim.game, slot).filter(|it| *it != Refusal::NothingToTake)?;
            return Some(Action::Refused(refusal, slot));
        };
        let Some(offset) = grip.offset.take() else {
            return if tapped { self.drop_at(at, aim) } else { None };
        };
        // A flick can end before any of its motion is reported.
        let elsewhere = !tapped && aim.slot_under(at) != Some(grip.held.from);
        if grip.held.carried.is_some() || elsewhere {
            grip.held.carried = Some(at + offset);
            self.drop_at(at + offset, aim)
        } else if grip.pressed_again {
            self.put_back(aim)
        } else {
            None
        }
    }

    fn drop_at(&mut self, point: Vec2, aim: Aim) -> Option<Action> {
        let from = self.holds()?;
        let to = aim.landing(from, point).or_else(|| aim.slot_under(point));
        self.put_down(to.unwrap_or(from), aim)
    }

    pub fn put_back(&mut self, aim: Aim) -> Option<Action> {
        self.put_down(self.holds()?, aim)
    }

    fn put_down(&mut self, to: Slot, aim: Aim) -> Option<Action> {
        let held = self.grip.take()?.held;
        let start = aim.view.camera().to_stage(held.on_screen(aim.game, aim.view, 1.0));
        Some(Action::PutDown { step: Move { from: held.from, to }, start })
    }

    /// Gives the keyboard a cursor to start from.
    pub fn show_cursor(&mut self, aim: Aim) {
        if self.grip.is_none() && self.cursor.is_none() {
            self.cursor = first_slot(aim);
        }
    }

    fn move_cursor(&mut self, arrow: IVec2, aim: Aim) -> Option<Action> {
        self.cursor = match self.cursor {
            Some(cursor) => {
                let from = slot_centre(aim.game, cursor);
                neighbour(from, arrow, aim.view.slots(aim.game)).or(Some(cursor))
            }
            None => self.holds().or_else(|| first_slot(aim)),
        };
        self.cursor.map(Action::Point)
    }

    fn use_cursor(&mut self, aim: Aim, now: f64) -> Option<Action> {
        let Some(cursor) = self.cursor else { return self.move_cursor(IVec2::X, aim) };
        match (self.holds(), why_not_lift(aim.game, cursor)) {
            (held, None) if held != Some(cursor) => Some(self.lift(cursor, now)),
            (None, Some(refusal)) => Some(Action::Refused(refusal, cursor)),
            _ => self.put_down(cursor, aim),
        }
    }

    /// Moves the cursor off a shelf that has vanished.
    pub fn keep_cursor_on_a_shelf(&mut self, Aim { game, view }: Aim) {
        let has_vanished = |at: &Slot| game.board().shelves()[at.shelf].has_vanished();
        if let Some(lost) = self.cursor.filter(has_vanished).map(|at| slot_centre(game, at)) {
            let nearest = view.slots(game).min_by_key(|(_, at)| at.distance(lost) as u32);
            self.cursor = nearest.map(|(slot, _)| slot);
        }
    }

    /// What the scene shows of the hand: the held item, where it would land, and the cursor.
    pub fn overlay(&self, aim: Aim) -> Overlay {
        let hovered = self.hover.and_then(|at| aim.slot_under(at));
        let mut marks = Vec::new();
        if let Some(Held { from, carried, .. }) = self.held() {
            let landing = carried.or(self.hover).and_then(|at| aim.landing(from, at));
            marks.extend(landing.filter(|to| *to != from).map(|to| (to, theme::GREEN)));
            marks.extend(carried.is_none().then_some((from, theme::BLUE)));
        }
        marks.extend(self.cursor.map(|cursor| (cursor, Color::WHITE)));
        Overlay {
            held: self.held(),
            marks,
            pointed_at: hovered.iter().chain(&self.cursor).map(|at| at.shelf).collect(),
            can_grab: hovered.is_some_and(|slot| why_not_lift(aim.game, slot).is_none()),
            ..Overlay::default()
        }
    }
}

fn first_slot(aim: Aim) -> Option<Slot> {
    aim.view.slots(aim.game).next().map(|(slot, _)| slot)
}
