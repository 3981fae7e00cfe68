//! The score: joined pieces, less one for every group after the first.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub points: usize,
    pub total: usize,
}

/// As in `345 / 1000 (34.5%)`. Only a finished puzzle shows 100.0%.
impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { points, total } = *self;
        let most = if points < total { 999 } else { 1000 };
        let tenths = ((points * 1000 + total / 2) / total.max(1)).min(most);
        formatter.write_str(&t!("score", points, total, whole = tenths / 10, tenths = tenths % 10))
    }
}
