//! What a move, an undo, a hint and the end of a game each set off.

use glam::Vec2;

use super::advice::Advice;
use super::animated_board::{AnimatedBoard, Flight};
use super::hand::Hand;
use super::{Outcome, Play, lessons};
use crate::rules::shelf::{Event, Move, Refusal, Slot, Status};
use crate::save::shelf::Best;
use crate::screens::shelf::origin::Origin;
use crate::screens::shelf::painter::ITEM;
use crate::screens::wording::counted;
use crate::screens::{Context, Haptic};
use crate::sound::Sound;
use crate::ui::Rect;

impl Play {
    /// Makes the move or shows why not. The item sets off from `from`, on the stage.
    pub(super) fn try_move(&mut self, step: Move, from: Vec2, cx: &mut Context) {
        let since = cx.clock.now;
        let events = match self.game.play(step) {
            Ok(events) => events,
            Err(refusal) => {
                self.shown.flight = Some(Flight { from, to: step.from, since });
                return self.refuse(refusal, step.to, cx);
            }
        };
        self.quiet_at = self.shown.follow(&events, cx);
        self.shown.flight = Some(Flight { from, to: step.to, since });
        self.advice.follow(step, self.game.board());
        let won = self.game.status() == Status::Won;
        self.teacher.watch(&events, won, cx);
        if won {
            let win = Best::of_win(self.game.stars(), self.game.moves(), false);
            self.earlier_best = self.origin.record(self.game.level(), win, &mut cx.store);
        }
        cx.announce(self.narrate(&events));
        self.board_changed(cx);
    }

    pub(super) fn refuse(&mut self, refusal: Refusal, at: Slot, cx: &mut Context) {
        let reason = match refusal {
            Refusal::Locked { shelf } => {
                let matches = self.game.board().shelves()[shelf].matches_to_open();
                format!("That shelf is locked. Matches to go: {matches}.")
            }
            Refusal::Occupied => "That slot is taken.".into(),
            Refusal::Tied => "That item is tied down. Bring two more to it.".into(),
            Refusal::NotAccepted { .. } => "That shelf takes only the item on its sign.".into(),
            Refusal::NothingToTake => "That slot is empty.".into(),
            Refusal::PutBack | Refusal::NoSuchSlot | Refusal::GameOver => {
                cx.play_sound(Sound::PutDown);
                return cx.announce("Put back.");
            }
        };
        self.shown.faces[at.shelf].refused_at = cx.clock.now;
        cx.play_sound(Sound::Refuse);
        cx.vibrate(Haptic::Light);
        cx.announce(reason);
    }

    fn narrate(&self, events: &[Event]) -> String {
        let sentences = events.iter().filter_map(|event| match *event {
            Event::Moved { item, to, .. } => {
                Some(format!("{} to shelf {}.", self.costume(item).name, to.shelf + 1))
            }
            Event::Matched { item, .. } => Some(format!("{} matched.", self.costume(item).name)),
            Event::Advanced { shelf, .. } => Some(format!("New row on shelf {}.", shelf + 1)),
            Event::Unlocked { shelf } => Some(format!("Shelf {} unlocked.", shelf + 1)),
            Event::Vanished { shelf } => Some(format!("Shelf {} is gone.", shelf + 1)),
            Event::LockCounted { .. } => None,
        });
        let count = format!("Move {}.", self.game.moves());
        sentences.chain([count]).collect::<Vec<_>>().join(" ")
    }

    fn board_changed(&mut self, cx: &mut Context) {
        (self.hint, self.loss, self.remark, self.look) = (None, None, None, 0);
        self.stirred_at = cx.clock.now;
        self.keep_cursor_on_a_shelf();
        self.save(cx);
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        self.tick(cx);
        let Some(step) = self.game.undo() else { return };
        self.hand.grip = None;
        self.shown = AnimatedBoard::new(self.game.board());
        let from = self.slot_centre(step.to);
        self.shown.flight = Some(Flight { from, to: step.from, since: cx.clock.now });
        self.advice = Advice::new(self.game.board());
        cx.play_sound(Sound::Undo);
        cx.announce(format!("Undone. {} made.", counted(self.game.moves(), "move")));
        self.board_changed(cx);
    }

    pub(super) fn restart(&mut self, cx: &mut Context) {
        let fresh = Self::start(self.origin.clone(), self.game.level().clone());
        cx.announce("Restarted.");
        cx.show(Self { way_back: self.way_back.take(), ..fresh });
    }

    /// The layers that there are to look past. A lock counts as one.
    pub(super) fn deepest_look(&self) -> usize {
        let faces = self.shown.faces.iter();
        faces.map(|face| face.behind.len() + usize::from(face.lock > 0)).max().unwrap_or(0)
    }

    pub(super) fn look_deeper(&mut self, cx: &mut Context) {
        self.shown.catch_up(cx);
        self.hand.grip = None;
        self.look = (self.look + 1) % (self.deepest_look() + 1);
        cx.learn(lessons::LOOK);
        cx.play_sound(Sound::Slide);
        cx.announce(self.look_text().unwrap_or("Back at the front.".into()));
    }

    pub(super) fn look_text(&self) -> Option<String> {
        let (look, deepest) = (self.look, self.deepest_look());
        (look > 0).then(|| format!("Looking behind: {look} of {deepest}. Tap a shelf to return."))
    }

    /// A world's opener shows its first move unasked, to a player who has yet to make a match.
    fn is_guiding(&self, cx: &Context) -> bool {
        matches!(self.origin, Origin::Campaign(_, 1)) && self.teacher.is_on_first_lesson(cx)
    }

    /// Gives the solver its slice, unless that would make an animation stutter for nothing.
    pub(super) fn advise(&mut self, cx: &mut Context) {
        if self.outcome(cx).is_some() || cx.paused {
            return;
        }
        let (now, asked) = (cx.clock.now, self.advice.asked_at.is_some());
        if self.advice.is_thinking(now) && (asked || !self.shown.is_waiting()) {
            self.advice.think();
        }
        if self.advice.is_thinking(now) {
            cx.clock.busy();
        } else if asked || (self.hint.is_none() && self.is_guiding(cx)) {
            self.advice.asked_at = None;
            self.give_hint(asked, cx);
        }
        let loss = self.advice.loss(&self.game);
        if let Some(loss) = loss.filter(|_| self.loss != loss) {
            cx.announce(loss.text(&self.game));
        }
        self.loss = loss;
    }

    fn give_hint(&mut self, aloud: bool, cx: &mut Context) {
        self.hint = self.advice.hint(self.game.board()).map(|hint| (hint, cx.clock.now));
        if !aloud {
            return;
        }
        let Some((hint, _)) = self.hint else {
            cx.play_sound(Sound::Refuse);
            if let Some(loss) = self.loss {
                cx.announce(loss.text(&self.game));
            }
            return;
        };
        let Move { from, to } = hint.step;
        self.look = 0;
        for end in [to, from] {
            self.camera.reveal(Rect::around(self.slot_centre(end), ITEM * 1.5));
        }
        cx.play_sound(Sound::Hint);
        cx.announce(format!("Hint: move {} to shelf {}.", self.describe(from), to.shelf + 1));
    }

    /// Brings the result on once the last move has been shown, and takes it away after an undo.
    pub(super) fn conclude(&mut self, cx: &mut Context) {
        let Some(outcome) = self.outcome(cx) else {
            self.ended_at = None;
            return;
        };
        if self.ended_at.is_some() {
            return;
        }
        (self.hand, self.hint, self.look) = (Hand::default(), None, 0);
        if cx.clock.now < self.quiet_at {
            return cx.clock.busy_until(self.quiet_at);
        }
        self.ended_at = Some(cx.clock.now);
        let won = outcome == Outcome::Won;
        cx.play_sound(if won { Sound::Victory } else { Sound::Fail });
        cx.vibrate(if won { Haptic::Success } else { Haptic::Medium });
        cx.announce(self.result_card(outcome).spoken());
    }
}
