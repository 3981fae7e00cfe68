//! The daily level, whose shelves follow from the date alone.

use super::World;
use super::generator::Recipe;
use crate::rules::day::Day;

/// From Monday on.
const DIFFICULTIES: [u8; 7] = [3, 4, 4, 5, 5, 7, 6];
/// Fixed, so that a world which is added later changes no day's level.
const WORLDS_IN_TURN: u32 = 5;

/// A rare recipe has no level. Then the next `attempt` gives another.
pub fn recipe(day: Day, attempt: u32) -> Recipe {
    let world = World::ALL[(day.number() % WORLDS_IN_TURN) as usize];
    let seed = u64::from(attempt) << 32 | u64::from(day.number());
    Recipe::at_difficulty(world, DIFFICULTIES[day.weekday()], seed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::shelf::format;
    use crate::rules::shelf::generator::Generator;
    use crate::rules::shelf::solver::HINT_BUDGET;

    /// Players on different releases must get the same shelves. Only the par may improve.
    #[test]
    fn a_week_of_levels_is_pinned() {
        let week = (0..7).map(|step| {
            let day = Day::at(1_798_761_600, 0).plus(step);
            let mut generator = Generator::new(recipe(day, 0), HINT_BUDGET).unwrap();
            let made = std::iter::repeat_with(|| generator.advance(HINT_BUDGET)).flatten().next();
            let level = made.unwrap().unwrap().level;
            let text = format::write(&level);
            let sum = crc32fast::hash(text.split_once('\n').unwrap().1.as_bytes());
            format!("{} {} {sum:08x}", level.world_id, level.item_count())
        });
        assert_eq!(
            week.collect::<Vec<_>>(),
            [
                "tower 48 f2e849e0",
                "resort 57 84344de7",
                "supermarket 57 0e6c5eb6",
                "farm 24 7d71bb5b",
                "toyshop 39 2ac7563e",
                "tower 36 068b600f",
                "resort 39 f0d32774"
            ]
        );
    }
}
