//! The Shelf sort levels that the player has built.

use serde::{Deserialize, Serialize};

use super::Record;
use super::shelf::Best;
use crate::rules::shelf::Level;
use crate::rules::shelf::format::is_well_formed;

/// One of "My levels". It may be unfinished, and so have errors.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OwnLevel {
    pub level: Level,
    /// Seconds since 1970.
    pub changed: u64,
    pub best: Option<Best>,
}

impl OwnLevel {
    pub const PREFIX: &str = "shelf/level/";

    pub fn key(id: &str) -> String {
        format!("{}{id}", Self::PREFIX)
    }
}

impl Record for OwnLevel {
    const WHAT: &str = "level of your own";

    fn owns(key: &str) -> bool {
        key.starts_with(Self::PREFIX)
    }

    fn check(&self) -> Result<(), String> {
        match self.level.shelves.iter().position(|shelf| !is_well_formed(shelf)) {
            Some(index) => Err(format!("shelf {} has an impossible shape", index + 1)),
            None => self.best.iter().try_for_each(Best::check),
        }
    }

    /// Two versions of a level cannot be merged: the editor then keeps its own as a copy.
    fn merge(self, stored: Self) -> Option<Self> {
        let best = self.best.map(|best| best.or_better(stored.best)).or(stored.best);
        (self.level == stored.level).then_some(Self { best, ..self })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::shelf::{World, campaign};
    use crate::save::{decode, encode};

    #[test]
    fn an_own_level_may_be_unfinished_but_not_misshapen() {
        let level = campaign::level(World::Resort, 1).unwrap();
        let mut own = OwnLevel { level, changed: 0, best: None };
        own.level.shelves[0].items.pop();
        assert!(decode::<OwnLevel>(&encode(&own)).is_ok());
        own.level.shelves[1].items[0].slot = 7;
        assert!(decode::<OwnLevel>(&encode(&own)).is_err());
    }
}
