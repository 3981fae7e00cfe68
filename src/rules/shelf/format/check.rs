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
                t!("thresholds-decrease-from-from", from = pair[0], to = pair[1]),
                t!("list-them-from-fewest"),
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
            let cause = t!("id-text-already-used", text = quoted(&shelf.id), other);
            let cure = t!("give-each-shelf-id");
            problems.push(Problem::error(place, cause, cure).mentioning(other));
        }
    }
}

fn shape(shelf: &Shelf, index: usize, problems: &mut Vec<Problem>) {
    if shelf.slots != 1 && shelf.slots != 3 {
        let cause = t!("shelf-cannot-have-slots", slots = shelf.slots);
        problems.push(Problem::error(
            format!("containers[{index}].slot_count"),
            cause,
            t!("use-3-or-1"),
        ));
    }
    if !(1..=MAX_ROWS).contains(&shelf.rows) {
        problems.push(Problem::error(
            format!("containers[{index}].max_rows_per_slot"),
            t!("shelf-cannot-have-rows", rows = shelf.rows),
            t!("use-1-limit-max", max_rows = MAX_ROWS),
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
        let cure = t!("use-number-from-least", least, largest_number = LARGEST_NUMBER);
        Problem::error(place, t!("value-out-range", value), cure)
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
            let cure = if shelf.slots == 1 { t!("use-slot-0-only") } else { t!("use-slot-0-1") };
            problems.push(Problem::error(place(".slot"), t!("slot-slot-out-range", slot), cure));
        }
        if row >= shelf.rows && shelf.rows > 0 {
            let last = shelf.rows - 1;
            let cure = if row < MAX_ROWS {
                t!("use-row-from-0", last)
            } else {
                t!("use-row-from-0-a", last)
            };
            problems.push(Problem::error(place(".row"), t!("row-row-out-range", row), cure));
        }
        let first = *first_use.entry((row, slot)).or_insert(item);
        if first != item {
            let cause = t!("row-row-slot-slot", row, slot, first);
            problems.push(Problem::error(place(""), cause, t!("move-one-them-free")));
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
            let cause = t!("count-item-count-which", item, count);
            let cure = match spelling::meant(id, drawn.iter().copied()) {
                Some(meant) if meant != id => {
                    t!("write-meant-if-what", meant)
                }
                _ => t!("add-lacking-or-remove", lacking = 3 - spare, spare),
            };
            problems.push(Problem::error(first_place, cause, cure).mentioning(item));
        }
    }
    if level.item_count() == 0 {
        let cause = t!("there-no-items-so");
        problems.push(Problem::warning("containers", cause, t!("put-three-item-on")));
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
                t!("lock-can-never-open", needed, triples),
                t!("lower-number-or-move"),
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
    problems.extend(unknown_name(Named::World, &level.world_id, &worlds, || "world_id".into()));
    let mut seen = Vec::new();
    for (index, shelf) in level.shelves.iter().enumerate() {
        let lock =
            shelf.lock.as_ref().map(|lock| ("lock_overlay_image", &lock.image, &LOCK_IMAGES[..]));
        let images = [("container_image", &shelf.image, &SHELF_IMAGES[..])].into_iter().chain(lock);
        for (field, image, known) in images {
            if !seen.contains(&(field, image)) {
                seen.push((field, image));
                let place = || format!("containers[{index}].{field}");
                problems.extend(unknown_name(Named::Image, image, known, place));
            }
        }
    }
    let items: Vec<&str> = catalogue::all_items().collect();
    for ItemUse { id, first_place, .. } in item_uses(level) {
        problems.extend(unknown_name(Named::Item, id, &items, || first_place));
    }
}

#[derive(PartialEq)]
enum Named {
    World,
    Image,
    Item,
}

fn unknown_name(
    what: Named,
    name: &str,
    known: &[&str],
    place: impl FnOnce() -> String,
) -> Option<Problem> {
    if name.is_empty() || known.contains(&name) {
        return None;
    }
    let cure = match spelling::meant(name, known.iter().copied()) {
        Some(meant) => t!("write-meant-if-what", meant),
        None if what != Named::Item => t!("drawn-art-use-one", names = known.join(", ")),
        None => t!("drawn-art-use-item").into(),
    };
    let name = quoted(name);
    let cause = match what {
        Named::World => t!("world-name-unknown-so", name),
        Named::Image => t!("image-name-unknown-so", name),
        Named::Item => t!("the-item-name-unknown-so", name),
    };
    Some(Problem::warning(place(), cause, cure))
}

/// One warning a shelf, about the first earlier shelf that it can meet.
fn collisions(level: &Level, problems: &mut Vec<Problem>) {
    let mut reported = None;
    for (early, late) in Stage::new(level).collisions() {
        if reported.replace(late) != Some(late) {
            let (place, other) = (format!("containers[{late}].position"), Mention::Shelf(early));
            let cause = t!("shelf-can-overlap-other", other);
            let cure = t!("move-them-or-their");
            problems.push(Problem::warning(place, cause, cure).mentioning(other));
        }
    }
}
