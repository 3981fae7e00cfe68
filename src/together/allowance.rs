//! Limits how much work a guest can make for the host. An ordinary move costs about 1.

const EACH_SECOND: f64 = 120.0;
const MOST_SAVED: f64 = 400.0;

pub struct Allowance {
    left: f64,
    counted_at: f64,
}

impl Allowance {
    pub fn new(now: f64) -> Self {
        Self { left: MOST_SAVED, counted_at: now }
    }

    pub fn has_any(&mut self, now: f64) -> bool {
        self.left = (self.left + (now - self.counted_at) * EACH_SECOND).min(MOST_SAVED);
        self.counted_at = now;
        self.left > 0.0
    }

    pub fn spend(&mut self, cost: f64) {
        self.left -= cost;
    }
}
