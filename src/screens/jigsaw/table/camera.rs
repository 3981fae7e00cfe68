//! Which part of the table is on screen.

use glam::{Affine2, DAffine2, DMat2, DVec2, Vec2};

use crate::rules::jigsaw::{Bounds, Pose};
use crate::ui::motion::ease_in_out;
use crate::ui::{Clock, Rect};

const NEAREST: f64 = 4.0;
const FURTHEST: f64 = 0.1;
const FIT_MARGIN: f32 = 16.0;
const TRAVEL_SECONDS: f32 = 0.25;

/// Maps the table to a surface: the screen in CSS pixels, or a layer in its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub scale: f64,
    /// Where the table's origin lands.
    pub origin: DVec2,
}

impl View {
    /// The view at `scale` that puts a point of the table on a point of the surface.
    pub fn pinning(scale: f64, table: DVec2, surface: Vec2) -> Self {
        Self { scale, origin: surface.as_dvec2() - table * scale }
    }

    pub fn fitting(bounds: Bounds, area: Rect) -> Self {
        let scale = (area.size().max(Vec2::ONE).as_dvec2() / bounds.size()).min_element();
        Self::pinning(scale.min(NEAREST), bounds.middle(), area.centre())
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        let scale = self.scale + (other.scale - self.scale) * share;
        Self { scale, origin: self.origin.lerp(other.origin, share) }
    }

    pub fn point(self, table: DVec2) -> Vec2 {
        (table * self.scale + self.origin).as_vec2()
    }

    pub fn table_point(self, surface: Vec2) -> DVec2 {
        (surface.as_dvec2() - self.origin) / self.scale
    }

    pub fn rect(self, bounds: Bounds) -> Rect {
        Rect { min: self.point(bounds.min), max: self.point(bounds.max) }
    }

    pub fn bounds(self, rect: Rect) -> Bounds {
        Bounds { min: self.table_point(rect.min), max: self.table_point(rect.max) }
    }

    /// The same view in the pixels of a layer whose top left is at `corner`.
    pub fn in_layer(self, corner: Vec2, pixel_ratio: f32) -> Self {
        let ratio = f64::from(pixel_ratio);
        Self { scale: self.scale * ratio, origin: (self.origin - corner.as_dvec2()) * ratio }
    }

    /// From picture pixels to the surface, for pieces that lie at `pose`.
    pub fn placement(self, pose: Pose) -> Affine2 {
        self.turned(pose.turn.direction(), DVec2::ZERO, pose.offset)
    }

    /// The same for any `direction` of turn, with a picture point pinned to a table point.
    pub fn turned(self, direction: DVec2, picture: DVec2, table: DVec2) -> Affine2 {
        let axes = DMat2::from_cols(direction, direction.perp()) * self.scale;
        let exact = DAffine2::from_mat2_translation(
            axes,
            table * self.scale + self.origin - axes * picture,
        );
        Affine2::from_mat2_translation(exact.matrix2.as_mat2(), exact.translation.as_vec2())
    }
}

pub struct Camera {
    pub view: View,
    /// The part of the screen that shows the table.
    pub area: Rect,
    /// The player has not zoomed or panned since everything was fitted.
    pub fitted: bool,
    /// When the view last changed.
    pub moved_at: f64,
    travel: Option<(View, View, f64)>,
}

fn fit(content: Bounds, area: Rect) -> View {
    View::fitting(content, area.inset(FIT_MARGIN, FIT_MARGIN))
}

impl Camera {
    pub fn new(area: Rect, content: Bounds, saved: Option<(DVec2, f64)>) -> Self {
        let view = match saved {
            Some((middle, scale)) => View::pinning(scale.min(NEAREST), middle, area.centre()),
            None => fit(content, area),
        };
        Self { view, area, fitted: saved.is_none(), moved_at: f64::NEG_INFINITY, travel: None }
    }

    pub fn saved(&self) -> Option<(DVec2, f64)> {
        (!self.fitted).then(|| (self.view.table_point(self.area.centre()), self.view.scale))
    }

    pub fn visible(&self) -> Bounds {
        self.view.bounds(self.area)
    }

    pub fn resize(&mut self, area: Rect, content: Bounds) {
        *self = Self::new(area, content, self.saved());
    }

    /// Takes a new area without a jump: a view that shows everything glides to do so again, and
    /// any other stays where it is.
    pub fn make_way(&mut self, area: Rect, content: Bounds, now: f64) {
        (self.area, self.moved_at) = (area, now);
        if self.fitted {
            self.fit(content, now);
        }
    }

    /// Shows everything at once, with no travel.
    pub fn jump_to_fit(&mut self, content: Bounds) {
        *self = Self::new(self.area, content, None);
    }

    pub fn fit(&mut self, content: Bounds, now: f64) {
        self.travel = Some((self.view, fit(content, self.area), now));
        self.fitted = true;
    }

    /// Brings `bounds` into view, if it is not there, by as small a change as will do.
    pub fn reveal(&mut self, bounds: Bounds, now: f64) {
        let target = self.target();
        if self.area.covers(target.rect(bounds)) {
            return;
        }
        let room = self.area.inset(self.area.width() / 10.0, self.area.height() / 10.0);
        let scale = target.scale.min(View::fitting(bounds, room).scale);
        let zoomed = View::pinning(scale, bounds.middle(), target.point(bounds.middle()));
        let middle = zoomed.rect(bounds).kept_inside(room).centre();
        self.travel = Some((self.view, View::pinning(scale, bounds.middle(), middle), now));
        self.fitted = false;
    }

    fn target(&self) -> View {
        self.travel.map_or(self.view, |(_, to, _)| to)
    }

    fn zoomed(&self, from: View, about: Vec2, factor: f64, content: Bounds) -> View {
        let furthest = FURTHEST.min(fit(content, self.area).scale).min(from.scale);
        View::pinning(
            (from.scale * factor).clamp(furthest, NEAREST),
            from.table_point(about),
            about,
        )
    }

    pub fn zoom(&mut self, about: Vec2, factor: f64, content: Bounds, now: f64) {
        self.set(self.zoomed(self.view, about, factor, content), now);
    }

    /// An eased step, for a button or a key.
    pub fn zoom_step(&mut self, about: Vec2, factor: f64, content: Bounds, now: f64) {
        self.travel = Some((self.view, self.zoomed(self.target(), about, factor, content), now));
        self.fitted = false;
    }

    pub fn pan(&mut self, by: Vec2, now: f64) {
        self.set(View { origin: self.view.origin + by.as_dvec2(), ..self.view }, now);
    }

    fn set(&mut self, view: View, now: f64) {
        (self.view, self.moved_at, self.fitted, self.travel) = (view, now, false, None);
    }

    /// Moves a travel on, and keeps some of `limits` in view so that the table cannot be lost.
    pub fn update(&mut self, limits: Bounds, clock: &Clock) {
        if let Some((from, to, since)) = self.travel {
            let share = f64::from(ease_in_out(clock.progress(since, TRAVEL_SECONDS)));
            self.view = if share < 1.0 { from.towards(to, share) } else { to };
            self.moved_at = clock.now;
            self.travel.take_if(|_| share >= 1.0);
        }
        let middle = self.view.table_point(self.area.centre());
        let kept = middle.clamp(limits.min, limits.max);
        // Rounding can leave a view that was just put at the limit a hair beyond it.
        if !kept.abs_diff_eq(middle, 1e-6) {
            self.view = View::pinning(self.view.scale, kept, self.area.centre());
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::{dvec2, vec2};

    use super::*;

    const CONTENT: Bounds = Bounds { min: DVec2::ZERO, max: dvec2(6000.0, 4000.0) };

    fn camera(width: f32) -> Camera {
        Camera::new(Rect::new(0.0, 56.0, width, 744.0), CONTENT, None)
    }

    #[test]
    fn zooming_keeps_the_point_under_the_cursor() {
        let (mut camera, cursor) = (camera(1280.0), vec2(300.0, 500.0));
        let before = camera.view.table_point(cursor);
        camera.zoom(cursor, 3.0, CONTENT, 0.0);
        assert!(camera.view.table_point(cursor).abs_diff_eq(before, 1e-6));
    }

    #[test]
    fn a_view_that_is_held_at_the_limit_stands_still() {
        for step in 1..200 {
            let mut camera = camera(1280.0);
            camera.zoom(Vec2::ZERO, 1.0 + f64::from(step) / 77.0, CONTENT, 0.0);
            camera.pan(vec2(-1e5, -1e5), 0.0);
            camera.update(CONTENT, &Clock::default());
            let held = camera.view;
            assert!(held.table_point(camera.area.centre()).abs_diff_eq(CONTENT.max, 1e-6));
            camera.update(CONTENT, &Clock::default());
            assert_eq!(camera.view, held);
        }
    }

    #[test]
    fn zoom_runs_from_a_tenth_to_fourfold_and_further_out_only_to_fit() {
        let ends = |mut camera: Camera| {
            [1e6, 1e-6].map(|factor| {
                camera.zoom(Vec2::ZERO, factor, CONTENT, 0.0);
                camera.view.scale
            })
        };
        assert_eq!(ends(camera(1280.0)), [4.0, 0.1]);
        assert_eq!(ends(camera(332.0)), [4.0, 0.05]);
    }
}
