//! Generated levels follow their recipe, and are sound, winnable and free of collisions.

use super::*;
use crate::rules::shelf::solver::HINT_BUDGET;
use crate::rules::shelf::testing::assert_shelves_never_meet;
use crate::rules::shelf::{Shelf, World, format};

fn generate(recipe: &Recipe, slice: u64) -> Result<Generated, String> {
    let mut generator = Generator::new(recipe.clone(), HINT_BUDGET / 4)?;
    loop {
        if let Some(result) = generator.advance(slice) {
            return result;
        }
    }
}

fn assert_follows(recipe: &Recipe) {
    let Generated { level, solution } =
        generate(recipe, u64::MAX).unwrap_or_else(|error| panic!("{recipe:?}: {error}"));
    assert_eq!(format::check(&level), [], "{recipe:?}");
    assert_shelves_never_meet(&level);
    let (board, _) = Board::new(&level);
    assert!(board.is_won_by(&solution.moves));
    assert_eq!(level.thresholds, Thresholds::from_par(solution.moves.len() as u32));
    let count = |test: fn(&Shelf) -> bool| level.shelves.iter().filter(|it| test(it)).count();
    assert_eq!(level.shelves.len(), recipe.shelves);
    assert_eq!(
        (level.item_count(), board.item_ids().len()),
        (recipe.triples * 3, recipe.item_types)
    );
    assert_eq!(count(|it| it.lock.is_some()), recipe.locks);
    assert_eq!(count(|it| it.accepts_only.is_some()), recipe.signs);
    let items = level.shelves.iter().flat_map(|shelf| &shelf.items);
    assert_eq!(items.filter(|item| item.tied).count(), recipe.ties);
    assert_eq!(count(|it| it.slots == 1), recipe.single_slots);
    assert_eq!(
        count(|it| it.movement.is_some()),
        4 * recipe.trains + 6 * recipe.lifts + recipe.patrols
    );
    assert_eq!(count(|it| it.despawns), recipe.falling + recipe.stacks * recipe.stack_height);
}

#[test]
fn every_difficulty_gives_a_level_in_every_world() {
    for difficulty in 1..=10 {
        for seed in 0..10 {
            assert_follows(&Recipe::at_difficulty(World::ALL[seed as usize % 5], difficulty, seed));
        }
    }
}

#[test]
fn mechanics_combine() {
    for seed in 0..6 {
        let plain = Recipe::plain(World::Resort, seed, 14, 2);
        let plain = Recipe { triples: 15, item_types: 12, locks: 2, single_slots: 2, ..plain };
        assert_follows(&Recipe { trains: 1, patrols: 2, stacks: 1, ..plain.clone() });
        assert_follows(&Recipe { lifts: 1, falling: 2, patrols: 1, ..plain.clone() });
        assert_follows(&Recipe { lifts: 1, stacks: 1, signs: 2, ties: 4, ..plain.clone() });
        assert_follows(&Recipe { trains: 2, falling: 3, ..plain });
    }
}

#[test]
fn the_seed_alone_decides_the_level() {
    let recipe = |seed| Recipe::at_difficulty(World::Farm, 4, seed);
    assert_eq!(generate(&recipe(1), 1000), generate(&recipe(1), u64::MAX));
    assert_ne!(generate(&recipe(1), u64::MAX), generate(&recipe(2), u64::MAX));
}

#[test]
fn an_impossible_recipe_is_refused_with_its_reason() {
    let plain = Recipe::plain(World::Farm, 1, 6, 2);
    for (recipe, reason) in [
        (Recipe { trains: 2, ..plain.clone() }, "too few"),
        (Recipe { trains: 1, lifts: 1, ..plain.clone() }, "cross"),
        (Recipe { lifts: 3, shelves: 19, ..plain.clone() }, "no room"),
        (Recipe { free_slots: 18, ..plain.clone() }, "free slots must"),
        (Recipe { item_types: 8, ..plain.clone() }, "item types"),
        (Recipe { triples: 40, ..plain.clone() }, "triples"),
        (Recipe { most_moves: Some(1), ..plain }, "no level"),
    ] {
        assert!(generate(&recipe, u64::MAX).unwrap_err().contains(reason), "{reason}");
    }
}
