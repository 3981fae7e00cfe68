//! The squared distances by which two sides are compared, and the index that keeps them unique.

use std::collections::HashMap;
use std::iter::successors;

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
/// refuses a few signatures that would do. They are filed by cell, so that a check takes no longer
/// in a large cut.
pub struct SignatureIndex {
    /// The band, the longer distance, and the entry that was last in the same cell before it.
    entries: Vec<(i64, i64, Option<u32>)>,
    last_in_cell: HashMap<(i64, i64), u32>,
}

/// Far wider than the tolerance, so that most checks look into one cell alone.
fn cell_of(band: i64, longer: i64) -> (i64, i64) {
    (band >> 6, longer >> 14)
}

impl SignatureIndex {
    pub fn with_room_for(count: usize) -> Self {
        Self { entries: Vec::with_capacity(count), last_in_cell: HashMap::with_capacity(count) }
    }

    /// Takes the signature unless it is symmetric or could match another, either way round.
    pub fn admit(&mut self, signature: Signature) -> bool {
        let [a, b] = signature.to_s_point;
        let (band, longer) = (a.min(b) / SHAPE_TOLERANCE, a.max(b));
        let [low, high] = [-1, 1].map(|by| cell_of(band + by, longer + by * SHAPE_TOLERANCE));
        let mut cells = (low.0..=high.0).flat_map(|x| (low.1..=high.1).map(move |y| (x, y)));
        let is_rival = |(other_band, other_longer): (i64, i64)| {
            (other_band - band).abs() <= 1 && (other_longer - longer).abs() <= SHAPE_TOLERANCE
        };
        if signature.matches(signature.reversed())
            || cells.any(|it| self.filed_in(it).any(is_rival))
        {
            return false;
        }
        let earlier = self.last_in_cell.insert(cell_of(band, longer), self.entries.len() as u32);
        self.entries.push((band, longer, earlier));
        true
    }

    fn filed_in(&self, cell: (i64, i64)) -> impl Iterator<Item = (i64, i64)> {
        let entry = |number: u32| self.entries[number as usize];
        let last = self.last_in_cell.get(&cell).copied().map(entry);
        successors(last, move |(.., earlier)| earlier.map(entry))
            .map(|(band, longer, _)| (band, longer))
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::rules::random::seeded;

    /// Saved cuts are checked by the index, so what it admits must never narrow.
    #[test]
    fn the_index_refuses_just_what_a_search_of_all_would() {
        let mut random = seeded(1);
        for start in [0, 1 << 32, 1 << 47] {
            let (mut index, mut admitted) =
                (SignatureIndex::with_room_for(0), Vec::<(i64, i64)>::new());
            for _ in 0..3000 {
                let [a, b] = [(); 2].map(|()| start + random.random_range(0..50_000));
                let (band, longer) = (a.min(b) / 256, a.max(b));
                let is_far =
                    |it: &(i64, i64)| (it.0 - band).abs() > 1 || (it.1 - longer).abs() > 256;
                let is_free = (a - b).abs() > 256 && admitted.iter().all(is_far);
                assert_eq!(index.admit(Signature { length: 0, to_s_point: [a, b] }), is_free);
                admitted.extend(is_free.then_some((band, longer)));
            }
            assert!((500..2500).contains(&admitted.len()));
        }
    }
}
