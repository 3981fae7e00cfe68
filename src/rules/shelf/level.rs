//! A level as its author describes it. `format` reads, checks and writes it.

use glam::Vec2;
use serde::Serialize;

use super::{Thresholds, World, catalogue};

/// Fields of a file that the game does not know, kept for when it is written again.
pub type Extras = serde_json::Map<String, serde_json::Value>;

/// May hold faults, as it does in the editor: `format::check` lists them.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub id: i64,
    pub world_id: String,
    pub name: String,
    pub thresholds: Thresholds,
    pub time_limit_seconds: Option<f32>,
    pub shelves: Vec<Shelf>,
    pub extras: Extras,
}

impl Level {
    /// A level with no shelves yet.
    pub fn new(id: i64, world: World) -> Level {
        Level {
            id,
            world_id: world.id().into(),
            name: usual_name(id),
            thresholds: Thresholds::from_par(0),
            time_limit_seconds: None,
            shelves: Vec::new(),
            extras: Extras::new(),
        }
    }

    /// Sets the id, and the name that goes with it.
    pub fn renumber(&mut self, id: i64) {
        (self.id, self.name) = (id, usual_name(id));
    }

    pub fn world(&self) -> Option<World> {
        World::from_id(&self.world_id)
    }

    pub fn item_count(&self) -> usize {
        self.shelves.iter().map(|shelf| shelf.items.len()).sum()
    }
}

fn usual_name(id: i64) -> String {
    format!("level_{id:03}")
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shelf {
    pub id: String,
    /// Its centre when play starts, in stage units with y downwards.
    pub position: Vec2,
    pub image: String,
    /// 3 or 1.
    pub slots: usize,
    /// How many rows may hold items, the front included.
    pub rows: usize,
    pub lock: Option<Lock>,
    pub movement: Option<Movement>,
    /// The height it falls to when play starts.
    pub fall_target_y: Option<f32>,
    /// Units a second, for that fall and for dropping in a stack.
    pub fall_speed: f32,
    pub despawns: bool,
    /// The id of the item on its sign. No other may be put on it, though any may be taken off.
    pub accepts_only: Option<String>,
    pub items: Vec<Placement>,
    /// Unknown fields of the position are kept here too, under `position`.
    pub extras: Extras,
}

impl Shelf {
    pub const DEFAULT_ROWS: usize = 4;
    pub const DEFAULT_FALL_SPEED: f32 = 100.0;

    /// An empty, open shelf that stands still.
    pub fn new(id: String, position: Vec2, slots: usize, world: World) -> Shelf {
        Shelf {
            id,
            position,
            image: world.shelf_image(slots).into(),
            slots,
            rows: Shelf::DEFAULT_ROWS,
            lock: None,
            movement: None,
            fall_target_y: None,
            fall_speed: Shelf::DEFAULT_FALL_SPEED,
            despawns: false,
            accepts_only: None,
            items: Vec::new(),
            extras: Extras::new(),
        }
    }

    /// Its centre once it has fallen.
    pub fn resting_position(&self) -> Vec2 {
        Vec2::new(self.position.x, self.fall_target_y.unwrap_or(self.position.y))
    }

    pub fn matches_to_open(&self) -> u32 {
        self.lock.as_ref().map_or(0, |lock| lock.matches)
    }
}

/// An item in its starting cell. Row 0 is the front and slot 0 the leftmost.
#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    pub id: String,
    pub row: usize,
    pub slot: usize,
    /// A tied item cannot be lifted. It leaves only by a match where it lies.
    pub tied: bool,
    pub extras: Extras,
}

impl Placement {
    pub fn new(id: &str, row: usize, slot: usize) -> Placement {
        Placement { id: id.into(), row, slot, tied: false, extras: Extras::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lock {
    /// Matches, on any shelf, that open it.
    pub matches: u32,
    pub image: String,
    pub animation: UnlockAnimation,
}

impl Lock {
    pub fn new(matches: u32, slots: usize) -> Lock {
        let image = catalogue::lock_image(slots).into();
        Lock { matches, image, animation: UnlockAnimation::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum UnlockAnimation {
    #[default]
    FadeIn,
    FadeOut,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Movement {
    pub kind: MovementKind,
    pub direction: Direction,
    /// Units a second.
    pub speed: f32,
    pub distance: f32,
}

impl Movement {
    pub const DEFAULT_SPEED: f32 = 50.0;
    pub const DEFAULT_DISTANCE: f32 = 200.0;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum MovementKind {
    Carousel,
    BackAndForth,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Left,
    #[default]
    Right,
    Up,
    Down,
}

impl Direction {
    pub fn unit(self) -> Vec2 {
        match self {
            Direction::Left => Vec2::NEG_X,
            Direction::Right => Vec2::X,
            Direction::Up => Vec2::NEG_Y,
            Direction::Down => Vec2::Y,
        }
    }
}
