//! The numbers of pieces and of groups, as types that cannot be mixed up. Each indexes a `Vec`.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// Pieces are numbered row by row, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PieceId(u16);

/// Equal for joined pieces, and only for those. Any change may renumber groups, so whatever
/// outlives a change names a group by one of its pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct GroupId(u16);

impl PieceId {
    /// The top-left corner.
    pub const FIRST: Self = Self(0);
}

macro_rules! index_type {
    ($Id:ident) => {
        impl $Id {
            /// A number too large for any puzzle stays too large, so that checks refuse it.
            pub fn new(index: usize) -> Self {
                Self(u16::try_from(index).unwrap_or(u16::MAX))
            }

            pub fn index(self) -> usize {
                self.0.into()
            }
        }

        impl<T> Index<$Id> for Vec<T> {
            type Output = T;

            fn index(&self, id: $Id) -> &T {
                &self[id.index()]
            }
        }

        impl<T> IndexMut<$Id> for Vec<T> {
            fn index_mut(&mut self, id: $Id) -> &mut T {
                &mut self[id.index()]
            }
        }
    };
}

index_type!(PieceId);
index_type!(GroupId);

/// Sorted, and each only once.
pub fn distinct<Id: Ord>(mut ids: Vec<Id>) -> Vec<Id> {
    ids.sort_unstable();
    ids.dedup();
    ids
}
