//! The guard against stray taps. A player who is tapping away when a dialog, card or screen opens
//! would otherwise press whatever has appeared under the finger.

use std::collections::HashMap;

use super::{Clock, Control};

/// How long a guarded control ignores the pointer after it appears.
const GUARD_SECONDS: f64 = 0.5;

#[derive(Debug, Default)]
pub(super) struct TapGuard {
    /// When each guarded control on screen begins to answer the pointer, by its id.
    ready_at: HashMap<String, f64>,
}

impl TapGuard {
    /// Notes which guarded controls have just appeared or become enabled. The game is not settled
    /// until all of them answer.
    pub fn watch(&mut self, controls: &[Control], clock: &Clock) {
        let mut earlier = std::mem::take(&mut self.ready_at);
        for control in controls.iter().filter(|it| it.guarded && !it.disabled) {
            let ready_at = earlier.remove(&control.id).unwrap_or(clock.now + GUARD_SECONDS);
            if clock.now < ready_at {
                clock.busy_until(ready_at);
            }
            self.ready_at.insert(control.id.clone(), ready_at);
        }
    }

    pub fn ignores(&self, id: &str, pressed_at: f64) -> bool {
        self.ready_at.get(id).is_some_and(|ready_at| pressed_at < *ready_at)
    }
}
