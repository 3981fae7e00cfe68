//! From JSON to a level: every field, its type and its default.

use glam::Vec2;
use serde_json::Value;

use super::check::Unread;
use super::fields::{Choice, Fields, typed};
use super::limits::{self, MAX_ROWS};
use super::problem::Problem;
use super::write::{ContainerType, THRESHOLDS_FIELD};
use crate::rules::shelf::catalogue::{LOCK_IMAGES, SHELF_IMAGES};
use crate::rules::shelf::{
    Direction, Extras, Level, Lock, Movement, MovementKind, Placement, Shelf, Thresholds,
    UnlockAnimation, World,
};

/// As much of a level as could be read, so that its other faults are reported in the same go.
pub struct PartialLevel {
    pub level: Level,
    pub unread: Unread,
}

pub fn level(json: &Value, problems: &mut Vec<Problem>) -> Option<PartialLevel> {
    let object: &Extras = typed(json, "file".into(), problems)?;
    if let Some(refusal) = too_large(json) {
        problems.push(refusal);
        return None;
    }
    let mut fields = Fields::new(object, String::new(), problems);
    let id = fields.required("id").unwrap_or_default();
    let world_id = known_name(fields.required("world_id"), &World::ALL.map(World::id));
    let name = fields.required::<&str>("name").unwrap_or_default().into();
    let thresholds = thresholds(&mut fields).unwrap_or(Thresholds::from_par(0));
    let time_limit_seconds = fields.optional("time_limit_seconds").filter(|&limit| limit != 0.0);
    let list: Option<&Vec<Value>> = fields.required("containers");
    let mut unread = Unread { items: list.is_none(), ..Unread::default() };
    let shelves = (list.into_iter().flatten().enumerate())
        .map(|(index, json)| shelf(json, index, &mut unread, fields.problems))
        .collect();
    let extras = fields.finish();
    let level = Level { id, world_id, name, thresholds, time_limit_seconds, shelves, extras };
    Some(PartialLevel { level, unread })
}

/// Counts before anything is built, so that a huge file is refused quickly.
fn too_large(json: &Value) -> Option<Problem> {
    let shelves = json["containers"].as_array()?;
    let items = shelves.iter().filter_map(|shelf| shelf["initial_items"].as_array());
    limits::too_large(shelves.len(), items.map(Vec::len).sum())
}

fn thresholds(fields: &mut Fields) -> Option<Thresholds> {
    let list: &Vec<Value> = fields.required(THRESHOLDS_FIELD)?;
    if !(3..=4).contains(&list.len()) {
        let cause = t!("there-are-count-thresholds", count = list.len());
        let cure = t!("list-moves-three-two");
        fields.problems.push(Problem::error(THRESHOLDS_FIELD, cause, cure));
        return None;
    }
    let numbers: Vec<Option<u32>> = (list.iter().enumerate())
        .map(|(index, json)| typed(json, format!("{THRESHOLDS_FIELD}[{index}]"), fields.problems))
        .collect();
    let stars = [numbers[0]?, numbers[1]?, numbers[2]?];
    Some(Thresholds { stars, stated_limit: numbers.get(3).copied().flatten() })
}

fn shelf(json: &Value, index: usize, unread: &mut Unread, problems: &mut Vec<Problem>) -> Shelf {
    let place = format!("containers[{index}]");
    let Some(object) = typed(json, place.clone(), problems) else {
        unread.items = true;
        unread.positions = true;
        return Shelf::new(String::new(), Vec2::ZERO, 3, World::Resort);
    };
    let mut fields = Fields::new(object, place, problems);
    let id = fields.required::<&str>("id").unwrap_or_default().into();
    let (position, position_extras) = position(&mut fields).unzip();
    unread.positions |= position.is_none();
    let container_type = fields.required("container_type");
    let image = known_name(fields.required("container_image"), &SHELF_IMAGES);
    let slot_count = fields.optional("slot_count").unwrap_or(3_u32) as usize;
    let slots = if container_type == Some(ContainerType::SingleSlot) { 1 } else { slot_count };
    let rows = rows(&mut fields);
    let lock = lock(&mut fields);
    let movement = movement(&mut fields);
    let falls = fields.optional("is_falling").unwrap_or(false);
    let fall_speed = fields.optional("fall_speed").unwrap_or(Shelf::DEFAULT_FALL_SPEED);
    let fall_target_y = fields.required_if(falls, "fall_target_y").filter(|_| falls);
    let despawns = fields.optional("despawn_on_match").unwrap_or(false);
    let accepts_only = fields.optional::<&str>("accepts_only").map(String::from);
    let items = items(&mut fields, index, unread);
    let mut extras = fields.finish();
    if let Some(kept) = position_extras.filter(|kept| !kept.is_empty()) {
        extras.insert("position".into(), kept.into());
    }
    let position = position.unwrap_or_default();
    Shelf {
        id,
        position,
        image,
        slots,
        rows,
        lock,
        movement,
        fall_target_y,
        fall_speed,
        despawns,
        accepts_only,
        items,
        extras,
    }
}

fn position(shelf: &mut Fields) -> Option<(Vec2, Extras)> {
    let object = shelf.required("position")?;
    let mut fields = Fields::new(object, shelf.place_of("position"), shelf.problems);
    let (x, y) = (fields.required("x"), fields.required("y"));
    let extras = fields.finish();
    Some((Vec2::new(x?, y?), extras))
}

fn rows(fields: &mut Fields) -> usize {
    const NAME: &str = "max_rows_per_slot";
    // An unreadable depth must not put every deep item out of range as well.
    let fallback = if fields.has(NAME) { MAX_ROWS } else { Shelf::DEFAULT_ROWS };
    fields.optional::<u32>(NAME).map_or(fallback, |rows| rows as usize)
}

fn lock(fields: &mut Fields) -> Option<Lock> {
    let locked = fields.optional("is_locked").unwrap_or(false);
    let matches = fields.required_if(locked, "unlock_matches_required").unwrap_or(0);
    let image = known_name(fields.required_if(locked, "lock_overlay_image"), &LOCK_IMAGES);
    let animation = fields.optional("unlock_animation").unwrap_or_default();
    locked.then_some(Lock { matches, image, animation })
}

fn movement(fields: &mut Fields) -> Option<Movement> {
    let moves = fields.optional("is_moving").unwrap_or(false);
    let kind = fields.required_if(moves, "move_type");
    let direction = fields.optional("move_direction").unwrap_or_default();
    let speed = fields.optional("move_speed").unwrap_or(Movement::DEFAULT_SPEED);
    let distance = fields.optional("move_distance").unwrap_or(Movement::DEFAULT_DISTANCE);
    kind.filter(|_| moves).map(|kind| Movement { kind, direction, speed, distance })
}

fn items(shelf: &mut Fields, shelf_index: usize, unread: &mut Unread) -> Vec<Placement> {
    let list: Option<&Vec<Value>> = shelf.optional("initial_items");
    unread.items |= list.is_none() && shelf.has("initial_items");
    let mut placements = Vec::new();
    for (index, json) in list.into_iter().flatten().enumerate() {
        let place = shelf.place_of(&format!("initial_items[{index}]"));
        let mut placement = Placement::new("", 0, 0);
        let mut cell = None;
        if let Some(object) = typed(json, place.clone(), shelf.problems) {
            let mut fields = Fields::new(object, place, shelf.problems);
            placement.id = fields.required::<&str>("id").unwrap_or_default().into();
            cell = fields.required::<u32>("row").zip(fields.required::<u32>("slot"));
            placement.tied = fields.optional("is_tied").unwrap_or(false);
            placement.extras = fields.finish();
        }
        unread.items |= placement.id.is_empty();
        match cell {
            Some((row, slot)) => (placement.row, placement.slot) = (row as usize, slot as usize),
            None => drop(unread.cells.insert((shelf_index, index))),
        }
        placements.push(placement);
    }
    placements
}

/// The name as the catalogue spells it, or as written if it is not there.
fn known_name(written: Option<&str>, known: &[&str]) -> String {
    let written = written.unwrap_or_default();
    let spelled = known.iter().find(|name| name.eq_ignore_ascii_case(written.trim()));
    spelled.copied().unwrap_or(written).into()
}

impl Choice for ContainerType {
    const NAMES: &[(&str, Self)] =
        &[("standard", Self::Standard), ("single_slot", Self::SingleSlot)];
}

impl Choice for UnlockAnimation {
    const NAMES: &[(&str, Self)] = &[("fade_in", Self::FadeIn), ("fade_out", Self::FadeOut)];
}

impl Choice for MovementKind {
    const NAMES: &[(&str, Self)] =
        &[("carousel", Self::Carousel), ("back_and_forth", Self::BackAndForth)];
}

impl Choice for Direction {
    const NAMES: &[(&str, Self)] =
        &[("left", Self::Left), ("right", Self::Right), ("up", Self::Up), ("down", Self::Down)];
}
