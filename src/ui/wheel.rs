//! Decides whether a turn of the wheel scrolls or zooms. Browsers report a mouse wheel and a
//! two-finger swipe on a trackpad as the same event, so the two are told apart by how they begin.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::gesture::Input;

/// A turn that comes this long after the last one begins a new gesture.
const PAUSE_SECONDS: f64 = 0.3;
/// A trackpad's swipe begins with fewer pixels than this, and a wheel's notch has more.
const SMALLEST_NOTCH: f32 = 40.0;

/// The player's setting. A pinch zooms under all three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WheelMode {
    /// A trackpad scrolls, and a mouse wheel zooms.
    #[default]
    Automatic,
    Zooms,
    Scrolls,
}

/// One wheel event of the browser.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WheelTurn {
    #[cfg_attr(test, ts(as = "[f32; 2]"))]
    pub at: Vec2,
    /// In CSS pixels. Positive is right and down.
    #[cfg_attr(test, ts(as = "[f32; 2]"))]
    pub by: Vec2,
    /// The browser counted in pixels, rather than in lines or pages.
    pub in_pixels: bool,
    /// A trackpad's pinch, or Ctrl with the wheel.
    pub pinch: bool,
    pub shift: bool,
    /// In seconds, by the page's clock, so that a slow frame does not pass for a pause.
    pub time: f64,
}

/// Remembers what the gesture under way was judged to be.
#[derive(Debug, Default)]
pub struct Wheel {
    twisted_at: Option<f64>,
    last_turn: Option<f64>,
    is_trackpad: bool,
}

impl Wheel {
    /// One step for a notch. A trackpad's stream of small turns gives a few steps a second.
    pub fn twist(&mut self, turn: WheelTurn) -> Option<Input> {
        // With Shift, some browsers report the wheel as sideways.
        let by = turn.by.element_sum();
        let pause = if by.abs() < 40.0 { 0.3 } else { 0.06 };
        if by == 0.0 || self.twisted_at.is_some_and(|at| turn.time < at + pause) {
            return None;
        }
        self.twisted_at = Some(turn.time);
        Some(Input::Twist(by.signum() as i32))
    }

    pub fn feed(&mut self, turn: WheelTurn, mode: WheelMode) -> Option<Input> {
        let WheelTurn { at, by, in_pixels, pinch, time, .. } = turn;
        if by == Vec2::ZERO {
            return None;
        }
        if pinch {
            // Limited, since Ctrl with a mouse wheel gives whole notches.
            let zoom = (-by.y.clamp(-30.0, 30.0) * 0.01).exp();
            return Some(Input::Wheel { at, by: Vec2::ZERO, zoom: Some(zoom) });
        }
        if self.last_turn.replace(time).is_none_or(|last| time - last > PAUSE_SECONDS) {
            self.is_trackpad = by.x != 0.0 || (in_pixels && by.y.abs() < SMALLEST_NOTCH);
        }
        let scrolls = match mode {
            WheelMode::Automatic => self.is_trackpad,
            WheelMode::Zooms => false,
            WheelMode::Scrolls => true,
        };
        Some(if scrolls {
            Input::Wheel { at, by, zoom: None }
        } else if by.x.abs() > by.y.abs() {
            // Sideways means nothing to a zoom.
            Input::Wheel { at, by: by * Vec2::X, zoom: None }
        } else {
            Input::Wheel { at, by, zoom: Some((-by.y.clamp(-600.0, 600.0) * 0.0018).exp()) }
        })
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    fn turn(x: f32, y: f32, time: f64) -> WheelTurn {
        WheelTurn {
            at: Vec2::ZERO,
            by: vec2(x, y),
            in_pixels: true,
            pinch: false,
            shift: false,
            time,
        }
    }

    fn zooms<const N: usize>(mode: WheelMode, turns: [WheelTurn; N]) -> [bool; N] {
        let mut wheel = Wheel::default();
        turns.map(|turn| matches!(wheel.feed(turn, mode), Some(Input::Wheel { zoom: Some(_), .. })))
    }

    #[test]
    fn the_first_turn_after_a_pause_decides_for_the_whole_gesture() {
        let swipe_then_notches = [
            turn(0.0, 39.0, 0.0),
            turn(0.0, 200.0, 0.2),
            turn(0.0, 200.0, 0.4),
            turn(0.0, 40.0, 1.0),
            turn(0.0, 3.0, 1.1),
            turn(1.0, 120.0, 2.0),
        ];
        let expected = [false, false, false, true, true, false];
        assert_eq!(zooms(WheelMode::Automatic, swipe_then_notches), expected);
    }

    #[test]
    fn a_wheel_that_counts_in_lines_zooms_however_little_it_turns() {
        let line = WheelTurn { in_pixels: false, ..turn(0.0, 33.0, 0.0) };
        assert_eq!(zooms(WheelMode::Automatic, [line]), [true]);
    }

    #[test]
    fn the_setting_overrules_the_guess_but_a_pinch_always_zooms() {
        let pinch = WheelTurn { pinch: true, shift: false, ..turn(0.0, 2.0, 2.0) };
        let turns = [turn(0.0, 5.0, 0.0), turn(0.0, 120.0, 1.0), pinch, turn(90.0, 2.0, 3.0)];
        assert_eq!(zooms(WheelMode::Automatic, turns), [false, true, true, false]);
        assert_eq!(zooms(WheelMode::Zooms, turns), [true, true, true, false]);
        assert_eq!(zooms(WheelMode::Scrolls, turns), [false, false, true, false]);
    }
}
