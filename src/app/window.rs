//! The page's size and visibility, and the game's clock, which stands still while it is hidden.

use glam::Vec2;

use crate::screens::Context;
use crate::ui::Rect;

pub struct Window {
    area: Rect,
    visible: bool,
    system_reduces_motion: bool,
    /// The host's clock at the last frame.
    last_host_time: Option<f64>,
}

impl Window {
    pub fn new(area: Rect) -> Self {
        Self { area, visible: true, system_reduces_motion: false, last_host_time: None }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn is_visible(&self) -> bool {
        self.visible
    }

    pub fn set_visible(&mut self, visible: bool) {
        self.visible = visible;
    }

    pub fn set_viewport(&mut self, size: Vec2, system_reduces_motion: bool) {
        self.area = Rect::at(Vec2::ZERO, size.max(Vec2::ONE));
        self.system_reduces_motion = system_reduces_motion;
    }

    pub fn reduces_motion(&self, cx: &Context) -> bool {
        self.system_reduces_motion || cx.settings.reduce_motion
    }

    pub fn advance_clock(&mut self, host_time: f64, cx: &mut Context) {
        let elapsed = host_time - self.last_host_time.replace(host_time).unwrap_or(host_time);
        let elapsed = if self.visible { elapsed.max(0.0) } else { 0.0 };
        cx.clock.now += elapsed;
        cx.clock.delta = elapsed as f32;
    }
}
