//! "Solve": the solver works a slice each frame, and its shortest win sets the stars.

use glam::Vec2;

use super::Editor;
use crate::rules::shelf::solver::{
    DEFAULT_BUDGET, Solution, Solver, Verdict, WORK_PER_MILLISECOND,
};
use crate::rules::shelf::{Board, Thresholds};
use crate::screens::Context;
use crate::screens::wording::counted;
use crate::sound::Sound;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::{Button, Rect, Shortcut, Ui};

const SLICE: u64 = 25 * WORK_PER_MILLISECOND;

fn verdict(solution: &Solution) -> String {
    let moves = counted(solution.moves.len(), "move");
    match solution.verdict {
        Verdict::Optimal => format!("Optimal: {moves}. Stars are set."),
        Verdict::BestKnown => {
            format!("Best known: {moves}, and at least {}. Stars are set.", solution.lower_bound)
        }
        Verdict::Unsolvable => "This level cannot be won. Free some slots.".into(),
        Verdict::Unknown => "No win was found. Try more free slots.".into(),
    }
}

impl Editor {
    pub(super) fn solve_button(&mut self, ui: &mut Ui, row: &mut Rect, cx: &mut Context) {
        let label = if self.solver.is_some() { "Stop" } else { "Solve" };
        let solve = Button::new("Solve")
            .label(label)
            .named(label)
            .key(Shortcut::char('s'))
            .tooltip("Set the stars from the shortest win");
        let cell = row.cut_right(72.0).centred(Vec2::new(72.0, TARGET));
        row.cut_right(GAP);
        if !self.needing_a_sound_level(solve).show(ui, cell) {
            return;
        }
        match self.solver {
            Some(_) => self.finish_solving(cx),
            None => self.solver = Some(Solver::new(&Board::new(self.level()).0, DEFAULT_BUDGET)),
        }
    }

    pub(super) fn keep_solving(&mut self, cx: &mut Context) {
        match self.solver.as_mut().map(|solver| solver.advance(SLICE)) {
            Some(true) => self.finish_solving(cx),
            Some(false) => cx.clock.busy(),
            None => {}
        }
    }

    fn finish_solving(&mut self, cx: &mut Context) {
        let Some(solver) = self.solver.take() else { return };
        let par = solver.solution().par();
        if let Some(par) = par {
            self.edit(cx, |level| level.thresholds = Thresholds::from_par(par));
        }
        let text = verdict(solver.solution());
        cx.play_sound(if par.is_some() { Sound::Star } else { Sound::Refuse });
        cx.announce(&text);
        self.verdict = Some(text);
    }
}
