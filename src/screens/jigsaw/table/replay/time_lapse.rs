//! A solve's table at any of its changes.

use crate::rules::jigsaw::{Change, Outcome, PlayerId, Timeline};
use crate::save::jigsaw::{OpenTray, Puzzle};

pub struct TimeLapse {
    first: Puzzle,
    changes: Vec<Change>,
    shown: Puzzle,
    /// How many of the changes have been made.
    position: usize,
}

/// How a seek has changed the table.
pub enum Seek {
    Still,
    Forward(Outcome),
    /// It is another table, of which nothing can be assumed.
    Back,
}

impl TimeLapse {
    /// `None` if nothing of the solve was kept.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let mut timeline = puzzle.timeline().filter(|it| !it.changes.is_empty())?;
        timeline.drop_idle_moves().ok()?;
        let Timeline { start, changes } = timeline;
        let mut first = puzzle.restarted(start);
        first.entry.open_tray = OpenTray::Closed;
        Some(Self { shown: first.clone(), first, changes, position: 0 })
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.shown
    }

    pub fn steps(&self) -> usize {
        self.changes.len()
    }

    /// The play time at the change on show.
    pub fn seconds(&self) -> f64 {
        self.changes[..self.position]
            .last()
            .map_or(0.0, |change| change.milliseconds as f64 / 1000.0)
    }

    /// A player's share of the score so far. `None` for one who has no part in the solve.
    pub fn points(&self, player: PlayerId) -> Option<i32> {
        let own = self.changes.iter().enumerate().filter(|(_, change)| change.player == player);
        own.map(|(at, change)| if at < self.position { change.points } else { 0 })
            .reduce(i32::saturating_add)
    }

    /// Goes to a share of the way through.
    pub fn seek(&mut self, share: f32) -> Seek {
        let goal = ((share * self.steps() as f32).round() as usize).min(self.steps());
        let goes_back = goal < self.position;
        if goes_back {
            self.shown = self.first.clone();
            self.position = 0;
        }
        let change = Change::merged(&self.changes[self.position..goal]);
        self.position = goal;
        match change.and_then(|change| self.shown.session_mut().apply(change).ok()) {
            _ if goes_back => Seek::Back,
            Some(outcome) => Seek::Forward(outcome),
            None => Seek::Still,
        }
    }
}
