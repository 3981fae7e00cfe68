//! Places a recipe's empty shelves on a grid three wide, which suits phones and desktops alike.
//!
//! Every shelf owns the cells that it passes through, so none can meet another.

use glam::Vec2;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::recipe::{CARS_IN_LIFT, CARS_IN_TRAIN, Recipe};
use crate::rules::random::Random;
use crate::rules::shelf::{Direction, Movement, MovementKind, Shelf};

const PITCH: Vec2 = Vec2::new(324.0, 220.0);
const FIRST_CELL: Vec2 = Vec2::new(540.0 - PITCH.x, 115.0);
/// The most rows that fit a window whole at a comfortable size.
const COMFORTABLE_ROWS: usize = 5;
const TRAIN_SPACING: f32 = 350.0;
const LIFT_SPACING: f32 = 240.0;

/// A row and a column.
type Cell = (usize, usize);

struct Grid<'a> {
    recipe: &'a Recipe,
    random: &'a mut Random,
    taken: Vec<[bool; 3]>,
    shelves: Vec<Shelf>,
}

/// The shelves in reading order, or nothing if this attempt does not fit.
pub fn arrange(recipe: &Recipe, random: &mut Random) -> Option<Vec<Shelf>> {
    let rows = row_count(recipe, random);
    let mut grid = Grid { recipe, random, taken: vec![[false; 3]; rows], shelves: Vec::new() };
    grid.lifts_and_stacks()?;
    grid.falling()?;
    grid.trains()?;
    grid.patrols()?;
    grid.standing()?;
    if grid.taken.contains(&[false; 3]) {
        return None;
    }
    grid.stagger();
    let mut shelves = grid.shelves;
    shelves.sort_by_key(|shelf| (shelf.resting_position().y as i32, shelf.position.x as i32));
    for (index, shelf) in shelves.iter_mut().enumerate() {
        shelf.id = format!("shelf_{}", index + 1);
    }
    regroup_in_pairs(&mut shelves, recipe.seed);
    Some(shelves)
}

/// A few standing shelves go two abreast, which shows their items half as large again on a phone.
fn regroup_in_pairs(shelves: &mut [Shelf], seed: u64) {
    let stands = |shelf: &Shelf| shelf.slots == 3 && shelf.movement.is_none() && !shelf.despawns;
    let patterns: [&[usize]; 2] = match shelves.len() {
        _ if !shelves.iter().all(stands) => return,
        3 => [&[1, 2], &[2, 1]],
        4 => [&[2, 2], &[1, 2, 1]],
        5 => [&[1, 2, 2], &[2, 1, 2]],
        6 => [&[2, 2, 2], &[1, 2, 2, 1]],
        _ => return,
    };
    let places = patterns[(seed % 2) as usize].iter().enumerate().flat_map(|(row, &count)| {
        (0..count)
            .map(move |index| centre((row, index)) + Vec2::X * PITCH.x * (3 - count) as f32 / 2.0)
    });
    shelves.iter_mut().zip(places).for_each(|(shelf, place)| shelf.position = place);
}

fn row_count(recipe: &Recipe, random: &mut Random) -> usize {
    let lifted = recipe.lifts * CARS_IN_LIFT;
    let cells = recipe.shelves - lifted - recipe.trains + recipe.patrols;
    let mut fewest = cells.div_ceil((3 - recipe.lifts).max(1));
    if recipe.stacks > 0 {
        fewest = fewest.max(recipe.stack_height + recipe.trains);
    }
    if recipe.lifts > 0 {
        return fewest.max(COMFORTABLE_ROWS);
    }
    if recipe.falling == recipe.shelves {
        return 1;
    }
    let spare = fewest < COMFORTABLE_ROWS && random.random_ratio(2, 3);
    (fewest + usize::from(spare)).max(2)
}

fn centre((row, column): Cell) -> Vec2 {
    FIRST_CELL + PITCH * Vec2::new(column as f32, row as f32)
}

impl Grid<'_> {
    fn claim(&mut self, cells: impl IntoIterator<Item = Cell>) -> Option<()> {
        cells.into_iter().try_for_each(|(row, column)| {
            let taken = &mut self.taken.get_mut(row)?[column];
            (!std::mem::replace(taken, true)).then_some(())
        })
    }

    fn is_free(&self, (row, column): Cell) -> bool {
        self.taken.get(row).is_some_and(|columns| !columns[column])
    }

    fn add(&mut self, position: Vec2, slots: usize) -> &mut Shelf {
        let shelf = Shelf::new(String::new(), position, slots, self.recipe.world);
        self.shelves.push(Shelf { rows: self.recipe.depth, ..shelf });
        self.shelves.last_mut().expect("just added")
    }

    /// Columns in an order whose first `count` make a symmetric picture.
    fn columns(count: usize) -> [usize; 3] {
        if count % 2 == 1 { [1, 0, 2] } else { [0, 2, 1] }
    }

    fn lifts_and_stacks(&mut self) -> Option<()> {
        let Recipe { lifts, stacks, stack_height, .. } = *self.recipe;
        let columns = Self::columns(if lifts > 0 { lifts } else { stacks });
        let rows = self.taken.len();
        let flip = self.random.random_range(0..2);
        for (index, &column) in columns[..lifts].iter().enumerate() {
            self.claim((0..rows).map(|row| (row, column)))?;
            let height = (PITCH.y * rows as f32).max(1200.0);
            let spacing = LIFT_SPACING.max(((height + PITCH.y) / CARS_IN_LIFT as f32).ceil());
            let direction = [Direction::Up, Direction::Down][(index + flip) % 2];
            self.cars(centre((0, column)), CARS_IN_LIFT, spacing, direction);
        }
        let top = if stacks > 0 { rows.checked_sub(stack_height)? } else { 0 };
        for &column in &columns[lifts..lifts + stacks] {
            for row in top..rows {
                self.claim([(row, column)])?;
                let shelf = self.add(centre((row, column)), 3);
                (shelf.despawns, shelf.fall_speed) = (true, 600.0);
            }
        }
        Some(())
    }

    fn cars(&mut self, first: Vec2, count: usize, spacing: f32, direction: Direction) {
        let speed = self.random.random_range(9..=13_u8) as f32 * 5.0;
        let distance = spacing * count as f32;
        for car in 0..count {
            let position = first + direction.unit().abs() * spacing * car as f32;
            self.add(position, 3).movement =
                Some(Movement { kind: MovementKind::Carousel, direction, speed, distance });
        }
    }

    /// In the top row, so that they fall past nothing, and never onto a stack.
    fn falling(&mut self) -> Option<()> {
        let bottom = self.taken.len() - 1;
        let columns = Self::columns(self.recipe.falling).into_iter();
        let clear: Vec<usize> = columns.filter(|&column| self.is_free((bottom, column))).collect();
        for (index, &column) in clear.get(..self.recipe.falling)?.iter().enumerate() {
            self.claim([(0, column)])?;
            let rest = centre((0, column));
            let shelf = self.add(Vec2::new(rest.x, -150.0 - 100.0 * index as f32), 3);
            (shelf.rows, shelf.despawns) = (1, true);
            (shelf.fall_target_y, shelf.fall_speed) = (Some(rest.y), 200.0);
        }
        Some(())
    }

    fn trains(&mut self) -> Option<()> {
        let flip = self.random.random_range(0..2);
        for index in 0..self.recipe.trains {
            let clear: Vec<usize> =
                (0..self.taken.len()).filter(|&row| self.taken[row] == [false; 3]).collect();
            let row = *clear.choose(self.random)?;
            self.taken[row] = [true; 3];
            let direction = [Direction::Left, Direction::Right][(index + flip) % 2];
            self.cars(
                Vec2::new(190.0, centre((row, 0)).y),
                CARS_IN_TRAIN,
                TRAIN_SPACING,
                direction,
            );
        }
        Some(())
    }

    fn patrols(&mut self) -> Option<()> {
        let speed = self.random.random_range(8..=12_u8) as f32 * 5.0;
        let mut left = self.recipe.patrols;
        while left > 0 {
            let row = self.random.random_range(0..self.taken.len());
            // A whole row, for one shelf or two in step; or else up and down the sides or middle.
            let whole_row = self.taken[row] == [false; 3] && self.random.random_ratio(2, 3);
            let count = left.min(self.random.random_range(1..=2));
            let forwards = self.random.random_ratio(1, 2);
            let paths: Vec<(Cell, Cell)> = match (whole_row, count) {
                (true, 1) => vec![((row, 0), (row, 2))],
                (true, _) => vec![((row, 0), (row, 1)), ((row, 1), (row, 2))],
                (false, 1) if self.is_free((row, 1)) => vec![((row, 1), (row + 1, 1))],
                (false, 1) => vec![((row, 0), (row + 1, 0))],
                (false, _) => vec![((row, 0), (row + 1, 0)), ((row + 1, 2), (row, 2))],
            };
            if whole_row {
                self.taken[row] = [true; 3];
            } else {
                self.claim(paths.iter().flat_map(|&(from, to)| [from, to]))?;
            }
            for (from, to) in paths {
                let (from, to) = if forwards { (from, to) } else { (to, from) };
                self.patrol(centre(from), centre(to), speed);
            }
            left -= count;
        }
        Some(())
    }

    fn patrol(&mut self, from: Vec2, to: Vec2, speed: f32) {
        let direction = match to - from {
            way if way.x < 0.0 => Direction::Left,
            way if way.x > 0.0 => Direction::Right,
            way if way.y < 0.0 => Direction::Up,
            _ => Direction::Down,
        };
        let distance = (to - from).abs().max_element();
        self.add(from, 3).movement =
            Some(Movement { kind: MovementKind::BackAndForth, direction, speed, distance });
    }

    /// Fills free cells in mirrored pairs as far as the numbers allow.
    fn standing(&mut self) -> Option<()> {
        let groups =
            (0..self.taken.len()).flat_map(|row| [vec![(row, 1)], vec![(row, 0), (row, 2)]]);
        let mut groups: Vec<Vec<Cell>> = groups.collect();
        for group in &mut groups {
            group.retain(|&cell| self.is_free(cell));
        }
        groups.shuffle(self.random);
        for (slots, mut left) in
            [(1, self.recipe.single_slots), (3, self.recipe.standing_shelves()?)]
        {
            while left > 0 {
                let whole = groups.iter().position(|group| (1..=left).contains(&group.len()));
                let group = whole.or_else(|| groups.iter().position(|group| !group.is_empty()))?;
                let count = left.min(groups[group].len());
                for cell in groups[group].drain(..count) {
                    self.claim([cell])?;
                    self.add(centre(cell), slots);
                }
                left -= count;
            }
        }
        Some(())
    }

    /// Breaks up the grid: rows of two are centred like bricks, or the middle column steps down.
    fn stagger(&mut self) {
        let across = |shelf: &Shelf| shelf.movement.is_some_and(|it| it.direction.unit().x != 0.0);
        let is_plain = |shelf: &Shelf| shelf.movement.is_none() && !shelf.despawns;
        let staggered = !self.shelves.iter().any(across)
            && self.recipe.lifts == 0
            && self.taken.last().is_some_and(|row| !row[1] || self.taken.len() < COMFORTABLE_ROWS)
            && self.random.random_ratio(1, 3);
        if staggered {
            for shelf in
                self.shelves.iter_mut().filter(|shelf| shelf.position.x == centre((0, 1)).x)
            {
                *shelf.fall_target_y.as_mut().unwrap_or(&mut shelf.position.y) += PITCH.y / 2.0;
            }
            return;
        }
        for (row, taken) in self.taken.iter().enumerate() {
            let in_row =
                |shelf: &&mut Shelf| is_plain(shelf) && shelf.position.y == centre((row, 0)).y;
            let mut shelves: Vec<&mut Shelf> = self.shelves.iter_mut().filter(in_row).collect();
            let count = shelves.len();
            if count == taken.iter().filter(|&&taken| taken).count() && count < 3 {
                for (index, shelf) in shelves.iter_mut().enumerate() {
                    shelf.position.x = centre((row, index)).x + PITCH.x * (3 - count) as f32 / 2.0;
                }
            }
        }
    }
}
