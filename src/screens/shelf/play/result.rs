//! The card that ends a game: how it went, and where to go from there.

use glam::vec2;

use super::chrome::UNDO_KEY;
use super::{Outcome, Play};
use crate::rules::shelf::World;
use crate::rules::shelf::campaign::{self, LEVELS_PER_WORLD};
use crate::screens::shelf::origin::Origin;
use crate::screens::shelf::random::Dealer;
use crate::screens::shelf::wardrobe;
use crate::screens::wording::counted;
use crate::screens::{Context, Screen};
use crate::ui::motion::ease_out;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Align, Button, Control, Font, Rect, Role, Ui, icons};

/// A button, and what it does.
pub type Choice = (Button<'static>, fn(&mut Play, &mut Context));

impl Play {
    /// A title and a line or two about how the game ended.
    pub(super) fn verdict(&self, outcome: Outcome) -> (&'static str, String) {
        let (moves, stars) = (self.game.moves(), self.game.stars());
        let left = counted(self.game.board().items_left(), "item");
        let title = match outcome {
            Outcome::Won => ["Cleared", "Cleared!", "Well sorted!", "Perfect!"][usize::from(stars)],
            Outcome::OutOfMoves => return ("Out of moves", format!("{left} left.")),
            Outcome::OutOfTime => return ("Out of time", format!("{left} left.")),
        };
        let mut text = format!("{} in {}.", counted(stars, "star"), counted(moves, "move"));
        if stars < 3 {
            text += &format!(" Three stars take {}.", self.game.level().thresholds.par());
        }
        match self.earlier_best {
            Some(best) if moves < best.moves => text += " A new best!",
            Some(best) if moves > best.moves => text += &format!(" Your best is {}.", best.moves),
            _ => {}
        }
        (title, text)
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
                Dealer::deal(wardrobe::world_of(self.game.level()), *difficulty, cx);
            }
            (None, _) => self.back(cx),
        }
    }

    fn choices(&self, outcome: Outcome) -> Vec<Choice> {
        let retry =
            |label| (Button::new(label).icon(icons::RESTART), Self::restart as fn(&mut _, &mut _));
        match outcome {
            Outcome::Won => {
                let onward = match (self.next_level(), &self.origin) {
                    (Some((_, 1)), _) => "Next world",
                    (Some(_), _) => "Next level",
                    (None, Origin::Random(_)) => "Another level",
                    (None, Origin::Trial(_)) => "Return to the editor",
                    (None, _) => "Continue",
                };
                vec![(Button::new(onward).icon(icons::PLAY), Self::go_on), retry("Play again")]
            }
            Outcome::OutOfMoves => vec![
                (Button::new("Undo").icon(icons::UNDO).key(UNDO_KEY), Self::undo),
                retry("Retry"),
                (Button::new("Play on, with no limit").quiet(), |_, cx| {
                    cx.settings.shelf_relaxed = true;
                    cx.notify("Relaxed play is on. Settings can turn it off again.");
                }),
            ],
            Outcome::OutOfTime => vec![
                retry("Retry"),
                (Button::new("Play on, untimed").quiet(), |_, cx| cx.settings.shelf_timed = false),
            ],
        }
    }

    /// The first is the likeliest, and has the focus.
    pub(super) fn offer(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        columns: usize,
        choices: Vec<Choice>,
        cx: &mut Context,
    ) {
        let cells = area.grid(columns, TARGET, GAP).enumerate();
        for ((button, act), (index, cell)) in choices.into_iter().zip(cells) {
            let button = if index == 0 { button.primary().autofocus() } else { button };
            if button.show(ui, cell) {
                act(self, cx);
            }
        }
    }

    /// Not modal, so that Back and the settings stay within reach.
    pub(super) fn result(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (Some(since), Some(outcome)) = (self.ended_at, self.outcome(cx)) else { return };
        let ((title, text), choices) = (self.verdict(outcome), self.choices(outcome));
        let (won, width) = (outcome == Outcome::Won, ui.dialog_width(280.0));
        let heights = [
            if won { 76.0 } else { 0.0 },
            48.0,
            ui.paragraph_height(&text, Font::BODY, width) + 16.0,
            choices.len() as f32 * (TARGET + GAP) - GAP,
        ];
        let rise = vec2(0.0, 24.0 * (1.0 - ease_out(ui.clock.progress(since, 0.25))));
        let size = vec2(width, heights.iter().sum()) + 40.0;
        let card = self.camera.window.centred(size).moved(rise).kept_inside(ui.screen()).rounded();
        ui.block(card);
        ui.card(card, 24.0);
        let mut inside = card.inset(20.0, 20.0);
        let [stars, heading, words, buttons] = heights.map(|height| inside.cut_top(height));
        if won {
            ui.stars(stars.inset(0.0, 2.0), self.game.stars(), Some(since + 0.15));
        }
        ui.heading(heading, title, Font::DISPLAY, Align::Centre);
        ui.wrapped(words, &text, Font::BODY, theme::MUTED, Align::Centre);
        ui.control(Control::new(Role::Text, &text, words));
        self.offer(ui, buttons, 1, choices, cx);
        if won {
            ui.confetti(ui.screen(), since);
        }
    }
}
