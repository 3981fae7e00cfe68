//! From stage units to the screen: fits a stage into a window, and scrolls what does not fit.

use glam::{IVec2, Vec2, vec2};

use crate::rules::shelf::{Area, SLOT_WIDTH};
use crate::ui::{Color, Rect, Ui, theme};

/// The scale at which a slot is 32 pixels wide. Play never goes below it.
pub const PLAYABLE: f32 = 32.0 / SLOT_WIDTH;
/// The most that a window is left unfilled for a small level, as stage units across it.
const LEAST_SPAN: f32 = 720.0;
const MOST_ZOOM: f32 = 3.0;

pub fn rect_of(area: Area) -> Rect {
    Rect { min: area.min, max: area.max }
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub window: Rect,
    /// Pixels to a stage unit.
    pub scale: f32,
    /// The part of the stage that can be shown.
    subject: Rect,
    /// How much larger than fitted the player has made it.
    zoom: f32,
    /// Pixels from the top left, which therefore stays put when the window changes.
    scrolled: Vec2,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            window: Rect::UNIT,
            scale: 1.0,
            subject: Rect::UNIT,
            zoom: 1.0,
            scrolled: Vec2::ZERO,
        }
    }
}

impl Camera {
    /// Gives up its margins before it goes below `least_scale`, and scrolls only after that.
    pub fn fit(&mut self, subject: Rect, window: Rect, least_scale: f32) {
        let margin = (window.size().min_element() * 0.03).min(24.0);
        let room = window.inset(margin, margin).size() / subject.size().max(Vec2::ONE);
        let largest = window.size().min_element().max(480.0) / LEAST_SPAN;
        self.scale = room.min_element().min(largest).max(least_scale) * self.zoom;
        (self.subject, self.window) = (subject, window);
        self.scroll(Vec2::ZERO);
    }

    /// How far the subject can be scrolled each way from the middle.
    pub fn slack(&self) -> Vec2 {
        let over = (self.subject.size() * self.scale - self.window.size()) / 2.0;
        Vec2::select(over.cmpgt(Vec2::splat(0.5)), over + theme::GAP, Vec2::ZERO)
    }

    /// From the window's centre to the subject's, in pixels.
    fn pan(&self) -> Vec2 {
        self.slack() - self.scrolled
    }

    /// Moves the subject by `by` pixels. Whether it moved at all.
    pub fn scroll(&mut self, by: Vec2) -> bool {
        let before = self.scrolled;
        self.scrolled = (before - by).min(2.0 * self.slack()).max(Vec2::ZERO);
        self.scrolled != before
    }

    /// Enlarges by `factor` around a point on screen, but never to less than what was fitted.
    pub fn zoom(&mut self, around: Vec2, factor: f32) {
        let (anchor, zoom) = (self.to_stage(around), (self.zoom * factor).clamp(1.0, MOST_ZOOM));
        self.scale *= zoom / self.zoom;
        self.zoom = zoom;
        self.scroll(around - self.point(anchor));
    }

    /// Scrolls no further than it takes to bring `part` of the stage into the window.
    pub fn reveal(&mut self, part: Rect) {
        let rect = self.rect(part).grown(theme::GAP);
        self.scroll(rect.kept_inside(self.window).min - rect.min);
    }

    pub fn point(&self, on_stage: Vec2) -> Vec2 {
        self.window.centre() + self.pan() + (on_stage - self.subject.centre()) * self.scale
    }

    pub fn rect(&self, on_stage: Rect) -> Rect {
        Rect::at(self.point(on_stage.min), on_stage.size() * self.scale)
    }

    pub fn to_stage(self, point: Vec2) -> Vec2 {
        (point - self.window.centre() - self.pan()) / self.scale + self.subject.centre()
    }

    /// The subject on screen.
    pub fn frame(&self) -> Rect {
        self.rect(self.subject)
    }

    pub fn draw_scroll_bars(&self, ui: &mut Ui) {
        let (window, slack) = (self.window.inset(3.0, 3.0), self.slack());
        let track = self.frame().grown(14.0).intersection(window);
        for axis in (0..2).filter(|&axis| slack[axis] > 0.0) {
            let length = track.size()[axis];
            let (mut size, mut corner) = (Vec2::splat(6.0), track.max - 6.0);
            size[axis] = (length * length / (length + 2.0 * slack[axis])).max(24.0);
            let share = self.scrolled[axis] / slack[axis] / 2.0;
            corner[axis] = track.min[axis] + (length - size[axis]) * share;
            ui.fill(Rect::at(corner, size).grown(1.0), 4.0, Color::WHITE.faded(0.8));
            ui.fill(Rect::at(corner, size), 3.0, theme::SURFACE);
        }
    }
}

/// The nearest of `places` that an arrow key leads to, with sideways distance counting more.
pub fn neighbour<T>(
    from: Vec2,
    arrow: IVec2,
    places: impl Iterator<Item = (T, Vec2)>,
) -> Option<T> {
    let costs = places.filter_map(|(place, at)| {
        let offset = vec2((at - from).dot(arrow.as_vec2()), (at - from).perp_dot(arrow.as_vec2()));
        (offset.x > 20.0).then_some((place, offset.x + 3.0 * offset.y.abs()))
    });
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tall_stage_keeps_its_slots_playable_and_scrolls_to_both_ends() {
        let (stage, window) =
            (Rect::new(0.0, -400.0, 1000.0, 2200.0), Rect::new(0.0, 0.0, 600.0, 390.0));
        let mut camera = Camera::default();
        camera.fit(stage, window, PLAYABLE);
        assert_eq!(camera.scale, PLAYABLE);
        assert!(
            window.contains(camera.point(stage.min)) && !window.contains(camera.point(stage.max))
        );
        camera.reveal(Rect::around(stage.max, Vec2::ZERO));
        assert!(window.contains(camera.point(stage.max)));
        assert!(!camera.scroll(vec2(50.0, -50.0)));
    }
}
