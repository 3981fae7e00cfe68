//! Help that solves the border, or everything, while the player watches. It is one step to undo.

use crate::rules::jigsaw::{Move, Request, Scope, Table, next_to_place};
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::screens::jigsaw::table::view::PlayerView;
use crate::sound::Sound;

const SLOWEST_PIECES_A_SECOND: f32 = 7.0;
const LONGEST_SECONDS: f32 = 10.0;
const SECONDS_BETWEEN_SOUNDS: f64 = 0.12;

pub struct Solving {
    scope: Scope,
    pieces_a_second: f32,
    /// Pieces that are due, of which the whole ones are placed in each frame.
    due: f32,
    /// When a piece was last heard; `None` until the first is placed.
    sounded_at: Option<f64>,
}

impl Solving {
    /// `None` if there is nothing to solve.
    pub fn start(
        table: &Table,
        view: &mut PlayerView,
        scope: Scope,
        cx: &mut Context,
    ) -> Option<Self> {
        if next_to_place(table, scope).is_none() {
            cx.notify(t!("border-complete-already"));
            return None;
        }
        let count = match scope {
            Scope::All => table.score().total - table.score().points,
            Scope::Border => table.cut().border().len(),
        };
        view.shown_mate = None;
        view.selection.clear();
        view.fit_all(cx.clock.now);
        cx.announce(t!("solving-any-key-or"));
        let pieces_a_second = (count as f32 / LONGEST_SECONDS).max(SLOWEST_PIECES_A_SECOND);
        Some(Self { scope, pieces_a_second, due: 1.0, sounded_at: None })
    }

    /// Places the pieces that are due. Whether more are to come.
    pub fn advance(
        &mut self,
        puzzle: &mut Puzzle,
        view: &mut PlayerView,
        cx: &mut Context,
    ) -> bool {
        cx.clock.busy();
        self.due += self.pieces_a_second * cx.clock.delta.min(0.25);
        let count = self.due as usize;
        self.due = self.due.fract();
        if count == 0 {
            return true;
        }
        let place = Move::PlaceNext { scope: self.scope, count };
        let request = match self.sounded_at {
            Some(_) => Request::Continue(vec![place]),
            None => Request::Step(vec![Move::ClearAssemblyArea, place]),
        };
        let Ok(Some(mut outcome)) = puzzle.submit(view.player, request) else { return false };
        // Every seam flashing would hide the picture that is growing.
        outcome.seams.clear();
        view.follow(puzzle.table(), &outcome, None, &cx.clock);
        if self.sounded_at.is_none_or(|at| cx.clock.now > at + SECONDS_BETWEEN_SOUNDS) {
            self.sounded_at = Some(cx.clock.now);
            cx.play_sound(Sound::PutDown);
        }
        next_to_place(puzzle.table(), self.scope).is_some()
    }
}
