//! How large a level and its parts may be.

use super::problem::{Problem, quoted};
use crate::rules::shelf::{Level, Shelf};

pub const MAX_BYTES: usize = 2 * 1024 * 1024;
pub const MAX_SHELVES: usize = 200;
pub const MAX_ROWS: usize = 32;
pub const MAX_ITEMS: usize = 3000;
/// The characters in a name or an id.
pub const MAX_TEXT: usize = 200;
/// No position, speed or distance may be larger, which keeps all geometry finite and exact enough.
pub const LARGEST_NUMBER: f32 = 1_000_000.0;

pub fn file_too_large(bytes: usize) -> Option<Problem> {
    let cause = t!("file-larger-than-limit");
    (bytes > MAX_BYTES).then(|| Problem::error("file", cause, t!("make-the-level-smaller")))
}

pub fn too_large(shelves: usize, items: usize) -> Option<Problem> {
    let counts = [(true, shelves, MAX_SHELVES), (false, items, MAX_ITEMS)];
    let (is_shelves, count, limit) = counts.into_iter().find(|&(_, count, limit)| count > limit)?;
    let cause = if is_shelves {
        t!("level-count-shelves-limit", count, limit)
    } else {
        t!("level-count-items-limit", count, limit)
    };
    Some(Problem::error("containers", cause, t!("remove-at-least-count", count = count - limit)))
}

/// An error for each name or id that is too long. Unknown fields are never shown, so they are free.
pub fn long_texts(level: &Level) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut measure = |text: &str, place: std::fmt::Arguments| {
        let length = text.chars().count();
        if length > MAX_TEXT {
            let start = quoted(text);
            let cause = t!("start-length-characters-limit", start, length, max_text = MAX_TEXT);
            problems.push(Problem::error(place.to_string(), cause, t!("shorten-it")));
        }
    };
    measure(&level.name, format_args!("name"));
    measure(&level.world_id, format_args!("world_id"));
    for (index, shelf) in level.shelves.iter().enumerate() {
        measure(&shelf.id, format_args!("containers[{index}].id"));
        measure(&shelf.image, format_args!("containers[{index}].container_image"));
        if let Some(lock) = &shelf.lock {
            measure(&lock.image, format_args!("containers[{index}].lock_overlay_image"));
        }
        for (item, placement) in shelf.items.iter().enumerate() {
            measure(&placement.id, format_args!("containers[{index}].initial_items[{item}].id"));
        }
    }
    problems
}

/// Whether the shelf has a possible shape with every item inside it, so that it can be drawn.
pub fn is_well_formed(shelf: &Shelf) -> bool {
    matches!(shelf.slots, 1 | 3)
        && (1..=MAX_ROWS).contains(&shelf.rows)
        && shelf.position.is_finite()
        && shelf.items.iter().all(|item| item.slot < shelf.slots && item.row < shelf.rows)
}

/// Whether the shelf stays near enough to the stage for a view to hold it.
pub fn is_in_range(shelf: &Shelf) -> bool {
    let distance = shelf.movement.map_or(0.0, |movement| movement.distance);
    let farthest = shelf.position.abs().max(shelf.resting_position().abs()).max_element();
    farthest.max(distance.abs()) <= LARGEST_NUMBER
}
