//! Where the chrome goes. Stages are tall, so it moves aside or thins before they must scroll.

use glam::Vec2;

use crate::ui::Rect;
use crate::ui::theme::{BAR, GAP, TARGET};

pub const METER: f32 = 40.0;
pub const SLIM_BAR: f32 = TARGET + 4.0;
const NOTE: f32 = 72.0;
const TOOL_RAIL: f32 = TARGET + 40.0;

#[derive(Clone, Copy, Debug)]
pub enum Arrangement {
    /// A wide window: the score at the left and the tools at the right.
    Rails { score: Rect, tools: Rect },
    /// An upright one: the score above and the tools below.
    Bars,
    /// An upright one with no height to spare: one bar for both.
    Slim,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub arrangement: Arrangement,
    pub stage: Rect,
    /// The stage, and any room beneath it that is kept for a note.
    pub notes: Rect,
}

impl Layout {
    /// `needed` is the least room in which the stage need not scroll.
    pub fn new(screen: Rect, needed: Vec2) -> Self {
        let mut stage = screen;
        let arrangement = if screen.width() >= 640.0 && screen.width() >= screen.height() * 1.15 {
            let roomy = screen.width() >= 1100.0;
            let score = stage.cut_left(if roomy { 260.0 } else { 220.0 });
            let tools = stage.cut_right(if roomy { 260.0 } else { TOOL_RAIL });
            Arrangement::Rails { score, tools }
        } else if screen.height() - (2.0 * BAR + GAP + METER + NOTE) >= needed.y {
            stage.cut_top(BAR + METER);
            stage.cut_bottom(BAR + GAP);
            Arrangement::Bars
        } else {
            stage.cut_top(SLIM_BAR);
            Arrangement::Slim
        };
        let notes = stage;
        if matches!(arrangement, Arrangement::Bars) {
            stage.cut_bottom(NOTE);
        }
        Self { arrangement, stage, notes }
    }
}
