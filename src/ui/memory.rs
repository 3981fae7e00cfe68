//! What the kit remembers from one pass to the next. Controls are known by their ids.

use std::collections::HashMap;

use super::Measure;
use super::font::Widths;
use super::guard::TapGuard;

#[derive(Debug)]
pub struct Memory {
    /// The control under the mouse, and since when.
    pub hovered: Option<(String, f64)>,
    pub pressed: Option<String>,
    /// The control that shows the keyboard's focus.
    pub focused: Option<String>,
    /// How far each list is scrolled.
    pub scrolled: HashMap<String, f32>,
    /// The disabled control that was last pressed, and when.
    pub(super) refused: Option<(String, f64)>,
    /// The dialogs and menus that are open, and since when.
    pub(super) opened: HashMap<String, f64>,
    pub(super) guard: TapGuard,
    pub(super) widths: Widths,
}

impl Memory {
    pub fn new(measure: Measure) -> Self {
        Self {
            hovered: None,
            pressed: None,
            focused: None,
            scrolled: HashMap::new(),
            refused: None,
            opened: HashMap::new(),
            guard: TapGuard::default(),
            widths: Widths::new(measure),
        }
    }

    /// Whether a press of the pointer came too soon after a guarded control appeared.
    pub fn is_stray_tap(&self, id: &str, pressed_at: f64) -> bool {
        self.guard.ignores(id, pressed_at)
    }
}
