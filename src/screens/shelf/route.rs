//! The ways from one Shelf sort screen back to another, which spare them importing each other.

use std::rc::Rc;

use crate::rules::shelf::{Level, World};

/// A page of the level list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    World(World),
    Own,
}

#[derive(Debug)]
pub enum ShelfRoute {
    Levels(Tab),
    /// The editor, on one of "My levels" by its id.
    Edit(String),
    EditCopy(Rc<Level>),
    RandomLevel {
        world: World,
        difficulty: u8,
    },
}
