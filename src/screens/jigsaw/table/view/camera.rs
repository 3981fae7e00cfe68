//! Which part of the table is on screen.
//!
//! `content` is the assembly area with every piece that shows. The camera stays over it.

use glam::{DVec2, Vec2};

use super::projection::Projection;
use crate::rules::jigsaw::Bounds;
use crate::ui::motion::ease_in_out;
use crate::ui::{Clock, Rect};

/// The furthest zoom, unless fitting everything takes more.
const MIN_SCALE: f64 = 0.1;
const FIT_MARGIN: f32 = 16.0;
const GLIDE_SECONDS: f32 = 0.25;
const REST_SECONDS: f64 = 0.06;

#[derive(Clone, Copy)]
struct Glide {
    from: Projection,
    to: Projection,
    since: f64,
}

pub struct Camera {
    projection: Projection,
    area: Rect,
    /// The greatest scale.
    closest: f64,
    is_fitted: bool,
    moved_at: f64,
    glide: Option<Glide>,
    /// The view to return to, while a held key shows the whole table.
    before_peek: Option<Projection>,
    /// The player cannot pan or zoom.
    is_fixed: bool,
}

fn fitting(content: Bounds, area: Rect) -> Projection {
    Projection::fitting(content, area.inset(FIT_MARGIN, FIT_MARGIN))
}

impl Camera {
    pub fn new(area: Rect, content: Bounds, saved: Option<(DVec2, f64)>, closest: f64) -> Self {
        let projection = match saved {
            Some((middle, scale)) => Projection::pinning(scale.min(closest), middle, area.centre()),
            None => fitting(content, area),
        };
        Self {
            projection,
            area,
            closest,
            is_fitted: saved.is_none(),
            moved_at: f64::NEG_INFINITY,
            glide: None,
            before_peek: None,
            is_fixed: false,
        }
    }

    pub fn fixed(self, is_fixed: bool) -> Self {
        Self { is_fixed, ..self }
    }

    /// The middle and the zoom, or `None` for a view of everything.
    pub fn saved(&self) -> Option<(DVec2, f64)> {
        (!self.is_fitted).then(|| (self.middle(), self.projection.scale))
    }

    pub fn projection(&self) -> Projection {
        self.projection
    }

    /// The part of the screen that shows the table.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// The part of the table that it shows.
    pub fn visible(&self) -> Bounds {
        self.projection.bounds(self.area)
    }

    pub fn middle(&self) -> DVec2 {
        self.projection.table_point(self.area.centre())
    }

    /// Whether the player has not zoomed or panned since everything was fitted.
    pub fn is_fitted(&self) -> bool {
        self.is_fitted
    }

    /// From this time on the view counts as still, and is worth painting sharp.
    pub fn rests_at(&self) -> f64 {
        self.moved_at + REST_SECONDS
    }

    pub fn resize(&mut self, area: Rect, content: Bounds) {
        *self = Self::new(area, content, self.saved(), self.closest).fixed(self.is_fixed);
    }

    /// Takes a new area without a jump: a view that shows everything glides to do so again, and
    /// any other stays where it is.
    pub fn resize_smoothly(&mut self, area: Rect, content: Bounds, now: f64) {
        self.area = area;
        self.moved_at = now;
        if self.is_fitted {
            self.fit(content, now);
        }
    }

    /// Shows everything at once, with no glide.
    pub fn jump_to_fit(&mut self, content: Bounds) {
        *self = Self::new(self.area, content, None, self.closest).fixed(self.is_fixed);
    }

    pub fn fit(&mut self, content: Bounds, now: f64) {
        self.glide =
            Some(Glide { from: self.projection, to: fitting(content, self.area), since: now });
        self.is_fitted = true;
    }

    /// Shows everything until [`Self::end_peek`].
    pub fn peek(&mut self, content: Bounds, now: f64) {
        if !self.is_fitted {
            self.before_peek = Some(self.target());
            self.fit(content, now);
        }
    }

    pub fn end_peek(&mut self, now: f64) {
        if let Some(before) = self.before_peek.take().filter(|_| self.is_fitted) {
            self.glide_to(before, now);
        }
    }

    /// Fills the view with `bounds`.
    pub fn zoom_to(&mut self, bounds: Bounds, now: f64) {
        self.glide_to(fitting(bounds, self.area), now);
    }

    pub fn centre_on(&mut self, point: DVec2, content: Bounds, now: f64) {
        self.steer(
            Projection::pinning(self.projection.scale, point, self.area.centre()),
            content,
            now,
        );
    }

    /// Brings `bounds` into view, if it is not there, by as small a change as will do.
    pub fn reveal(&mut self, bounds: Bounds, now: f64) {
        let target = self.target();
        if self.area.covers(target.rect(bounds)) {
            return;
        }
        let room = self.area.inset(self.area.width() / 10.0, self.area.height() / 10.0);
        let scale = target.scale.min(Projection::fitting(bounds, room).scale);
        let zoomed = Projection::pinning(scale, bounds.middle(), target.point(bounds.middle()));
        let middle = zoomed.rect(bounds).kept_inside(room).centre();
        self.glide_to(Projection::pinning(scale, bounds.middle(), middle), now);
    }

    pub fn zoom(&mut self, about: Vec2, factor: f64, content: Bounds, now: f64) {
        self.steer(self.zoomed(self.projection, about, factor, content), content, now);
    }

    /// An eased step, for a button or a key.
    pub fn zoom_step(&mut self, about: Vec2, factor: f64, content: Bounds, now: f64) {
        self.glide_to(self.zoomed(self.target(), about, factor, content), now);
    }

    pub fn pan(&mut self, by: Vec2, content: Bounds, now: f64) {
        let origin = self.projection.origin + by.as_dvec2();
        self.steer(Projection { origin, ..self.projection }, content, now);
    }

    /// Moves a glide on.
    pub fn update(&mut self, clock: &Clock) {
        let Some(Glide { from, to, since }) = self.glide else { return };
        let share = f64::from(ease_in_out(clock.progress(since, GLIDE_SECONDS)));
        self.projection = if share < 1.0 { from.towards(to, share) } else { to };
        self.moved_at = clock.now;
        self.glide.take_if(|_| share >= 1.0);
    }

    fn target(&self) -> Projection {
        self.glide.map_or(self.projection, |glide| glide.to)
    }

    fn glide_to(&mut self, to: Projection, now: f64) {
        if !self.is_fixed {
            self.glide = Some(Glide { from: self.projection, to, since: now });
            self.is_fitted = false;
        }
    }

    fn zoomed(&self, from: Projection, about: Vec2, factor: f64, content: Bounds) -> Projection {
        let least = MIN_SCALE.min(fitting(content, self.area).scale).min(from.scale);
        let scale = (from.scale * factor).clamp(least, self.closest);
        Projection::pinning(scale, from.table_point(about), about)
    }

    /// Follows a gesture, but keeps the middle over the content so that no swipe can lose the
    /// puzzle. A middle that is off the content already may only come nearer.
    fn steer(&mut self, wanted: Projection, content: Bounds, now: f64) {
        if self.is_fixed {
            return;
        }
        let before = self.middle();
        let allowed = content.union(Bounds::around(before, 0.0));
        let middle = wanted.table_point(self.area.centre());
        let kept = middle.clamp(allowed.min, allowed.max);
        if kept == middle {
            self.projection = wanted;
        } else if wanted.scale != self.projection.scale || !kept.abs_diff_eq(before, 1e-6) {
            self.projection = Projection::pinning(wanted.scale, kept, self.area.centre());
        }
        self.moved_at = now;
        self.is_fitted = false;
        self.glide = None;
    }
}

#[cfg(test)]
mod tests {
    use glam::{dvec2, vec2};

    use super::*;

    const CONTENT: Bounds = Bounds { min: DVec2::ZERO, max: dvec2(6000.0, 4000.0) };

    fn camera(width: f32) -> Camera {
        Camera::new(Rect::new(0.0, 56.0, width, 744.0), CONTENT, None, 4.0)
    }

    #[test]
    fn zooming_keeps_the_point_under_the_cursor() {
        let (mut camera, cursor) = (camera(1280.0), vec2(300.0, 500.0));
        let before = camera.projection.table_point(cursor);
        camera.zoom(cursor, 3.0, CONTENT, 0.0);
        assert!(camera.projection.table_point(cursor).abs_diff_eq(before, 1e-6));
    }

    #[test]
    fn no_pan_takes_the_middle_off_the_content_and_there_the_view_stands_still() {
        for step in 1..200 {
            let mut camera = camera(1280.0);
            camera.zoom(Vec2::ZERO, 1.0 + f64::from(step) / 77.0, CONTENT, 0.0);
            camera.pan(vec2(-1e5, -1e5), CONTENT, 0.0);
            let held = camera.projection;
            assert!(camera.middle().abs_diff_eq(CONTENT.max, 1e-6));
            camera.pan(vec2(-50.0, -7.0), CONTENT, 0.0);
            assert_eq!(camera.projection, held);
        }
    }

    #[test]
    fn a_view_that_the_content_has_left_does_not_jump_after_it() {
        let mut camera = camera(1280.0);
        let shrunk = Bounds { min: DVec2::ZERO, max: dvec2(100.0, 100.0) };
        let before = camera.projection.origin;
        camera.pan(vec2(10.0, 0.0), shrunk, 0.0);
        assert!(camera.projection.origin.abs_diff_eq(before + dvec2(10.0, 0.0), 1e-6));
    }

    #[test]
    fn zoom_runs_from_a_tenth_to_fourfold_and_further_out_only_to_fit() {
        let ends = |mut camera: Camera| {
            [1e6, 1e-6].map(|factor| {
                camera.zoom(Vec2::ZERO, factor, CONTENT, 0.0);
                camera.projection.scale
            })
        };
        assert_eq!(ends(camera(1280.0)), [4.0, 0.1]);
        assert_eq!(ends(camera(332.0)), [4.0, 0.05]);
    }
}
