//! Turns raw pointer events into presses, drags, clicks and pinches. Click against drag is
//! decided here and nowhere else.

use glam::Vec2;
use serde::Deserialize;

use super::{Key, Modifiers, Shortcut};

const MOUSE_SLOP: f32 = 3.0;
const TOUCH_SLOP: f32 = 9.0;
const DOUBLE_CLICK_SECONDS: f64 = 0.4;
/// Two fingers that land within this time of each other pinch, whatever the first has taken.
const TOGETHER_SECONDS: f64 = 0.15;
const LONG_PRESS_SECONDS: f64 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PointerButton {
    Primary,
    Middle,
    Secondary,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pointer {
    pub id: i32,
    pub phase: Phase,
    #[cfg_attr(test, ts(as = "[f32; 2]"))]
    pub at: Vec2,
    pub button: PointerButton,
    /// A finger, or a pen that touches the screen.
    pub touch: bool,
    pub modifiers: Modifiers,
    /// In seconds, by the page's clock, so that a slow frame cannot spoil a double click.
    pub time: f64,
}

/// What a screen is told. Every `Press` is followed by exactly one `Release` or `Cancel`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Press(Pointer),
    /// `dragging` turns true once the pointer has gone too far for a click.
    Drag {
        at: Vec2,
        by: Vec2,
        dragging: bool,
    },
    /// `clicks` is 0 after a drag or a long press, 1 for a click and 2 for a double click.
    Release {
        at: Vec2,
        clicks: u8,
    },
    /// The press ended without a release: a second finger, a dialog, or lost focus.
    Cancel,
    LongPress(Vec2),
    /// The mouse moved with no button down; `None` when it is over a control or has left.
    Hover(Option<Vec2>),
    Pinch {
        centre: Vec2,
        by: Vec2,
        zoom: f32,
    },
    /// The wheel or a trackpad. A screen that cannot zoom ignores `zoom`, and always scrolls.
    Wheel {
        at: Vec2,
        /// How far to scroll, in CSS pixels: positive shows more of the right and the bottom.
        by: Vec2,
        /// The factor to zoom by, where the player means to zoom rather than to scroll.
        zoom: Option<f32>,
    },
    /// While carrying, another button or Shift and the wheel: steps clockwise.
    Twist(i32),
    /// A finger that landed while the screen was carrying, from its landing to its end.
    FurtherFinger(Pointer),
    Key(Shortcut),
    KeyReleased(Key),
}

#[derive(Debug, Default)]
enum State {
    #[default]
    Idle,
    Held {
        press: Pointer,
        at: Vec2,
        since: f64,
        dragging: bool,
        long: bool,
    },
    Pinching([(i32, Vec2); 2]),
}

#[derive(Debug, Default)]
pub struct Gestures {
    state: State,
    last_click: Option<Pointer>,
    further_fingers: Vec<i32>,
}

fn slop(pointer: &Pointer) -> f32 {
    if pointer.touch { TOUCH_SLOP } else { MOUSE_SLOP }
}

impl Gestures {
    pub fn feed(&mut self, pointer: Pointer, now: f64, is_carrying: bool) -> Option<Input> {
        self.feed_while_carrying(pointer, is_carrying).or_else(|| self.feed_alone(pointer, now))
    }

    /// What a further button or finger means, if the pointer is one.
    fn feed_while_carrying(&mut self, pointer: Pointer, is_carrying: bool) -> Option<Input> {
        if self.further_fingers.contains(&pointer.id) {
            if matches!(pointer.phase, Phase::Up | Phase::Cancel) {
                self.further_fingers.retain(|id| *id != pointer.id);
            }
            return Some(Input::FurtherFinger(pointer));
        }
        let State::Held { press, dragging, .. } = &mut self.state else { return None };
        if !is_carrying || pointer.phase != Phase::Down {
            return None;
        }
        if press.id == pointer.id && pointer.button == PointerButton::Secondary {
            *dragging = true;
            return Some(Input::Twist(if pointer.modifiers.shift { -1 } else { 1 }));
        }
        let is_later =
            pointer.time - press.time > TOGETHER_SECONDS || !self.further_fingers.is_empty();
        let is_further =
            press.id != pointer.id && press.touch && pointer.touch && (*dragging || is_later);
        is_further.then(|| {
            *dragging = true;
            self.further_fingers.push(pointer.id);
            Input::FurtherFinger(pointer)
        })
    }

    fn feed_alone(&mut self, pointer: Pointer, now: f64) -> Option<Input> {
        match (&mut self.state, pointer.phase) {
            (State::Idle, Phase::Down) => {
                let (press, at) = (pointer, pointer.at);
                self.state = State::Held { press, at, since: now, dragging: false, long: false };
                Some(Input::Press(pointer))
            }
            (State::Idle, Phase::Move) if !pointer.touch => Some(Input::Hover(Some(pointer.at))),
            (State::Idle, Phase::Cancel) => Some(Input::Hover(None)),
            (State::Held { press, at, .. }, Phase::Down) if press.id != pointer.id => {
                (press.touch && pointer.touch).then_some(())?;
                self.state = State::Pinching([(press.id, *at), (pointer.id, pointer.at)]);
                Some(Input::Cancel)
            }
            (State::Held { press, .. }, _) if press.id != pointer.id => None,
            (State::Held { press, at, dragging, .. }, Phase::Move) => {
                let by = pointer.at - std::mem::replace(at, pointer.at);
                *dragging |= pointer.at.distance(press.at) > slop(press);
                Some(Input::Drag { at: pointer.at, by, dragging: *dragging })
            }
            (State::Held { press, dragging, long, .. }, Phase::Up) => {
                let is_click = !*dragging && !*long && pointer.at.distance(press.at) <= slop(press);
                let press = *press;
                self.state = State::Idle;
                Some(Input::Release { at: pointer.at, clicks: self.count(press, is_click) })
            }
            (State::Held { .. }, Phase::Down | Phase::Cancel) => self.cancel(),
            (State::Pinching(fingers), phase) => {
                let finger = fingers.iter().position(|(id, _)| *id == pointer.id)?;
                if phase != Phase::Move {
                    return self.cancel();
                }
                let (from, other) = (fingers[finger].1, fingers[1 - finger].1);
                fingers[finger].1 = pointer.at;
                Some(Input::Pinch {
                    centre: (pointer.at + other) / 2.0,
                    by: (pointer.at - from) / 2.0,
                    zoom: pointer.at.distance(other).max(1.0) / from.distance(other).max(1.0),
                })
            }
            (State::Idle, _) => None,
        }
    }

    fn count(&mut self, press: Pointer, is_click: bool) -> u8 {
        let is_second = self.last_click.take().is_some_and(|first| {
            press.time - first.time <= DOUBLE_CLICK_SECONDS
                && press.button == first.button
                && press.at.distance(first.at) <= slop(&press) * 2.5
        });
        self.last_click = (is_click && !is_second).then_some(press);
        u8::from(is_click) * (1 + u8::from(is_second))
    }

    /// A key came between: the press under way is no click, and the next starts no double one.
    pub fn interrupt(&mut self) {
        self.last_click = None;
        if let State::Held { dragging, .. } = &mut self.state {
            *dragging = true;
        }
    }

    pub fn cancel(&mut self) -> Option<Input> {
        self.last_click = None;
        let was_held = matches!(std::mem::take(&mut self.state), State::Held { .. });
        let had_further = !std::mem::take(&mut self.further_fingers).is_empty();
        (was_held || had_further).then_some(Input::Cancel)
    }

    pub fn is_under_way(&self) -> bool {
        !matches!(self.state, State::Idle)
    }

    /// When a finger that stays where it is becomes a long press.
    pub fn long_press_due(&self) -> Option<f64> {
        match self.state {
            State::Held { press, since, dragging: false, long: false, .. } if press.touch => {
                Some(since + LONG_PRESS_SECONDS)
            }
            _ => None,
        }
    }

    pub fn tick(&mut self, now: f64) -> Option<Input> {
        self.long_press_due().filter(|due| now >= *due)?;
        let State::Held { at, long, .. } = &mut self.state else { return None };
        *long = true;
        Some(Input::LongPress(*at))
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    fn finger(id: i32, phase: Phase, x: f32, time: f64) -> Pointer {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::default());
        Pointer { id, phase, at: vec2(x, 0.0), button, touch: true, modifiers, time }
    }

    /// Presses at 0, goes out to `travel` and back, and lets go.
    fn clicks(gestures: &mut Gestures, travel: f32, time: f64) -> u8 {
        gestures.feed_alone(finger(1, Phase::Down, 0.0, time), time);
        gestures.feed_alone(finger(1, Phase::Move, travel, time), time);
        match gestures.feed_alone(finger(1, Phase::Up, 0.0, time), time) {
            Some(Input::Release { clicks, .. }) => clicks,
            other => panic!("expected a release, got {other:?}"),
        }
    }

    #[test]
    fn quick_clicks_pair_up_and_drags_never_count() {
        let mut gestures = Gestures::default();
        let presses = [(0.0, 0.0), (2.0, 0.1), (0.0, 0.2), (40.0, 0.3), (0.0, 0.4), (0.0, 2.0)];
        let counts = presses.map(|(travel, time)| clicks(&mut gestures, travel, time));
        assert_eq!(counts, [1, 2, 1, 0, 1, 1]);
    }

    #[test]
    fn a_second_finger_cancels_the_press_and_pinches() {
        let mut gestures = Gestures::default();
        gestures.feed_alone(finger(1, Phase::Down, 0.0, 0.0), 0.0);
        assert_eq!(
            gestures.feed_alone(finger(2, Phase::Down, 50.0, 0.0), 0.0),
            Some(Input::Cancel)
        );
        let pinch = Input::Pinch { centre: vec2(50.0, 0.0), by: vec2(25.0, 0.0), zoom: 2.0 };
        assert_eq!(gestures.feed_alone(finger(2, Phase::Move, 100.0, 0.0), 0.0), Some(pinch));
    }

    #[test]
    fn a_resting_finger_is_one_long_press() {
        let mut gestures = Gestures::default();
        gestures.feed_alone(finger(1, Phase::Down, 0.0, 0.0), 0.0);
        let ticks = [0.2, 0.6, 0.7].map(|now| gestures.tick(now));
        assert_eq!(ticks, [None, Some(Input::LongPress(Vec2::ZERO)), None]);
    }
}
