//! How a run of the tool ends.

/// Ordered so that the worst of a run is its exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Success,
    FaultyLevel,
    WrongCall,
}
