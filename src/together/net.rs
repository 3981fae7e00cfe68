//! What this module needs of the world around it.

use crate::host::{Effect, Link, LinkPlan, link};
use crate::ui::Clock;

pub struct Net<'a> {
    pub clock: &'a Clock,
    pub effects: &'a mut Vec<Effect>,
    /// The page's address, if it has a broker.
    pub link_address: Option<&'a str>,
}

impl Net<'_> {
    pub fn open(&mut self, plan: LinkPlan) -> Link {
        let (link, end) = link();
        self.effects.push(Effect::OpenLink(plan, end));
        link
    }

    /// If not, a frame is asked for at that time.
    pub fn has_come(&self, time: f64) -> bool {
        if self.clock.now < time {
            self.clock.wake_at(time);
        }
        self.clock.now >= time
    }
}

/// Bytes that nobody can guess.
pub fn secret<const LENGTH: usize>() -> [u8; LENGTH] {
    let mut bytes = [0; LENGTH];
    getrandom::fill(&mut bytes).expect("every browser has a source of randomness");
    bytes
}

pub fn secret_number() -> u64 {
    u64::from_le_bytes(secret())
}
