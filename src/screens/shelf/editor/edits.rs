//! The changes that the editor makes to a level, as plain functions.

use glam::{Vec2, vec2};

use crate::rules::shelf::catalogue::{self, LOCK_IMAGES, SHELF_IMAGES};
use crate::rules::shelf::format::MAX_SHELVES;
use crate::rules::shelf::{Area, Level, Placement, Shelf, Slot, Stage, World, shelf_size};
use crate::screens::shelf::art;

/// As far from the origin as the editor places a shelf.
pub const FARTHEST: i32 = 100_000;
/// New shelves fill a grid three wide, from the top down.
const FIRST_PLACE: Vec2 = vec2(200.0, 230.0);
pub const PITCH: Vec2 = vec2(340.0, 250.0);

pub fn empty_shelf(level: &Level) -> Shelf {
    Shelf::new(String::new(), Vec2::ZERO, 3, art::world_of(level))
}

/// Gives the shelf an id of its own and the first place in the grid that is free.
pub fn add_shelf(level: &mut Level, mut shelf: Shelf) {
    let stage = Stage::new(level);
    let is_free = |place: &Vec2| {
        let area = Area::around(*place, shelf_size(shelf.slots));
        (0..level.shelves.len()).all(|other| !stage.path(other).overlaps(area))
    };
    let mut places = (0..3 * MAX_SHELVES)
        .map(|cell| FIRST_PLACE + PITCH * vec2((cell % 3) as f32, (cell / 3) as f32));
    let place = places.find(is_free).unwrap_or(FIRST_PLACE);
    move_shelf(&mut shelf, place);
    let is_new = |id: &String| level.shelves.iter().all(|other| other.id != *id);
    shelf.id = (1..).map(|number| format!("shelf_{number}")).find(is_new).unwrap_or_default();
    level.shelves.push(shelf);
}

/// Moves where it rests, and with that where any fall begins.
pub fn move_shelf(shelf: &mut Shelf, rest: Vec2) {
    shelf.position += rest - shelf.resting_position();
    shelf.fall_target_y = shelf.fall_target_y.map(|_| rest.y);
}

pub fn item_in(shelf: &Shelf, row: usize, slot: usize) -> Option<&Placement> {
    shelf.items.iter().find(|it| (it.row, it.slot) == (row, slot))
}

/// Fills or empties a cell, and deepens the shelf if it lacks that row.
pub fn put_item(level: &mut Level, at: Slot, row: usize, id: Option<&str>) {
    let shelf = &mut level.shelves[at.shelf];
    shelf.items.retain(|it| (it.row, it.slot) != (row, at.slot));
    if let Some(id) = id {
        shelf.rows = shelf.rows.max(row + 1);
        shelf.items.push(Placement::new(id, row, at.slot));
        shelf.items.sort_by_key(|it| (it.row, it.slot));
    }
}

pub fn toggle_tie(shelf: &mut Shelf, row: usize, slot: usize) {
    for item in shelf.items.iter_mut().filter(|it| (it.row, it.slot) == (row, slot)) {
        item.tied = !item.tied;
    }
}

/// An empty cell, or the item that the sign shows already, takes the sign down.
pub fn toggle_sign(shelf: &mut Shelf, row: usize, slot: usize) {
    let id = item_in(shelf, row, slot).map(|item| item.id.clone());
    shelf.accepts_only = id.filter(|id| shelf.accepts_only.as_ref() != Some(id));
}

/// Takes the art that suits the new width. An image that the game does not know is kept, since
/// the level may be meant for a game that does.
pub fn set_slots(shelf: &mut Shelf, slots: usize, world: World) {
    shelf.slots = slots;
    if SHELF_IMAGES.contains(&shelf.image.as_str()) {
        shelf.image = art::style_of(shelf, world).shelf_image(slots).into();
    }
    if let Some(lock) = shelf.lock.as_mut().filter(|it| LOCK_IMAGES.contains(&it.image.as_str())) {
        lock.image = catalogue::lock_image(slots).into();
    }
}

/// Removes the items that a narrower or shallower shelf has no cell for, and returns them.
pub fn take_overflow(shelf: &mut Shelf) -> Vec<Placement> {
    let (slots, rows) = (shelf.slots, shelf.rows);
    shelf.items.extract_if(.., |it| it.slot >= slots || it.row >= rows).collect()
}

/// Shelves in the old world's style follow the new one, and any that were styled apart stay.
pub fn set_world(level: &mut Level, world: World) {
    let old = art::world_of(level);
    for shelf in level.shelves.iter_mut().filter(|it| it.image == old.shelf_image(it.slots)) {
        shelf.image = world.shelf_image(shelf.slots).into();
    }
    level.world_id = world.id().into();
}
