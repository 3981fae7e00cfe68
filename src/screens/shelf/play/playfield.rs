//! A game on screen. Passes input to the hand, moves to the session, and their results to all
//! that shows them.

use glam::Vec2;

use super::advice::Advice;
use super::aim::Aim;
use super::animated_board::AnimatedBoard;
use super::arrow::Arrow;
use super::hand::{Action, Hand};
use super::layout::Layout;
use super::lessons::{self, Teacher};
use super::look::Look;
use super::narration::Narrator;
use super::note;
use super::scene::{Overlay, Scene};
use super::session::Session;
use super::snapshot::Snapshot;
use super::stage_view::{StageView, slot_centre};
use crate::rules::shelf::{Game, Move, Refusal, Slot};
use crate::screens::Context;
use crate::sound::Sound;
use crate::ui::{Input, Note, Ui, theme};

pub struct Playfield {
    view: StageView,
    shown: AnimatedBoard,
    hand: Hand,
    look: Look,
    advice: Advice,
    teacher: Teacher,
    /// About the level's file. It goes with the first move.
    warning: Option<String>,
}

impl Playfield {
    pub fn new(session: &Session) -> Self {
        let game = session.game();
        Self {
            view: StageView::new(game.stage()),
            shown: AnimatedBoard::new(game.board()),
            hand: Hand::default(),
            look: Look::default(),
            advice: Advice::new(game, &session.known_win().unwrap_or_default()),
            teacher: Teacher::default(),
            warning: None,
        }
    }

    pub fn warn(&mut self, warning: Option<String>) {
        self.warning = warning;
    }

    pub fn reword(&mut self, game: &Game) {
        self.shown.reword(game.board());
        self.warning = None;
    }

    pub fn is_looking(&self) -> bool {
        self.look.is_on()
    }

    /// When the last move's animation is over.
    pub fn quiet_at(&self) -> f64 {
        self.shown.quiet_at()
    }

    pub fn input(&mut self, input: Input, session: &mut Session, cx: &mut Context) {
        let aim = Aim { game: session.game(), view: &self.view };
        if self.look.leave_on(input, aim) {
            return cx.announce(t!("back-at-the-front"));
        }
        match self.hand.handle(input, aim, cx.clock.now) {
            Some(Action::Pass) => self.view.navigate(input),
            Some(action) => self.act(action, session, cx),
            None => {}
        }
    }

    /// Puts back a held item, or else leaves Look. Whether there was either to do.
    pub fn cancel(&mut self, session: &mut Session, cx: &mut Context) -> bool {
        if let Some(action) = self.hand.put_back(Aim { game: session.game(), view: &self.view }) {
            self.act(action, session, cx);
            return true;
        }
        std::mem::take(&mut self.look).is_on()
    }

    fn narrator<'a>(&'a self, game: &'a Game) -> Narrator<'a> {
        Narrator { game, shown: &self.shown }
    }

    fn act(&mut self, action: Action, session: &mut Session, cx: &mut Context) {
        let game = session.game();
        match action {
            Action::Lift(from) => {
                self.shown.lift(from, cx);
                cx.announce(t!("holding-slot", slot = self.narrator(game).slot(from)));
            }
            Action::PutDown { step, start } => self.try_move(step, start, session, cx),
            Action::Refused(refusal, at) => self.refuse(refusal, at, game, cx),
            Action::Point(at) => {
                self.view.reveal(game, at);
                cx.announce(self.narrator(game).slot(at));
            }
            Action::Pass => {}
        }
    }

    /// Makes the move or shows why not. The item sets off from `start`, on the stage.
    fn try_move(&mut self, step: Move, start: Vec2, session: &mut Session, cx: &mut Context) {
        let played = session.play(step, cx);
        let game = session.game();
        match played {
            Ok(events) => {
                self.shown.follow(&events, cx);
                self.shown.fly(start, step.to, &cx.clock);
                self.advice.follow(game);
                self.teacher.watch(&events, game, cx);
                self.hand.keep_cursor_on_a_shelf(Aim { game, view: &self.view });
                self.warning = None;
                cx.announce(self.narrator(game).events(&events));
            }
            Err(refusal) => {
                self.shown.fly(start, step.from, &cx.clock);
                self.refuse(refusal, step.to, game, cx);
            }
        }
    }

    fn refuse(&mut self, refusal: Refusal, at: Slot, game: &Game, cx: &mut Context) {
        if let Some(reason) = self.narrator(game).refusal(refusal) {
            self.shown.refuse(at.shelf, cx);
            cx.announce(reason);
        } else {
            cx.play_sound(Sound::PutDown);
            cx.announce(t!("put-back"));
        }
    }

    pub fn undo(&mut self, session: &mut Session, cx: &mut Context) {
        let Some(step) = session.undo(cx) else { return };
        let game = session.game();
        self.hand.empty();
        self.look.leave();
        self.shown = AnimatedBoard::new(game.board());
        self.shown.fly(slot_centre(game, step.to), step.from, &cx.clock);
        self.advice.follow(game);
        cx.play_sound(Sound::Undo);
        cx.announce(t!("undone-moves-made", moves = game.moves()));
    }

    pub fn look_deeper(&mut self, game: &Game, cx: &mut Context) {
        self.shown.catch_up(cx);
        self.hand.empty();
        self.look.deepen(game.board());
        cx.learn(lessons::LOOK);
        cx.play_sound(Sound::Slide);
        cx.announce(self.look.text(game.board()).unwrap_or(t!("back-at-the-front").into()));
    }

    pub fn ask_for_hint(&mut self, cx: &Context) {
        self.advice.ask(cx.clock.now);
    }

    pub fn update(&mut self, session: &mut Session, cx: &mut Context) {
        self.teacher.choose_lesson(session.game(), cx);
        self.shown.update(cx);
        if session.outcome(cx).is_some() {
            self.hand = Hand::default();
            self.look.leave();
            return;
        }
        if let Some(carried) = self.hand.held().and_then(|held| held.carried) {
            self.view.scroll_at_edges(carried, &cx.clock);
        }
        if cx.paused {
            return;
        }
        if let Some(step) = self.advice.update(session.game(), self.shown.is_waiting(), cx) {
            session.concede(|it| it.hints = true, cx);
            self.look.leave();
            self.view.reveal(session.game(), step.to);
            self.view.reveal(session.game(), step.from);
            cx.announce(self.narrator(session.game()).hint(step));
        }
        if self.teacher.shows_the_way(session.origin(), cx) {
            self.advice.volunteer(session.game(), cx.clock.now);
        }
    }

    pub fn layout(&self, ui: &Ui) -> Layout {
        Layout::new(ui.screen(), self.view.needed())
    }

    /// There is one note at a time: the most pressing.
    fn note(&mut self, ui: &mut Ui, layout: &Layout, game: &Game, cx: &Context) -> Option<Note> {
        note::urgent(&self.advice, Aim { game, view: &self.view }).or_else(|| {
            let mut has_room = |note: &Note| layout.has_room_for(ui, note);
            let passing = note::passing(&self.look, self.warning.as_deref(), game, &cx.clock);
            passing.filter(&mut has_room).or_else(|| self.teacher.tip(has_room, cx))
        })
    }

    /// Draws the stage and its note, then `chrome`, and over both the item in the hand.
    pub fn show<T>(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        cx: &mut Context,
        chrome: impl FnOnce(&mut Ui, &mut Context) -> T,
    ) -> T {
        let (game, layout) = (session.game(), self.layout(ui));
        let playing = session.outcome(cx).is_none();
        let note = playing.then(|| self.note(ui, &layout, game, cx)).flatten();
        let note_place = layout.fit(ui, &mut self.view, note.as_ref());

        let aim = Aim { game, view: &self.view };
        let name = t!("shelves-arrow-keys-move");
        if playing && ui.play_area(name, self.view.camera().window).focused {
            self.hand.show_cursor(aim);
        }
        let hint = self.advice.hint().filter(|_| playing && !self.look.is_on());
        let overlay = Overlay {
            look: self.look.depth(),
            arrow: hint.map(|it| Arrow { step: it.step, color: theme::YELLOW, since: it.given_at }),
            ..self.hand.overlay(aim)
        };
        let scene = Scene { game, view: &self.view, shown: &self.shown, overlay: &overlay };
        scene.draw_stage(ui);
        let answer = chrome(ui, cx);
        if let Some((note, place)) = note.zip(note_place) {
            note.draw(ui, place);
        }
        scene.draw_loose_items(ui);
        answer
    }

    pub fn snapshot<'a>(&'a self, session: &'a Session, cx: &Context) -> Snapshot<'a> {
        let outcome = session.outcome(cx);
        let hint = self.advice.hint().filter(|_| outcome.is_none()).map(|hint| hint.step);
        Snapshot::new(Aim { game: session.game(), view: &self.view }, outcome, hint)
    }
}
