//! The end of a game: when its card comes on, what that says, and where it leads.

use super::command::{Command, UNDO_KEY};
use super::session::{Outcome, Session};
use crate::screens::shelf::origin::Origin;
use crate::screens::{Context, Haptic};
use crate::sound::Sound;
use crate::ui::{Button, Emblem, Figure, Rect, ResultCard, Ui, icons};

#[derive(Default)]
pub struct Ending {
    /// When the card came on screen.
    shown_at: Option<f64>,
}

impl Ending {
    pub fn is_shown(&self) -> bool {
        self.shown_at.is_some()
    }

    /// Brings the card on at `quiet_at`, once the last move has been shown, and takes it away
    /// when play goes on.
    pub fn update(&mut self, session: &Session, quiet_at: f64, cx: &mut Context) {
        let Some(outcome) = session.outcome(cx) else {
            self.shown_at = None;
            return;
        };
        if self.is_shown() {
            return;
        }
        if cx.clock.now < quiet_at {
            return cx.clock.busy_until(quiet_at);
        }
        self.shown_at = Some(cx.clock.now);
        if is_earned(session, outcome) {
            cx.play_sound(Sound::Victory);
            cx.vibrate(Haptic::Success);
        } else if outcome != Outcome::Won {
            cx.play_sound(Sound::Fail);
            cx.vibrate(Haptic::Medium);
        }
        cx.announce(card(session, outcome).spoken());
    }

    pub fn show(
        &self,
        ui: &mut Ui,
        area: Rect,
        session: &Session,
        cx: &Context,
    ) -> Option<Command> {
        let (since, outcome) = self.shown_at.zip(session.outcome(cx))?;
        let card = ResultCard { since: Some(since), ..card(session, outcome) };
        let chosen = card.show(ui, area, choices(session, outcome));
        if is_earned(session, outcome) {
            ui.confetti(ui.screen(), since);
        }
        chosen
    }
}

/// A level that is empty, or clears itself, is won with nothing to celebrate.
fn is_earned(session: &Session, outcome: Outcome) -> bool {
    outcome == Outcome::Won && session.game().moves() > 0
}

fn card(session: &Session, outcome: Outcome) -> ResultCard {
    let game = session.game();
    let left = game.board().items_left();
    let (title, note) = match outcome {
        Outcome::Won if is_earned(session, outcome) => return win_card(session),
        Outcome::Won if game.level().item_count() == 0 => {
            (t!("nothing-to-sort"), t!("level-no-items").into())
        }
        Outcome::Won => (t!("nothing-to-sort"), t!("this-level-clears-itself").into()),
        Outcome::OutOfMoves => (t!("out-of-moves"), t!("items-left", items = left)),
        Outcome::OutOfTime => (t!("out-of-time"), t!("items-left-play", items = left)),
    };
    ResultCard { title: title.into(), note: Some(note), ..ResultCard::default() }
}

fn win_card(session: &Session) -> ResultCard {
    let win = session.win();
    let made = |remark| Figure::new(t!("move-count", count = win.moves), remark);
    let made = match session.earlier_best() {
        Some(best) if best.hinted && !win.hinted => {
            made(t!("first-without-hints").into()).record(true)
        }
        Some(best) if win.or_better(Some(best)).moves < best.moves => {
            made(t!("new-best").into()).record(true)
        }
        Some(best) => made(t!("best-moves-text", moves = best.moves)),
        None => made(t!("made").into()),
    };
    let title = if win.hinted {
        t!("cleared-with-hints")
    } else {
        [t!("cleared"), t!("cleared-text"), t!("well-sorted"), t!("perfect")]
            [usize::from(win.stars)]
    };
    let par = t!("move-count", count = session.game().level().thresholds.par());
    ResultCard {
        title: title.into(),
        emblem: Some(Emblem::Stars(win.stars)),
        figures: vec![made, Figure::new(par, t!("for-three-stars"))],
        ..ResultCard::default()
    }
}

fn choices(session: &Session, outcome: Outcome) -> Vec<(Button<'static>, Command)> {
    let first = |button: Button<'static>| button.primary().autofocus();
    let retry = Button::new(t!("retry")).icon(icons::RESTART);
    match outcome {
        Outcome::Won => {
            let onward = match (session.origin().next_in_campaign(), session.origin()) {
                (Some((_, 1)), _) => t!("next-world"),
                (Some(_), _) => t!("next-level"),
                (None, Origin::Random(..)) => t!("another-level"),
                (None, Origin::Trial(_)) => t!("return-to-the-editor"),
                (None, _) => t!("continue"),
            };
            let mut choices = vec![
                (first(Button::new(onward).icon(icons::PLAY)), Command::Continue),
                (Button::new(t!("play-again")).icon(icons::RESTART), Command::Restart),
            ];
            let review = Button::new(t!("solution")).named(t!("best-solution")).icon(icons::EYE);
            choices.extend(is_earned(session, outcome).then_some((review, Command::Review)));
            choices
        }
        Outcome::OutOfMoves => vec![
            (first(Button::new(t!("undo")).icon(icons::UNDO).key(UNDO_KEY)), Command::Undo),
            (retry, Command::Restart),
            (Button::new(t!("play-on-no-limit")).label(t!("play-on")), Command::LiftMoveLimit),
        ],
        Outcome::OutOfTime => vec![
            (first(retry), Command::Restart),
            (Button::new(t!("play-on-untimed")).label(t!("play-on")), Command::LiftTimeLimit),
        ],
    }
}
