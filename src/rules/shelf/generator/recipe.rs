//! What a generated level is to hold, and the recipes behind the difficulty scale.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::rules::random::seeded;
use crate::rules::shelf::World;
use crate::rules::shelf::format::MAX_ROWS;

pub const CARS_IN_TRAIN: usize = 4;
pub const CARS_IN_LIFT: usize = 6;
const MOST_SHELVES: usize = 60;
const MOST_TRIPLES: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    pub world: World,
    pub seed: u64,
    /// All shelves, those of the mechanics below included.
    pub shelves: usize,
    /// The most rows on a shelf.
    pub depth: usize,
    pub triples: usize,
    pub item_types: usize,
    /// Empty front slots at the start. There are more if the items run out.
    pub free_slots: usize,
    /// The chance in percent that a triple starts with two of its items side by side.
    pub pairs: u32,
    /// The chance in percent that the planned win digs for a triple.
    pub digging: u32,
    /// Levels with a lower or a higher par are passed over.
    pub least_moves: u32,
    pub most_moves: Option<u32>,
    /// So are those whose par is not proved.
    pub proved: bool,
    /// Items that a ribbon holds in place.
    pub ties: usize,
    /// Shelves that take one kind of item.
    pub signs: usize,
    pub locks: usize,
    pub single_slots: usize,
    /// Endless trains across the stage.
    pub trains: usize,
    /// Endless trains up or down the stage.
    pub lifts: usize,
    pub patrols: usize,
    /// Shallow shelves that fall into place and despawn.
    pub falling: usize,
    /// Columns of despawning shelves.
    pub stacks: usize,
    pub stack_height: usize,
}

impl Recipe {
    /// Standing shelves only, comfortably filled.
    pub fn plain(world: World, seed: u64, shelves: usize, depth: usize) -> Recipe {
        let mut recipe = Recipe {
            world,
            seed,
            shelves,
            depth,
            triples: 0,
            item_types: 0,
            free_slots: 6,
            pairs: 25,
            digging: 20,
            least_moves: 0,
            most_moves: None,
            proved: false,
            ties: 0,
            signs: 0,
            locks: 0,
            single_slots: 0,
            trains: 0,
            lifts: 0,
            patrols: 0,
            falling: 0,
            stacks: 0,
            stack_height: 3,
        };
        recipe.fill_comfortably();
        recipe
    }

    /// A size and a choice of mechanics for a difficulty from 1 to 10.
    pub fn at_difficulty(world: World, difficulty: u8, seed: u64) -> Recipe {
        const SHELVES: [usize; 10] = [4, 6, 7, 8, 9, 11, 12, 13, 14, 15];
        const DEPTHS: [usize; 10] = [2, 2, 2, 3, 3, 3, 3, 3, 3, 4];
        let step = usize::from(difficulty.clamp(1, 10)) - 1;
        let mut random = seeded(!seed);
        let mut recipe = Recipe::plain(world, seed, SHELVES[step], DEPTHS[step]);
        (recipe.free_slots, recipe.digging) = (6 - step / 4, 4 * step as u32);
        let mut mechanics = [0, 1, 2, 3, 4];
        mechanics.shuffle(&mut random);
        for mechanic in mechanics.into_iter().take(step.div_ceil(3)) {
            match mechanic {
                0 => recipe.locks = 1 + step / 4,
                1 => recipe.single_slots = 1 + step / 4,
                2 => recipe.patrols = 1,
                3 => recipe.falling = 1 + step / 6,
                _ if random.random_ratio(1, 2) => recipe.trains = 1,
                _ => recipe.stacks = 1,
            }
        }
        recipe.fill_comfortably();
        match world {
            World::Toyshop => recipe.ties = 1 + recipe.triples / 4,
            World::Tower => recipe.signs = 1 + step / 4,
            _ => {}
        }
        recipe
    }

    /// Sets the triples and item types to suit the shelves: full fronts, and half of the rest.
    pub fn fill_comfortably(&mut self) {
        let front = self.front_slots().saturating_sub(self.free_slots).max(self.front_slots() / 2);
        self.triples = ((front + self.back_cells() / 2) / 3).clamp(1, MOST_TRIPLES);
        self.item_types = self.triples.min(self.world.items().len());
    }

    /// The three-slot shelves that belong to no other mechanic.
    pub(super) fn standing_shelves(&self) -> Option<usize> {
        let cars = self.trains * CARS_IN_TRAIN + self.lifts * CARS_IN_LIFT;
        let stacked = self.stacks * self.stack_height;
        self.shelves.checked_sub(cars + stacked + self.patrols + self.falling + self.single_slots)
    }

    fn front_slots(&self) -> usize {
        (3 * self.shelves).saturating_sub(2 * self.single_slots)
    }

    fn back_cells(&self) -> usize {
        self.front_slots().saturating_sub(3 * self.falling) * self.depth.saturating_sub(1)
    }

    /// Says why no level can follow the recipe, where that is plain from the numbers.
    pub(super) fn check(&self) -> Result<(), String> {
        let within = |what: &str, value: usize, least: usize, most: usize| {
            let fits = (least..=most).contains(&value);
            fits.then_some(()).ok_or(format!("{what} must be from {least} to {most}, not {value}"))
        };
        within("shelves", self.shelves, 2, MOST_SHELVES)?;
        within("depth", self.depth, 1, MAX_ROWS)?;
        within("single slots", self.single_slots, 0, self.shelves - 1)?;
        within("free slots", self.free_slots, 1, self.front_slots() - 1)?;
        within("pairs", self.pairs as usize, 0, 100)?;
        within("digging", self.digging as usize, 0, 100)?;
        within("stack height", self.stack_height, 2, 10)?;
        within("stacks and lifts together", self.stacks + self.lifts, 0, 3)?;
        within("falling shelves", self.falling, 0, 3 - self.stacks - self.lifts)?;
        if self.trains > 0 && self.lifts > 0 {
            return Err("trains and lifts would cross: choose one of the two".into());
        }
        let Some(standing) = self.standing_shelves() else {
            return Err(format!(
                "{} shelves are too few: a train takes {CARS_IN_TRAIN}, a lift {CARS_IN_LIFT}, \
                 a stack {}, and each patrol, falling shelf and single slot one",
                self.shelves, self.stack_height
            ));
        };
        if self.lifts == 3 && self.shelves > 3 * CARS_IN_LIFT {
            return Err("three lifts leave no room for other shelves".into());
        }
        let lockable = standing + self.single_slots + self.patrols;
        within("locks", self.locks, 0, lockable.min(self.shelves - 2))?;
        let cells = self.front_slots().saturating_sub(self.free_slots) + self.back_cells();
        if cells < 3 {
            return Err("the free slots leave no room for items: ask for fewer".into());
        }
        within("triples, on these shelves,", self.triples, 1, (cells / 3).min(MOST_TRIPLES))?;
        within("ties", self.ties, 0, self.triples)?;
        within("signs", self.signs, 0, (self.shelves - self.single_slots - 1).min(self.triples))?;
        within(
            "least moves",
            self.least_moves as usize,
            0,
            self.most_moves.unwrap_or(u32::MAX) as usize,
        )?;
        within("item types", self.item_types, 1, self.triples.min(self.world.items().len()))
    }
}
