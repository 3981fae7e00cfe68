//! Upright rectangles, exact turns, and the poses that carry pieces onto the table.

use glam::{DVec2, dvec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: DVec2,
    pub max: DVec2,
}

impl Bounds {
    /// Holds nothing, and changes nothing in a union.
    pub const EMPTY: Self = Self { min: DVec2::INFINITY, max: DVec2::NEG_INFINITY };

    /// The rectangle between any two opposite corners.
    pub fn between(a: DVec2, b: DVec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    pub fn centred(middle: DVec2, size: DVec2) -> Self {
        Self { min: middle - size / 2.0, max: middle + size / 2.0 }
    }

    /// The square that holds a circle.
    pub fn around(point: DVec2, radius: f64) -> Self {
        Self { min: point - radius, max: point + radius }
    }

    pub fn of_points(points: impl IntoIterator<Item = DVec2>) -> Self {
        Self::of_all(points.into_iter().map(|point| Self { min: point, max: point }))
    }

    pub fn of_all(parts: impl IntoIterator<Item = Self>) -> Self {
        parts.into_iter().fold(Self::EMPTY, Self::union)
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    pub fn middle(self) -> DVec2 {
        (self.min + self.max) / 2.0
    }

    pub fn area(self) -> f64 {
        self.size().max(DVec2::ZERO).element_product()
    }

    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    pub fn meets(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    pub fn contains(self, point: DVec2) -> bool {
        self.min.cmple(point).all() && point.cmple(self.max).all()
    }

    pub fn encloses(self, other: Self) -> bool {
        self.contains(other.min) && self.contains(other.max)
    }

    /// The shift nearest to `by` that leaves this rectangle inside `limits`.
    pub fn shift_within(self, by: DVec2, limits: Self) -> DVec2 {
        by.min(limits.max - self.max).max(limits.min - self.min)
    }
}

/// A clockwise turn in twelfths of a circle, which holds both quarters and sixths exactly.
/// [`Cut::turn`](super::Cut::turn) makes one from a number of steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn(pub(super) u8);

impl Turn {
    pub const UPRIGHT: Self = Self(0);
    pub(super) const FULL: u8 = 12;

    pub fn radians(self) -> f64 {
        f64::from(self.0) * std::f64::consts::TAU / f64::from(Self::FULL)
    }

    /// Cosine and sine, from a table so that quarter turns are exact on every platform.
    pub fn direction(self) -> DVec2 {
        const C: f64 = 0.866_025_403_784_438_6;
        const COSINES: [f64; 12] = [1.0, C, 0.5, 0.0, -0.5, -C, -1.0, -C, -0.5, 0.0, 0.5, C];
        let at = usize::from(self.0);
        dvec2(COSINES[at % 12], COSINES[(at + 9) % 12])
    }

    pub fn then(self, other: Self) -> Self {
        Self((self.0 + other.0) % Self::FULL)
    }

    pub fn rotate(self, point: DVec2) -> DVec2 {
        self.direction().rotate(point)
    }

    pub fn unrotate(self, point: DVec2) -> DVec2 {
        (self.direction() * dvec2(1.0, -1.0)).rotate(point)
    }
}

/// Where a group lies: a picture point is turned about the origin, then offset.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub turn: Turn,
    pub offset: DVec2,
}

impl Pose {
    /// Upright in the assembly area.
    pub const HOME: Self = Self { turn: Turn::UPRIGHT, offset: DVec2::ZERO };

    /// The pose with this turn that puts a picture point on a table point.
    pub fn pinning(turn: Turn, picture: DVec2, table: DVec2) -> Self {
        Self { turn, offset: table - turn.rotate(picture) }
    }

    pub fn to_table(self, picture: DVec2) -> DVec2 {
        self.turn.rotate(picture) + self.offset
    }

    pub fn to_picture(self, table: DVec2) -> DVec2 {
        self.turn.unrotate(table - self.offset)
    }

    pub fn bounds_to_table(self, picture: Bounds) -> Bounds {
        Bounds::centred(self.to_table(picture.middle()), self.turned_size(picture.size()))
    }

    pub fn bounds_to_picture(self, table: Bounds) -> Bounds {
        Bounds::centred(self.to_picture(table.middle()), self.turned_size(table.size()))
    }

    pub fn shifted(self, by: DVec2) -> Self {
        Self { offset: self.offset + by, ..self }
    }

    /// Turned further about a point of the table.
    pub fn turned(self, by: Turn, pivot: DVec2) -> Self {
        Self { turn: self.turn.then(by), offset: by.rotate(self.offset - pivot) + pivot }
    }

    fn turned_size(self, size: DVec2) -> DVec2 {
        let DVec2 { x: cosine, y: sine } = self.turn.direction().abs();
        dvec2(cosine * size.x + sine * size.y, sine * size.x + cosine * size.y)
    }
}

/// Each side of a closed polygon.
pub(super) fn segments<T: Copy>(polygon: &[T]) -> impl Iterator<Item = [T; 2]> {
    let following = polygon.iter().skip(1).chain(polygon.first());
    polygon.iter().zip(following).map(|(&from, &to)| [from, to])
}

/// Positive for a clockwise polygon.
pub(super) fn signed_area(polygon: &[DVec2]) -> f64 {
    segments(polygon).map(|[from, to]| from.perp_dot(to)).sum::<f64>() / 2.0
}
