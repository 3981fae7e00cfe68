//! "Solve": the solver works a slice each frame, and its shortest win sets the stars.

use super::draft::Draft;
use crate::rules::shelf::solver::{
    DEFAULT_BUDGET, Solution, Solver, Verdict, WORK_PER_MILLISECOND,
};
use crate::rules::shelf::{Board, Thresholds};
use crate::screens::Context;
use crate::sound::Sound;

/// Less than the level tool spends, since someone is waiting.
const BUDGET: u64 = DEFAULT_BUDGET / 4;
const SLICE: u64 = 25 * WORK_PER_MILLISECOND;

/// What the solver said, in full and in a few words.
pub struct Report {
    pub text: String,
    pub brief: String,
}

#[derive(Default)]
pub struct Solving {
    solver: Option<Solver>,
    report: Option<Report>,
    /// The draft's revision that both are about.
    revision: u32,
}

impl Solving {
    pub fn solver(&self, draft: &Draft) -> Option<&Solver> {
        self.solver.as_ref().filter(|_| self.revision == draft.revision())
    }

    pub fn report(&self, draft: &Draft) -> Option<&Report> {
        self.report.as_ref().filter(|_| self.revision == draft.revision())
    }

    pub fn forget_report(&mut self) {
        self.report = None;
    }

    /// The level must have no errors.
    pub fn start(&mut self, draft: &Draft, cx: &mut Context) {
        let solver = Solver::new(&Board::new(draft.level()).0, BUDGET);
        *self = Self { solver: Some(solver), report: None, revision: draft.revision() };
        cx.clock.busy();
    }

    pub fn update(&mut self, draft: &mut Draft, cx: &mut Context) {
        self.solver.take_if(|_| self.revision != draft.revision());
        match self.solver.as_mut().map(|solver| solver.advance(SLICE)) {
            Some(true) => self.stop(draft, cx),
            Some(false) => cx.clock.busy(),
            None => {}
        }
    }

    /// Ends the search with no result. Whether there was one under way.
    pub fn cancel(&mut self, cx: &mut Context) -> bool {
        self.solver.take().inspect(|_| cx.announce(t!("stopped-stars-unchanged"))).is_some()
    }

    /// Ends the search, and makes what use it can of the best win so far.
    pub fn stop(&mut self, draft: &mut Draft, cx: &mut Context) {
        let Some(solver) = self.solver.take() else { return };
        let (solution, finished) = (solver.solution(), solver.is_finished());
        let old = draft.level().thresholds;
        let new = new_thresholds(old, draft.has_stale_stars(), solution, finished);
        if let Some(new) = new {
            draft.confirm_stars(new, cx);
        }
        let stars = match new {
            Some(_) => t!("stars-are-set").into(),
            None => t!("three-stars-stay-at", moves = old.par()),
        };
        let report = report(solution, finished, &stars);
        cx.play_sound(if solution.par().is_some() { Sound::Star } else { Sound::Refuse });
        cx.announce(&report.text);
        *self = Self { solver: None, report: Some(report), revision: draft.revision() };
    }
}

/// A longer win than par says nothing against it, unless a whole search ends in one and that par
/// is either proved out of reach or belongs to an earlier layout.
fn new_thresholds(
    old: Thresholds,
    stale: bool,
    found: &Solution,
    finished: bool,
) -> Option<Thresholds> {
    let par = found.par()?;
    if par == old.par() && !stale {
        // The other three may have been typed.
        return Some(old);
    }
    let old_is_wrong = stale || found.lower_bound > old.par();
    (par <= old.par() || finished && old_is_wrong).then(|| Thresholds::from_par(par))
}

fn report(solution: &Solution, finished: bool, stars: &str) -> Report {
    let (moves, least) = (solution.moves.len(), solution.lower_bound);
    let brief = match solution.verdict {
        Verdict::Optimal => t!("optimal-moves", moves),
        Verdict::BestKnown if finished => t!("best-known", moves),
        Verdict::BestKnown => t!("stopped-at-moves", moves),
        Verdict::Unsolvable => t!("level-cannot-won").into(),
        Verdict::Unknown if finished => t!("no-win-was-found").into(),
        Verdict::Unknown => t!("stopped").into(),
    };
    let (first, second) = match solution.verdict {
        Verdict::BestKnown if finished => (t!("best-known-moves", moves, least), stars),
        Verdict::Optimal | Verdict::BestKnown => (brief.clone(), stars),
        Verdict::Unsolvable => (brief.clone(), t!("free-some-slots")),
        Verdict::Unknown if finished => (brief.clone(), t!("try-more-free-slots")),
        Verdict::Unknown => (t!("stopped-before-any-win").into(), stars),
    };
    Report { text: format!("{first} {second}"), brief }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::shelf::{Move, Slot};

    /// The par after a win of `moves` is found for a level whose par is 54.
    fn par_after(moves: usize, lower_bound: u32, stale: bool, finished: bool) -> u32 {
        let slot = Slot { shelf: 0, slot: 0 };
        let moves = vec![Move { from: slot, to: slot }; moves];
        let found = Solution { verdict: Verdict::BestKnown, lower_bound, moves };
        let old = Thresholds::from_par(54);
        new_thresholds(old, stale, &found, finished).unwrap_or(old).par()
    }

    #[test]
    fn par_rises_only_after_a_whole_search_that_shows_it_to_be_wrong() {
        assert_eq!(par_after(53, 50, false, false), 53);
        assert_eq!(par_after(67, 60, true, false), 54);
        assert_eq!(par_after(56, 54, false, true), 54);
        assert_eq!(par_after(56, 55, false, true), 56);
        assert_eq!(par_after(56, 50, true, true), 56);
    }
}
