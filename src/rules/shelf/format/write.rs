//! The fields of a level file as types, from which come the written file and the JSON Schema.
//!
//! Their doc comments are what an author's editor shows.

use serde::Serialize;
use serde_json::Value;

#[cfg(not(target_arch = "wasm32"))]
use super::limits::{MAX_ROWS, MAX_SHELVES, MAX_TEXT};
use crate::rules::shelf::{
    Direction, Extras, Level, MovementKind, Placement, Shelf, UnlockAnimation,
};

pub const THRESHOLDS_FIELD: &str = "star_move_thresholds";

/// A Shelf sort level.
#[derive(Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
struct LevelFile<'a> {
    /// The level's number.
    id: i64,
    /// The world whose backdrop it uses.
    world_id: &'a str,
    /// The level's name.
    #[cfg_attr(not(target_arch = "wasm32"), schemars(length(max = MAX_TEXT)))]
    name: &'a str,
    /// The most moves for three, two and one star, then optionally the move limit.
    #[cfg_attr(not(target_arch = "wasm32"), schemars(length(min = 3, max = 4)))]
    star_move_thresholds: Vec<u32>,
    /// Used in timed mode only. 0 means none.
    #[serde(skip_serializing_if = "Option::is_none")]
    time_limit_seconds: Option<f32>,
    #[serde(flatten)]
    extras: &'a Extras,
    /// The shelves.
    #[cfg_attr(not(target_arch = "wasm32"), schemars(length(max = MAX_SHELVES)))]
    containers: Vec<Container<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
struct Container<'a> {
    /// A name that no other shelf of the level has.
    #[cfg_attr(not(target_arch = "wasm32"), schemars(length(max = MAX_TEXT)))]
    id: &'a str,
    /// The shelf's centre. The stage is at least 1080 wide and 1200 high, with y downwards.
    position: Position<'a>,
    /// Three slots, or one slot that never matches.
    container_type: ContainerType,
    /// The shelf's art.
    container_image: &'a str,
    /// 3 (the default) or 1. Always 1 on a single_slot shelf.
    #[serde(skip_serializing_if = "Option::is_none")]
    slot_count: Option<usize>,
    /// How many rows may hold items, the front included. Default 4.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(not(target_arch = "wasm32"), schemars(range(min = 1, max = MAX_ROWS)))]
    max_rows_per_slot: Option<usize>,
    /// Whether it starts locked.
    #[serde(skip_serializing_if = "Option::is_none")]
    is_locked: Option<bool>,
    /// Matches, on any shelf, that open the lock. Required if locked.
    #[serde(skip_serializing_if = "Option::is_none")]
    unlock_matches_required: Option<u32>,
    /// The lock's art. Required if locked.
    #[serde(skip_serializing_if = "Option::is_none")]
    lock_overlay_image: Option<&'a str>,
    /// How the lock opens. Default fade_in.
    #[serde(skip_serializing_if = "Option::is_none")]
    unlock_animation: Option<UnlockAnimation>,
    /// Whether it moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    is_moving: Option<bool>,
    /// Round a loop, or to and fro. Required if moving.
    #[serde(skip_serializing_if = "Option::is_none")]
    move_type: Option<MovementKind>,
    /// The way it sets off. Default right.
    #[serde(skip_serializing_if = "Option::is_none")]
    move_direction: Option<Direction>,
    /// Units a second. Default 50.
    #[serde(skip_serializing_if = "Option::is_none")]
    move_speed: Option<f32>,
    /// The length of the loop or the patrol. Default 200.
    #[serde(skip_serializing_if = "Option::is_none")]
    move_distance: Option<f32>,
    /// Whether it falls into place when play starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    is_falling: Option<bool>,
    /// Units a second, for that fall and for dropping in a stack. Default 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    fall_speed: Option<f32>,
    /// The height it falls to. Required if falling.
    #[serde(skip_serializing_if = "Option::is_none")]
    fall_target_y: Option<f32>,
    /// Whether it vanishes when a match on it leaves it empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    despawn_on_match: Option<bool>,
    /// The item on its sign. No other may be put on it, though any may be taken off.
    #[serde(skip_serializing_if = "Option::is_none")]
    accepts_only: Option<&'a str>,
    #[serde(flatten)]
    extras: Extras,
    /// The items it starts with.
    #[serde(skip_serializing_if = "Option::is_none")]
    initial_items: Option<Vec<InitialItem<'a>>>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ContainerType {
    Standard,
    SingleSlot,
}

#[derive(Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
struct Position<'a> {
    x: f32,
    y: f32,
    #[serde(flatten)]
    extras: Option<&'a Extras>,
}

#[derive(Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
struct InitialItem<'a> {
    /// The item. A level holds a multiple of three of each.
    id: &'a str,
    /// 0 is the front.
    row: usize,
    /// 0 is the leftmost.
    slot: usize,
    /// Whether a ribbon holds it in place, so that its match must be made there.
    #[serde(skip_serializing_if = "Option::is_none")]
    is_tied: Option<bool>,
    #[serde(flatten)]
    extras: &'a Extras,
}

/// The level's file: a line for each shelf, and one for each row of its items.
pub fn write(level: &Level) -> String {
    let head = json(&LevelFile {
        id: level.id,
        world_id: &level.world_id,
        name: &level.name,
        star_move_thresholds: level.thresholds.to_vec(),
        time_limit_seconds: level.time_limit_seconds,
        extras: &level.extras,
        containers: Vec::new(),
    });
    let shelves: Vec<String> = level.shelves.iter().map(shelf_lines).collect();
    format!("{}\n{}\n]}}\n", left_open(&head), shelves.join(",\n"))
}

fn shelf_lines(shelf: &Shelf) -> String {
    let rows = shelf.items.chunk_by(|a, b| a.row == b.row).map(|row| {
        let items: Vec<String> = row.iter().map(item_json).collect();
        format!("\n  {}", items.join(","))
    });
    let rows: Vec<String> = rows.collect();
    format!(" {}{}]}}", left_open(&json(&container(shelf))), rows.join(","))
}

fn item_json(Placement { id, row, slot, tied, extras }: &Placement) -> String {
    json(&InitialItem { id, row: *row, slot: *slot, is_tied: tied.then_some(true), extras })
}

/// The shelf without its items, leaving out what the defaults say.
fn container(shelf: &Shelf) -> Container<'_> {
    let (lock, movement) = (shelf.lock.as_ref(), shelf.movement);
    let mut extras = shelf.extras.clone();
    extras.remove("position");
    let position_extras = shelf.extras.get("position").and_then(Value::as_object);
    let single = shelf.slots == 1;
    Container {
        id: &shelf.id,
        position: Position { x: shelf.position.x, y: shelf.position.y, extras: position_extras },
        container_type: if single { ContainerType::SingleSlot } else { ContainerType::Standard },
        container_image: &shelf.image,
        slot_count: (shelf.slots != 3).then_some(shelf.slots),
        max_rows_per_slot: (shelf.rows != Shelf::DEFAULT_ROWS).then_some(shelf.rows),
        is_locked: lock.map(|_| true),
        unlock_matches_required: lock.map(|lock| lock.matches),
        lock_overlay_image: lock.map(|lock| lock.image.as_str()),
        unlock_animation: lock.map(|lock| lock.animation),
        is_moving: movement.map(|_| true),
        move_type: movement.map(|movement| movement.kind),
        move_direction: movement.map(|movement| movement.direction),
        move_speed: movement.map(|movement| movement.speed),
        move_distance: movement.map(|movement| movement.distance),
        is_falling: shelf.fall_target_y.map(|_| true),
        fall_speed: (shelf.fall_speed != Shelf::DEFAULT_FALL_SPEED).then_some(shelf.fall_speed),
        fall_target_y: shelf.fall_target_y,
        despawn_on_match: shelf.despawns.then_some(true),
        accepts_only: shelf.accepts_only.as_deref(),
        extras,
        initial_items: Some(Vec::new()),
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key of a level is text")
}

/// An object whose last field is an empty list, cut so that the list can be filled.
fn left_open(object: &str) -> &str {
    object.strip_suffix("]}").unwrap_or(object)
}

/// The format's JSON Schema. Known names are offered as examples, since others are allowed.
#[cfg(not(target_arch = "wasm32"))]
pub fn schema() -> Value {
    use crate::rules::shelf::{World, catalogue};

    let settings = schemars::generate::SchemaSettings::draft07();
    let generator = settings.with(|it| it.inline_subschemas = true).into_generator();
    let mut schema = generator.into_root_schema_for::<LevelFile>().to_value();
    schema["title"] = "Shelf sort level".into();
    schema["properties"]["world_id"]["examples"] = World::ALL.map(World::id).into();
    let shelf = &mut schema["properties"]["containers"]["items"]["properties"];
    shelf["container_image"]["examples"] = catalogue::SHELF_IMAGES.into();
    shelf["lock_overlay_image"]["examples"] = catalogue::LOCK_IMAGES.into();
    shelf["initial_items"]["items"]["properties"]["id"]["examples"] =
        catalogue::all_items().collect();
    shelf["accepts_only"]["examples"] = catalogue::all_items().collect();
    // Other tools write "" for a choice that does not apply.
    for optional in ["unlock_animation", "move_type", "move_direction"] {
        if let Some(names) = shelf[optional]["enum"].as_array_mut() {
            names.push("".into());
        }
    }
    schema
}
