//! After a win: the best solution played out, and the move at which the player's own lost par.

use super::animated_board::AnimatedBoard;
use super::arrow::Arrow;
use super::chrome::{Chrome, Tools};
use super::layout::Layout;
use super::narration::Narrator;
use super::scene::{Overlay, Scene};
use super::stage_view::{MotionWatch, StageView, slot_centre};
use crate::rules::shelf::solver::WORK_PER_MILLISECOND;
use crate::rules::shelf::{Game, Hindsight, Move, Slot};
use crate::screens::Context;
use crate::ui::{Button, Input, Note, Shortcut, Ui, icons, theme};

const SLICE: u64 = 8 * WORK_PER_MILLISECOND;
/// How long an arrow shows before its move is made.
const BEAT_SECONDS: f64 = 0.8;

#[derive(Clone, Copy)]
enum Tool {
    Earlier,
    PlayOrPause,
    Later,
    Slip,
}

pub struct Review {
    hindsight: Hindsight,
    /// The win on show. `game` has made the first of its moves.
    script: Vec<Move>,
    /// The script is the player's own game up to the slip.
    follows_player: bool,
    game: Game,
    view: StageView,
    shown: AnimatedBoard,
    motion: MotionWatch,
    is_playing: bool,
    /// When the next move's arrow appears.
    pointed_at: f64,
}

impl Review {
    pub fn new(won: &Game, known_win: Option<Vec<Move>>) -> Self {
        let (mut game, _) = Game::new(won.level().clone());
        game.set_relaxed(true);
        Self {
            hindsight: Hindsight::new(won, known_win),
            script: Vec::new(),
            follows_player: false,
            view: StageView::new(game.stage()),
            shown: AnimatedBoard::new(game.board()),
            game,
            motion: MotionWatch::default(),
            is_playing: true,
            pointed_at: 0.0,
        }
    }

    pub fn input(&mut self, input: Input) {
        self.view.navigate(input);
    }

    pub fn update(&mut self, cx: &mut Context) {
        if !self.hindsight.is_finished() {
            self.hindsight.advance(SLICE);
            cx.clock.busy();
        }
        if let Some(best) = self.hindsight.best().filter(|_| self.script.is_empty()) {
            self.script = best.to_vec();
            self.point(cx.clock.now);
        }
        self.game.pass_untimed(if cx.paused { 0.0 } else { cx.clock.delta.min(0.1).into() });
        self.motion.watch(&self.game, !cx.paused, &cx.clock);
        self.shown.update(cx);
        if self.is_playing && self.next_move().is_some() && !cx.paused {
            if cx.clock.now >= self.pointed_at + BEAT_SECONDS {
                self.play_next(cx);
            }
            cx.clock.wake_at(self.pointed_at + BEAT_SECONDS);
        }
    }

    fn made(&self) -> usize {
        self.game.moves() as usize
    }

    fn next_move(&self) -> Option<Move> {
        self.script.get(self.made()).copied()
    }

    /// The player's own move, while the position before it is on show.
    fn slip_on_show(&self) -> Option<Move> {
        let slip =
            self.hindsight.slip().filter(|it| self.follows_player && it.after == self.made());
        slip.map(|slip| slip.step)
    }

    fn point(&mut self, from: f64) {
        self.pointed_at = from;
        let ends = self.slip_on_show().or(self.next_move()).map(|it| [it.to, it.from]);
        for at in ends.into_iter().flatten().collect::<Vec<Slot>>() {
            self.view.reveal(&self.game, at);
        }
    }

    fn play_next(&mut self, cx: &mut Context) {
        let Some(step) = self.next_move() else { return };
        let start = slot_centre(&self.game, step.from);
        let events = self.game.play(step).expect("the script is a win");
        self.shown.follow(&events, cx);
        self.shown.fly(start, step.to, &cx.clock);
        if !self.is_playing {
            cx.announce(Narrator { game: &self.game, shown: &self.shown }.events(&events));
        }
        self.point(self.shown.quiet_at());
    }

    /// Shows the position after the script's first moves.
    fn jump_to(&mut self, made: usize, now: f64) {
        while self.game.undo().is_some() {}
        for &step in &self.script[..made] {
            self.game.play(step).expect("the script is a win");
        }
        self.shown = AnimatedBoard::new(self.game.board());
        self.point(now);
    }

    fn use_tool(&mut self, tool: Tool, cx: &mut Context) {
        let (was_playing, now) = (std::mem::take(&mut self.is_playing), cx.clock.now);
        match tool {
            Tool::Earlier => self.jump_to(self.made() - 1, now),
            Tool::Later => self.play_next(cx),
            Tool::PlayOrPause if self.next_move().is_none() => {
                self.is_playing = true;
                self.jump_to(0, now);
            }
            Tool::PlayOrPause => (self.is_playing, self.pointed_at) = (!was_playing, now),
            Tool::Slip => {
                let Some(slip) = self.hindsight.slip() else { return };
                (self.script, self.follows_player) = (slip.better, true);
                self.jump_to(slip.after, now);
            }
        }
    }

    fn tools(&self) -> Tools<Tool> {
        let (is_empty, is_over) = (self.script.is_empty(), self.next_move().is_none());
        let (label, icon) = if self.is_playing && !is_over {
            (t!("pause"), icons::PAUSE)
        } else {
            (t!("play-back"), icons::PLAY)
        };
        let earlier = Button::new(t!("earlier")).named(t!("earlier-move")).icon(icons::UNDO);
        let later = Button::new(t!("later-step")).named(t!("later-move")).icon(icons::REDO);
        let play = Button::new(label).icon(icon).key(Shortcut::char('p')).autofocus();
        let slip = Button::new(t!("my-slip")).icon(icons::WARNING);
        vec![
            (earlier.key(Shortcut::char(',')).disabled(self.made() == 0), Tool::Earlier),
            (play.disabled(is_empty), Tool::PlayOrPause),
            (later.key(Shortcut::char('.')).disabled(is_over), Tool::Later),
            (slip.disabled(self.hindsight.slip().is_none()), Tool::Slip),
        ]
    }

    fn note(&self) -> Note {
        if self.slip_on_show().is_some() {
            let text = t!("made-red-move-here");
            return Note::new(text, icons::WARNING, theme::RED);
        }
        let text = match self.hindsight.slip() {
            Some(slip) => t!("game-lost-third-star", after = slip.after + 1),
            None if self.hindsight.made_par() => t!("game-earned-all-three").into(),
            None if self.script.is_empty() => t!("looking-best-solution").into(),
            None if !self.hindsight.is_finished() => t!("looking-through-your-game").into(),
            None => t!("no-single-move-game").into(),
        };
        Note::new(text, icons::INFO, theme::BLUE)
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (layout, note) = (Layout::new(ui.screen(), self.view.needed()), self.note());
        let note_place = layout.fit(ui, &mut self.view, Some(&note));
        let slip = self.slip_on_show().map(|step| (step, theme::RED));
        let arrow = slip.or(self.next_move().map(|step| (step, theme::GREEN)));
        let arrow = arrow.filter(|_| !self.shown.is_waiting());
        let arrow = arrow.map(|(step, color)| Arrow { step, color, since: f64::NEG_INFINITY });
        let overlay = Overlay { arrow, ..Overlay::default() };
        let scene =
            Scene { game: &self.game, view: &self.view, shown: &self.shown, overlay: &overlay };
        scene.draw_stage(ui);
        let detail = if self.script.is_empty() {
            String::new()
        } else {
            t!("move-count", count = self.script.len())
        };
        let chrome = Chrome {
            title: t!("best-solution"),
            detail: &detail,
            game: &self.game,
            time_left: None,
        };
        let tool = chrome.show(ui, layout.arrangement, self.tools(), cx);
        if let Some(place) = note_place {
            note.draw(ui, place);
        }
        scene.draw_loose_items(ui);
        if let Some(tool) = tool {
            self.use_tool(tool, cx);
        }
    }
}
