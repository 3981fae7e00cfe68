//! Shows on standard error how a long run is getting on. A short run shows nothing.

use std::io::{IsTerminal, stderr};
use std::time::{Duration, Instant};

use crate::rules::shelf::solver::WORK_PER_MILLISECOND;

/// The work to do between two looks at the clock.
pub const SLICE: u64 = 50 * WORK_PER_MILLISECOND;
const ERASE_LINE: &str = "\r\x1b[K";

pub struct Progress {
    total: usize,
    done: usize,
    next_due: Instant,
    line_is_showing: bool,
}

impl Progress {
    pub fn new(total: usize) -> Progress {
        let next_due = Instant::now() + Duration::from_secs(1);
        Progress { total, done: 0, next_due, line_is_showing: false }
    }

    /// A terminal gets one line that keeps changing, and a log a new line now and then.
    pub fn show(&mut self, activity: std::fmt::Arguments) {
        if Instant::now() < self.next_due {
            return;
        }
        let line = format!("[{}/{}] {activity}", self.done + 1, self.total);
        self.line_is_showing = stderr().is_terminal();
        if self.line_is_showing {
            eprint!("{ERASE_LINE}{line}");
        } else {
            eprintln!("{line}");
            self.next_due = Instant::now() + Duration::from_secs(2);
        }
    }

    /// Call before printing a result, which must not share the progress line.
    pub fn finish_one(&mut self) {
        self.done += 1;
        if std::mem::take(&mut self.line_is_showing) {
            eprint!("{ERASE_LINE}");
        }
    }
}
