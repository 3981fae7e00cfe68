//! Where the chrome and a note go. Stages are tall, so the chrome moves aside or thins before they
//! must scroll, and a note never lies over them.

use glam::{Vec2, vec2};

use super::stage_view::StageView;
use crate::ui::theme::{BAR, GAP, MARGIN, TARGET};
use crate::ui::{Note, Rect, Ui};

pub const METER: f32 = 40.0;
pub const SLIM_METER: f32 = 26.0;
pub const SLIM_BAR: f32 = TARGET + 4.0;
const SCORE_CARD: f32 = 144.0;
/// The score's rail takes the width that the stage can spare, within these bounds.
const SCORE_RAIL: [f32; 2] = [196.0, 260.0];
const TOOL_RAIL: f32 = TARGET + 40.0;
const WIDEST_NOTE: f32 = 440.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrangement {
    /// A wide window: the score at the left with room for a note under it, the tools at the right.
    Rails { score: Rect, aside: Rect, tools: Rect },
    /// An upright one: the score above and the tools below.
    Bars,
    /// An upright one with no height to spare: one bar for both.
    /// The star marks have a row of their own if that can be spared.
    Slim { two_rows: bool },
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub arrangement: Arrangement,
    /// All that the chrome leaves.
    pub body: Rect,
    /// The body, less any room at its foot that is kept for a note.
    stage: Rect,
    needed_height: f32,
}

impl Layout {
    /// `needed` is the least room in which the stage need not scroll.
    pub fn new(screen: Rect, needed: Vec2) -> Self {
        let mut body = screen;
        if screen.width() >= 640.0 && screen.width() >= screen.height() * 1.15 {
            let arrangement = rails(&mut body, needed.x);
            return Self { arrangement, body, stage: body, needed_height: needed.y };
        }
        // A tip takes three lines on a phone, and two on anything wider.
        let note = if screen.width() < WIDEST_NOTE { 100.0 } else { 80.0 };
        let arrangement = if screen.height() - (2.0 * BAR + GAP + METER + note) >= needed.y {
            body.cut_top(BAR + METER);
            body.cut_bottom(BAR + GAP);
            Arrangement::Bars
        } else {
            let two_rows = screen.height() - (SLIM_BAR + SLIM_METER + note) >= needed.y + 2.0 * GAP;
            body.cut_top(if two_rows { SLIM_BAR + SLIM_METER } else { SLIM_BAR });
            Arrangement::Slim { two_rows }
        };
        let stage = { body }.cut_top((body.height() - note).max(needed.y + 2.0 * GAP));
        Self { arrangement, body, stage, needed_height: needed.y }
    }

    /// Whether the note can show without making a stage scroll that would otherwise be whole.
    pub fn has_room_for(&self, ui: &mut Ui, note: &Note) -> bool {
        let fits = |window: Rect| window.height() + 1.0 >= self.needed_height;
        !fits(self.stage) || fits(self.window_beside(ui, note))
    }

    /// Fits the stage, and returns the place of the note: under the shelves, or else beside them.
    pub fn fit(&self, ui: &mut Ui, view: &mut StageView, note: Option<&Note>) -> Option<Rect> {
        view.fit(self.stage, note.map_or(self.stage, |note| self.window_beside(ui, note)));
        let (note, room) = (note?, self.body.inset(GAP, GAP));
        let size = self.size_below(ui, note);
        let top = view.on_screen().max.y.max(view.camera().frame().max.y + MARGIN);
        let corner = vec2(room.centre().x - size.x / 2.0, top);
        let below = Rect::at(corner, size);
        let aside = self.place_aside(ui, note).filter(|_| below.max.y > room.max.y);
        Some(aside.unwrap_or(below.kept_inside(room)))
    }

    /// What a note leaves of the stage's room. One that fits nowhere else takes the stage's foot.
    fn window_beside(&self, ui: &mut Ui, note: &Note) -> Rect {
        if self.place_aside(ui, note).is_some() {
            return self.stage;
        }
        let left = self.body.height() - self.size_below(ui, note).y - 2.0 * GAP;
        { self.stage }.cut_top(left.max(0.0))
    }

    fn size_below(&self, ui: &mut Ui, note: &Note) -> Vec2 {
        note.size(ui, (self.body.width() - 2.0 * GAP).min(WIDEST_NOTE))
    }

    fn place_aside(&self, ui: &mut Ui, note: &Note) -> Option<Rect> {
        let Arrangement::Rails { aside, .. } = self.arrangement else { return None };
        let size = vec2(aside.width(), note.size(ui, aside.width()).y);
        (size.y <= aside.height()).then_some(Rect::at(aside.min, size))
    }
}

/// Takes both rails off `body`.
fn rails(body: &mut Rect, needed_width: f32) -> Arrangement {
    let margin = if body.height() < 500.0 { GAP } else { MARGIN };
    let tools = if body.width() >= 1100.0 {
        body.cut_end(SCORE_RAIL[1]).inset(margin, margin)
    } else {
        body.cut_end(TOOL_RAIL).inset(GAP, margin)
    };
    let width = (body.width() - needed_width - 2.0 * GAP).clamp(SCORE_RAIL[0], SCORE_RAIL[1]);
    let mut aside = body.cut_start(width).inset(margin, margin);
    let score = aside.cut_top(SCORE_CARD);
    aside.cut_top(GAP);
    Arrangement::Rails { score, aside, tools }
}
