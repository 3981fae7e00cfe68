//! Help: pointing out a mate, placing a piece, and solving while the player watches.

use super::TableScreen;
use crate::rules::jigsaw::{Move, Outcome, PieceId, Scope};
use crate::screens::Context;
use crate::sound::Sound;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::{Button, Ui};

const SLOWEST_PIECES_A_SECOND: f32 = 7.0;
const LONGEST_SECONDS: f32 = 10.0;

pub struct Solving {
    scope: Scope,
    pieces_a_second: f32,
    /// Pieces that are due, of which the whole ones are placed in each frame.
    due: f32,
    clicked_at: f64,
}

impl TableScreen {
    /// For the selected piece, or else for the next that the picture needs.
    pub(super) fn show_mate(&mut self, cx: &mut Context) {
        let Some(piece) = self.selection.lead().or(self.table().next_to_place(Scope::All)) else {
            return;
        };
        let Some(mate) = self.table().mate_for(piece) else { return };
        self.unhide(piece);
        self.unhide(mate);
        self.puzzle.entry.assisted = true;
        self.puzzle.table.raise(mate);
        (self.mates, self.scene_is_stale, self.unsaved) =
            (Some((piece, mate, cx.clock.now)), true, true);
        self.reveal(piece, cx);
        self.reveal(mate, cx);
        if self.table().is_shown(piece) && self.table().is_shown(mate) {
            let both = self.table().piece_bounds(piece).union(self.table().piece_bounds(mate));
            self.camera.reveal(both, cx.clock.now);
        }
        cx.play_sound(Sound::Hint);
        cx.announce("A mate is marked with a ring.");
    }

    /// The selected piece if it is loose, and else the next that the picture needs.
    pub(super) fn place_one(&mut self, cx: &mut Context) {
        let table = self.table();
        let is_unplaced = |piece: &PieceId| table.is_loose(*piece) && !table.is_home(*piece);
        let Some(piece) =
            self.selection.lead().filter(is_unplaced).or(table.next_to_place(Scope::All))
        else {
            return;
        };
        cx.play_sound(Sound::Hint);
        cx.announce("Placed");
        self.play(Move::Place { piece }, cx);
        self.unhide(piece);
        self.select(Vec::new());
        self.reveal(piece, cx);
    }

    pub(super) fn start_solving(&mut self, scope: Scope, cx: &mut Context) {
        let (cut, score) = (self.table().cut(), self.table().score());
        if self.table().next_to_place(scope).is_none() {
            return cx.notify("The border is complete already.");
        }
        let count =
            if scope == Scope::All { score.total - score.points } else { cut.border().len() };
        let pieces_a_second = (count as f32 / LONGEST_SECONDS).max(SLOWEST_PIECES_A_SECOND);
        self.solving = Some(Solving { scope, pieces_a_second, due: 1.0, clicked_at: 0.0 });
        self.mates = None;
        self.select(Vec::new());
        self.camera.fit(self.table().bounds(), cx.clock.now);
        self.puzzle.table.begin_step();
        cx.announce("Solving. Any key or press stops it.");
    }

    pub(super) fn offer_to_stop(&mut self, ui: &mut Ui) {
        let place = self.camera.area.inset(0.0, GAP).cut_bottom(TARGET).narrowed(160.0);
        if self.solving.is_some() && Button::new("Stop solving").primary().show(ui, place) {
            self.stop_solving();
        }
    }

    /// Whether it was under way.
    pub(super) fn stop_solving(&mut self) -> bool {
        self.solving.take().map(|_| self.puzzle.table.end_step()).is_some()
    }

    pub(super) fn go_on_solving(&mut self, cx: &mut Context) {
        let Some(solving) = self.solving.as_mut().filter(|_| !cx.paused) else { return };
        cx.clock.busy();
        solving.due += solving.pieces_a_second * cx.clock.delta.min(0.25);
        let (scope, count) = (solving.scope, solving.due as usize);
        solving.due = solving.due.fract();
        if count > 0 && cx.clock.now > solving.clicked_at + 0.12 {
            solving.clicked_at = cx.clock.now;
            cx.play_sound(Sound::PutDown);
        }
        let mut placed = Outcome::default();
        for _ in 0..count {
            let Some(piece) = self.table().next_to_place(scope) else { break };
            let Ok(outcome) = self.puzzle.table.play(Move::Place { piece }) else { break };
            placed.moved.extend(outcome.moved);
            placed.regrouped.extend(outcome.regrouped);
        }
        if placed.changed() {
            self.follow(placed, cx);
        }
        if self.table().next_to_place(scope).is_none() {
            self.stop_solving();
            cx.announce(self.table().score().to_string());
        }
    }
}
