//! The squared distances by which two sides are compared, and the ledger that keeps them unique.

use std::collections::BTreeSet;

use glam::{DVec2, IVec2};

/// Cuts are stored in whole units of this fraction of a pixel, so squared distances are exact.
/// Fine enough to give 30,000 sides their own signatures even on pieces two pixels wide.
pub const UNITS_PER_PIXEL: f64 = 1024.0;

/// How far two squared distances may differ and still match, in square units.
const SHAPE_TOLERANCE: i64 = 256;

pub fn to_units(point: DVec2) -> IVec2 {
    (point * UNITS_PER_PIXEL + DVec2::splat(0.5).copysign(point)).as_ivec2()
}

pub fn to_pixels(point: IVec2) -> DVec2 {
    point.as_dvec2() / UNITS_PER_PIXEL
}

/// A side's squared length, and the squared distance from each corner to its s-point.
#[derive(Clone, Copy, Debug, Default)]
pub struct Signature {
    length: i64,
    to_s_point: [i64; 2],
}

impl Signature {
    pub fn of(corners: [IVec2; 2], s_point: IVec2) -> Self {
        let squared = |a: IVec2, b: IVec2| a.as_i64vec2().distance_squared(b.as_i64vec2());
        Self {
            length: squared(corners[0], corners[1]),
            to_s_point: corners.map(|corner| squared(corner, s_point)),
        }
    }

    /// The same side with its corners swapped.
    pub fn reversed(self) -> Self {
        Self { to_s_point: [self.to_s_point[1], self.to_s_point[0]], ..self }
    }

    pub fn matches(self, other: Self) -> bool {
        let close = |a: i64, b: i64| (a - b).abs() <= SHAPE_TOLERANCE;
        close(self.length, other.length)
            && close(self.to_s_point[0], other.to_s_point[0])
            && close(self.to_s_point[1], other.to_s_point[1])
    }
}

/// The signatures in use. It ignores length and rounds the shorter distance to a band, which
/// refuses a few signatures that would do, and makes every check three short look-ups.
#[derive(Default)]
pub struct Ledger(BTreeSet<(i64, i64)>);

impl Ledger {
    /// Takes the signature unless it is symmetric or could match another, either way round.
    pub fn admit(&mut self, signature: Signature) -> bool {
        let [a, b] = signature.to_s_point;
        let (band, longer) = (a.min(b) / SHAPE_TOLERANCE, a.max(b));
        let taken = (band - 1..=band + 1).any(|band| {
            let rivals = (band, longer - SHAPE_TOLERANCE)..=(band, longer + SHAPE_TOLERANCE);
            self.0.range(rivals).next().is_some()
        });
        !taken && !signature.matches(signature.reversed()) && self.0.insert((band, longer))
    }
}
