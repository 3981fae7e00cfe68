//! Painting that was sent off and may not be done yet. Without a GPU, the page waits for all of it
//! whenever the canvas changes, so the canvas is left alone until a large backlog is through.

use piecebox::host::Rect;
use piecebox::host::messages::{Command, IsDrawing};

use super::page::{query, tell};

/// A quad takes about as long to set up as this many pixels take to paint.
const PIXELS_PER_QUAD: f32 = 200.0;
/// More would hold up the page for longer than two frames.
const MOST_PIXELS: f32 = 500_000.0;
/// Painting that never lets up must still be seen.
const MOST_WAITS_IN_A_ROW: u8 = 2;

#[derive(Default)]
pub struct Backlog {
    /// The work that was sent since the canvas was last shown.
    pixels: f32,
    /// Work was sent in this frame.
    has_grown: bool,
    waits: u8,
}

pub fn start_drawing() {
    tell(&Command::StartDrawing);
}

impl Backlog {
    pub fn add(&mut self, quads: usize, region: Rect) {
        self.pixels += quads as f32 * PIXELS_PER_QUAD + region.area();
        self.has_grown = true;
    }

    /// Starts to wait for the backlog if it is large, and returns whether it is.
    pub fn begin_wait(&mut self) -> bool {
        let must_wait = self.pixels > MOST_PIXELS && self.waits < MOST_WAITS_IN_A_ROW;
        if must_wait {
            start_drawing();
            *self = Self { waits: self.waits + 1, ..Self::default() };
        }
        must_wait
    }

    pub fn is_waited_for(&self) -> bool {
        self.waits > 0
    }

    pub fn is_still_drawing(&self) -> bool {
        self.is_waited_for() && query::<IsDrawing>().0
    }

    /// Showing the canvas clears the backlog. Without that, the browser must be told to start on it.
    pub fn end_frame(&mut self, is_canvas_drawn: bool) {
        if self.has_grown && !is_canvas_drawn {
            start_drawing();
        }
        *self = Self { pixels: if is_canvas_drawn { 0.0 } else { self.pixels }, ..Self::default() };
    }
}
