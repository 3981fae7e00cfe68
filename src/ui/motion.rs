//! Time as screens see it: the clock, requests for more frames, tweens and easing.

use std::cell::Cell;
use std::rc::Rc;

/// Seconds for which the page has been visible. Nothing is drawn unless someone asks here.
/// Copies share their requests.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    pub now: f64,
    /// Seconds since the last frame.
    pub delta: f32,
    pub reduced_motion: bool,
    wake: Rc<Cell<Option<f64>>>,
    busy: Rc<Cell<bool>>,
}

impl Clock {
    /// Asks for a frame at `time`, for something that goes on by itself, such as a timer.
    pub fn wake_at(&self, time: f64) {
        self.wake.set(Some(self.wake.get().map_or(time, |earlier| earlier.min(time))));
    }

    /// Asks for the next frame, for endless motion that leaves the game settled.
    pub fn keep_moving(&self) {
        self.wake_at(self.now);
    }

    /// Asks for a frame at `time`, and says that the game is not settled until then.
    pub fn busy_until(&self, time: f64) {
        self.busy.set(true);
        self.wake_at(time);
    }

    /// Asks for the next frame, and says that a transition or some work is under way.
    pub fn busy(&self) {
        self.busy_until(self.now);
    }

    /// How far an animation that began at `start` has come, from 0 to 1. Keeps frames coming
    /// until it ends; with reduced motion it has ended already.
    pub fn progress(&self, start: f64, seconds: f32) -> f32 {
        let share = (self.now - start) as f32 / seconds;
        if self.reduced_motion || share >= 1.0 {
            return 1.0;
        }
        self.busy();
        share.max(0.0)
    }

    /// The time of the next frame that is wanted, and whether anything is under way.
    pub fn take_requests(&self) -> (Option<f64>, bool) {
        (self.wake.take(), self.busy.take())
    }
}

pub fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share).powi(3)
}

pub fn ease_in_out(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// Overshoots a little and comes back.
pub fn pop(share: f32) -> f32 {
    let rest = share - 1.0;
    1.0 + rest * rest * (2.7 * rest + 1.7)
}

/// Asks for a frame when a running timer next shows another second.
pub fn tick_timer(clock: &Clock, seconds: f64) {
    clock.wake_at(clock.now + 1.0 - seconds.fract());
}

/// `4:05`, or `1:04:05` from an hour on.
pub fn format_time(seconds: f64) -> String {
    let whole = seconds as u64;
    match (whole / 3600, whole / 60 % 60, whole % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_read_like_a_clock() {
        assert_eq!([0.9, 245.0, 3845.0].map(format_time), ["0:00", "4:05", "1:04:05"]);
    }
}
