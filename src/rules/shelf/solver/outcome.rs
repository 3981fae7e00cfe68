//! How one search ended.

use super::position::Step;

pub enum Outcome {
    Won(Vec<Step>),
    /// There is no win as short as was asked for.
    Exhausted,
    /// It found no win, but did not try everything.
    GaveUp,
}
