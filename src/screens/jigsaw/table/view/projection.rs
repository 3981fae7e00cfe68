//! From the table's coordinates to those of a surface, and back.

use std::f64::consts::{PI, TAU};

use glam::{Affine2, DAffine2, DMat2, DVec2, Vec2};

use crate::rules::jigsaw::{Bounds, Pose};
use crate::ui::Rect;

/// The closest zoom of a picture with no detail beyond the table's, in CSS pixels to a picture pixel.
pub const MAX_SCALE: f64 = 4.0;

/// Maps the table to a surface: the screen in CSS pixels, or a layer in its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    pub scale: f64,
    /// Where the table's origin lands.
    pub origin: DVec2,
}

impl Projection {
    /// The projection at `scale` that puts a point of the table on a point of the surface.
    pub fn pinning(scale: f64, table: DVec2, surface: Vec2) -> Self {
        Self { scale, origin: surface.as_dvec2() - table * scale }
    }

    pub fn fitting(bounds: Bounds, area: Rect) -> Self {
        let scale = (area.size().max(Vec2::ONE).as_dvec2() / bounds.size()).min_element();
        Self::pinning(scale.min(MAX_SCALE), bounds.middle(), area.centre())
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

    /// The same projection in the pixels of a layer whose top left is at `corner`.
    pub fn in_layer(self, corner: Vec2, pixel_ratio: f32) -> Self {
        let ratio = f64::from(pixel_ratio);
        Self { scale: self.scale * ratio, origin: (self.origin - corner.as_dvec2()) * ratio }
    }

    /// From picture pixels to the surface, for pieces that lie at `pose`.
    pub fn placement(self, pose: Pose) -> Affine2 {
        self.turned(pose.turn.direction(), DVec2::ZERO, pose.offset)
    }

    /// Part of the way between two poses, turning the short way round about `middle`.
    pub fn placement_between(self, middle: DVec2, from: Pose, to: Pose, share: f64) -> Affine2 {
        // The small excess sends a half turn clockwise, whatever the rounding.
        let turn =
            (to.turn.radians() - from.turn.radians() + PI - 1e-3).rem_euclid(TAU) - PI + 1e-3;
        let at = from.to_table(middle).lerp(to.to_table(middle), share);
        self.turned(DVec2::from_angle(from.turn.radians() + turn * share), middle, at)
    }

    /// A placement for any `direction` of turn, with a picture point pinned to a table point.
    fn turned(self, direction: DVec2, picture: DVec2, table: DVec2) -> Affine2 {
        let axes = DMat2::from_cols(direction, direction.perp()) * self.scale;
        let exact = DAffine2::from_mat2_translation(
            axes,
            table * self.scale + self.origin - axes * picture,
        );
        Affine2::from_mat2_translation(exact.matrix2.as_mat2(), exact.translation.as_vec2())
    }
}
