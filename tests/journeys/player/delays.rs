//! When the stand-in page does what it is asked, and when it says so. Like IndexedDB, it does the
//! work in the order asked; with a seed, it does so late, and answers later and in any order.

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32 as Random;

/// Sends a reply.
pub type Answer = Box<dyn FnOnce()>;
pub type Work = Box<dyn FnOnce() -> Answer>;

pub struct Delays {
    random: Option<Random>,
    work: VecDeque<Work>,
    answers: Vec<Answer>,
}

impl Delays {
    pub fn new(seed: Option<u64>) -> Self {
        Self { random: seed.map(Random::seed_from_u64), work: VecDeque::new(), answers: Vec::new() }
    }

    pub fn add(&mut self, work: Work) {
        self.work.push_back(work);
    }

    fn is_time(&mut self, chance: f64) -> bool {
        self.random.as_mut().is_none_or(|random| random.random_bool(chance))
    }

    /// Lets the time between two frames pass.
    pub fn tick(&mut self) {
        while !self.work.is_empty() && self.is_time(0.7) {
            self.answers.extend(self.work.pop_front().map(|work| work()));
        }
        for answer in std::mem::take(&mut self.answers) {
            if self.is_time(0.3) {
                answer();
            } else {
                self.answers.push(answer);
            }
        }
    }

    /// Does the work that is left and answers none of it, as for a page that unloads.
    pub fn finish_work(&mut self) {
        for work in self.work.drain(..) {
            drop(work());
        }
    }
}
