//! Undo and redo, for anything whose changes can be taken back step by step.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Way {
    Undo,
    Redo,
}

/// A step is whatever takes one change back. Only the latest `MOST` are remembered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History<Step, const MOST: usize> {
    /// By `Way`, with the next step last.
    steps: [VecDeque<Step>; 2],
}

impl<Step, const MOST: usize> Default for History<Step, MOST> {
    fn default() -> Self {
        Self { steps: Default::default() }
    }
}

impl<Step, const MOST: usize> History<Step, MOST> {
    /// Notes a new change, after which nothing can be redone.
    pub fn push(&mut self, step: Step) {
        let [undo, redo] = &mut self.steps;
        redo.clear();
        if undo.len() >= MOST {
            undo.pop_front();
        }
        undo.push_back(step);
    }

    /// The last step, for a new change that belongs to it.
    pub fn amend(&mut self) -> Option<&mut Step> {
        let [undo, redo] = &mut self.steps;
        redo.clear();
        undo.back_mut()
    }

    pub fn can_go(&self, way: Way) -> bool {
        !self.steps[way as usize].is_empty()
    }

    /// The step that [`Self::go`] would give.
    pub fn next(&self, way: Way) -> Option<&Step> {
        self.steps[way as usize].back()
    }

    /// Forgets the oldest steps to undo, but not the last, until their sizes add up to `most`.
    pub fn forget_beyond(&mut self, most: usize, size: impl Fn(&Step) -> usize) {
        let undo = &mut self.steps[Way::Undo as usize];
        let mut total: usize = undo.iter().map(&size).sum();
        while total > most && undo.len() > 1 {
            total -= undo.pop_front().as_ref().map_or(0, &size);
        }
    }

    /// Those to undo and those to redo.
    pub fn steps_mut(&mut self) -> impl Iterator<Item = &mut Step> {
        self.steps.iter_mut().flatten()
    }

    /// The step to carry out. Its inverse then goes to [`Self::went`].
    pub fn go(&mut self, way: Way) -> Option<Step> {
        self.steps[way as usize].pop_back()
    }

    pub fn went(&mut self, way: Way, inverse: Step) {
        self.steps[1 - way as usize].push_back(inverse);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all_the_way(history: &mut History<i32, 3>, way: Way) -> Vec<i32> {
        std::iter::from_fn(|| history.go(way).inspect(|step| history.went(way, -step))).collect()
    }

    #[test]
    fn the_latest_steps_go_both_ways_until_a_new_change() {
        let mut history = History::default();
        (1..=4).for_each(|step| history.push(step));
        assert_eq!(all_the_way(&mut history, Way::Undo), [4, 3, 2]);
        assert_eq!(all_the_way(&mut history, Way::Redo), [-2, -3, -4]);
        all_the_way(&mut history, Way::Undo);
        history.push(5);
        assert!(history.can_go(Way::Undo) && !history.can_go(Way::Redo));
    }

    #[test]
    fn large_steps_push_out_the_oldest_but_never_the_last() {
        for (most, kept) in [(9, &[4, 3, 2][..]), (8, &[4, 3]), (1, &[4])] {
            let mut history = History::default();
            (2..=4).for_each(|step| history.push(step));
            history.forget_beyond(most, |step| *step as usize);
            assert_eq!(all_the_way(&mut history, Way::Undo), kept);
        }
    }
}
