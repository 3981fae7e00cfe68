//! Shows on standard error how a long run is getting on. A short run shows nothing.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::rules::shelf::solver::WORK_PER_MILLISECOND;

/// The work to do between two looks at the clock.
pub const SLICE: u64 = 50 * WORK_PER_MILLISECOND;
const QUIET_START: Duration = Duration::from_secs(1);
const LOG_INTERVAL: Duration = Duration::from_secs(2);

pub struct Progress {
    total: u64,
    done: u64,
    next_due: Instant,
    /// Dropping it clears its line.
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(total: usize) -> Progress {
        Progress { total: total as u64, done: 0, next_due: Instant::now() + QUIET_START, bar: None }
    }

    /// A terminal gets a bar, and a log, where the bar is hidden, a new line now and then.
    pub fn show(&mut self, activity: std::fmt::Arguments) {
        if Instant::now() < self.next_due {
            return;
        }
        let line = format!("[{}/{}] {activity}", self.done + 1, self.total);
        let bar = self.bar.get_or_insert_with(|| new_bar(self.done, self.total));
        if bar.is_hidden() {
            eprintln!("{line}");
            self.next_due = Instant::now() + LOG_INTERVAL;
        } else {
            bar.set_message(line);
        }
    }

    /// Call before printing a result, which must not share the bar's line.
    pub fn finish_one(&mut self) {
        self.done += 1;
        self.bar = None;
    }
}

fn new_bar(done: u64, total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:20} {wide_msg}").expect("the template is valid");
    ProgressBar::new(total)
        .with_style(style)
        .with_position(done)
        .with_finish(ProgressFinish::AndClear)
}
