//! The page's size, visibility and preferences, and the game's clock, which stands still while it is hidden.

use glam::Vec2;

use crate::host::{Effect, PageAdjustments};
use crate::screens::Context;
use crate::ui::Rect;

pub struct Window {
    area: Rect,
    visible: bool,
    system_reduces_motion: bool,
    system_wants_contrast: bool,
    /// What the page was last told.
    adjustments: Option<PageAdjustments>,
    /// The host's clock at the last frame.
    last_host_time: Option<f64>,
}

impl Window {
    pub fn new(area: Rect) -> Self {
        Self {
            area,
            visible: true,
            system_reduces_motion: false,
            system_wants_contrast: false,
            adjustments: None,
            last_host_time: None,
        }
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

    pub fn set_contrast(&mut self, high: bool) {
        self.system_wants_contrast = high;
    }

    /// Puts the player's settings and the system's preferences into effect.
    pub fn apply_preferences(&mut self, is_in_game: bool, cx: &mut Context) {
        cx.clock.reduced_motion = self.system_reduces_motion || cx.settings.reduce_motion;
        cx.high_contrast = self.system_wants_contrast || cx.settings.high_contrast;
        // The ear takes a gain that falls with the square for an even scale.
        let gain = |volume: u8| (f32::from(volume.min(100)) / 100.0).powi(2);
        let adjustments = PageAdjustments {
            zoom: f32::from(cx.settings.size.clamp(100, 200)) / 100.0,
            music_gain: gain(cx.settings.music_volume),
            effects_gain: gain(cx.settings.effects_volume),
            keep_awake: cx.settings.keep_awake && is_in_game && !cx.paused,
        };
        if self.adjustments.replace(adjustments) != Some(adjustments) {
            cx.effects.push(Effect::Adjust(adjustments));
        }
    }

    pub fn advance_clock(&mut self, host_time: f64, cx: &mut Context) {
        let elapsed = host_time - self.last_host_time.replace(host_time).unwrap_or(host_time);
        let elapsed = if self.visible { elapsed.max(0.0) } else { 0.0 };
        cx.clock.now += elapsed;
        cx.clock.delta = elapsed as f32;
    }
}
