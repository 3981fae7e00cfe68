//! The speed of a drag, which carries on for a moment after the finger lifts.

use glam::Vec2;

use crate::ui::Clock;

/// How quickly a flick dies away, as a share a second.
const FRICTION: f32 = 4.0;
/// In CSS pixels a second.
const SLOWEST: f32 = 30.0;
/// A finger that has rested this long before it lifts throws nothing.
const REST_SECONDS: f64 = 0.08;

#[derive(Default)]
pub struct Momentum {
    velocity: Vec2,
    dragged_at: f64,
    is_coasting: bool,
}

impl Momentum {
    pub fn track(&mut self, by: Vec2, now: f64) {
        let seconds = (now - std::mem::replace(&mut self.dragged_at, now)) as f32;
        self.velocity = (self.velocity + by / seconds.max(0.008)) / 2.0;
        self.is_coasting = false;
    }

    pub fn let_go(&mut self, clock: &Clock) {
        self.is_coasting = clock.now - self.dragged_at < REST_SECONDS && !clock.reduced_motion;
    }

    pub fn stop(&mut self) {
        *self = Self::default();
    }

    /// How far it coasts in this frame, if it does.
    pub fn coast(&mut self, clock: &Clock) -> Option<Vec2> {
        self.is_coasting &= self.velocity.length() > SLOWEST;
        self.is_coasting.then(|| {
            clock.busy();
            let kept = (-FRICTION * clock.delta).exp();
            let by = self.velocity * (1.0 - kept) / FRICTION;
            self.velocity *= kept;
            by
        })
    }
}
