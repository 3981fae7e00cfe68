//! The faults that a level can have once all its fields have the right types.
//!
//! An empty name is skipped throughout: the reader has already reported it as missing.

use std::collections::{BTreeMap, BTreeSet};

use super::limits::{self, LARGEST_NUMBER, MAX_ROWS};
use super::problem::{Mention, Problem, quoted};
use super::write::THRESHOLDS_FIELD;
use super::{signs_and_ties, spelling};
use crate::rules::shelf::catalogue::{self, LOCK_IMAGES, SHELF_IMAGES};
use crate::rules::shelf::{Level, Shelf, Stage, World};

/// What the reader could not read and filled with stand-ins, which must not be faulted a second time.
#[derive(Default)]
pub struct Unread {
    /// Shelf and item indices of the items with no readable cell.
    pub cells: BTreeSet<(usize, usize)>,
    /// Some item's id, or a whole list of items, is missing.
    pub items: bool,
    /// Some shelf's position is.
    pub positions: bool,
}

pub fn check(level: &Level, unread: &Unread) -> Vec<Problem> {
    if let Some(refusal) = limits::too_large(level.shelves.len(), level.item_count()) {
        return vec![refusal];
    }
    let mut problems = Vec::new();
    thresholds(level, &mut problems);
    if let Some(seconds) = level.time_limit_seconds {
        problems.extend(out_of_range("time_limit_seconds".into(), seconds, 0.0));
    }
    shelf_ids(level, &mut problems);
    for (index, shelf) in level.shelves.iter().enumerate() {
        shape(shelf, index, &mut problems);
        numbers(shelf, index, &mut problems);
        cells(shelf, index, unread, &mut problems);
    }
    if !unread.items {
        item_counts(level, &mut problems);
        locks(level, &mut problems);
        signs_and_ties::check(level, &mut problems);
    }
    names(level, &mut problems);
    if !unread.positions {
        collisions(level, &mut problems);
    }
    problems
}

fn thresholds(level: &Level, problems: &mut Vec<Problem>) {
    for (index, pair) in level.thresholds.to_vec().windows(2).enumerate() {
        if pair[1] < pair[0] {
            problems.push(Problem::error(
                format!("{THRESHOLDS_FIELD}[{}]", index + 1),
                format!("the thresholds decrease from {} to {}", pair[0], pair[1]),
                "List them from the fewest moves (three stars) to the most",
            ));
        }
    }
}

fn shelf_ids(level: &Level, problems: &mut Vec<Problem>) {
    let mut first_use = BTreeMap::new();
    for (index, shelf) in level.shelves.iter().enumerate() {
        let first = *first_use.entry(&shelf.id).or_insert(index);
        if first != index && !shelf.id.is_empty() {
            let (place, other) = (format!("containers[{index}].id"), Mention::Shelf(first));
            let cause = format!("the id {} is already used by {other}", quoted(&shelf.id));
            let cure = "Give each shelf an id of its own";
            problems.push(Problem::error(place, cause, cure).mentioning(other));
        }
    }
}

fn shape(shelf: &Shelf, index: usize, problems: &mut Vec<Problem>) {
    if shelf.slots != 1 && shelf.slots != 3 {
        let cause = format!("a shelf cannot have {} slots", shelf.slots);
        problems.push(Problem::error(
            format!("containers[{index}].slot_count"),
            cause,
            "Use 3 or 1",
        ));
    }
    if !(1..=MAX_ROWS).contains(&shelf.rows) {
        problems.push(Problem::error(
            format!("containers[{index}].max_rows_per_slot"),
            format!("a shelf cannot have {} rows", shelf.rows),
            format!("Use 1 to the limit of {MAX_ROWS}"),
        ));
    }
}

fn numbers(shelf: &Shelf, index: usize, problems: &mut Vec<Problem>) {
    let fields = [
        ("position.x", Some(shelf.position.x), -LARGEST_NUMBER),
        ("position.y", Some(shelf.position.y), -LARGEST_NUMBER),
        ("move_speed", shelf.movement.map(|movement| movement.speed), 0.0),
        ("move_distance", shelf.movement.map(|movement| movement.distance), 0.0),
        ("fall_speed", Some(shelf.fall_speed), 0.0),
        ("fall_target_y", shelf.fall_target_y, -LARGEST_NUMBER),
    ];
    problems.extend(fields.into_iter().filter_map(|(name, value, least)| {
        out_of_range(format!("containers[{index}].{name}"), value?, least)
    }));
}

fn out_of_range(place: String, value: f32, least: f32) -> Option<Problem> {
    (!(least..=LARGEST_NUMBER).contains(&value)).then(|| {
        let cure = format!("Use a number from {least} to {LARGEST_NUMBER}");
        Problem::error(place, format!("{value} is out of range"), cure)
    })
}

fn cells(shelf: &Shelf, index: usize, unread: &Unread, problems: &mut Vec<Problem>) {
    let mut first_use = BTreeMap::new();
    for (item, placement) in shelf.items.iter().enumerate() {
        if unread.cells.contains(&(index, item)) {
            continue;
        }
        let (row, slot) = (placement.row, placement.slot);
        let place = |field| format!("containers[{index}].initial_items[{item}]{field}");
        if slot >= if shelf.slots == 1 { 1 } else { 3 } {
            let cure =
                if shelf.slots == 1 { "Use slot 0, the only one" } else { "Use slot 0, 1 or 2" };
            problems.push(Problem::error(
                place(".slot"),
                format!("slot {slot} is out of range"),
                cure,
            ));
        }
        if row >= shelf.rows && shelf.rows > 0 {
            let raise = if row < MAX_ROWS { ", or raise max_rows_per_slot" } else { "" };
            let cure = format!("Use a row from 0 to {}{raise}", shelf.rows - 1);
            problems.push(Problem::error(
                place(".row"),
                format!("row {row} is out of range"),
                cure,
            ));
        }
        let first = *first_use.entry((row, slot)).or_insert(item);
        if first != item {
            let cause =
                format!("row {row}, slot {slot} is already filled by initial_items[{first}]");
            problems.push(Problem::error(place(""), cause, "Move one of them to a free cell"));
        }
    }
}

struct ItemUse<'a> {
    id: &'a str,
    first_place: String,
    count: usize,
}

/// Each item id, in order of first use.
fn item_uses(level: &Level) -> Vec<ItemUse<'_>> {
    let mut uses = Vec::new();
    let mut indices = BTreeMap::new();
    for (index, shelf) in level.shelves.iter().enumerate() {
        for (item, placement) in shelf.items.iter().enumerate() {
            let at = *indices.entry(&placement.id).or_insert_with(|| {
                let first_place = format!("containers[{index}].initial_items[{item}].id");
                uses.push(ItemUse { id: &placement.id, first_place, count: 0 });
                uses.len() - 1
            });
            uses[at].count += 1;
        }
    }
    uses
}

fn item_counts(level: &Level, problems: &mut Vec<Problem>) {
    let uses = item_uses(level);
    let drawn: Vec<&str> =
        catalogue::all_items().filter(|id| uses.iter().any(|it| it.id == *id)).collect();
    for ItemUse { id, first_place, count } in uses {
        let spare = count % 3;
        if spare > 0 {
            let item = Mention::Item(id.into());
            let cause = format!("the count of {item} is {count}, which is not divisible by 3");
            let cure = match spelling::meant(id, drawn.iter().copied()) {
                Some(meant) if meant != id => {
                    format!("Write \"{meant}\" if that is what you meant")
                }
                _ => format!("Add {} or remove {spare}", 3 - spare),
            };
            problems.push(Problem::error(first_place, cause, cure).mentioning(item));
        }
    }
    if level.item_count() == 0 {
        let cause = "there are no items, so the level is won before the first move";
        problems.push(Problem::warning("containers", cause, "Put three of an item on the shelves"));
    }
}

/// Opens shelves from the weakest lock up, while the items freed so far make enough triples.
fn locks(level: &Level, problems: &mut Vec<Problem>) {
    let mut shelves: Vec<_> = level.shelves.iter().enumerate().collect();
    shelves.sort_by_key(|(_, shelf)| shelf.matches_to_open());
    let mut copies = BTreeMap::new();
    let mut triples = 0;
    for (index, shelf) in shelves {
        let needed = shelf.matches_to_open();
        if needed > triples {
            problems.push(Problem::error(
                format!("containers[{index}].unlock_matches_required"),
                format!("this lock can never open: it needs {needed}, and the items within reach make {triples} of those matches"),
                "Lower the number, or move items out from behind locks",
            ));
            continue;
        }
        for placement in &shelf.items {
            let count = copies.entry(&placement.id).or_insert(0);
            *count += 1;
            triples += u32::from(*count % 3 == 0);
        }
    }
}

fn names(level: &Level, problems: &mut Vec<Problem>) {
    let worlds = World::ALL.map(World::id);
    problems.extend(unknown_name("world", &level.world_id, &worlds, || "world_id".into()));
    let mut seen = Vec::new();
    for (index, shelf) in level.shelves.iter().enumerate() {
        let lock =
            shelf.lock.as_ref().map(|lock| ("lock_overlay_image", &lock.image, &LOCK_IMAGES[..]));
        let images = [("container_image", &shelf.image, &SHELF_IMAGES[..])].into_iter().chain(lock);
        for (field, image, known) in images {
            if !seen.contains(&(field, image)) {
                seen.push((field, image));
                let place = || format!("containers[{index}].{field}");
                problems.extend(unknown_name("image", image, known, place));
            }
        }
    }
    let items: Vec<&str> = catalogue::all_items().collect();
    for ItemUse { id, first_place, .. } in item_uses(level) {
        problems.extend(unknown_name("item", id, &items, || first_place));
    }
}

fn unknown_name(
    what: &str,
    name: &str,
    known: &[&str],
    place: impl FnOnce() -> String,
) -> Option<Problem> {
    if name.is_empty() || known.contains(&name) {
        return None;
    }
    let cure = match spelling::meant(name, known.iter().copied()) {
        Some(meant) => format!("Write \"{meant}\" if that is what you meant"),
        None if what != "item" => format!("For drawn art, use one of {}", known.join(", ")),
        None => "For drawn art, use an item that the schema lists".into(),
    };
    let cause = format!("the {what} {} is unknown, so stand-in art is used", quoted(name));
    Some(Problem::warning(place(), cause, cure))
}

/// One warning a shelf, about the first earlier shelf that it can meet.
fn collisions(level: &Level, problems: &mut Vec<Problem>) {
    let mut reported = None;
    for (early, late) in Stage::new(level).collisions() {
        if reported.replace(late) != Some(late) {
            let (place, other) = (format!("containers[{late}].position"), Mention::Shelf(early));
            let cause = format!("this shelf can overlap {other}");
            let cure = "Move them or their paths apart";
            problems.push(Problem::warning(place, cause, cure).mentioning(other));
        }
    }
}
