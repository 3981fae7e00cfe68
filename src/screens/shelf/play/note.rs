//! What the note beside the shelves says of a proved loss, a hint, Look or a file's warning.

use super::advice::{Advice, Hint};
use super::aim::Aim;
use super::look::Look;
use crate::rules::shelf::Game;
use crate::ui::{Clock, Note, icons, theme};

/// How long a warning stays, in play time.
const WARNING_SECONDS: f64 = 6.0;

/// What cannot wait, even if it makes the stage scroll.
pub fn urgent(advice: &Advice, aim: Aim) -> Option<Note> {
    match advice.loss() {
        Some(loss) => Some(Note::new(loss.text(aim.game), icons::WARNING, theme::RED)),
        None => Some(Note::new(caveat(advice.hint()?, aim)?, icons::HINT, theme::YELLOW)),
    }
}

/// What comes before a lesson, where there is room for either.
pub fn passing(look: &Look, warning: Option<&str>, game: &Game, clock: &Clock) -> Option<Note> {
    if let Some(text) = look.text(game.board()) {
        return Some(Note::new(text, icons::EYE, theme::BLUE));
    }
    let text = warning.filter(|_| game.seconds() < WARNING_SECONDS)?;
    clock.wake_at(clock.now + WARNING_SECONDS - game.seconds());
    Some(Note::new(text, icons::WARNING, theme::YELLOW))
}

/// What a hint's arrow alone does not say.
fn caveat(Hint { step, win_in, .. }: Hint, Aim { game, view }: Aim) -> Option<String> {
    let left = game.limit().map(|limit| limit.saturating_sub(game.moves()) as usize);
    match win_in {
        None => Some(t!("no-win-was-found-in").into()),
        Some(moves) if left.is_some_and(|left| moves > left) => {
            Some(t!("best-win-found-takes", moves))
        }
        _ if view.is_on_stage(game, step.from) && view.is_on_stage(game, step.to) => None,
        _ => Some(t!("one-these-shelves-out").into()),
    }
}
