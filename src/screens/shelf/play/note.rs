//! The one note beside the shelves: a proved loss, a word on a hint, a file's warning or a lesson.

use glam::vec2;

use super::Play;
use super::advice::Hint;
use super::layout::{Arrangement, Layout};
use crate::screens::Context;
use crate::screens::wording::counted;
use crate::ui::theme::{self, GAP, MARGIN};
use crate::ui::{Note, Rect, Ui, icons};

/// In play time.
const REMARK_SECONDS: f64 = 6.0;

impl Play {
    /// What the arrow alone does not say.
    fn caveat(&self, Hint { step, win_in }: Hint) -> Option<String> {
        let left = self.game.limit().map(|limit| limit.saturating_sub(self.game.moves()) as usize);
        match win_in {
            None => Some("No win was found in time, so this move is a guess.".into()),
            Some(moves) if left.is_some_and(|left| moves > left) => Some(format!(
                "The best win found takes {}, which is over the limit. Undo may help.",
                counted(moves, "more move")
            )),
            _ if self.is_on_stage(step.from) && self.is_on_stage(step.to) => None,
            _ => Some("One of these shelves is out of sight. It is on its way.".into()),
        }
    }

    /// The most pressing thing to say. Where it would cover shelves, only what cannot wait.
    fn note(&self, covers_shelves: bool, cx: &Context) -> Option<Note> {
        if let Some(loss) = self.loss {
            return Some(Note::new(loss.text(&self.game), icons::WARNING, theme::RED));
        }
        if let Some(text) = self.hint.and_then(|(hint, _)| self.caveat(hint)) {
            return Some(Note::new(text, icons::HINT, theme::YELLOW));
        }
        if covers_shelves {
            return None;
        }
        if let Some(text) = self.look_text() {
            return Some(Note::new(text, icons::EYE, theme::BLUE));
        }
        if let Some(text) = self.remark.as_ref().filter(|_| self.game.seconds() < REMARK_SECONDS) {
            cx.clock.wake_at(cx.clock.now + REMARK_SECONDS - self.game.seconds());
            return Some(Note::new(text, icons::WARNING, theme::YELLOW));
        }
        Some(Note::tip(self.teacher.lesson(cx)?.text))
    }

    /// Under the shelves where there is room, else `aside`, else over the stage's lower edge.
    pub(super) fn draw_note(
        &self,
        ui: &mut Ui,
        layout: &Layout,
        aside: Option<Rect>,
        cx: &Context,
    ) {
        let note = self.note(matches!(layout.arrangement, Arrangement::Slim), cx);
        let Some(note) = note.filter(|_| self.outcome(cx).is_none()) else { return };
        let room = layout.notes.inset(GAP, GAP);
        let size = note.size(ui, room.width().min(440.0));
        let below = vec2(room.centre().x - size.x / 2.0, self.camera.frame().max.y + MARGIN);
        match aside {
            Some(aside) if below.y + size.y > room.max.y => note.draw_atop(ui, aside),
            _ => note.draw(ui, Rect::at(below, size).kept_inside(room)),
        }
    }
}
