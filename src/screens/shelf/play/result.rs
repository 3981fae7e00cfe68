//! What the result card says of a level, and where it leads.

use super::chrome::UNDO_KEY;
use super::{Outcome, Play};
use crate::rules::shelf::World;
use crate::rules::shelf::campaign::{self, LEVELS_PER_WORLD};
use crate::screens::shelf::art;
use crate::screens::shelf::origin::Origin;
use crate::screens::shelf::route::ShelfRoute;
use crate::screens::wording::counted;
use crate::screens::{Choice, Context, Route, Screen};
use crate::ui::{Button, Emblem, Figure, ResultCard, Ui, icons, theme};

impl Play {
    pub(super) fn result_card(&self, outcome: Outcome) -> ResultCard {
        let (moves, stars) = (self.game.moves(), self.game.stars());
        let card = |title: &str, note: String| ResultCard {
            title: title.into(),
            note: Some(note),
            since: self.ended_at,
            ..ResultCard::default()
        };
        let left = format!("{} left.", counted(self.game.board().items_left(), "item"));
        let title = match outcome {
            Outcome::Won => ["Cleared", "Cleared!", "Well sorted!", "Perfect!"][usize::from(stars)],
            Outcome::OutOfMoves => {
                return card("Out of moves", left + " Play on to lift the limit.");
            }
            Outcome::OutOfTime => return card("Out of time", left + " Play on to stop the clock."),
        };
        let made = |remark| Figure::new(counted(moves, "move"), remark);
        let made = match self.earlier_best {
            Some(best) if moves < best.moves => made("New best".into()).record(true),
            Some(best) => made(format!("best {}", best.moves)),
            None => made("made".into()),
        };
        let par = counted(self.game.level().thresholds.par(), "move");
        ResultCard {
            emblem: Some(Emblem::Stars(stars)),
            figures: vec![made, Figure::new(par, "for three stars")],
            note: None,
            ..card(title, String::new())
        }
    }

    /// The campaign level after this one, which may be in the next world.
    fn next_level(&self) -> Option<(World, usize)> {
        match self.origin {
            Origin::Campaign(world, number) if number < LEVELS_PER_WORLD => {
                Some((world, number + 1))
            }
            Origin::Campaign(world, _) => Some((*World::ALL.get(world as usize + 1)?, 1)),
            _ => None,
        }
    }

    fn go_on(&mut self, cx: &mut Context) {
        let next = self.next_level().and_then(|(world, number)| {
            Some((Origin::Campaign(world, number), campaign::level(world, number)?))
        });
        match (next, &self.origin) {
            (Some((origin, level)), _) => cx.show(Self::enter(origin, level, cx)),
            (None, Origin::Random(difficulty)) => {
                let (world, difficulty) = (art::world_of(self.game.level()), *difficulty);
                cx.go(Route::Shelf(ShelfRoute::RandomLevel { world, difficulty }));
            }
            (None, _) => self.back(cx),
        }
    }

    fn choices(&self, outcome: Outcome) -> Vec<Choice<Self>> {
        let retry = |label| Button::new(label).icon(icons::RESTART);
        let first = |button: Button<'static>| button.primary().autofocus();
        match outcome {
            Outcome::Won => {
                let onward = match (self.next_level(), &self.origin) {
                    (Some((_, 1)), _) => "Next world",
                    (Some(_), _) => "Next level",
                    (None, Origin::Random(_)) => "Another level",
                    (None, Origin::Trial(_)) => "Return to the editor",
                    (None, _) => "Continue",
                };
                let onward = first(Button::new(onward).icon(icons::PLAY));
                vec![(onward, Self::go_on), (retry("Play again"), Self::restart)]
            }
            Outcome::OutOfMoves => vec![
                (first(Button::new("Undo").icon(icons::UNDO).key(UNDO_KEY)), Self::undo),
                (retry("Retry"), Self::restart),
                (Button::new("Play on, with no limit").label("Play on"), |_, cx| {
                    cx.settings.shelf_relaxed = true;
                    cx.notify("Relaxed play is on. Settings can turn it off again.");
                }),
            ],
            Outcome::OutOfTime => vec![
                (first(retry("Retry")), Self::restart),
                (Button::new("Play on, untimed").label("Play on"), |_, cx| {
                    cx.settings.shelf_timed = false;
                    cx.notify("Timed play is off. Settings can turn it on again.");
                }),
            ],
        }
    }

    pub(super) fn result(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (Some(since), Some(outcome)) = (self.ended_at, self.outcome(cx)) else { return };
        let area = self.camera.window.inset(0.0, theme::GAP);
        if let Some(act) = self.result_card(outcome).show(ui, area, self.choices(outcome)) {
            act(self, cx);
        }
        if outcome == Outcome::Won {
            ui.confetti(ui.screen(), since);
        }
    }
}
