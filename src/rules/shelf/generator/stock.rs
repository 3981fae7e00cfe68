//! Decides which shelves are locked and which cells hold an item, but not yet which item.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::recipe::Recipe;
use crate::rules::random::Random;
use crate::rules::shelf::{Lock, MovementKind, Placement, Shelf, UnlockAnimation};

/// Gives every item an id of its own, but for the ready triples behind locks.
pub fn stock(shelves: &mut [Shelf], recipe: &Recipe, random: &mut Random) -> Option<()> {
    add_locks(shelves, recipe, random);
    let mut left = recipe.triples * 3;
    let mut holds_triple = true;
    for shelf in shelves.iter_mut().filter(|shelf| shelf.lock.is_some()) {
        left = left.checked_sub(shelf.slots)?;
        (0..shelf.slots).for_each(|slot| put(shelf, 0, slot));
        if shelf.slots == 3 {
            if holds_triple {
                shelf.items.iter_mut().for_each(|item| item.id.clone_from(&shelf.id));
            }
            holds_triple = !holds_triple;
        }
    }
    left -= fill_fronts(shelves, left, recipe.free_slots, random);
    fill_back_rows(shelves, left, random)?;
    for shelf in shelves.iter_mut() {
        shelf.items.sort_by_key(|item| (item.row, item.slot));
    }
    Some(())
}

fn put(shelf: &mut Shelf, row: usize, slot: usize) {
    shelf.items.push(Placement::new(&format!("{} {row} {slot}", shelf.id), row, slot));
}

/// The locks open one after another over the first half of the level.
fn add_locks(shelves: &mut [Shelf], recipe: &Recipe, random: &mut Random) {
    let is_car = |shelf: &Shelf| shelf.movement.is_some_and(|it| it.kind == MovementKind::Carousel);
    let mut lockable: Vec<_> =
        shelves.iter_mut().filter(|it| !it.despawns && !is_car(it)).collect();
    lockable.shuffle(random);
    let last = (recipe.triples / 2).clamp(1, 12);
    for (index, shelf) in lockable.into_iter().take(recipe.locks).enumerate() {
        let matches = (last * (index + 2)).div_ceil(recipe.locks + 2) as u32;
        let fades_out = random.random_ratio(1, 2);
        let animation = if fades_out { UnlockAnimation::FadeOut } else { UnlockAnimation::FadeIn };
        shelf.lock = Some(Lock { animation, ..Lock::new(matches, shelf.slots) });
    }
}

/// Fills the open fronts, and returns how many items that took.
fn fill_fronts(
    shelves: &mut [Shelf],
    items: usize,
    free_slots: usize,
    random: &mut Random,
) -> usize {
    let mut cells = Vec::new();
    for (index, shelf) in shelves.iter().enumerate().filter(|(_, shelf)| shelf.lock.is_none()) {
        let mut slots: Vec<usize> = (0..shelf.slots).collect();
        slots.shuffle(random);
        // Every wide shelf gets an item first. Single slots wait, so that some start empty.
        let turns =
            if shelf.slots == 1 { [2; 3] } else { [0, 1 + random.random_range(0..2_u8), 2] };
        cells.extend(slots.into_iter().zip(turns).map(|(slot, turn)| (turn, index, slot)));
    }
    cells.shuffle(random);
    cells.sort_by_key(|&(turn, ..)| turn);
    cells.truncate(cells.len().saturating_sub(free_slots).min(items));
    for &(_, shelf, slot) in &cells {
        put(&mut shelves[shelf], 0, slot);
    }
    cells.len()
}

/// Only behind a front that holds something, so that nothing slides forward at the start.
fn fill_back_rows(shelves: &mut [Shelf], items: usize, random: &mut Random) -> Option<()> {
    let mut columns = Vec::new();
    for (index, shelf) in shelves.iter().enumerate().filter(|(_, shelf)| !shelf.items.is_empty()) {
        columns
            .extend((1..shelf.rows).flat_map(|_| (0..shelf.slots).map(move |slot| (index, slot))));
    }
    columns.shuffle(random);
    for &(index, slot) in columns.get(..items)? {
        let shelf = &mut shelves[index];
        let behind = shelf.items.iter().filter(|item| item.slot == slot && item.row > 0).count();
        put(shelf, behind + 1, slot);
    }
    Some(())
}
